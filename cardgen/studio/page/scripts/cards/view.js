import {
  button,
  carefulButton,
  fill,
  h,
  isOn,
  offer,
  pair,
  same,
  select,
  titled,
  toggle,
} from "../dom.js";
import { forgetEditsOf } from "../history.js";
import { ask, briefly, findingRow, notice, toast } from "../notices.js";
import { pixelsFor } from "../pictures.js";
import { fixButton } from "../problems.js";
import { coalesced, post } from "../server.js";
import { cardOf, deckOf, on, state } from "../store.js";
import { clashNotice, settle } from "./conflicts.js";
import { control } from "./controls.js";
import { Draft, gist } from "./draft.js";
import {
  asAStep,
  discardDrafts,
  draftOf,
  drafts,
  looseDrafts,
  saveDrafts,
  update,
} from "./drafts.js";

const PREVIEW_WIDTH = 380;
const SHORT_TYPES = ["integer", "number", "boolean"];

/** @returns {View} */
export function cardsView() {
  let draft = new Draft("", "");
  /** What the form was last drawn from. @type {unknown} */
  let drawn = null;
  let drawnDraft = draft;
  /** @type {Map<string | null, HTMLElement>} */
  const faults = new Map();
  /** The new card in hand, which is in no file yet. @type {Draft | undefined} */
  let loose;

  const deck = select("Deck", [], (id) =>
    open(state.game.cards.find((card) => card.deck === id)?.key ?? ""),
  );
  const list = select("Cards", [], open);
  list.size = 2;
  const add = button("Add a card", () => open(""));
  const [duplicate, remove] = [
    carefulButton("Duplicate", () => act("duplicate")),
    carefulButton("Delete", () => act("delete")),
  ];
  const revert = button("Revert", () => settle(draft, false, returnHere()));
  const saveButton = button("Save", save, { className: "primary", title: "Ctrl+S" });
  const [heading, notices, fields, picture] = [
    h("div", "heading"),
    h("div"),
    h("fieldset", "fields"),
    h("img", { alt: "Preview" }),
  ];
  const [general, found] = [h("div", { ariaLive: "polite" }), h("div")];
  const back = toggle("Back", () => preview());
  const element = h(
    "section",
    "cards",
    h("aside", "", deck, list, add),
    h(
      "div",
      "editor",
      h("div", "toolbar", heading, duplicate, remove, revert, saveButton),
      notices,
      h("div", "scroll", fields),
    ),
    h("div", "preview", picture, back, general, found),
  );

  /** @param {string} choice a card's key, an unsaved card's id, or nothing for a new card */
  function open(choice) {
    const unsaved = [...drafts].find(({ id }) => id === choice);
    loose = choice ? unsaved : new Draft(deck.value, "");
    if (!loose) state.selected = choice;
    return refresh();
  }

  /** An undo comes back to the card in hand. */
  function returnHere(owner = draft) {
    return () => {
      [draft, deck.value, location.hash] = [owner, owner.deck, "cards"];
      loose = owner.key || owner.isOrphan ? undefined : owner;
      state.selected = owner.key || state.selected;
      return refresh();
    };
  }

  const refresh = coalesced(async () => {
    const { decks, cards } = state.game;
    offer(
      deck,
      decks.map((each) => [each.id, each.title]),
    );
    if (!deck.value || draft.isSending) return;
    const card = cardOf(state.selected) ?? cards.find((each) => each.deck === deck.value);
    const isInHand = card?.key === draft.key && !draft.isDirty;
    const next =
      loose ??
      draftOf(card?.key ?? "") ??
      (isInHand ? draft : new Draft(card?.deck ?? deck.value, card?.key ?? ""));
    if (!card) loose = next;
    [deck.value, state.selected] = [next.deck, next.key || state.selected];
    await next.sync();
    if (draft.isSending) return;
    draft = next;
    if (drawnDraft !== draft || !same(drawn, formFacts())) drawForm();
    showStatus();
    preview();
  });

  const formFacts = () => [gist(draft.values), deckOf(draft.deck)?.fields, state.game.effects];

  function drawForm() {
    [drawn, drawnDraft] = [formFacts(), draft];
    faults.clear();
    fill(
      fields,
      (deckOf(draft.deck)?.fields ?? []).map((field) => {
        faults.set(field.name, h("div"));
        const input = control(draft.deck, field, draft.values[field.name], (value) => {
          const label = `Change ${field.label} of ${cardOf(draft.key)?.name ?? "the new card"}`;
          asAStep([draft], () => draft.set(field.name, value), {
            label,
            typedIn: field.name,
            show: returnHere(),
          });
          drawn = formFacts();
          showStatus();
          preview();
        });
        const isShort =
          !field.many &&
          field.name !== "name" &&
          input.matches("input, select") &&
          (SHORT_TYPES.includes(field.type) || `${draft.values[field.name] ?? ""}`.length < 24);
        return h(
          "div",
          isShort ? "field short" : "field",
          h("span", { className: "caption", title: field.about ?? "" }, titled(field.label)),
          input,
          faults.get(field.name),
        );
      }),
    );
    if (loose) fields.querySelector("input")?.focus();
    else if (
      document.activeElement === document.body ||
      document.activeElement?.closest("[hidden]")
    )
      list.focus();
  }

  function showStatus() {
    const { key, form, isDirty, theirs } = draft;
    const cards = state.game.cards.filter((card) => card.deck === draft.deck);
    const unsaved = new Set(
      [...looseDrafts(draft.deck), draft].filter((each) => !each.key && !each.isOrphan),
    );
    offer(list, [
      ...cards.map((card) => pair(card.key, card.name + (draftOf(card.key) ? " •" : ""))),
      ...[...unsaved].map(({ id, name }) => pair(id, `${name} •`)),
    ]);
    list.value = key || draft.id;
    fill(
      heading,
      h("h2", "", cardOf(key)?.name ?? "New card"),
      h("span", "place", [form.found_in ?? form.file, form.line].filter(Boolean).join(":")),
    );
    fields.disabled = add.disabled = Boolean(form.locked);
    duplicate.disabled = remove.disabled = fields.disabled || !key || isDirty;
    saveButton.disabled = !isDirty || Boolean(theirs);
    revert.disabled = !isDirty;
    back.hidden = !deckOf(draft.deck)?.back;
    fill(
      notices,
      form.locked && !state.game.bundled && notice("info", form.locked),
      theirs && clashNotice(draft, returnHere()),
    );
    const own = state.checked?.findings.filter((finding) => key && finding.key === key) ?? [];
    fill(
      found,
      own.map((finding) => findingRow(finding, !isDirty && fixButton([finding]))),
    );
  }

  const preview = coalesced(async () => {
    const asked = draft;
    const values =
      asked.key || asked.values.name ? asked.values : { ...asked.values, name: "New card" };
    const side = isOn(back) && !back.hidden ? "back" : "front";
    /** @type {{picture: string | null, findings: Finding[]}} */
    const trial = await post("preview", {
      deck: asked.deck,
      values,
      side,
      width: pixelsFor(PREVIEW_WIDTH),
    });
    if (asked !== draft) return;
    if (trial.picture) picture.src = trial.picture;
    picture.className = trial.picture ? "" : "stale";
    const byField = Map.groupBy(trial.findings, ({ field }) => (faults.has(field) ? field : null));
    for (const [name, holder] of [...faults, /** @type {const} */ ([null, general])])
      fill(holder, (byField.get(name) ?? []).map(briefly));
  });

  /** Other cards may name it in their text, where nothing else would notice. */
  async function confirmDeletion() {
    const { name } = draft.seen;
    const word = new RegExp(
      `(?<![\\p{L}\\d])${name.replace(/[^\p{L}\d ]/gu, ".")}(?![\\p{L}\\d])`,
      "u",
    );
    const others = state.game.cards.filter(
      (card) =>
        card.name !== name &&
        Object.entries(card.fields).some(([field, text]) => field !== "name" && word.test(text)),
    );
    const names = others
      .slice(0, 5)
      .map((card) => card.name)
      .join(", ");
    const question = `${names}${others.length > 5 ? " and others" : ""} ${others.length > 1 ? "name" : "names"} this card.`;
    return (
      !others.length ||
      (await ask(`Delete ${name}?`, question, ["Delete it", "Keep it"])) === "Delete it"
    );
  }

  /** @param {"save" | "duplicate" | "delete"} action */
  async function act(action) {
    if (draft.isSending || (action === "delete" && !(await confirmDeletion()))) return;
    const [sent, { name, key: was, form }] = [draft, draft];
    try {
      const key = await sent.send(action);
      forgetEditsOf(sent);
      if (draft === sent && (loose === sent || state.selected === was || !cardOf(was)))
        [state.selected, loose] = [key, undefined];
      const verb = { save: "Saved", duplicate: "Duplicated", delete: "Deleted" }[action];
      toast(`${verb} ${name} in ${action === "duplicate" ? form.copies_go_to : form.file}`);
    } finally {
      update([sent]);
      await refresh();
    }
  }

  function save() {
    if (!saveButton.disabled) return act("save");
  }

  addEventListener("hashchange", () => {
    if (element.hidden) loose = undefined;
  });
  on("game", () => draft.follow());
  on("drafts", () => element.hidden || showStatus());
  on("checked", () => element.hidden || showStatus());
  return {
    element,
    refresh,
    save,
    saveAll: saveDrafts,
    discard: discardDrafts,
    isDirty: () => drafts.size > 0,
  };
}
