"""Chooses what to quote from an article: the passage that answers, with as much around it as is needed."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from bot.knowledge.markdown import bold, to_plain
from bot.knowledge.passages import Passage
from bot.knowledge.search.findings import PassageMatch

# In characters of plain text. Longer than this, a chat message is no longer read, and the link does the job better.
LONGEST_QUOTE = 1300

# A passage whose log odds are this close to the best one's may well be the answer.
_NEARLY_AS_GOOD = 3.0
# A quote this short, such as a symptom without its cure, runs on into the next section.
_TOO_SHORT = 450
_ONLY_AN_INTRODUCTION = 200
_GAP = "…"


@dataclass(frozen=True)
class Quote:
    """`numbers` are the passages quoted, and `anchor` is the heading to link to."""

    markdown: str = ""
    anchor: str = ""
    numbers: tuple[int, ...] = ()


def quote(
    passages: Sequence[Passage],
    matches: Sequence[PassageMatch] = (),
    room: int = LONGEST_QUOTE,
    leaving_out: Collection[int] = (),
) -> Quote:
    """Without `matches`, the quote is the article's opening."""
    matches = [each for each in matches if each.number not in leaving_out]
    best = matches[0].number if matches else min(set(range(len(passages))) - set(leaving_out), default=0)
    close = [each.number for each in matches[1:3] if each.score > matches[0].score - _NEARLY_AS_GOOD]
    selection = _Selection(passages, room, leaving_out)
    if not selection.add(best):
        return Quote(anchor=passages[best].anchor)
    selection.add_procedure(best)
    if best == 0 and len(passages[0].text) < _ONLY_AN_INTRODUCTION:
        # "This page describes how to submit jobs" matches a question on the whole page, whose answer comes next.
        selection.add_section(best)
    for number in close:
        if selection.add(number):
            selection.add_procedure(number)
    # A row that matched already shares its passage with its neighbours.
    if not (matches and passages[best].opening):
        selection.add_section(best)
    numbers = sorted(selection.numbers)
    return Quote("".join(_pieces(passages, numbers)).strip(), passages[best].anchor, tuple(numbers))


def numbered_step(passages: Sequence[Passage], quoted: Sequence[int], number: int) -> Quote | None:
    """The step with that number, in the passage that was quoted last or else anywhere in the article."""
    item = re.compile(rf"^{number}[.)] .*?(?=\n\d+[.)] |\n\n\S|\Z)", re.MULTILINE | re.DOTALL)
    for at in [*reversed(quoted), *range(len(passages))]:
        if at < len(passages) and (found := item.search(passages[at].markdown)):
            return Quote(found[0].strip(), passages[at].anchor, (at,))
    return None


class _Selection:
    def __init__(self, passages: Sequence[Passage], room: int, leaving_out: Collection[int]) -> None:
        self.numbers: set[int] = set()
        self._passages = passages
        self._room = room
        self._leaving_out = leaving_out
        self._length = 0

    def add(self, number: int) -> bool:
        if number in self.numbers:
            return True
        if not 0 <= number < len(self._passages) or number in self._leaving_out:
            return False
        length = len(to_plain("".join(_pieces(self._passages, sorted({*self.numbers, number})))))
        if length <= self._room:
            self.numbers.add(number)
            self._length = length
        return length <= self._room

    def add_procedure(self, number: int) -> None:
        """Half of a list of steps can do harm, so the rest of it comes before anything else."""
        first = last = number
        while self._is_a_later_step(first) and self.add(first - 1):
            first -= 1
        while self._is_a_later_step(last + 1) and self.add(last + 1):
            last += 1

    def add_section(self, number: int) -> None:
        headings = self._passages[number].headings
        for later in range(number + 1, len(self._passages)):
            belongs = self._passages[later].headings == headings or self._length < _TOO_SHORT
            if not (belongs and self.add(later)):
                break
        for earlier in reversed(range(number)):
            if not (self._passages[earlier].headings == headings and self.add(earlier)):
                break

    def _is_a_later_step(self, number: int) -> bool:
        return number < len(self._passages) and self._passages[number].continues_a_list


def _pieces(passages: Sequence[Passage], numbers: Sequence[int]) -> Iterator[str]:
    """The passages as one text, in which headings are bold lines and a dropped part of a list leaves a mark."""
    headings: tuple[str, ...] = ()
    for number in numbers:
        passage = passages[number]
        if _is_joined_on(passages, numbers, number):
            yield passage.joint
        else:
            if passage.headings and passage.headings != headings:
                yield f"\n\n{bold(passage.headings[-1])}"
            if passage.continues_a_list:
                yield f"\n\n{_GAP}"
            yield f"\n\n{passage.opening}"
        yield passage.markdown
        headings = passage.headings
        if _breaks_off(passages, numbers, number):
            yield f"\n\n{_GAP}"


def _is_joined_on(passages: Sequence[Passage], numbers: Sequence[int], number: int) -> bool:
    """Whether it carries on the passage quoted before it. Parts of one table do, so that they share a header."""
    before = max((each for each in numbers if each < number), default=None)
    if before is None:
        return False
    if before == number - 1:
        return bool(passages[number].joint)
    return all(each.continues_a_table for each in passages[before + 1 : number + 1])


def _breaks_off(passages: Sequence[Passage], numbers: Sequence[int], number: int) -> bool:
    """Whether the quote leaves a list or a table here, before its end."""
    after = min((each for each in numbers if each > number), default=None)
    if number + 1 == len(passages) or (after and _is_joined_on(passages, numbers, after)):
        return False
    return passages[number + 1].continues_a_list or passages[number + 1].continues_a_table
