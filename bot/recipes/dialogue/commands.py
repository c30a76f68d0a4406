"""Reads a message about saved recipes: what it asks for, and of which."""

from typing import NamedTuple

from bot.conversation.asides import names_a_topic
from bot.conversation.drafts import SURE
from bot.conversation.turn import Turn
from bot.recipes.dialogue import archive_lists, command_readings, cues, pausing, references
from bot.recipes.dialogue.acts import SAVED, correction_in, reply_acts
from bot.recipes.dialogue.facts import RecipeFacts
from bot.recipes.dialogue.matching import Match
from bot.recipes.dialogue.memory import Memory
from bot.understanding.acts import Acts
from bot.understanding.correction import Correction

MANAGING_INTENTS = frozenset(
    {
        "list_recipes",
        "recipe_runs",
        *(f"{verb}_recipe" for verb in ("pause", "resume", "edit", "test", "delete")),
    }
)
_NOT_COMMANDS = ("other", "create")
# The least probability of a command that names a recipe, that follows talk of one, and that has neither.
_MIN_IF_NAMED, _MIN_IN_CONTEXT, _MIN_WITHOUT_CONTEXT = 0.35, 0.5, 0.75
# The least probability at which "remind me…" is a change, and no new request.
_MIN_OVER_A_REQUEST = 0.93
# The least probability at which something is done with no question first.
_MIN_TO_ACT = 0.5
# Multiplies the probability of "edit" if the message does not say what to change.
_EMPTY_EDIT_PENALTY = 0.15
# From this probability of a pause, a period such as "next week" counts against an edit.
_MIN_FOR_A_PAUSE = 0.25
_END_A_PAUSE = ("resume", "undo", "keep_running")
_AFTER_A_PAUSE_BONUS = 3.0


class Command(NamedTuple):
    """`acts` are among commands alone, and `probability` is that the message is a command at all."""

    acts: Acts
    reply: Correction
    matches: list[Match]
    probability: float

    @property
    def act(self) -> str:
        return self.acts.best or ""

    @property
    def is_named(self) -> bool:
        return any(match.recipes and match.sure for match in self.matches)

    def probability_of(self, *acts: str) -> float:
        return self.probability * self.acts.probability(*acts)

    def can_act_at_once(self, *acts: str) -> bool:
        return self.probability_of(*acts) >= _MIN_TO_ACT


def command_in(turn: Turn, memory: Memory) -> Command | None:
    """The command that the message gives, or None if it is more likely a new request or a question.

    A person's own recipes count before any intent: "move the rent reminder" is not for the housing office.
    """
    acts, by_intent = reply_acts(turn, SAVED), turn.parsed.intent in MANAGING_INTENTS
    probability = 1 - acts.probability(*_NOT_COMMANDS)
    if probability < _MIN_IF_NAMED / 2 or not (by_intent or _has_something_to_manage(turn, memory)):
        return None
    reply = correction_in(turn)
    has_other_evidence = by_intent or _replaces_a_time(reply)
    least = _MIN_IF_NAMED / 2 if has_other_evidence else _MIN_IF_NAMED
    if probability < least or (acts.best == "create" and not _replaces_a_time(reply)):
        return None
    commands = acts.among(*(act for act in acts.probabilities if act not in _NOT_COMMANDS))
    if commands.best == "delete" and archive_lists.is_named_in(turn, reply.text):
        commands = Acts({archive_lists.DELETE: commands.probability("delete", archive_lists.DELETE)})
    command = Command(commands, reply, [], probability)
    if command.act in archive_lists.ACTS:
        return command if archive_lists.named(turn, reply.text) else None
    return _as_wrong_one(turn, memory, command) or _with_its_recipes(turn, memory, command)


def _has_something_to_manage(turn: Turn, memory: Memory) -> bool:
    if memory.steps or memory.is_fresh(turn):
        return True
    facts = turn.fact(RecipeFacts)
    return bool(facts.recipes or facts.lists)


def _replaces_a_time(reply: Correction) -> bool:
    """A new request has no old time to replace."""
    return all(reply.spans(label) for label in ("name_words", "old_when", "new_when"))


def _as_wrong_one(turn: Turn, memory: Memory, command: Command) -> Command | None:
    """The command as "I meant another recipe", if it just names one straight after a request."""
    if command.act not in ("edit", "wrong_one") or not (memory.request and memory.is_fresh(turn)):
        return None
    other = command_readings.another_named(turn, memory, command.reply)
    if not other:
        return None
    return Command(
        Acts({"wrong_one": 1.0}), other, references.named(turn, memory, other), command.probability
    )


