"""Text from files that may be in any encoding."""

from cardgen.base.advice import advice
from cardgen.base.findings import Problem

# What editors and spreadsheet programs write. A small file fits rarer encodings by chance.
_USUAL = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *(f"cp{page}" for page in (*range(1250, 1259), 850, 866, 874, 932, 949)),
    *("mac-roman", "koi8-r", "euc_jis_2004", "gb18030", "big5hkscs"),
)


def encoding_of(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_USUAL, compat_names=False
    )
    return found["encoding"] or "utf-8"


def is_certain(encoding: str) -> bool:
    """Unicode's encodings show themselves. Any other is a guess from the likely words."""
    return encoding.startswith(("ascii", "utf"))


def decoded(data: bytes, encoding: str) -> str:
    """The text, with line feeds for line endings."""
    try:
        text = data.decode(encoding)
    except LookupError:
        hint = "name one such as utf-8, cp1252 or shift_jis"
        raise Problem("encoding", f'there is no encoding "{encoding}"', hint) from None
    except UnicodeError:
        hint = advice(
            "save it again as UTF-8, or name its encoding with --encoding", "save it again as UTF-8"
        )
        raise Problem("encoding", f"this file is not {encoding} text", hint) from None
    if "\0" in text:
        raise Problem("encoding", "this is not a text file", "save it as CSV, XLSX or ODS")
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def exact_codec(data: bytes) -> str:
    """The codec that gives these very bytes back: it keeps a byte-order mark as a character."""
    name = encoding_of(data)
    if name in ("utf-16", "utf-32"):
        return f"{name}-{'le' if data[0] == 0xFF else 'be'}"
    return "utf-8" if name in ("ascii", "utf-8-sig") else name
