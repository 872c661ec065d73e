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
  /** Why no card can be added. */
  locked: string | null;
  fields: Field[];
}
interface Card {
  key: string;
  deck: string;
  name: string;
  count: number;
  /** As they print. */
  fields: Record<string, string>;
  /** As they are written. */
  values: Values;
  file?: string;
  line?: number;
  /** Why it cannot be changed, why some of its fields cannot, and why it cannot be deleted. */
  locked?: string;
  locks?: Record<string, string>;
  stays?: string;
  unsaved?: "changed" | "new" | "deleted";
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
  replay?: ReplaySetup | null;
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

/** `refresh` is called when the view comes up, and on news while it is up. */
interface View {
  element: HTMLElement;
  refresh(): void;
  /** By default, Ctrl+S saves every edit. */
  save?(): unknown;
  /** Gives way to an edit that is still on its way. */
  settled?(): unknown;
}
