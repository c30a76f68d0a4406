"""Finds two problems in one message, by cutting it in two and searching for each part."""

from typing import NamedTuple

from bot.conversation.clauses import cuts
from bot.conversation.subjects import search_alone
from bot.conversation.turn import Turn
from bot.knowledge.articles import Article
from bot.knowledge.search.findings import POSSIBLE, SURE, Findings
from bot.knowledge.search.labels import same_subject
from bot.knowledge.search.terms import words_of

# The first part must find an article with this probability. Greetings and chatter score lower.
_MIN_FIRST_PART = 0.25
# Probabilities of the `two_problems` act: to try cutting at all, to accept parts whose articles are unsure, and to
# overrule a sure answer to the whole message that is also the second part's.
_MIN_TO_CUT, _MIN_FOR_UNSURE_PARTS, _MIN_OVER_SECOND = 0.1, 0.4, 0.5
# From this probability on, the act needs no support from the search.
PLAINLY_TWO = 0.85
# A cut must raise the keyword score by this much, times what the act's probability lacks of PLAINLY_TWO.
_GAIN_NEEDED = 0.7
_CUTS_TRIED = 2


class Part(NamedTuple):
    text: str
    findings: Findings

    @property
    def article(self) -> Article:
        return self.findings.hits[0].article


def part_of(turn: Turn, text: str) -> Part:
    return Part(text, search_alone(turn, text))


def probability_of_two(turn: Turn) -> float:
    return turn.parsed.acts_in("help_message").probability("two_problems")


def may_be_two(turn: Turn) -> bool:
    return probability_of_two(turn) >= _MIN_TO_CUT


def two_problems_in(turn: Turn, text: str) -> tuple[Part, Part] | None:
    """`text` is the turn's, or the end of it."""
    if not may_be_two(turn):
        return None
    probability = probability_of_two(turn)
    are_two, least = (
        (_are_two_problems, POSSIBLE) if probability >= _MIN_FOR_UNSURE_PARTS else (are_plainly_two, SURE)
    )
    # Many messages end in an aside that finds nothing, so the end is tried first.
    ends = [(head, part_of(turn, tail)) for head, tail in _likeliest_cuts(turn, text, probability)]
    pairs = [(part_of(turn, head), end) for head, end in ends if end.findings.chance >= least]
    pairs = [pair for pair in pairs if are_two(*pair)]
    if not pairs:
        return None
    first, second = max(pairs, key=lambda pair: pair[0].findings.chance * pair[1].findings.chance)
    # "I changed my password and now the Wi-Fi fails" has an article of its own, which neither part finds.
    whole = search_alone(turn, text)
    if whole.certainty == "sure" and (found := whole.hits[0].article) is not first.article:
        needed = _MIN_OVER_SECOND if found is second.article else PLAINLY_TWO
        if probability < needed:
            return None
    return first, second


def _likeliest_cuts(turn: Turn, text: str, probability: float) -> list[tuple[str, str]]:
    """Each part costs a parse, so keywords choose the cuts that are worth trying."""
    if not turn.index.entries:
        return []
    gains = {cut: turn.index.keywords.gain_from_splitting(*cut) for cut in cuts(text) if words_of(cut[0])}
    enough = (cut for cut in gains if gains[cut] >= _GAIN_NEEDED * (PLAINLY_TWO - probability))
    return sorted(enough, key=gains.__getitem__, reverse=True)[:_CUTS_TRIED]


def _are_two_problems(first: Part, second: Part) -> bool:
    are_found = first.findings.chance >= _MIN_FIRST_PART and second.findings.likely
    # "And my class starts in ten minutes" says how urgent the first problem is.
    is_its_urgency = are_found and second.article.about.flag in ("teaching", "deadline")
    return bool(are_found) and first.article is not second.article and not is_its_urgency


def are_plainly_two(first: Part, second: Part) -> bool:
    """The stricter test, for when the acts doubt that there are two: both are sure, and on different subjects."""
    are_sure = first.findings.certainty == second.findings.certainty == "sure"
    return are_sure and not (same_subject(first.article, second.article) or second.article.about.flag)
