"""Checks one reading of a correction against the draft, which the tagger never saw."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from itertools import pairwise

from actions.schedules.grammar import find_phrases
from actions.schedules.resolve import resolve
from actions.schedules.revise import describes
from actions.schedules.when import CLOCK_FIELDS, DAY_FIELDS, UnclearError
from actions.schedules.words import MONTHS
from bot.conversation.turn import Turn
from bot.recipes.dialogue.delivery import actions_named
from bot.recipes.dialogue.facts import RecipeFacts
from bot.recipes.dialogue.labels import REMARKS
from bot.recipes.dialogue.matching import by_name, content_words
from bot.recipes.dialogue.memory import DraftState
from bot.recipes.dialogue.retiming import read_time, shift_in
from bot.recipes.dialogue.rewording import contains, is_one_of_several, replaces_part
from bot.recipes.reading import Draft
from bot.recipes.reading.draft import unquoted
from bot.understanding.correction import Correction
from bot.understanding.parse_result import Mark

_RUNS_COMPARED = 14
_JOINED = re.compile(r"[\s,&]*(?:and\b.*)?", re.IGNORECASE)


class MarkChecks:
    def __init__(self, turn: Turn, draft_state: DraftState) -> None:
        self._turn, self._draft_state, self._draft = turn, draft_state, draft_state.draft
        self._now = turn.now.astimezone(turn.zone)
        self._text = " ".join(value for key, value in self._draft.slots.items() if not key.endswith(".when"))

    def of(self, reading: Correction, after: Draft) -> Iterator[Mark]:
        """The marks that make no sense, such as words to replace that the draft does not have."""
        for label, start, end in reading.marks:
            if not self._fits(label, reading.text[start:end], reading, after):
                yield label, start, end

    def support(self, reading: Correction) -> int:
        """Evidence for a reading: one for each mark that quotes the draft, less one for each part left unread."""
        quotes = sum(
            contains(self._text, words) for words in reading.each("old_words", "cut_words", "name_words")
        )
        passed_over = reading.spans("new_words") and content_words(reading.unmarked()) & content_words(
            self._text
        )
        return quotes - len(reading.spans("unread_words")) - bool(passed_over)

    def _fits(self, label: str, words: str, reading: Correction, after: Draft) -> bool:
        if label.endswith("_way"):
            return self._fits_as_a_way(label, words, reading, after)
        if label == "name_words":
            # What opens "the deadline is Friday, not Monday" is what it is about, whatever its text says.
            return self._is_its_name(words) or self._opens(words, reading)
        if label == "kept_words":
            return not self._is_its_name(words)
        if label == "new_text" and not any(
            contains(value, unquoted(words)) for value in after.slots.values()
        ):
            return False
        if not self._draft.scheduled:
            return True
        if label.endswith("_when"):
            return self._fits_as_a_time(label, words) and not self._is_one_too_many(label, reading)
        match label:
            case "old_words":
                is_replaced = reading.spans("new_words", "new_text") or is_one_of_several(self._text, words)
                if not (is_replaced or contains(self._text, words)):
                    # As in "at six, not at dawn": nothing in the text is at stake.
                    return bool(reading.spans("new_when"))
                return bool(is_replaced) and replaces_part(self._text, reading)
            case "new_text":
                return self._is_dictated(words, reading)
            case "cut_words":
                return contains(self._text, words)
            case "new_words" if _is_scattered(reading) or self._is_context(words, reading):
                return False
            case "new_words" | "more_words":
                is_news = bool(content_words(words) - content_words(self._text)) and self._is_a_subject(words)
                return is_news or bool(reading.spans("old_words"))
            case "aside_words":
                return self._is_a_subject(words) or self._is_taken_back(words, reading)
            case "unread_words":
                return self._can_be_left(words, after)
        return label not in ("new_list", "old_filter")

    def _fits_as_a_way(self, label: str, words: str, reading: Correction, after: Draft) -> bool:
        named = actions_named(words)
        # In "phone the bank", the first word is what they will do, and not how the reminder reaches them.
        if not named or (contains(self._text, words) and (None in named or reading.spans("new_words"))):
            return False
        if label == "new_way":
            return named[-1] == after.action and not self._is_a_subject(words)
        return after.action not in named

    def _fits_as_a_time(self, label: str, words: str) -> bool:
        if label in ("later_when", "earlier_when"):
            return bool(shift_in(words, "later", self._now).shift)
        if label in ("start_when", "end_when"):
            return bool(self._draft.when.repeats)
        if words.lower() in MONTHS:
            return True
        if label in ("old_when", "kept_when") and self._runs:
            # "Not 12" may be about the day of the month.
            is_its_day = words.isdecimal() and any(run.day == int(words) for run in self._runs)
            return is_its_day or describes(read_time(words, self._now), self._runs)
        return True

    def _is_one_too_many(self, label: str, reading: Correction) -> bool:
        """Whether two new days or hours compete, as in "she works on Fridays, would Sunday do?"."""
        if label != "new_when":
            return False
        return any(
            not _JOINED.fullmatch(reading.without(label), first[1], second[0])
            for kind in (DAY_FIELDS, CLOCK_FIELDS)
            for first, second in pairwise(
                span
                for span in reading.spans(label)
                if read_time(reading.text[slice(*span)], self._now).has(*kind)
            )
        )

    def _is_context(self, words: str, reading: Correction) -> bool:
        """Whether these new words only repeat the text, while others bring the change."""
        return len(reading.spans("new_words")) > 1 and contains(self._text, words) and len(words.split()) > 1

    def _is_its_name(self, words: str) -> bool:
        owned = self._draft_state.editing and self._turn.fact(RecipeFacts).owned(self._draft_state.id)
        if owned and by_name(self._turn, words, [owned]).recipes:
            return True
        return not content_words(words) or not content_words(words).isdisjoint(content_words(self._text))

    def _opens(self, words: str, reading: Correction) -> bool:
        first, *others = (label for label, _, _ in reading.marks if label not in REMARKS)
        return first == "name_words" and reading.each(first) == [words] and bool(others)

    def _is_a_subject(self, words: str) -> bool:
        """Whether the words say more than a time or a destination such as "my inbox"."""
        rest = words
        for phrase in reversed(find_phrases(words, self._now)):
            rest = rest if phrase.stray else rest[: phrase.start] + rest[phrase.end :]
        return any(content_words(word) and not actions_named(word) for word in rest.split())

    def _is_dictated(self, words: str, reading: Correction) -> bool:
        """Whether the words can be a new text. A whole message can only if one was asked for, and a time if quoted."""
        if len(words) == len(reading.text.strip()) and self._draft_state.asking != "change":
            return False
        return self._is_a_subject(words) or bool(re.search(rf"[\"'“‘]{re.escape(words)}", reading.text))

    def _is_taken_back(self, words: str, reading: Correction) -> bool:
        """Whether a time can be ignored. An hour can only if another replaces it, as in "at 6, no wait, 7"."""
        said, wanted = (read_time(each, self._now) for each in (words, reading.words("new_when")))
        return not said.has(*CLOCK_FIELDS, "past_the_hour") or wanted.has(*CLOCK_FIELDS, "past_the_hour")

    def _can_be_left(self, words: str, after: Draft) -> bool:
        """Whether unread words can be ignored: one unknown word, or a time or action that the result already has."""
        if named := actions_named(words):
            return named[-1] == after.action or contains(self._text, words)
        if (when := read_time(words, self._now)).without("doubt").given():
            return describes(when, self._runs_of(after))
        return len(content_words(words) - content_words(self._text)) < 2

    @cached_property
    def _runs(self) -> list[datetime]:
        return self._runs_of(self._draft)

    def _runs_of(self, draft: Draft) -> list[datetime]:
        with suppress(UnclearError):
            schedule = resolve(draft.when, self._now, str(self._turn.zone))
            return [run.astimezone(self._turn.zone) for run in schedule.upcoming(self._now, _RUNS_COMPARED)]
        return []


def _is_scattered(reading: Correction) -> bool:
    """Whether a comma separates the new words, which are then unlikely to be one subject."""
    return any(
        "," in reading.text[end:start] for (_, end), (start, _) in pairwise(reading.spans("new_words"))
    )
