/** What the server sends. */

type Value = string | null | Value[] | { [key: string]: Value };
type Values = Record<string, Value>;
type Side = "front" | "back";
type Box = [x: number, y: number, width: number, height: number];

interface Field {
  name: string;
  label: string;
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
interface Part {
  kind: string;
  file: string;
  line: number;
  column: number;
  start: number;
  end: number;
  depth: number;
  placed: boolean;
  values: Record<string, string>;
  box: Box;
  within: Box;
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
  save?(): void;
  isDirty?(): boolean;
}
