"""Chooses among the tagger's readings of a command, by how well each one's names fit the person's recipes."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from actions.schedules.grammar import find_phrases
from bot.conversation.turn import Turn
from bot.recipes.dialogue import references
from bot.recipes.dialogue.facts import RecipeFacts
from bot.recipes.dialogue.labels import REMARKS, TEXT_CHANGES, WAYS
from bot.recipes.dialogue.matching import Match, content_words, subject_of
from bot.recipes.dialogue.memory import Memory
from bot.understanding.correction import MISFIT, SUPPORT, Correction

Finder = Callable[[str], frozenset[str]]

# Other recipes are worth asking about when their readings have this share of the best ones' weight.
_RIVAL_SHARE = 0.4


def best_named(
    turn: Turn, memory: Memory, reply: Correction, *, is_a_change: bool
) -> tuple[Correction, list[Match]]:
    """The best reading and its matches, which are not sure if a reading that names others is nearly as good."""
    recipes = turn.fact(RecipeFacts).recipes
    if not recipes:
        return reply, []
    find = cache(
        lambda name: frozenset(
            each.id for each in references.by_name_or_position(turn, memory, name, recipes).recipes
        )
    )
    by_recipes: dict[frozenset[str], list[tuple[float, Correction]]] = defaultdict(list)
    for probability, reading in _readings(reply, find):
        ids = frozenset().union(*map(find, reading.each("name_words") or reading.each("old_words")))
        by_recipes[ids].append(
            (probability * _fit(reading, find, is_a_change) * (SUPPORT if ids else 1), reading)
        )
    totals = {ids: sum(weight for weight, _ in readings) for ids, readings in by_recipes.items()}
    best = max(totals, key=totals.__getitem__)
    # A name that is spelt like none of them may yet fit one by its meaning.
    if best or not references.with_the_spared_kept(reply).spans("name_words"):
        reply = replace(reply, marks=max(by_recipes[best], key=lambda pair: pair[0])[1].marks)
    is_close = any(
        best and ids and ids != best and total >= _RIVAL_SHARE * totals[best] for ids, total in totals.items()
    )
    return reply, [
        Match(each.recipes, each.sure and not is_close) for each in references.named(turn, memory, reply)
    ]


def another_named(turn: Turn, memory: Memory, reply: Correction) -> Correction | None:
    """In "oops, I meant swimming", what looks like a new text is another of their recipes."""
    others = [each for each in turn.fact(RecipeFacts).recipes if each.id != memory.last]
    words = content_words(reply.words("new_words"))
    is_all = {label for label, _, _ in reply.marks} <= {"new_words", "old_words", *REMARKS}
    if is_all and words and any(words <= content_words(subject_of(each, turn.knowledge)) for each in others):
        return (
            Correction(reply.text, reply.marks)
            .relabelled("new_words", "name_words")
            .relabelled("old_words", "kept_words")
        )
    return None


def as_dropping_days(turn: Turn, reply: Correction, matches: list[Match]) -> Correction | None:
    """ "No more gym on Mondays" is not the end of a recipe that has other days too."""
    found = [each.recipe.schedule for match in matches for each in match.recipes]
    if len(found) != 1 or not found[0]:
        return None
    names = reply.without("aside_words", "kept_when", "kept_words", "unused_words")
    days = [each for each in find_phrases(names, turn.now.astimezone(turn.zone)) if each.when.weekdays]
    if not (days and {day for each in days for day in each.when.weekdays} < set(found[0].weekdays)):
        return None
    return Correction(reply.text, tuple(("old_when", each.start, each.end) for each in days))


def changes_something(reply: Correction) -> bool:
    return bool(reply.spans(*TEXT_CHANGES, *WAYS)) or any(
        label.endswith("_when") for label, _, _ in reply.marks
    )


def _readings(reply: Correction, find: Finder) -> Iterator[tuple[float, Correction]]:
    """The tagger does not know their recipes, so in "bins on Thursdays instead" it may see no name."""
    for probability, marked in reply.readings():
        reading = references.with_the_spared_kept(marked)
        yield probability, reading
        if reading.spans("name_words", "old_words") or not reading.spans("new_when", "more_when"):
            continue
        for label in ("unread_words", "new_words"):
            if (words := reading.each(label)) and all(map(find, words)):
                yield probability, reading.relabelled(label, "name_words")


def _fit(reading: Correction, find: Finder, is_a_change: bool) -> float:
    misfits = sum(not find(name) for name in reading.each("name_words", "kept_words"))
    if not is_a_change:
        misfits += len(reading.spans(*TEXT_CHANGES, *WAYS))
    elif not reading.spans("name_words", "old_words"):
        # What is one of their recipes is no new text for another.
        misfits += any(map(find, reading.each("new_words", "more_words", "kept_words")))
    return MISFIT**misfits
