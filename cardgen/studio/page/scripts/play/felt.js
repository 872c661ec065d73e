// A scene, laid out: the other seats above, what is shared in the middle, and one's own below.
import { fill, h, plural, titled } from "../dom.js";
import { dialog } from "../notices.js";
import { printed } from "./faces.js";

/** @typedef {{onclick(thing: Pickable): void, onpoint(face: Face, marks: string[][]): void}} Hands */
/** @typedef {Pick<LiveGame, "seats" | "viewer" | "backs">} Company */

const MOST_SPREAD = 12;
const MOST_MARKS_ON_A_CARD = 3;
const MOST_LARGE_STACKS = 4;

/** @param {number} seat @param {Company} company */
const seatName = (seat, { seats }) =>
  seats.length === 1 && seats[0] === seat ? `You (seat ${seat + 1})` : `Seat ${seat + 1}`;

export class Felt {
  element = h("div", "felt");
  /** What can be clicked. @type {Map<HTMLElement, Pickable>} */
  things = new Map();
  /** A card that stays where it is keeps its element, and so its picture and the focus. @type {Map<string, HTMLButtonElement>} */
  #cards = new Map();
  /** @type {Map<string, HTMLButtonElement>} */
  #earlier = new Map();
  /** @type {Map<string, string | null>} */
  #values = new Map();
  /** @type {Company} */
  #company = { seats: [], viewer: null, backs: [] };
  /** @type {Pickable[]} */
  #wanted = [];

  /** @param {Hands} hands */
  constructor(hands) {
    this.hands = hands;
  }

  clear() {
    for (const each of [this.things, this.#cards, this.#values]) each.clear();
    fill(this.element);
  }

  /** @param {Scene} scene @param {Company} company @param {Pickable[]} wanted what any legal move is made with */
  show(scene, company, wanted) {
    [this.#earlier, this.#cards, this.#company, this.#wanted] = [
      this.#cards,
      new Map(),
      company,
      wanted,
    ];
    this.things.clear();
    const [focus, me, { length }] = [document.activeElement, company.viewer ?? 0, scene.seats];
    const others = scene.seats
      .slice(1)
      .map((_, index) => this.#seat(scene, (me + index + 1) % length));
    const shared = h(
      "section",
      { className: "shared", ariaLabel: "The table" },
      this.#counters(scene.counters, "table"),
      this.#zones(scene, null),
      scene.text && h("pre", "", scene.text),
    );
    const own = this.#seat(scene, me);
    own.classList.add("own");
    fill(this.element, others.length > 0 && h("div", "others", others), shared, own);
    if (focus instanceof HTMLElement && this.element.contains(focus))
      focus.focus({ preventScroll: true });
  }

  /** @param {Scene} scene @param {number} seat */
  #seat(scene, seat) {
    const { is_out, counters } = scene.seats[seat];
    const isABot = this.#company.seats.length > 0 && !this.#company.seats.includes(seat);
    const name = seatName(seat, this.#company);
    const plate = this.#thing(h("button", { type: "button", className: "plate" }, name), { seat });
    const notes = [isABot && "bot", is_out && "out"].filter(Boolean).join(", ");
    return h(
      "section",
      {
        className: `seat${seat === scene.acting ? " acting" : ""}${is_out ? " out" : ""}`,
        ariaLabel: name,
      },
      h(
        "header",
        "",
        plate,
        notes && h("span", "caption", notes),
        this.#counters(counters, `${seat}`),
      ),
      this.#zones(scene, seat),
    );
  }

  /** @param {SeenCounter[]} counters @param {string} holder */
  #counters(counters, holder) {
    const chips = counters.map(({ name, value, cards }) => {
      const id = `${holder} ${name}`;
      const hasChanged = this.#values.has(id) && this.#values.get(id) !== value;
      this.#values.set(id, value);
      const className = `counter${hasChanged ? " moved" : ""}${value === "0" ? " zero" : ""}`;
      const chip = h(
        "li",
        { className, title: value ?? "", tabIndex: -1 },
        titled(name),
        value && " ",
        value && h("b", "", value),
      );
      if (cards.length) chip.onpointerenter = () => this.hands.onpoint(cards[0], []);
      return chip;
    });
    return chips.length > 0 && h("ul", "counters", chips);
  }

  /** @param {Scene} scene @param {number | null} owner */
  #zones({ zones }, owner) {
    const isWanted = (/** @type {SeenZone} */ zone) =>
      this.#wanted.some(({ whole }) => whole === zone.index);
    const shown = zones.filter((zone) => zone.owner === owner && (zone.count || isWanted(zone)));
    /** @param {SeenZone["look"]} look */
    const drawn = (look) =>
      shown.filter((zone) => zone.look === look).map((zone) => this.#zone(zone));
    // Stacks keep to one side, so that they do not move as the rows grow.
    const stacks = drawn("stack");
    const first = stacks.length > MOST_LARGE_STACKS ? h("div", "shelf", stacks) : stacks;
    return h("div", "zones", first, drawn("piles"), drawn("row"), drawn("hand"));
  }

  /** @param {SeenZone} zone */
  #zone(zone) {
    const { index, title, count, cards } = zone;
    const isChosenFrom =
      cards.length <= MOST_SPREAD && this.#wanted.some((pick) => pick.zone === index);
    const look = zone.look === "stack" && isChosenFrom && cards.length ? "row" : zone.look;
    const caption = h(
      "button",
      { type: "button", className: "caption", title: titled(title) },
      titled(title),
    );
    const isFaceDown = look === "hand" && !isChosenFrom && cards.every((card) => !card.name);
    return h(
      "div",
      {
        className: `zone ${look}-look${isFaceDown ? " fanned" : ""}`,
        role: "group",
        ariaLabel: `${titled(title)}, ${plural(count, "card")}`,
      },
      h(
        "div",
        "spread",
        look === "stack"
          ? this.#stack(zone)
          : cards.map((card) => this.card({ ...card, zone: index })),
        isFaceDown && h("span", "copies", count),
      ),
      this.#thing(caption, { whole: index }),
    );
  }

  /** A click spreads out what is known of it. @param {SeenZone} zone */
  #stack({ index, title, count, cards, contents }) {
    const known = contents.length ? contents : cards.filter((card) => card.name).toReversed();
    const top = this.#button(`${index} top ${cards.at(-1)?.name}`, cards.at(-1) ?? {}, index);
    fill(top, top.firstChild, h("span", "copies", count));
    top.onclick = () => {
      const faces = known.map((face) =>
        h("span", "card", printed(face), face.copies && h("span", "copies", face.copies)),
      );
      if (faces.length) dialog(titled(title), h("div", "spread leafed", faces));
    };
    top.className = `card${count > 1 ? " heap" : ""}${count ? "" : " nothing"}`;
    top.tabIndex = known.length ? 0 : -1;
    return top;
  }

