"""Phrases that are recognised without the model, so that they work at once and while the worker is down."""

import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import cached_property, lru_cache

from pydantic import Field, field_validator

from bot.knowledge.documents import FileModel

# What follows these words is ruled out, as in "Zoom, not Teams".
RULES_OUT = "not|instead of|rather than"

_CHOICE = re.compile(r"\(([^()]*)\)")
_APOSTROPHE = re.compile("['’`]")
# Chinese and Japanese put no spaces between words, so each of their characters counts as one.
_UNSPACED = "\u3040-\u30ff\u4e00-\u9fff"
_WORD = re.compile(rf"[^\W_{_UNSPACED}]+|[{_UNSPACED}]")
_CONTRAST = re.compile(r" (?:but|however|whereas|though)\b")
# As in "I don't have Windows" or "not an iPhone". The word that follows is taken out with it.
_DISOWNED = re.compile(
    rf" (?:(?:dont|do not) (?:have|use|own)|(?:im|am) not on|isnt|{RULES_OUT})(?: an?)? \w+"
)
_NEGATION = re.compile(r" (?:not|no|never|cannot|fails|(?:ca|wo|do|does|did|is)nt)\b")
_LONG_NAME, _NEARLY_THE_NAME = 6, 0.85


@lru_cache(maxsize=1024)
def plain_words(text: str) -> str:
    """Lower-case words with a space before each, without apostrophes or punctuation."""
    return " ".join(["", *_WORD.findall(_APOSTROPHE.sub("", text.lower()))])


def has_phrase(text: str, phrase: str) -> bool:
    """Whether the text has the phrase as whole words, ignoring case and punctuation."""
    return f"{plain_words(phrase)} " in f"{plain_words(text)} "


