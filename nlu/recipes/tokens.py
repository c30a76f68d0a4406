"""Splits a request so that a link, a channel, an emoji or a quotation is one token."""

import re
from typing import NamedTuple

_PICTURE = "[\u2190-\u21ff\u2300-\u2bff\U0001f000-\U0001faff]"
_KINDS = {
    "quote": r"""(?<!\w)(?:["“”][^"“”]+["“”]|`[^`]+`|['‘’](?=\S)(?:[^'‘’]|(?<=\w)['’](?=\w))+['’](?!\w))""",
    "url": r"""(?:(?:https?|webcals?)://|www\.)[^\s<>"“”]*[^\s<>"“”'’.,;:!?)]"""
    r"""|(?:[a-z0-9-]{1,63}\.){1,8}[a-z]{2,}/[^\s<>"“”]*[\w/]""",
    "address": r"[\w.+-]{1,64}@\w[\w.-]*\w",
    "channel": r"#\w(?:[\w-]*\w)?",
    "emoji": rf"(?<!\d):[\w+-]+:(?::skin-tone-\d:)?|(?!→){_PICTURE}(?:[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d.)*",
    "word": r"[ap]\.m\b\.?|\d+(?:[:./-]\d+)+[^\W\d]*|\w+(?:-\w+)*|['’]\w+",
    "mark": r"[-=]>|\S",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()), re.IGNORECASE)
_DIGITS = re.compile(r"\d+")
_LINK_HINTS = re.compile(r"ics\b|ical|cal\b|calendar|rss|atom|feed|xml|hook|api")


class Token(NamedTuple):
    """`word` is what a model may learn: the kind alone where the text is arbitrary."""

    text: str
    word: str
    kind: str
    start: int
    end: int

    @property
    def hints(self) -> list[str]:
        """What a link's spelling says about the thing behind it."""
        return _LINK_HINTS.findall(self.text.lower()) if self.kind == "url" else []


def tokenise(text: str) -> list[Token]:
    return [_token(text, found) for found in _TOKEN.finditer(text)]


def _token(text: str, found: re.Match[str]) -> Token:
    """A quotation's offsets leave out its marks, and a quoted link or channel is still one."""
    kind, (start, end) = str(found.lastgroup), found.span()
    if kind == "quote":
        start, end = start + 1, end - 1
        inner = _TOKEN.fullmatch(text, start, end)
        kind = inner.lastgroup if inner and inner.lastgroup in ("url", "channel", "emoji") else kind
    word = _plain(found[0]) if kind in ("word", "mark") else f"<{kind}>"
    return Token(text[start:end], word, kind, start, end)


def _plain(word: str) -> str:
    return word.lower() if word.isalpha() else _DIGITS.sub("0", word.lower().replace("’", "'"))
