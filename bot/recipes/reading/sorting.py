"""Tells the time that a request asks for from times that are only part of its text.

In "remind me tomorrow at 9 to book the 3pm slot" only the first is the reminder's.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, datetime

from actions.catalogue import CHAT_NAMES
from actions.schedules.grammar import Span
from actions.schedules.phrases import Phrase, combined
from actions.schedules.resolve import resolve
from actions.schedules.when import CLOCK_FIELDS, DAY_FIELDS, LIMIT_FIELDS, Doubt, UnclearError, When
from bot.recipes.reading.text import GAP

_ENDS_A_THOUGHT = re.compile(
    r"\s*(?:$|[,.;!?(]|(?:(?:in|on|to|into) )?(?:the )?#|(?:please|pls|plz|thanks|thx|cheers|thank you"
    r"|about|to|so|because|for|with"
    rf"|until|till|except|starting|during|unless|(?:by|via) e-?mail|(?:on|in) (?:{'|'.join(CHAT_NAMES)}))\b)",
    re.IGNORECASE,
)
_DEADLINE = re.compile(
    r"\b(?:due|is|are|was|it'?s|starts?|begins?|closes?|ends?|opens?|expires?)\s+$", re.IGNORECASE
)
_PURPOSE = re.compile(r"\b(?:for|before|by|due|from|of)\s+$", re.IGNORECASE)
_ABOUT_AN_EVENT = re.compile(r"\b(?:about|abt|that|for|of|re|book|saying)\b", re.IGNORECASE)
_QUALIFIER = re.compile(
    r"\b(?:every|each|before|after|next|other|except|until|not|or)(?:\s+\S+){0,2}\s*$", re.IGNORECASE
)
_UNFINISHED = re.compile(r"\b(?:my|the|an?|your|our|their)$", re.IGNORECASE)
_AHEAD_OF_IT = re.compile(
    r"\w+ (?:min\w*|h(?:ou)?rs?|days?|weeks?) (?:before(?:hand)?(?=\W*$| it| that)|early|in advance)",
    re.IGNORECASE,
)
_LIMIT = re.compile(r"(?<!\bthe )(?:until|till|except|during|starting|unless)", re.IGNORECASE)


@dataclass
class PhraseSorter:
    message: str
    now: datetime
    content: list[Span]
    text: Span | None
    used: list[Phrase] = field(default_factory=list)
    mentioned: list[Phrase] = field(default_factory=list)
    doubt: Doubt | None = None

    def sort(self, phrases: list[Phrase]) -> None:
        inside = [phrase for phrase in phrases if any(a <= phrase.start < b for a, b in self.content)]
        self.used = [phrase for phrase in phrases if phrase not in inside]
        for run in reversed(self._runs([phrase for phrase in inside if not phrase.stray])):
            if self._belongs(run):
                self.used += run
                self.used += [each for each in inside if each.stray and self._qualifies(each, run)]
            else:
                self.mentioned += run
        self.mentioned += [phrase for phrase in inside if phrase.stray and phrase not in self.used]

    def when(self) -> When:
        when = combined(self.used, self.message)
        return when if when.doubt else when.replacing(doubt=self._left_over(when))

    def wording(self) -> Span | None:
        """The tagged text, or the whole clause if the tagger plainly cut it in the wrong place."""
        clause = next((span for span in self.content if span[1] == len(self.message)), None)
        if not (self.text and clause):
            return self.text or clause
        start, end = self.text
        cut = any(each.start >= clause[0] and not start <= each.start < end for each in self.mentioned)
        cut = cut or start < clause[0] < end or bool(_UNFINISHED.search(self.message, start, end))
        return (
            clause
            if cut and end > clause[0] and not re.search('[#"“]|://', self.message[clause[0] :])
            else self.text
        )

    def _runs(self, phrases: list[Phrase]) -> list[list[Phrase]]:
        """Phrases side by side stand or fall together, unless the tagged text ends between them."""
        runs: list[list[Phrase]] = []
        for phrase in phrases:
            end = runs[-1][-1].end if runs else None
            parted = end and self.text and end <= self.text[1] <= phrase.start
            if end and not parted and GAP.fullmatch(self.message, end, phrase.start):
                runs[-1].append(phrase)
            else:
                runs.append([phrase])
        return runs

    def _belongs(self, run: list[Phrase]) -> bool:
        said, known = combined(run, self.message), combined(self.used, self.message).without("doubt")
        before = self.message[: run[0].start]
        if not self._stands_apart(run) or _DEADLINE.search(before):
            return False
        if not said.has(*CLOCK_FIELDS, *DAY_FIELDS, "repeats", "doubt"):
            return self._refines(said, known, run)
        if not known.given():
            return True
        if _overlap(said, known):
            if said.repeats and not known.repeats and re.match("every|each", self.message[run[0].start :]):
                self.doubt = Doubt(reason="conflict")
            return False
        if said.repeats or self._touches_used(run):
            return True
        return not _PURPOSE.search(before) and not self._about_an_event(run)

    def _stands_apart(self, run: list[Phrase]) -> bool:
        """Whether it is an adverb, as in "call mum at 5", and not a label, as in "the 5pm bus"."""
        opens_text = (
            self.text
            and run[0].start == self.text[0]
            and re.search(r"\b(?:me|reminder)\s+$", self.message[: run[0].start])
        )
        return bool(opens_text or self._touches_used(run) or _ENDS_A_THOUGHT.match(self.message, run[-1].end))

    def _touches_used(self, run: list[Phrase]) -> bool:
        return any(
            each.start >= run[-1].end and GAP.fullmatch(self.message, run[-1].end, each.start)
            for each in self.used
        )

    def _refines(self, said: When, known: When, run: list[Phrase]) -> bool:
        if said.parts:
            return not known.parts and bool(re.match(r"(?:in the|at) ", self.message[run[0].start :]))
        if said.lasting and said.lasting[1] in ("minute", "hour"):
            return bool(known.step) and said.lasting[1] == "hour"
        return bool(known.repeats and said.has(*LIMIT_FIELDS)) or self._touches_used(run)

    def _about_an_event(self, run: list[Phrase]) -> bool:
        """In "about the exam on Friday", Friday may be the exam's day and not the reminder's."""
        start = min(a for a, b in self.content if a <= run[0].start < b)
        return bool(_ABOUT_AN_EVENT.search(self.message, max(0, start - 7), run[0].start))

    def _qualifies(self, stray: Phrase, run: list[Phrase]) -> bool:
        if stray.start >= run[-1].end:
            return not (self.text and self.text[0] <= stray.start < self.text[1]) and not re.match(
                r"\s*(?:,|about|to|so|because)\b", self.message[run[-1].end :]
            )
        if stray.start > run[0].start:
            return True
        whole = combined(run, self.message).has(*DAY_FIELDS, "repeats")
        gap = self.message[stray.start : run[0].start]
        return bool(_QUALIFIER.match(gap)) and (len(gap.split()) == 1 or not whole)

    def _left_over(self, when: When) -> Doubt | None:
        """A time in the text that might still have been meant for the recipe."""
        if self.doubt:
            return self.doubt
        borrowed = any(a <= each.start < b for each in self.used for a, b in self.content)
        if borrowed and (lead := _AHEAD_OF_IT.search(self.message)):
            return Doubt(reason="not_understood", words=lead[0])
        if when.repeats:
            limits = (
                each for each in self.mentioned if each.stray and _LIMIT.match(self.message, each.start)
            )
            return next((each.when.doubt for each in limits), None)
        if when.has(*DAY_FIELDS) or not when.clocks:
            return None
        return next(filter(None, (self._other_day(when, each) for each in self.mentioned)), None)

    def _other_day(self, when: When, phrase: Phrase) -> Doubt | None:
        clock_came_first = all(each.start < phrase.start for each in self.used)
        if clock_came_first and (phrase.stray or _PURPOSE.search(self.message, 0, phrase.start)):
            return None
        if phrase.stray:
            return Doubt(reason="no_day") if re.match(r"\w+['’]s", self.message[phrase.start :]) else None
        if not phrase.when.has(*DAY_FIELDS, "doubt"):
            return None
        theirs = when.replacing(**phrase.when.without(*CLOCK_FIELDS, "parts").given())
        days = {self._first_day(when), self._first_day(theirs)}
        if None in days:
            return Doubt(reason="no_day")
        return Doubt(reason="which_day", days=tuple(sorted(filter(None, days)))) if len(days) > 1 else None

    def _first_day(self, when: When) -> date | None:
        with suppress(UnclearError):
            return resolve(when, self.now, str(self.now.tzinfo)).start
        return None


def _overlap(said: When, known: When) -> bool:
    if said.has(*CLOCK_FIELDS) and known.has(*CLOCK_FIELDS):
        return True
    if said.repeats and known.repeats:
        return said.has(*DAY_FIELDS) and known.has(*DAY_FIELDS)
    if said.has("weekdays", "monthdays") and known.has("week", "month", "repeats"):
        return known.has("weekdays", "monthdays") or not known.has("week", "month", "every")
    if said.repeats:
        return known.has("days", "moment") or (said.has(*DAY_FIELDS) and known.has(*DAY_FIELDS))
    return said.has(*DAY_FIELDS, "doubt") and known.has(*DAY_FIELDS, "repeats")
