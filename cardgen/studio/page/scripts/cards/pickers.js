import { button, fill, h } from "../dom.js";
import { dialog } from "../notices.js";
import { address, coalesced, get, post, Refusal } from "../server.js";
import { catchUp } from "../store.js";

/** @param {string} deck @param {string} kind @param {string} name */
export const swatch = (deck, kind, name) =>
  h("img", {
    className: "swatch",
    loading: "lazy",
    alt: "",
    src: address("swatch", { deck, kind, name }),
  });

/** @param {File} file @returns {Promise<string>} */
export const base64Of = (file) =>
  new Promise((done, fail) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).replace(/^.*?,/, ""));
    reader.onerror = () => fail(new Refusal({ error: `cannot read “${file.name}”` }));
    reader.readAsDataURL(file);
  });

/** Gives the file's name in the game. @param {"add-art" | "add-font"} route @param {File} file @returns {Promise<string>} */
export async function upload(route, file) {
  const { name } = await post(route, { name: file.name, content: await base64Of(file) });
  await catchUp();
  return name;
}

/** @param {string} accept @param {(file: File) => unknown} onchoose */
export function chooseFile(accept, onchoose) {
  const input = h("input", {
    type: "file",
    accept,
    onchange: () => input.files?.[0] && onchoose(input.files[0]),
  });
  input.click();
}

/** @param {string} accept @param {(files: File[]) => unknown} onchoose */
export function chooseFiles(accept, onchoose) {
  const input = h("input", {
    type: "file",
    accept,
    multiple: true,
    onchange: () => input.files?.length && onchoose([...input.files]),
  });
  input.click();
}

/** @param {string} deck @param {"icon" | "image"} kind @param {(name: string) => void} onpick */
export function pick(deck, kind, onpick) {
  const choices = h("div", `choices ${kind}`);
  const note = h("p", { className: "muted", role: "status" });
  /** @param {string} name */
  const choose = (name) => {
    box.close();
    onpick(name);
  };
  const list = coalesced(async () => {
    /** @type {{names: string[], total: number}} */
    const { names, total } = await get("choices", { kind, word: search.value });
    fill(
      choices,
      names.map((name) =>
        h(
          "button",
          { type: "button", onclick: () => choose(name) },
          swatch(deck, kind, name),
          h("span", "", name),
        ),
      ),
    );
    note.textContent =
      total > names.length
        ? `The first ${names.length} of ${total}. Search for the rest.`
        : total
          ? ""
          : "Nothing found.";
  });
  const search = h("input", {
    type: "search",
    ariaLabel: "Search",
    placeholder: "Search",
    autofocus: true,
    oninput: list,
  });
  const addFile = () =>
    chooseFile(".png,.jpg,.jpeg,.webp,.svg", async (file) => choose(await upload("add-art", file)));
  const tools = h("div", "row", search, kind === "image" && button("Add a file…", addFile));
  const box = dialog(kind === "icon" ? "Choose an icon" : "Choose art", tools, choices, note);
  list();
}
