"""Chooses among the tagger's readings of a correction, by how likely each is and how well it fits the draft."""

from collections import defaultdict
from collections.abc import Hashable
from typing import NamedTuple

from actions.schedules.grammar import find_phrases
from bot.conversation.turn import Turn
from bot.recipes.dialogue.changes import changed
from bot.recipes.dialogue.completion import completed
from bot.recipes.dialogue.labels import REMARKS, WAYS
from bot.recipes.dialogue.mark_checks import MarkChecks
from bot.recipes.dialogue.matching import content_words
from bot.recipes.dialogue.memory import DraftState
from bot.recipes.dialogue.questions import QuestionError
from bot.recipes.dialogue.retiming import read_time
from bot.recipes.dialogue.time_marks import tidied
from bot.recipes.reading import Draft
from bot.understanding.correction import MISFIT, SUPPORT, Correction
from bot.understanding.parse_result import Mark

# These multiply the probability of a reading that changes nothing, that leaves a question open,
# and that changes how often the recipe runs though the message does not mention that.
_NO_EFFECT_PENALTY, _INCOMPLETE_PENALTY, _REPEAT_PENALTY = 0.05, 0.1, 0.2
# A second result is worth asking about when it has this share of the first one's weight.
_RIVAL_SHARE = 0.5
# The least probability for replacing a whole text, even if no other reading fits.
_MIN_TO_REWRITE, _MIN_TO_REWRITE_AND_RETIME = 0.4, 0.8
_NO_CHANGE = ("name_words", *REMARKS)


class Revision(NamedTuple):
    """`draft` is the result of applying the `reading`, or None if no part of it could be applied.

    `unfollowed` are the words that were not applied, and `rival` is another result that is nearly as likely.
    """

    reading: Correction
    draft: Draft | None
    unfollowed: tuple[str, ...] = ()
    rival: Draft | None = None

    @property
    def is_clear(self) -> bool:
        return bool(self.draft and not (self.unfollowed or self.rival or self.draft.when.doubt))


class _Candidate(NamedTuple):
    weight: float
    probability: float
    reading: Correction
    draft: Draft | None
    misfits: list[Mark]
    is_complete: bool


def best_revision(turn: Turn, draft_state: DraftState, correction: Correction) -> Revision:
    """The likeliest result of the correction. Readings that give the same result add their weights."""
    checks, results = MarkChecks(turn, draft_state), defaultdict(list)
    before = draft_state.draft
    present = _result(turn, before, before)
    now = turn.now.astimezone(turn.zone)
    names_a_rhythm = read_time(correction.text, now).has("repeats", "every")
    for probability, marked in correction.readings():
        reading = tidied(marked, now)
        draft = changed(turn, draft_state, reading)
        misfits = list(checks.of(reading, draft or before))
        result = _result(turn, draft, before) if draft else present
        is_complete = not isinstance(result, str)
        weight = probability * MISFIT ** len(misfits) * SUPPORT ** checks.support(reading)
        if result == present and not reading.spans(*WAYS):
            weight *= _NO_EFFECT_PENALTY
        elif not is_complete:
            weight *= _INCOMPLETE_PENALTY
        elif draft and _rhythm(draft) != _rhythm(before) and not names_a_rhythm:
            weight *= _REPEAT_PENALTY
        results[result].append(_Candidate(weight, probability, reading, draft, misfits, is_complete))
    ranked = sorted(map(_together, results.values()), key=lambda each: -each.weight)
    best, *others = ranked
    # Beside a new time, loose words are more often its reason than a new text.
    may_be_a_reason = best.reading.spans("new_when") and not best.reading.spans("new_text", "old_words")
    needed = _MIN_TO_REWRITE_AND_RETIME if may_be_a_reason else _MIN_TO_REWRITE
    if best.draft and best.probability < needed and _is_rewritten(before, best.draft):
        best = best._replace(
            misfits=[mark for mark in best.reading.marks if mark[0] in ("new_text", "new_words")]
        )
    if best.draft and not best.misfits and _result(turn, best.draft, before) == present:
        best = best._replace(misfits=_unread_times(turn, best.reading))
    if best.misfits:
        return _in_part(turn, draft_state, best)
    close = (each for each in others if each.weight >= _RIVAL_SHARE * best.weight and not each.misfits)
    rival = next((each.draft for each in close if each.is_complete), None) if best.is_complete else None
    return Revision(best.reading, best.draft, rival=rival if best.draft else None)


def _unread_times(turn: Turn, reading: Correction) -> list[Mark]:
    """The new times, if a word such as "after" was left unread beside them, and so is the real change."""
    found = find_phrases(reading.without("aside_words", "name_words"), turn.now.astimezone(turn.zone))
    edges = {edge for each in found if each.stray for edge in (each.start - 1, each.end + 1)}
    return [mark for mark in reading.marks if mark[0] == "new_when" and not edges.isdisjoint(mark[1:])]


def _is_rewritten(before: Draft, after: Draft) -> bool:
    old, new = (content_words(each.slots.get("action.text", "")) for each in (before, after))
    return bool(old) and old.isdisjoint(new)


def _rhythm(draft: Draft) -> tuple[bool, bool]:
    when = draft.when
    return bool(when.repeats), bool(when.repeats and when.monthdays)


def _together(candidates: list[_Candidate]) -> _Candidate:
    best = max(candidates, key=lambda each: each.weight)
    return best._replace(
        weight=sum(each.weight for each in candidates),
        probability=sum(each.probability for each in candidates),
    )


def _in_part(turn: Turn, draft_state: DraftState, candidate: _Candidate) -> Revision:
    """Applies the marks that fit. Those of a misfit's kind go too, or new words could replace a whole text."""
    reading = candidate.reading
    kinds = {label.rpartition("_")[2] for label, _, _ in candidate.misfits if label != "unread_words"}
    dropped = [
        mark
        for mark in reading.marks
        if mark in candidate.misfits or (mark[0].rpartition("_")[2] in kinds and mark[0] not in _NO_CHANGE)
    ]
    followed = changed(turn, draft_state, reading.setting_aside(dropped))
    return Revision(reading, followed, tuple(reading.text[start:end] for _, start, end in dropped))


def _result(turn: Turn, draft: Draft, before: Draft) -> Hashable:
    """The question that the draft raises, or else its recipe. "Rice" and "buy rice" replace "buy pasta" alike."""
    if not (draft.trigger and draft.action):
        return draft.trigger, draft.action
    try:
        recipe = completed(turn, draft)
    except QuestionError as question:
        return question.text
    old, new = (
        content_words(before.slots.get("action.text", "")),
        content_words(recipe.action_slots.pop("text", "")),
    )
    return recipe.model_dump_json(), frozenset(new - old), old <= new
