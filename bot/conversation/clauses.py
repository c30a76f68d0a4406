"""Cuts a message in two where one clause ends and another starts, so that each part can be searched for."""

import re

from bot.knowledge.search.terms import words_of

_JOINT = re.compile(r"(?:(?:[.,;!?\n]|\s[-+&/n]|\s\d[.)])\s+|\s*\b(?:and|but|also|plus|nor|btw)\b\s*)+", re.I)
_MOST_CUTS = 5


def cuts(text: str) -> list[tuple[str, str]]:
    """Ways to cut the text in two, nearest to the middle first. The first part may be only "ok"."""
    found = [(text[: joint.start()], text[joint.end() :]) for joint in _JOINT.finditer(text)]
    found.sort(key=lambda cut: abs(len(cut[0]) - len(cut[1])))
    return [cut for cut in found[:_MOST_CUTS] if not all(map(str.isdecimal, words_of(cut[1])))]


def after_the_opening(text: str) -> str:
    """The text after its first clause that has content words, or the whole text if it has only one."""
    return max((tail for head, tail in cuts(text) if words_of(head)), key=len, default=text)
