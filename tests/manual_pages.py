"""The manual's pages, and the examples in them."""

import re

from support import ROOT


def page(name):
    return (ROOT / name).read_text("utf-8")


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)
