// Saving cards. A name that was typed over may stand in other places too.
import { plural } from "../dom.js";
import { cardEditOf, changeCard } from "../edits/cards.js";
import { saveEdits } from "../edits/saving.js";
import { written } from "../edits/values.js";
import { placesNamingCard, renameCard } from "../names/rename.js";
import { ask } from "../notices.js";
import { cardOf } from "../store.js";

// With more, as after a paste, the rows are other cards and not new names for these.
const MOST_RENAMES = 5;
const EVERYWHERE = "Rename it there too…";

/** @param {string} key */
function typedName(key) {
  const [edit, card] = [cardEditOf(key), cardOf(key)];
  return card?.values.name && !edit?.isDeleted ? written(edit?.changes.name) : "";
}

/** Gives the names of the files that were written. @param {(key: string) => boolean} isChosen */
export async function saveCards(isChosen) {
  /** @type {[key: string, name: string][]} */
  const carried = [];
  /** @param {string[]} keys */
  async function holdBackRenames(keys) {
    const renamed = keys.filter(typedName);
    for (const key of renamed.length > MOST_RENAMES ? [] : renamed) {
      const [{ length }, { name = "", values = {} } = {}] = [
        await placesNamingCard(key),
        cardOf(key),
      ];
      const question = `${name} is named in ${plural(length, "other place")}.`;
      const answer =
        length && (await ask(`Rename ${name}?`, question, [EVERYWHERE, "Only this card"]));
      if (answer !== EVERYWHERE) continue;
      carried.push([key, typedName(key)]);
      changeCard(key, { name: values.name }, `Keep the name ${name}`);
    }
  }
  const files = await saveEdits((key, edit) => "changes" in edit && isChosen(key), holdBackRenames);
  for (const [key, name] of carried)
    if (!(await renameCard(key, name))) changeCard(key, { name }, `Rename ${cardOf(key)?.name}`);
  return files;
}
