import { button } from "../dom.js";
import { ask, notice } from "../notices.js";
import { post } from "../server.js";
import { catchUp } from "../store.js";

async function askLeave() {
  const answer = await ask(
    "Run this game's own program?",
    "It can do anything that you can do on this computer, so allow it only if you trust whoever wrote it. Your leave lasts until the studio stops or opens another game.",
    ["Do not run it", "Run it"],
  );
  if (answer === "Run it") await post("allow-code").then(catchUp);
}

/** Why the game cannot be played. @param {import("../server.js").Refusal} refusal */
export function obstacleNotice({ message, findings: [first] }) {
  if (first?.rule === "code-not-allowed")
    return notice(
      "warning",
      `${message}, which runs only with your leave.`,
      button("Allow it…", askLeave),
    );
  return notice("warning", `${[message, first?.hint].filter(Boolean).join("; ")}.`);
}
