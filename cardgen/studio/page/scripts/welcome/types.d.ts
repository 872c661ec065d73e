/** What the server sends to the welcome page. */

interface Game {
  /** Bare, and with rows and columns, which a folder of pictures has not. */
  sheet: boolean;
}
interface Start {
  key: string;
  kind: "design" | "starter" | "kit" | "bundled";
  name: string;
  path: string;
  title: string;
  about: string;
}
interface KnownGame {
  path: string;
  title: string;
  /** In the folder that the studio was started in. */
  is_here?: boolean;
  is_gone?: boolean;
}
interface Welcome {
  folder: string;
  separator: string;
  games: KnownGame[];
  starts: Start[];
  most_files: number;
}
interface FolderListing {
  path: string;
  parent: string | null;
  entries: { name: string; path: string; kind: "game" | "folder" | "file" }[];
  left_off: number;
  can_open: boolean;
  places: [name: string, path: string][];
}
interface DropPlan {
  ticket: number;
  name: string;
  files: number;
  choices: string[];
  folder: string;
  earlier: { folder: string; changed: string[]; added: string[] } | null;
}
