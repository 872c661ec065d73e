/** What the server sends. */

type Value = string | null | Value[] | { [key: string]: Value };
type Values = Record<string, Value>;
type Side = "front" | "back";
type Path = (string | number | null)[];
type Box = [x: number, y: number, width: number, height: number];

interface Field {
  name: string;
  label: string;
  expression: string;
  role?: string | null;
  type: string;
  many: boolean;
  required: boolean;
  default: string;
  choices: string[];
  about: string | null;
}
interface Deck {
  id: string;
  title: string;
  width: number;
  height: number;
  shape: string;
  back: boolean;
  fields: Field[];
}
interface Card {
  key: string;
  deck: string;
  name: string;
  count: number;
  fields: Record<string, string>;
}
interface Finding {
  rule: string;
  severity: "error" | "warning" | "note";
  message: string;
  file: string;
  line: number;
  column: number;
  length: number;
  cell: string | null;
  card: string | null;
  field: string | null;
  hint: string | null;
  suggestion: string | null;
  excerpt: string;
  fixable: boolean;
  unsafe_fixable: boolean;
  habit: string | null;
  key?: string | null;
  id?: string;
  word?: string | null;
}
interface Game {
  revision: number;
  title: string;
  name: string;
  path: string;
  bundled: boolean;
  bare: boolean;
  expansion: boolean;
  playable: boolean;
  rulebook: boolean;
  step: number;
  undo: string | null;
  redo: string | null;
  parameters: Record<string, string>;
  errors: Finding[];
  decks: Deck[];
  effects: Record<string, Field[]>;
  cards: Card[];
}
interface Checked {
  findings: Finding[];
  counts: Partial<Record<Finding["severity"], number>>;
}
interface Form {
  values: Values;
  file: string;
  line: number | null;
  found_in?: string | null;
  copies_go_to?: string;
  base: string;
  locked: string | null;
}

interface TemplateFile {
  path: string;
  name: string;
  text: string;
  base: string;
  own: boolean;
  copyable: boolean;
}
/** An element as its template has it. */
interface Layer {
  file: string;
  path: Path;
  kind: string;
  name: string;
  parent: string;
  holder: string | null;
  flows: boolean;
  line: number;
  start: number;
  end: number;
  values: Record<string, string>;
}
/** An element as it is drawn on a card. */
interface Part {
  file: string;
  path: Path | null;
  placed: boolean;
  box: Box;
  within: Box;
  size: number[];
  matrix: number[];
  parent_matrix: number[];
}
interface TemplateWords {
  additions: string[];
  families: string[];
  kinds: Record<string, Property[]>;
}
interface Property {
  name: string;
  label: string;
  meaning: string;
  example: string;
  default: string | null;
  basic: boolean;
  choices: string[];
  control: string;
  unit: string;
}
interface TargetOption {
  choices: string[];
  example: string;
  help: string;
}
interface Trial {
  picture: string | null;
  size: [number, number] | null;
  findings: Finding[];
  files: TemplateFile[];
  elements: Part[];
  layers: Layer[];
  styles: string[];
  fonts: string[];
  colors: string[];
  panels: Record<string, Property[]>;
}

interface Share {
  label: string;
  games: number;
  share: number;
  low: number;
  high: number;
}
interface Tally {
  deck: string;
  name: string;
  drawn: number;
  played: number;
  fired: number;
  shift: number | null;
  margin: number;
  noise: boolean;
}
interface Run {
  games: number;
  heading: string;
  shares: Share[];
  bars: [string, number][];
  unit: string;
  notes: string[];
  meaning: string;
  length: { mean: number };
  cards: Tally[];
  revision: number;
  comparison?: {
    changes: string[];
    outcomes: Record<string, Difference>;
    length: Difference;
    old: Run;
  };
}
interface Difference {
  old: number;
  new: number;
  margin: number;
  noise: boolean;
}
interface Study {
  revision: number;
  heading: string;
  meaning: string;
  facts: string[];
  verdicts: { text: string; edit?: object }[];
  plot: {
    points: {
      x: number;
      y: number;
      margin: number;
      title: string;
      name: string;
      verdict: string | null;
    }[];
    across: { x: number; label: string }[];
    up: { y: number; label: string }[];
  };
}
interface Understanding {
  cards: number;
  understood: number;
  unread: {
    deck: string;
    name: string;
    text: string;
    explanation: string;
    left_out: string | null;
  }[];
  notes: { deck: string; name: string; text: string }[];
}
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
interface Printed {
  revision: number;
  stamp: string;
  place: string;
  files: number;
  pages: [file: number, page: number][];
  total: number;
  findings: Finding[];
}

/** `refresh` is called when the view comes up, and on news while it is up. */
interface View {
  element: HTMLElement;
  refresh(): void;
  save?(): unknown;
  /** Also what is not in view. By default, `save`. */
  saveAll?(): unknown;
  discard?(): void;
  isDirty?(): boolean;
}
