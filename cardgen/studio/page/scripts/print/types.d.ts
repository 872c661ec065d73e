/** What the server sends of prints. */

interface TargetOption {
  choices: string[];
  example: string;
  help: string;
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
