/** What the server sends of templates. */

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
