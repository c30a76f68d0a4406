"""Works out which of their recipes a person means by "the labs one", "number 2", "all but the rent" or "it"."""

import re
from collections.abc import Sequence

from bot.conversation.turn import Turn
from bot.recipes.dialogue.facts import OwnedRecipe, RecipeFacts
from bot.recipes.dialogue.labels import ADDED_WORDS
from bot.recipes.dialogue.matching import COMMAND_WORDS, Match, by_meaning, by_name, by_subject, content_words
from bot.recipes.dialogue.memory import Memory
from bot.recipes.dialogue.positions import position_in
from bot.understanding.correction import Correction

_ALL = re.compile(
    r"(?<!\bat )(?<!after )\b(?:all(?! (?:day|week|month|term|year|summer))"
    r"|everything|both|the lot|every (?:reminder|recipe|one))\b",
    re.IGNORECASE,
)
_ORDERS = re.compile(
    r"\b(?:pause|mute|stop|suspend|skip|resume|unpause|restart|delete|remove|cancel|clear|wipe|off|on|of|it|them) +$",
    re.IGNORECASE,
)
_ONE_OF_THEM = re.compile(r"\b(?:it|that)\b(?!['’]| is\b| was\b)", re.IGNORECASE)
_EXCEPTION = re.compile(
    r"\b(?:except|apart from|other than|besides|but(?= the | my | not | \w+\W*$))\b([^,.;]+)", re.IGNORECASE
)
_SPARES = re.compile(
    r"\b(?:(?:don['’]?t|do not|never) (?:touch|pause|stop|delete|remove|cancel|change)|leave|keep|not)(?: the| my)? $",
    re.IGNORECASE,
)
_LISTS_ANOTHER = re.compile(r"(?: one| reminder)?,? (?:and|or|nor)(?: the| my)? ", re.IGNORECASE)
_POINTER = re.compile(r"\b(?:it|that|this|these|them|me|the next one)\b", re.IGNORECASE)
_NOT_A_NAME = (*ADDED_WORDS, "new_when", "more_when", "kept_words", "unused_words")
# A message this short that has no name in it, such as "pause please", can only be about the recipe in hand.
_BRIEF = 2


def named(turn: Turn, memory: Memory, reply: Correction) -> list[Match]:
    """A match for each name in the reply, which is empty if it fits no recipe. No names give no matches."""
    recipes = not_excepted(turn, reply)
    matches = [
        by_name_or_position(turn, memory, name, recipes)
        for name in reply.each("name_words")
        if content_words(name)
    ]
    if any(match.recipes for match in matches):
        return [match for match in matches if match.recipes or len(matches) > 1]
    # The tagger may have missed the name, or taken other words for it.
    match = by_subject(turn, content_words(reply.without(*_NOT_A_NAME)) - COMMAND_WORDS, recipes)
    if match.recipes:
        return [match]
    return [by_meaning(turn, name, recipes) for name in reply.each("name_words") if content_words(name)]


def with_the_spared_kept(reply: Correction) -> Correction:
    """Beside other targets, the names after "don't touch" or "leave" are none, whatever the tagger makes of them."""
    names, spared = reply.spans("name_words"), reply.spans("kept_words")
    for start, end in names:
        goes_on = any(_LISTS_ANOTHER.fullmatch(reply.text[stop:start]) for _, stop in spared)
        if goes_on or _SPARES.search(reply.text, 0, start):
            spared.append((start, end))
    if set(names) <= set(spared) and not _ALL.search(reply.unmarked()):
        return reply
    marks = (
        ("kept_words" if (start, end) in spared else label, start, end) for label, start, end in reply.marks
    )
    return Correction(reply.text, tuple(marks))


def among_the_listed(turn: Turn, memory: Memory, reply: Correction) -> Sequence[OwnedRecipe]:
    """The recipes that an answer to "Which one?" picks. Empty if that is unclear."""
    listed = [each for each in turn.fact(RecipeFacts).recipes if each.id in memory.listed]
    if means_all(reply):
        every = all_meant(turn, reply, named(turn, memory, reply), listed)
        return every.recipes if every.sure else ()
    whole = by_name_or_position(turn, memory, reply.text, listed)
    match = whole if whole.recipes else next(iter(named(turn, memory, reply)), whole)
    return match.recipes if len(match.recipes) == 1 else ()


def means_all(reply: Correction, matches: Sequence[Match] = ()) -> bool:
    """In "pause it, that's all" and "pause gym, I hurt all over", one recipe is meant and "all" is a remark."""
    rest = reply.unmarked()
    if not (every := _ALL.search(rest)):
        return False
    exception = _EXCEPTION.search(reply.text, every.end())
    has_an_exception = (
        exception and not content_words(reply.text[every.end() : exception.start()]) - COMMAND_WORDS
    )
    if has_an_exception or _narrows_all(reply):
        return True
    if reply.spans("name_words") and any(match.sure and match.recipes for match in matches):
        return False
    return bool(_ORDERS.search(rest, 0, every.start())) or not _ONE_OF_THEM.search(rest, 0, every.start())


