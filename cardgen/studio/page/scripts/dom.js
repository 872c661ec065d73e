/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * An element. Strings become text nodes, so card text can never become markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]>} [properties] a class, or properties
 * @param {...(Child | Child[])} children
 */
export function h(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === "string" ? { className: properties } : properties);
  fill(element, ...children);
  return element;
}

/** @param {Element} element @param {...(Child | Child[])} children */
export function fill(element, ...children) {
  const kept = children.flat().filter((child) => child || child === 0);
  element.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

/** @param {string} label @param {() => unknown} onclick @param {Partial<HTMLButtonElement>} [more] */
export const button = (label, onclick, more = {}) =>
  h("button", { type: "button", onclick: () => onclick(), ...more }, label);

/** A button that shows only a sign. @param {string} sign @param {string} label @param {() => unknown} onclick */
export const signButton = (sign, label, onclick) =>
  button(sign, onclick, { className: "sign", ariaLabel: label, title: label });

/** One that may be pressed quickly, again and again. @type {typeof signButton} */
export const stepButton = (sign, label, onclick) =>
  Object.assign(signButton(sign, label, onclick), { className: "sign repeats" });

/** @param {string} label @param {() => unknown} onchange */
export function toggle(label, onchange) {
  const element = button(
    label,
    () => {
      element.ariaPressed = String(!isOn(element));
      onchange();
    },
    { ariaPressed: "false" },
  );
  return element;
}

/** @param {HTMLElement} element */
export const isOn = (element) => element.ariaPressed === "true";

/** @typedef {string | [value: string, label: string]} Choice */

/** @param {string} value @param {string} label @returns {Choice} */
export const pair = (value, label) => [value, label];

/** @param {string} label @param {Choice[]} choices @param {(value: string) => unknown} [onchange] */
export function select(label, choices, onchange) {
  const element = h("select", { ariaLabel: label, onchange: () => onchange?.(element.value) });
  offer(element, choices);
  return element;
}

/** Replace the choices, keeping the chosen one if it is still there. @param {HTMLSelectElement} element @param {Choice[]} choices */
export function offer(element, choices) {
  const pairs = choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
  const { value, options } = element;
  if (
    same(
      pairs,
      [...options].map((option) => [option.value, option.textContent]),
    )
  )
    return;
  fill(
    element,
    pairs.map(([value, label]) => h("option", { value }, label)),
  );
  if (pairs.some((pair) => pair[0] === value)) element.value = value;
}

/** @param {string} label @param {HTMLElement} control */
export function labelled(label, control) {
  control.ariaLabel ??= label;
  return h("label", "labelled", h("span", "caption", label), control);
}

/** @param {number} value @param {number} min @param {number} max */
export const numberInput = (value, min, max) =>
  h("input", { type: "number", value: `${value}`, min: `${min}`, max: `${max}`, required: true });

/** A double click presses a button once, unless it `repeats`, even if another takes its place. @param {MouseEvent} event */
export function ignoreSecondClicks(event) {
  const pressed = event.target instanceof Element && event.target.closest("button");
  if (event.detail < 2 || !pressed || pressed.matches(".repeats, [aria-pressed]")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {number} count @param {string} noun */
export const plural = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} name */
export const titled = (name) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

/** @param {number} share */
export const percent = (share) => `${(share * 100).toFixed(1)}%`;

/** @param {HTMLElement} element @param {number[]} box @param {string} [unit] */
export function place(element, box, unit = "px") {
  const [left, top, width, height] = box.map((length) => length + unit);
  Object.assign(element.style, { left, top, width, height });
}
