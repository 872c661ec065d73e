/** What the server sends of playtests. */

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
  distrust: string | null;
  notes: string[];
  meaning: string;
  length: { mean: number };
  cards: Tally[];
  is_stale: boolean;
  version: number;
  /** The version that it was compared with, and why that failed if it did. */
  baseline: number | null;
  not_compared?: string;
  changes?: string[];
  understanding?: Understanding;
  comparison?: {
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
interface Playtests {
  versions: { number: number; kit: string; time: number }[];
  baseline: number;
  run?: Run;
  study?: Study;
}
interface Study {
  is_stale: boolean;
  keys: string[];
  groups: { title: string; rows: { card: number; cells: string[]; is_unread: boolean }[] }[];
  heading: string;
  meaning: string;
  facts: string[];
  verdicts: {
    text: string;
    edit?: import("../edits/unsaved.js").CardEdit & { key: string };
    is_applied?: boolean;
  }[];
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
