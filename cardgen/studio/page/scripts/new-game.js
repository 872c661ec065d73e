import { button, h, labelled } from "./dom.js";
import { ask, dialog, notice, toast } from "./notices.js";
import { get, post } from "./server.js";
import { state } from "./store.js";
import { hasUnsavedEdits, views } from "./views.js";

/** @type {Record<string, [string, string]>} */
const STARTS = {
  expansion: [
    "An expansion",
    "Add to this game, and change its cards, in a short file of your own",
  ],
  copy: ["A copy", "All of this game, as files that you can change"],
  text: ["Text prototype", "Plain type that saves ink, with cards in a CSV file"],
  stats: ["Art with stats", "A picture, a cost, attack and health"],
  party: ["Party game", "Prompts and answers"],
  playing: ["Playing cards", "Suits and corner indices"],
  trading: ["Trading cards", "Framed art, gradients and rules text with symbols"],
};

/** It takes the place of the open game, whose unsaved edits are first saved or given up. @param {object} request */
export async function makeGame(request) {
  const question = `${state.game.title} has edits that are not saved.`;
  const answer = hasUnsavedEdits()
    ? await ask("Save them first?", question, ["Save them", "Discard them", "Stay"])
    : "None";
  if (!answer || answer === "Stay") return;
  if (answer === "Save them") {
    for (const view of views.values()) if (view.isDirty?.()) await (view.saveAll ?? view.save)?.();
    if (hasUnsavedEdits()) return toast("Some edits need your answer first.", true);
  }
  // The page reloads as soon as the game is made, which may be before the answer comes.
  const discard = () => {
    for (const view of views.values()) view.discard?.();
  };
  addEventListener("pagehide", discard);
  await post("new", request).catch((error) => {
    removeEventListener("pagehide", discard);
    throw error;
  });
}

/** @param {string} [start] */
export async function newGame(start = "text") {
  const { starters, here } = await get("starters");
  const names = [...(state.game.bundled ? ["expansion"] : []), "copy", ...starters];
  const folder = h("input", {
    name: "folder",
    required: true,
    autofocus: true,
    placeholder: "my-game",
  });
  const choices = names.map((value) => {
    const [title, about] = STARTS[value] ?? [value, ""];
    const input = h("input", { type: "radio", name: "start", value, checked: value === start });
    return h("label", "start", input, h("strong", "", title), h("span", "muted", about));
  });
  const form = h(
    "form",
    "stack",
    labelled("Folder", folder),
    h("p", "muted", `It is made in ${here}.`),
    h("div", { className: "starts", role: "radiogroup", ariaLabel: "Start from" }, choices),
    h("button", "primary", "Create"),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    await makeGame(Object.fromEntries(new FormData(form)));
  };
  dialog("New game", form);
}

export const bundledNotice = () =>
  notice(
    "info",
    `${state.game.title} ships with cardgen, and stays as it is.`,
    button("Start an expansion", () => newGame("expansion")),
    button("Make a copy", () => newGame("copy")),
  );