  /** @param {Pickable} card */
  card(card) {
    const { zone, position, marks = [], copies, name } = card;
    const twins = [...this.#cards.keys()].filter((id) => id.startsWith(`${zone} ${name} `)).length;
    const element = this.#button(`${zone} ${name} ${twins}`, card, zone);
    const chips = marks.map(([mark, value]) =>
      h("span", "", h("span", "", mark), value && h("b", "", value)),
    );
    const marked = marks.length > 0 && h("span", "marks", chips);
    fill(element, element.firstChild, marked, copies !== undefined && h("span", "copies", copies));
    element.classList.toggle("charted", marks.length > MOST_MARKS_ON_A_CARD);
    const label = name ?? `Face-down card ${(position ?? 0) + 1}`;
    element.ariaLabel = [label, ...marks.map((mark) => mark.join(" "))].join(", ");
    element.onpointerenter = element.onfocus = () => name && this.hands.onpoint(card, marks);
    return this.#thing(element, card);
  }

  /** @param {string} id @param {Face} face @param {number | null | undefined} zone */
  #button(id, face, zone) {
    const kept = this.#earlier.get(id);
    const element =
      kept ??
      h(
        "button",
        { type: "button", className: "card repeats", ariaLabel: face.name ?? "Face down" },
        printed(face, this.#company.backs[zone ?? -1]),
      );
    element.classList.toggle("arrived", !kept && this.#earlier.size > 0);
    element.onpointerenter = element.onfocus = () => face.name && this.hands.onpoint(face, []);
    this.#cards.set(id, element);
    return element;
  }

  /** @template {HTMLElement} Own @param {Own} element @param {Pickable} thing */
  #thing(element, thing) {
    element.onclick = () => this.hands.onclick(thing);
    this.things.set(element, thing);
    return element;
  }
}
