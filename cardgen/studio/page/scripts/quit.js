import { fill, h } from "./dom.js";
import { post } from "./server.js";
import { state } from "./store.js";

export async function quit() {
  state.hasQuit = true;
  // A studio that has stopped already needs no telling.
  if (state.isConnected) await post("quit");
  document.title = "cardgen has stopped";
  fill(
    document.body,
    h(
      "div",
      { className: "farewell stack", role: "status" },
      h("h1", "", "cardgen has stopped"),
      h("p", "muted", "You can close this tab."),
    ),
  );
}