def _with_its_recipes(turn: Turn, memory: Memory, command: Command) -> Command | None:
    """The command with the recipes that it names, or None if it is too unlikely given those."""
    replaces = _replaces_a_time(command.reply)
    reply, matches = command_readings.best_named(
        turn, memory, command.reply, is_a_change=command.act == "edit"
    )
    command = command._replace(reply=reply, matches=matches)
    if command.act == "delete" and (fewer := command_readings.as_dropping_days(turn, reply, matches)):
        return command._replace(acts=Acts({"edit": 1.0}), reply=fewer)
    if _is_unlike_a_change(turn, command.acts, reply, matches):
        command = command._replace(acts=_less_likely("edit", command.acts))
    if _is_about_the_last_pause(turn, memory, matches):
        command = command._replace(acts=_after_a_pause(command.acts))
    if cues.asks_for_a_recipe(turn) and command.act in ("edit", "same_again"):
        return command if _outweighs_a_request(turn, memory, command, replaces) else None
    return command if _is_likely_enough(turn, memory, command) else None


def _outweighs_a_request(turn: Turn, memory: Memory, command: Command, replaces_a_time: bool) -> bool:
    """ "Remind me about the bins on Thursdays instead" is a change. Without "instead" it is a new request."""
    if command.is_named:
        return replaces_a_time or command.probability >= SURE
    is_of_the_last = memory.is_fresh(turn) and not command.reply.spans("name_words", "unread_words")
    return is_of_the_last and command.probability >= _MIN_OVER_A_REQUEST


def _is_likely_enough(turn: Turn, memory: Memory, command: Command) -> bool:
    """The more that shows the message to be about their recipes, the less probability it needs."""
    if turn.parsed.intent in MANAGING_INTENTS:
        return True
    if command.is_named:
        return command.probability >= (
            _MIN_IF_NAMED if command.reply.spans("name_words") else _MIN_IN_CONTEXT
        )
    if memory.is_fresh(turn):
        return command.probability >= (_MIN_WITHOUT_CONTEXT if names_a_topic(turn) else _MIN_IN_CONTEXT)
    return command.probability >= _MIN_WITHOUT_CONTEXT and _needs_no_context(turn, memory, command)


def _is_unlike_a_change(turn: Turn, acts: Acts, reply: Correction, matches: list[Match]) -> bool:
    """Whether the message gives nothing to change, or gives a period that suits a pause."""
    if matches and not command_readings.changes_something(reply):
        return True
    return acts.probability("pause", "skip") >= _MIN_FOR_A_PAUSE and bool(pausing.pause_in(turn, reply))


def _is_about_the_last_pause(turn: Turn, memory: Memory, matches: list[Match]) -> bool:
    """Whether the latest step has just paused one recipe, and the message names no other."""
    if not (memory.steps and memory.is_fresh(turn)) or len(before := memory.steps[-1].before) != 1:
        return False
    ((recipe_id, was),) = before.items()
    owned = turn.fact(RecipeFacts).owned(recipe_id)
    names_another = any(each.id != recipe_id for match in matches for each in match.recipes)
    return bool(was and not was.paused and owned and owned.paused) and not names_another


def _after_a_pause(acts: Acts) -> Acts:
    """The acts that would end the pause count as one, which is likelier now than at other times."""
    merged = max(_END_A_PAUSE, key=acts.probability)
    probabilities = {act: each for act, each in acts.probabilities.items() if act not in _END_A_PAUSE}
    probabilities[merged] = _AFTER_A_PAUSE_BONUS * acts.probability(*_END_A_PAUSE)
    return Acts(probabilities).among(*probabilities)


def _less_likely(act: str, acts: Acts) -> Acts:
    probabilities = {
        each: probability * (_EMPTY_EDIT_PENALTY if each == act else 1)
        for each, probability in acts.probabilities.items()
    }
    return Acts(probabilities).among(*probabilities)


def _needs_no_context(turn: Turn, memory: Memory, command: Command) -> bool:
    """ "Stop" may answer a reminder that has just come. A bare "make it 10" or "the other one" is not ours."""
    if command.act == "undo":
        return bool(memory.steps)
    recipes = turn.fact(RecipeFacts).recipes
    if command.act == "renew":
        return any(references.applies_to(each, "renew") for each in recipes)
    is_related = any(match.recipes for match in command.matches)
    is_plain = command.act in ("pause", "resume", "list") and not names_a_topic(turn)
    return bool(recipes) and (is_related or is_plain)