def all_meant(turn: Turn, reply: Correction, matches: Sequence[Match], among: Sequence[OwnedRecipe]) -> Match:
    """The recipes that "all" stands for. The match is not sure if an exception fits no recipe."""
    if matches and _narrows_all(reply):
        among = [each for each in among if each in matches[0].recipes]
    # The tagger may have missed the exception.
    names = reply.each("kept_words") or _EXCEPTION.findall(reply.text)
    excepted = [excepted_by(turn, name) for name in names]
    recipes = [each for each in among if not any(each in found for found in excepted)]
    return Match(recipes, sure=bool(recipes) and all(excepted))


def _narrows_all(reply: Correction) -> bool:
    """Whether a name directly follows "all", as in "all my gym reminders"."""
    every = _ALL.search(reply.unmarked())
    gaps = (
        reply.text[every.end() : start]
        for start, _ in reply.spans("name_words")
        if every and start > every.end()
    )
    return any(not content_words(gap) and "," not in gap for gap in gaps)


def surely_names_one(reply: Correction) -> bool:
    """In "the shop is shut then, make that 2pm", the tagger may take the shop for a recipe, but "that" is meant."""
    return not re.search(r"\b(?:it|that)\b(?! +(?:one|reminder))", reply.unmarked()) or any(
        re.match(r" (?:one|reminder)\b", reply.text[end:]) for _, end in reply.spans("name_words")
    )


def not_excepted(turn: Turn, reply: Correction) -> list[OwnedRecipe]:
    recipes = turn.fact(RecipeFacts).recipes
    spared = [each for name in reply.each("kept_words") for each in excepted_by(turn, name)]
    return [each for each in recipes if each not in spared]


def excepted_by(turn: Turn, name: str) -> Sequence[OwnedRecipe]:
    recipes = turn.fact(RecipeFacts).recipes
    if spelt_alike := by_name(turn, name, recipes).recipes:
        return spelt_alike
    alike = by_meaning(turn, name, recipes)
    return alike.recipes if alike.sure else ()


def implied(turn: Turn, memory: Memory, reply: Correction, verb: str) -> Match:
    """The recipes that a message may mean if it names none: the last one mentioned, or all that the verb suits."""
    recipes = not_excepted(turn, reply)
    hints = reply.words("old_when", "old_words", *(("new_when", "kept_when") if verb == "delete" else ()))
    recipes = list(by_name(turn, hints, recipes).recipes) or recipes
    rest = reply.unmarked()
    points = bool(_POINTER.search(rest)) or len(content_words(rest) - COMMAND_WORDS) < _BRIEF
    # "Pause it", said twice, must not move on to the next recipe.
    last = _last_heard_of(memory, recipes, verb) if points or verb == "edit" else []
    is_vague = re.search(r"\b(?:my|a) (?:reminder|recipe)s?\b", rest) and len(recipes) > 1
    return Match(last if last and not is_vague else applicable(recipes, verb), sure=points or verb == "edit")


def applies_to(owned: OwnedRecipe, verb: str) -> bool:
    if verb == "pause":
        return not owned.paused
    if verb == "resume":
        return owned.paused or bool(owned.planned_pause)
    return verb != "renew" or owned.recipe.trigger == "webhook.received"


def applicable(recipes: Sequence[OwnedRecipe], verb: str) -> Sequence[OwnedRecipe]:
    return [each for each in recipes if applies_to(each, verb)] or recipes


def by_name_or_position(turn: Turn, memory: Memory, name: str, recipes: Sequence[OwnedRecipe]) -> Match:
    if position := position_in(name):
        listed = memory.listed or tuple(each.id for each in turn.fact(RecipeFacts).recipes)
        return Match([each for each in recipes if each.id in listed[position]])
    if content_words(name) == {"other"}:
        return Match([each for each in recipes if each.id != memory.last])
    return by_name(turn, name, recipes)


def _last_heard_of(memory: Memory, recipes: Sequence[OwnedRecipe], verb: str) -> list[OwnedRecipe]:
    """ "Stop" answers whichever recipe spoke last. Otherwise "it" is the one last talked about."""
    ran = [each for each in recipes if each.runs]
    if verb == "pause" and ran:
        latest = max(ran, key=lambda each: each.runs[0].at)
        if not memory.last_at or latest.runs[0].at > memory.last_at:
            return [latest]
    return [each for each in recipes if each.id == memory.last]
