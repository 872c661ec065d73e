"""Random edits in the page, held against a plain model of what each should do."""

from random import Random

import pytest
from page_actions import click, field, go
from playwright.sync_api import expect
from table_actions import column, paste, type_in

import cardgen

FIRST = {"Fox": "Bite.", "Elk": "Run.", "Bat": "Flit."}


class Desk:
    """`steps` has the texts after each step of the history, and whether the file has them."""

    def __init__(self, studio, file, rng):
        self.file, self.rng, self.number, self.owl = file, rng, 0, "Hoot."
        self.steps, self.undone = [(FIRST, True)], []
        self.write(FIRST)
        self.page = studio(file, "table")

    @property
    def texts(self):
        return self.steps[-1][0]

    @property
    def stored(self):
        return next(texts for texts, is_saved in reversed(self.steps) if is_saved)

    def write(self, texts):
        rows = [f"{name},{text}\n" for name, text in texts.items()]
        rows.insert(self.rng.randint(0, len(rows)), f"Owl,{self.owl}\n")
        (spare := self.file.with_name(".spare")).write_text("name,text\n" + "".join(rows))
        spare.replace(self.file)

    def fresh(self):
        self.number += 1
        return f"Do {self.rng.choice('abcdef')}{self.number}."

    def step(self, changes):
        self.steps.append((self.texts | changes, False))
        self.undone = []

    def text_cell(self, name):
        row = self.page.locator("[role=grid] tr", has=self.page.get_by_text(name, exact=True))
        return row.locator("td").nth(1)

    def type_over(self):
        self.text_cell(name := self.rng.choice(list(self.texts))).click()
        self.page.keyboard.type(f"{(text := self.fresh())}\n")
        self.step({name: text})

    def leave_open(self):
        """Whatever comes next must close it."""
        self.text_cell(name := self.rng.choice(list(self.texts))).dblclick()
        self.page.keyboard.type(text := self.fresh())
        self.step({name: self.texts[name] + text})
        self.rng.choice([self.save, self.undo, self.sort, self.edit_in_the_form])()

    def paste_rows(self):
        names = column(self.page).all_inner_texts()
        after_owl = names[names.index("Owl") + 1 :] or names[:-1]
        changes = {name: self.fresh() for name in after_owl}
        self.text_cell(after_owl[0]).click()
        paste(self.page, "".join(f"{text}\n" for text in changes.values()))
        self.step(changes)

    def add_by_a_double_click(self):
        self.page.get_by_role("button", name="Add a card").dblclick()
        name, text = f"Yak {self.number}", self.fresh()
        type_in(self.page, f"{name}\t{text}\n")
        self.step({name: text})
        self.save()

    def edit_in_the_form(self):
        go(self.page, "Cards")
        name = self.rng.choice(list(self.texts))
        option = field(self.page, "Cards").locator("option", has_text=name).first
        field(self.page, "Cards").select_option(option.get_attribute("value"))
        field(self.page, "Text").fill(text := self.fresh())
        go(self.page, "Table")
        self.step({name: text})
        # Or the next change here would count as more of the same typing.
        self.type_over()

    def sort(self):
        click(self.page, self.rng.choice(["Name", "Text"]))

    def save(self):
        if not self.steps[-1][1]:
            self.page.keyboard.press("Control+s")
            last = max(at for at, (_, is_saved) in enumerate(self.steps) if is_saved)
            self.steps[last + 1 :], self.undone = [(self.texts, True)], []

    def undo(self):
        if len(self.steps) > 1:
            click(self.page, "Undo")
            self.undone.append(self.steps.pop())

    def redo(self):
        if self.undone:
            click(self.page, "Redo")
            self.steps.append(self.undone.pop())

    def change_elsewhere(self):
        """No save from before it can be undone."""
        self.owl, last = self.fresh(), max(n for n, step in enumerate(self.steps) if step[1])
        self.write(self.stored)
        self.steps, self.undone = self.steps[last:], []

    def check(self):
        for name, text in (self.texts | {"Owl": self.owl}).items():
            expect(self.text_cell(name)).to_have_text(text)
        unsaved = sum(self.stored.get(name) != text for name, text in self.texts.items())
        tally = f"{len(self.texts) + 1} cards" + f", {unsaved} unsaved" * bool(unsaved)
        expect(self.page.locator(".table .tally")).to_have_text(tally)
        in_file = [(card.name, card.fields["text"]) for card in cardgen.load(self.file).cards]
        assert sorted(in_file) == sorted((self.stored | {"Owl": self.owl}).items())


@pytest.mark.parametrize("seed", range(3))
def test_every_edit_lands_where_it_was_meant(studio, tmp_path, seed):
    desk = Desk(studio, tmp_path / "cards.csv", rng := Random(seed))
    edits = desk.type_over, desk.leave_open, desk.paste_rows, desk.edit_in_the_form
    others = desk.sort, desk.save, desk.undo, desk.undo, desk.redo, desk.change_elsewhere
    actions = [*edits, *others] * 2 + [desk.add_by_a_double_click]
    desk.check()
    for action in rng.sample(actions, len(actions)):
        action()
        desk.check()
