/** What the server adds to a finding about mending it from the page. */

interface Finding {
  /** It goes back to the server as it came. */
  correction?: { new: string };
  /** Why its fix cannot be made in its workbook. */
  withheld: string | null;
}
