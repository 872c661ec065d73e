/** What the server adds to a finding whose suggestion it can write into the file. */

interface Finding {
  correction?: { file: string; line: number; column: number; old: string; new: string } | null;
}
