/** A replacement, a rename or a removal, and what the server says of it. */

interface ChangeRequest {
  action: string;
  subject: string;
  new?: string;
  deck?: string;
  whole_word?: boolean;
  match_case?: boolean;
  changes_id?: boolean;
}
/** `choice` says whether it is ticked at first, and is null where it cannot be left out. */
interface ChangedPlace {
  file: string;
  line: number;
  label: string;
  left: string;
  old: string;
  new: string;
  right: string;
  choice: boolean | null;
  locked: string;
}
interface ChangePreview {
  places: ChangedPlace[];
  notes: string[];
  stamp: string;
}