def any_of(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """Matches whole words in `plain_words`. In a phrase, "(a|b)" is a choice and "(a|)" is optional.

    A choice of "#" is any number below 100.
    """
    return re.compile(f"(?= )(?:{'|'.join(map(_pattern, phrases)) or '(?!)'})(?= |$)")


def check_phrases(phrases: tuple[str, ...]) -> tuple[str, ...]:
    for phrase in phrases:
        if set(_CHOICE.sub("", phrase)) & set("()|") or re.fullmatch(_pattern(phrase), ""):
            raise ValueError(f'"{phrase}" needs a word that is not optional, and brackets that pair up')
    return phrases


def _pattern(phrase: str) -> str:
    parts = _CHOICE.split(phrase)
    return "".join(f"(?:{'|'.join(map(_option, part.split('|')))})" for part in parts)


def _option(words: str) -> str:
    return r" \d\d?" if words == "#" else plain_words(words)


def _needed_words(phrase: str) -> set[str]:
    """Words of which every match has one. They come from the phrase's part with the longest words, as those are
    rarest.
    """
    parts = [[plain_words(choice).split() for choice in part.split("|")] for part in _CHOICE.split(phrase)]
    required = [{max(words, key=len) for words in part} for part in parts if all(part)]
    return max(required, key=lambda words: min(map(len, words)))


def _needed_by_any(phrases: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for phrase in phrases for word in _needed_words(phrase))


@lru_cache(maxsize=256)
def _word_set(text: str) -> frozenset[str]:
    return frozenset(plain_words(text).split())


def _words_beside(pattern: re.Pattern[str], words: str) -> Sequence[str] | None:
    rest, found = pattern.subn("", words)
    return rest.split() if found else None


class Cue(FileModel):
    """Heard when one of `anywhere` is in the message, or one of `alone` is all of it but filler words.

    What `unless` matches is taken out of the message first.
    """

    anywhere: tuple[str, ...] = ()
    alone: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    @field_validator("anywhere", "alone", "unless")
    @classmethod
    def _are_phrases(cls, phrases: tuple[str, ...]) -> tuple[str, ...]:
        return check_phrases(phrases)

    @cached_property
    def needed_words(self) -> frozenset[str]:
        """A message with none of these words cannot match, which rules most messages out quickly."""
        return _needed_by_any(self.anywhere + self.alone)

    @cached_property
    def anywhere_pattern(self) -> re.Pattern[str]:
        return any_of(self.anywhere)

    @cached_property
    def words_beside(self) -> Callable[[str], Sequence[str] | None]:
        """Gives the words of a text that must be filler for the cue to be heard, or None if it has no such phrase.

        It remembers recent texts, as several of a turn's handlers listen for the same cue.
        """
        alone, unless = any_of(self.alone), any_of(self.unless)

        @lru_cache(maxsize=4)
        def words_beside(text: str) -> Sequence[str] | None:
            words = unless.sub(" _", plain_words(text))
            return () if self.anywhere_pattern.search(words) else _words_beside(alone, words)

        return words_beside


class Device(FileModel):
    """What `unless` matches is taken out of the message before the `words` are looked for."""

    words: tuple[str, ...] = Field(min_length=1)
    unless: tuple[str, ...] = ()

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return any_of(self.words)

    @cached_property
    def _exceptions(self) -> re.Pattern[str]:
        return any_of(self.unless)

    @cached_property
    def _needed_words(self) -> frozenset[str]:
        return _needed_by_any(self.words)

    def is_in(self, words: str) -> bool:
        if self._needed_words.isdisjoint(_word_set(words)):
            return False
        return bool(self.pattern.search(words) and self.pattern.search(self._exceptions.sub(" _", words)))


class Platform(Device):
    name: str


class DeviceKind(Device):
    """A word such as "laptop", which may mean any of these `platforms`."""

    platforms: tuple[str, ...]


class Phrases(FileModel):
    distress: Cue = Cue()
    possible_distress: Cue
    human: Cue
    not_helped: Cue = Cue()
    compromised: Cue = Cue()
    hypothetical: Cue = Cue()
    asks_permission: Cue = Cue()
    took_a_step: Cue = Cue()
    in_class: Cue = Cue()
    fault: Cue = Cue()
    due_soon: Cue = Cue()
    cannot_submit: Cue = Cue()
    ticket_status: Cue = Cue()
    leave_queue: Cue = Cue()
    any_outage: Cue = Cue()
    how_to: Cue = Cue()
    offers_a_file: Cue = Cue()
    filler: frozenset[str] = frozenset()
    caption: frozenset[str] = frozenset()
    platforms: dict[str, Platform] = Field(default_factory=dict)
    device_kinds: dict[str, DeviceKind] = Field(default_factory=dict)

    def hears(self, cue: Cue, text: str) -> bool:
        return not cue.needed_words.isdisjoint(_word_set(text)) and self._is_filler(cue.words_beside(text))

    def suggests_distress(self, text: str) -> bool:
        return self.hears(self.possible_distress, text) or self.hears(self.distress, text)

    def is_a_caption(self, text: str) -> bool:
        return bool(words := _word_set(text)) and words <= self.caption

    def platforms_in(self, text: str) -> tuple[str, ...]:
        if any(map(self._misspelt_device, _word_set(text))):
            text = " ".join(self._misspelt_device(word) or word for word in plain_words(text).split())
        if self._device_words.isdisjoint(_word_set(text)):
            return ()
        words = self._part_with_the_fault(text)
        return tuple(name for name, platform in self.platforms.items() if platform.is_in(words))

    def kind_in(self, text: str) -> DeviceKind | None:
        words = self._part_with_the_fault(text)
        return next((kind for kind in self.device_kinds.values() if kind.is_in(words)), None)

    def still_meant(self, platforms: tuple[str, ...], text: str) -> tuple[str, ...]:
        """Of the platforms named earlier, those that the text does not rule out. A laptop is not their iPad."""
        kind = self.kind_in(text) if platforms else None
        return tuple(each for each in platforms if not kind or each in kind.platforms)

    @cached_property
    def _device_words(self) -> frozenset[str]:
        return _needed_by_any(tuple(word for each in self.platforms.values() for word in each.words))

    @cached_property
    def _misspelt_device(self) -> Callable[[str], str]:
        """Gives "macbook" for "macbok", and nothing for other words. Short names are too like ordinary words."""
        words = {word for each in self.platforms.values() for word in _word_set(" ".join(each.words))}
        names = [
            word
            for word in sorted(words)
            if len(word) >= _LONG_NAME and any(each.is_in(f" {word}") for each in self.platforms.values())
        ]

        @lru_cache(maxsize=4096)
        def meant(word: str) -> str:
            # A window is no misspelling of Windows.
            is_known = any(name.startswith(word) for name in words)
            alike = (name for name in names if name[0] == word[0] and not is_known)
            return "".join(get_close_matches(word, alike, 1, _NEARLY_THE_NAME))

        return meant

    def _part_with_the_fault(self, text: str) -> str:
        """In "it works on my phone but not on my Mac", only the Mac counts."""
        words = _DISOWNED.sub(" not", plain_words(text))
        parts = _CONTRAST.split(words)
        if len(parts) == 1:
            return words
        devices = [*self.platforms.values(), *self.device_kinds.values()]
        with_a_device = [part for part in parts if any(each.is_in(part) for each in devices)]
        negated = [part for part in with_a_device if _NEGATION.search(part)]
        return negated[0] if len(with_a_device) > 1 and len(negated) == 1 else words

    def platform_alone(self, text: str) -> str | None:
        """The platform that a message such as "what about my mac" names, when it says nothing else."""
        for name, platform in self.platforms.items():
            if self._is_filler(_words_beside(platform.pattern, plain_words(text))):
                return name
        return None

    def _is_filler(self, words: Sequence[str] | None) -> bool:
        return words is not None and self.filler.issuperset(words)
