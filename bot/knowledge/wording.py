"""Everything the bot says. A project's data/wording/ overrides the built-in wording, key by key."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from bot.knowledge.documents import Mistake, ProjectError, YamlDocument, suggest
from bot.knowledge.language import KeyPath, is_own

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True)
class Wording:
    """`texts` has dotted keys, such as "help.answer". `common` are placeholders that any text may use."""

    texts: Mapping[str, str]
    common: Mapping[str, str]

    def say(self, key: str, /, **values: object) -> str:
        """Fills in {placeholders} in one pass, so that a value is never itself read as a template."""
        if "{" not in (text := self.texts[key]):
            return text
        known = {**self.common, **values}
        if str(values.get("title")).endswith(("?", "!", ".")):
            text = text.replace("{title}.", "{title}")
        return _PLACEHOLDER.sub(lambda found: str(known.get(found[1], found[0])), text)

    def has(self, key: str) -> bool:
        return key in self.texts


def read_texts(document: YamlDocument) -> dict[str, str]:
    return {".".join(path): text for path, text in _leaves(document, (), document.load() or {})}


def own_texts(document: YamlDocument) -> dict[str, str]:
    return {".".join(path): text for path, text in _own_leaves(document)}


def mistakes(document: YamlDocument, built_in: Wording) -> Iterator[Mistake]:
    """Keys that the bot never says, and placeholders that it would not fill."""
    for path, text in _own_leaves(document):
        key = ".".join(path)
        if not built_in.has(key):
            yield document.problem(path, f"unknown key `{key}`. {suggest(key, built_in.texts)}")
            continue
        allowed = {*_PLACEHOLDER.findall(built_in.texts[key]), *built_in.common}
        for name in set(_PLACEHOLDER.findall(text)) - allowed:
            yield document.problem(path, f"`{key}` has no placeholder {{{name}}}. {suggest(name, allowed)}")


def _own_leaves(document: YamlDocument) -> list[tuple[KeyPath, str]]:
    return [(path, text) for path, text in _leaves(document, (), document.load() or {}) if is_own(path, text)]


def _leaves(document: YamlDocument, path: KeyPath, value: Any) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _leaves(document, (*path, str(key)), inner)
    elif isinstance(value, str) and path and value.strip():
        yield path, value
    else:
        raise ProjectError(document.problem(path, 'write wording as `key: "some text"`.'))
