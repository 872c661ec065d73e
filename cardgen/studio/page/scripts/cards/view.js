import {
  button,
  carefulButton,
  fill,
  h,
  isOn,
  offer,
  same,
  select,
  titled,
  toggle,
} from "../dom.js";
import { forgetEditsOf, record } from "../history.js";
import { briefly, findingRow, notice, toast } from "../notices.js";
import { pixelsFor } from "../pictures.js";
import { fixButton } from "../problems.js";
import { coalesced, post } from "../server.js";
import { cardOf, catchUp, deckOf, on, state } from "../store.js";
import { control } from "./controls.js";
import { Draft, gist } from "./draft.js";

const PREVIEW_WIDTH = 380;
const SHORT_TYPES = ["integer", "number", "boolean"];

/** The fields that the page and the file have both changed. @param {Draft} draft */
function bothValues({ changes, form, theirs, isOrphan }) {
  /** @param {Value | undefined} value */
  const written = (value) => (typeof value === "string" ? value : JSON.stringify(value ?? ""));
  const rows = Object.keys(changes)
    .filter((name) => !isOrphan && !same(theirs?.values[name], form.values[name]))
    .map((name) => [titled(name), written(changes[name]), written(theirs?.values[name])]);
  /** @param {"th" | "td"} cell @param {string[]} texts */
  const row = (cell, texts) =>
    h(
      "tr",
      "",
      texts.map((text) => h(cell, "", text)),
    );
  const head = row("th", ["Field", "Mine", "Theirs"]);
  return (
    rows.length > 0 &&
    h(
      "table",
      "theirs",
      head,
      rows.map((texts) => row("td", texts)),
    )
  );
}

/** @returns {View} */
export function cardsView() {
  /** Edits are kept while other cards are looked at. A new card's key is empty. @type {Map<string, Draft>} */
  const drafts = new Map();
  let draft = new Draft("", "");
  /** What the form was last drawn from. @type {unknown} */
  let drawn = null;
  let drawnDraft = draft;
  /** @type {Map<string | null, HTMLElement>} */
  const faults = new Map();
  let isAdding = false;
  // Meanwhile, the news of our own change must not pass for someone else's.
  let isSending = false;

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
  const revert = button("Revert", () => settle(false));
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

  /** @param {string} key */
  function open(key) {
    isAdding = !key;
    state.selected = key || state.selected;
    return refresh();
  }

  const refresh = coalesced(async () => {
    const { decks, cards } = state.game;
    offer(
      deck,
      decks.map((each) => [each.id, each.title]),
    );
    if (!deck.value || isSending) return;
    const isOrphaned = draft.isDirty && draft.key && !cardOf(draft.key);
    const card = isAdding
      ? undefined
      : (cardOf(state.selected) ?? cards.find((each) => each.deck === deck.value));
    if (card) [deck.value, state.selected] = [card.deck, card.key];
    const key = card?.key ?? "";
    const kept = isOrphaned ? draft : drafts.get(key || deck.value);
    const next = kept?.isDirty || kept === draft ? kept : new Draft(deck.value, key);
    drafts.delete(next.key);
    await next.sync();
    if (isSending) return;
    draft = next;
    if (isOrphaned) [deck.value, isAdding] = [draft.deck, true];
    drafts.set(draft.key || draft.deck, draft);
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
          asAStep(label, () => draft.set(field.name, value), field.name);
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
    if (isAdding) fields.querySelector("input")?.focus();
    else if (
      document.activeElement === document.body ||
      document.activeElement?.closest("[hidden]")
    )
      list.focus();
  }

  function showStatus() {
    const { key, form, isDirty, theirs } = draft;
    const cards = state.game.cards.filter((card) => card.deck === draft.deck);
    offer(
      list,
      cards.map((card) => [card.key, card.name + (drafts.get(card.key)?.isDirty ? " •" : "")]),
    );
    list.value = key;
    fill(
      heading,
      h("h2", "", cardOf(key)?.name ?? "New card"),
      h("span", "place", [form.file, form.line].filter(Boolean).join(":")),
    );
    fields.disabled = add.disabled = Boolean(form.locked);
    duplicate.disabled = remove.disabled = fields.disabled || !key || isDirty;
    saveButton.disabled = !isDirty || Boolean(theirs);
    revert.disabled = !isDirty;
    back.hidden = !deckOf(draft.deck)?.back;
    fill(
      notices,
      form.locked && !state.game.bundled && notice("info", form.locked),
      theirs &&
        notice(
          "warning",
          `This card has been ${draft.isOrphan ? "renamed or deleted" : "changed"} in ${form.file} since you began.`,
          button(draft.isOrphan ? "Keep mine as a new card" : "Apply my edits to it", () =>
            settle(true),
          ),
          button("Drop my edits", () => settle(false)),
          bothValues(draft),
        ),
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

  /** @param {string} label @param {() => void} change @param {string} [typedIn] */
  function asAStep(label, change, typedIn) {
    const [owner, before] = [draft, draft.version];
    change();
    const after = owner.version;
    /** @param {Draft["version"]} version */
    const returnTo = (version) => {
      draft = Object.assign(owner, version);
      drafts.set(draft.key || draft.deck, draft);
      deck.value = draft.deck;
      location.hash = "cards";
      return open(draft.key);
    };
    record({ label, owner, typedIn, undo: () => returnTo(before), redo: () => returnTo(after) });
  }

  /** @param {boolean} keepsMine */
  function settle(keepsMine) {
    isAdding &&= keepsMine;
    const label = `${keepsMine ? "Keep" : "Revert"} my edits of ${draft.values.name ?? "the card"}`;
    asAStep(label, () => draft.settle(keepsMine));
    return refresh();
  }

  /** @param {"save" | "duplicate" | "delete"} action */
  async function act(action) {
    if (isSending) return;
    const [sent, slot] = [draft, draft.key || draft.deck];
    const name = action === "save" ? sent.values.name : cardOf(sent.key)?.name;
    isSending = true;
    try {
      const key = await sent.send(action);
      drafts.delete(slot);
      forgetEditsOf(sent);
      if (action === "save") drafts.set(key, sent);
      const isStillWanted = isAdding ? slot === sent.deck : state.selected === slot;
      await catchUp();
      if (isStillWanted) [state.selected, isAdding] = [key, false];
      const verb = { save: "Saved", duplicate: "Duplicated", delete: "Deleted" }[action];
      toast(`${verb} ${name ?? "the card"} in ${sent.form.file}`);
    } finally {
      isSending = false;
      await refresh();
    }
  }

  function save() {
    if (!saveButton.disabled) return act("save");
  }

  addEventListener("hashchange", () => {
    isAdding &&= draft.isDirty;
  });
  on("checked", () => element.hidden || showStatus());
  return {
    element,
    refresh,
    save,
    isDirty: () => [...drafts.values()].some((each) => each.isDirty),
  };
}
