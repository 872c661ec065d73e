import { button, h } from "../dom.js";
import { quit } from "../quit.js";
import { get, post } from "../server.js";

/** @type {{games: string[]}} */
const { games } = await get("welcome");
document.body.append(
  h("header", "top", h("h1", "", "cardgen"), h("div", "actions", button("Quit", quit))),
  ...games.map((path) =>
    button(path, () => post("open", { path }).then(() => location.assign("/"))),
  ),
);
