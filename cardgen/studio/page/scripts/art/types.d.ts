/** `focus` is in shares of the picture, across and down. */
interface Framing {
  focus: number[];
  zoom: number;
}
/** In points. `matrix` leads from the `window` to the `card`, on which it is `seen`. */
interface ArtWindow {
  card: number[];
  matrix: number[];
  seen: Box;
  window: Box;
  /** Of the art, before any zoom. */
  size: number[];
  usual: Framing;
  own: Framing | null;
}
