import { button, h } from "./dom.js";

/** A button that opens a short list of things to do. @param {Record<string, () => unknown>} actions */
export function menu(actions) {
  const items = Object.entries(actions).map(([label, act]) =>
    button(label, () => {
      list.hidePopover();
      return act();
    }),
  );
  const list = h("div", { className: "menu", popover: "auto" }, items);
  const opener = { className: "sign", ariaLabel: "Menu", title: "Menu" };
  return h("div", "", h("button", { ...opener, popoverTargetElement: list }, "☰"), list);
}
