/** What the server sends of templates. */

interface TemplateFile {
  path: string;
  name: string;
  text: string;
  base: string;
  own: boolean;
  /** Where a copy would go that takes its place, if one can be made. */
  copy: string | null;
  caution: string | null;
}
/** A colour for each value of a field. */
interface ColorRule {
  field: string;
  colors: Record<string, string>;
  otherwise: string;
}
/** What a change is made to: a layer, or with no path its whole file. */
interface Target {
  file: string;
  path: Path;
  name: string;
}
/** `inherited` holds the values that it has from a component, or from another file. */
interface Styled extends Target {
  kind: string;
  values: Record<string, string>;
  inherited: Record<string, string>;
  rules: Record<string, ColorRule>;
}
/** An element as its template has it. */
interface Layer extends Styled {
  /** For a component, the kind that it draws. Null if it has no place of its own. */
  drawn_kind: string | null;
  around: { parent: string };
  holder: string | null;
  flows: boolean;
  badge: boolean;
  lifts: boolean;
  /** Why it cannot be ungrouped, or nothing. */
  stays_grouped: string;
  line: number;
  start: number;
  end: number;
}
/** An element as it is drawn on a card. */
interface Part {
  file: string;
  path: Path;
  layer: Layer;
  /** The index of the part that holds it. */
  above: number | null;
  box: Box;
  size: number[];
  matrix: number[];
  parent_matrix: number[];
  /** Whether its box is only that round its layers. */
  hugs: boolean;
  /** Round what it paints itself. It is `hollow` if that is only lines. */
  ink: Box | null;
  hollow: boolean;
}
interface TemplateWords {
  additions: string[];
  families: string[];
  kinds: Record<string, Property[]>;
  passing: Property[];
}
interface Property {
  name: string;
  label: string;
  meaning: string;
  example: string;
  default: string | null;
  basic: boolean;
  /** It is allowed, but does nothing for this kind. */
  idle: boolean;
  choices: string[];
  control: string;
  unit: string;
}
interface Trial {
  picture: string | null;
  size: [number, number] | null;
  findings: Finding[];
  files: TemplateFile[];
  elements: Part[];
  layers: Layer[];
  card: Styled | null;
  styles: string[];
  names: string[];
  fonts: string[];
  colors: string[];
  shades: Record<string, string>;
  labels: Record<string, Record<string, string>>;
  decks: string[];
}
