/** What the server sends of how a sheet was read. */

interface Wishes {
  use: Record<string, string>;
  keep: string[];
  skip: string[];
  design: string;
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
