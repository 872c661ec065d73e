"""Why a cell is left as it is."""

from cardgen.base.findings import UsageError


class Locked(UsageError):
    """A cell cannot be changed in its workbook, though it could be in a CSV copy."""


class WouldGoStale(Locked):
    """A formula's stored result would be wrong, since only a spreadsheet program works it out."""
