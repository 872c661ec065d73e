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
