import { button, fill, h, plural } from "../dom.js";
import { dialog, findingRow, notice, staleNotice } from "../notices.js";
import { address, get, post } from "../server.js";

/** @param {Printed} made */
const sheetsOf = ({ pages, stamp }) =>
  pages.map(([file, page], index) => {
    const title = `Page ${index + 1}`;
    /** @param {number} width */
    const image = (width) =>
      h("img", {
        loading: "lazy",
        alt: title,
        src: address("sheet", { file, page, width, run: stamp }),
      });
    const onclick = () => dialog(title, image(1400)).classList.add("large");
    return h("button", { className: "plain", onclick }, image(440), h("span", "muted", index + 1));
  });

/** The last print, which the server keeps. @param {() => void} onuncount */
export function resultPanel(onuncount) {
  const [notices, counted] = [h("div", { ariaLive: "polite" }), h("div", "row counted")];
  const element = h("div", "stack", h("p", "empty", "Choose what to make. Its sheets show here."));
  let shown = "";

  /** Another tab may have made other files since. @param {MouseEvent} event */
  async function download(event) {
    event.preventDefault();
    const seen = shown;
    const { is_replaced } = await refresh();
    if (seen !== shown) fill(notices, notice("warning", "This print was made in another tab."));
    else if (!is_replaced) h("a", { href: address("download"), download: "" }).click();
  }

  /** @param {Printed} made */
  function draw(made) {
    const { files, total, place, findings, not_counted } = made;
    const size = files > 1 || !total ? plural(files, "file") : plural(total, "page");
    const link = { className: "button primary", href: address("download"), onclick: download };
    fill(
      element,
      h(
        "div",
        "panel row",
        h("div", "heading", h("h2", "", size), h("span", "place", place)),
        h("a", link, "Download"),
      ),
      counted,
      not_counted && notice("warning", `This print could not be remembered: ${not_counted}.`),
      findings.map((finding) => findingRow(finding)),
      h("div", "sheets", sheetsOf(made)),
      total > made.pages.length && h("p", "muted", `The first ${made.pages.length} are shown.`),
    );
  }

  async function refresh() {
    /** @type {LastPrint} */
    const last = await get("last-print");
    if (last.made && last.made.stamp !== shown) draw(last.made);
    shown = last.made?.stamp ?? "";
    fill(
      notices,
      last.is_replaced
        ? notice("error", "These files have been replaced or removed. Make them again.")
        : last.is_stale && staleNotice("Make it again."),
    );
    counted.hidden = !last.is_counted;
    return last;
  }

  fill(
    counted,
    h("span", "muted", "The cards in this PDF count as printed."),
    button("I did not print them", () => post("uncount-print").then(onuncount)),
  );
  return { element, notices, refresh };
}
