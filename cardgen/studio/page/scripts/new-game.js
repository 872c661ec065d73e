import { button, h, labelled } from "./dom.js";
import { savedFirst } from "./edits/saving.js";
import { dialog, notice } from "./notices.js";
import { get, post } from "./server.js";
import { state } from "./store.js";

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
  if (await savedFirst()) await post("new", request);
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
    "info bundled",
    `${state.game.title} ships with cardgen, and stays as it is.`,
    button("Start an expansion", () => newGame("expansion")),
    button("Make a copy", () => newGame("copy")),
  );
