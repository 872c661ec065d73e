/** What the server sends of a game at the table. */

/** A face-down card has no name, and a token that the rules make has no key. */
interface Face {
  name?: string;
  key?: string;
  summary?: string;
  copies?: number;
}
interface Placed extends Face {
  position: number;
  marks: string[][];
}
interface SeenCounter {
  name: string;
  value: string | null;
  cards: Face[];
}
interface SeenZone {
  index: number;
  title: string;
  owner: number | null;
  look: "hand" | "row" | "piles" | "stack";
  count: number;
  cards: Placed[];
  contents: Face[];
}
interface Line {
  text: string;
  cards: Face[];
}
interface Scene {
  round: number;
  turn: number;
  acting: number | null;
  counters: SeenCounter[];
  seats: { is_out: boolean; counters: SeenCounter[] }[];
  zones: SeenZone[];
  text: string;
  lines: Line[];
}
/** A card, a seat or a whole zone. */
interface Pickable extends Face {
  zone?: number | null;
  position?: number | null;
  marks?: string[][];
  seat?: number;
  whole?: number;
}
interface Offer {
  text: string;
  verb: string;
  picks: Pickable[];
  is_a_pass: boolean;
}
interface TableNews {
  stamp: number;
  viewer: number | null;
  scenes: Scene[];
  moves: Offer[];
  goes_on: boolean;
  next_viewer: number | null;
  can_undo: boolean;
  can_hint: boolean;
  remark: string;
  faults: Finding[];
  result: { winners: number[]; lines: string[] } | null;
}
interface LiveGame extends TableNews {
  seats: number[];
  backs: string[];
  log: Line[];
  number?: number;
  seed?: number;
}
interface ReplaySetup {
  number: number;
  players: number;
  bot: string;
  seed: number;
  parameters: Record<string, unknown>;
  lists: string[];
  favored: string[];
}
