import { labelled, offer, pair, select } from "../dom.js";
import { post } from "../server.js";

/** The choice of the version that each run is compared with. */
export function baselinePicker() {
  const choice = select("Compare with", [], (number) =>
    post("compare-with", { version: Number(number) }),
  );
  const element = labelled("Compare with", choice);
  element.hidden = true;

  /** @param {Playtests} playtests */
  function show({ versions, baseline }) {
    const hasSeveralKits = new Set(versions.map(({ kit }) => kit)).size > 1;
    const choices = versions.map(({ number, kit, time }) => {
      const clock = new Date(time * 1000).toLocaleTimeString([], { timeStyle: "short" });
      return pair(`${number}`, `Version ${number}, ${hasSeveralKits ? `${kit}, ` : ""}${clock}`);
    });
    offer(choice, [["0", "Nothing"], ...choices]);
    choice.value = `${baseline}`;
    element.hidden = !versions.length;
  }

  return { element, show };
}
