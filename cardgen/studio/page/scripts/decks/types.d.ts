/** What the server sends of a game's settings, and of how a sheet was read. */

/** What is "own" is declared by this game, and not by one that it expands. */
interface GameSettings {
  sizes: Record<string, string>;
  decks: Record<string, { size: string; is_own: boolean; has_own_back: boolean; fields: string[] }>;
  colors: Record<string, string>;
  keywords: string[];
  words: string[];
}

interface Wishes {
  use: Record<string, string>;
  keep: string[];
  skip: string[];
  design: string;
  columns: string[];
}
interface Column {
  header: string;
  role: string;
  examples: string[];
}
interface SheetReading {
  lists: {
    title: string;
    cards: number;
    copies: number;
    /** Goes before a wish that is about this sheet alone. */
    prefix: string;
    /** The names of its columns in order, if it has no header and they can be given. */
    unheaded: string[];
    columns: Column[];
    rows: { name: string; line: number; wish: string }[];
  }[];
  left_out: { kind: string; name: string; line: number; reason: string; wish: string }[];
  wishes: Wishes;
  roles: string[];
  shared: string[];
  designs: string[];
  design: string;
  line: string;
  doubts: {
    topic: [string, string];
    place: string;
    reason: string;
    sample: string;
    guess: boolean;
  }[];
}
