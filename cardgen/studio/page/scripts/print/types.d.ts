/** What the server sends of prints. */

interface PrintOption {
  name: string;
  label: string;
  help: string;
  example: string;
  /** The first is the default. */
  choices: [value: string, label: string][];
  is_switch: boolean;
  /** Another option, which cannot be given with this one. */
  excludes: string | null;
  /** For a printer: how each of them turns a sheet. */
  backs?: Record<string, string>;
}
interface PrintTarget {
  name: string;
  title: string;
  parts: string[];
  picks_cards: boolean;
  options: PrintOption[];
}
interface PrintOffers {
  targets: PrintTarget[];
  output: string;
  has_printed: boolean;
  decks_with_new_cards: string[];
  is_broken: boolean;
}
interface PrintChanges {
  reprints: { key: string; copies: number; reason: string }[];
  left_over: { deck: string; name: string; copies: number }[];
}
interface Printed {
  stamp: string;
  place: string;
  files: number;
  pages: [file: number, page: number][];
  total: number;
  findings: Finding[];
  not_counted?: string;
}
interface LastPrint {
  made?: Printed;
  is_stale?: boolean;
  is_replaced?: boolean;
  is_counted?: boolean;
}
