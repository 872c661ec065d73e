import { button, h, labelled } from "./dom.js";
import { savedFirst } from "./edits/saving.js";
import { dialog, notice } from "./notices.js";
import { get, post } from "./server.js";
import { STARTS } from "./starters.js";
import { state } from "./store.js";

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
