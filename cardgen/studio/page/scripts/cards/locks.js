import { button } from "../dom.js";
import { savedFirst } from "../edits/saving.js";
import { notice, toast } from "../notices.js";
import { post } from "../server.js";
import { catchUp, deckOf, state } from "../store.js";

/** @param {string} deck */
async function workOnACopy(deck) {
  if (!(await savedFirst())) return;
  const { file } = await post("csv-copy", { deck });
  await catchUp();
  toast(`The cards are now read from ${file}. The workbook is as it was.`);
}

/** Why some of these cards cannot be changed, if they cannot. @param {string} deck @param {Card} [card] */
export function lockNotice(deck, card) {
  if (state.game.bundled) return false;
  const cards = card ? [card] : state.game.cards.filter((each) => each.deck === deck);
  const whole = cards.find((each) => each.locked)?.locked;
  if (whole) return notice("info", whole);
  const inWorkbooks = cards.filter(({ file }) => /\.(xlsx|xlsm|ods)$/i.test(file ?? ""));
  const [ofACell] = Object.values(inWorkbooks.find((each) => each.locks)?.locks ?? {});
  const ofARow = inWorkbooks.find((each) => each.stays)?.stays ?? deckOf(deck)?.locked;
  const reason = [
    ofACell && `Grey cells cannot be changed here: ${ofACell}`,
    ofARow && `Rows cannot be added or deleted here: ${ofARow}`,
  ]
    .flatMap((each) => (each ? [each.replace(/\.?$/, ".")] : []))
    .join(" ");
  const copy = button("Work on a CSV copy", () => workOnACopy(deck));
  return Boolean(reason && inWorkbooks.length) && notice("info", reason, copy);
}
