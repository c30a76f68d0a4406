"""Decides whether a message is about recipes, and whether it answers a question that is open."""

from dataclasses import replace

from bot.conversation.drafts import DRAFT, SURE, agrees
from bot.conversation.effects import KeepFromAgents
from bot.conversation.turn import Outcome, Turn
from bot.recipes.dialogue import (
    archive_lists,
    command_readings,
    cues,
    draft_replies,
    draft_steps,
    managing,
    presses,
    references,
)
from bot.recipes.dialogue.acts import DELETION, QUESTION, SAVED, correction_in, reply_acts
from bot.recipes.dialogue.commands import MANAGING_INTENTS, command_in
from bot.recipes.dialogue.correction_readings import best_revision
from bot.recipes.dialogue.executing import execute
from bot.recipes.dialogue.interruptions import setting_aside
from bot.recipes.dialogue.memory import DraftState, Memory, OpenChoice, recall
from bot.recipes.dialogue.replies import answer
from bot.recipes.dialogue.rewording import contains
from bot.recipes.dialogue.while_queued import answers_a_question, may_be_for_an_agent
from bot.recipes.reading.draft import LONGEST_REQUEST

# A deletion loses a recipe's runs and secret URL for good, so its yes must be plainer than others.
_MIN_TO_DELETE = 0.7
_PLAINLY_A_COMMAND = 0.85


def converse(turn: Turn) -> Outcome | None:
    """None leaves the message to the other handlers, and any draft as it is."""
    if not turn.place.live:
        # Nobody can be sure who wrote a mail, and nobody is there to confirm.
        is_ours = turn.parsed.intent in {"create_recipe", *MANAGING_INTENTS}
        return turn.reply("recipes.declined.mail") if is_ours else None
    outcome = _in_a_chat(turn)
    if not outcome or may_be_for_an_agent(turn, outcome):
        return None
    return replace(outcome, effects=(KeepFromAgents(), *outcome.effects))


def _in_a_chat(turn: Turn) -> Outcome | None:
    memory = recall(turn)
    if turn.press:
        return presses.pressed(turn, memory, turn.press)
    if len(turn.text) > LONGEST_REQUEST:
        too_long = turn.say("recipes.wrong.too_long", limit=LONGEST_REQUEST)
        return answer(turn, memory, too_long) if turn.parsed.intent == "create_recipe" else None
    if memory.choice and (outcome := _to_a_choice(turn, memory, memory.choice)):
        return outcome
    memory = memory.but(choice=None)
    if memory.draft_state:
        return _with_a_draft(turn, memory, memory.draft_state)
    return _requested(turn, memory)


def is_talking_of_recipes(turn: Turn) -> bool:
    """A draft or a "Which one?" is open, or the message is about the person's own recipes."""
    if not turn.place.live:
        return False
    memory = recall(turn)
    if answers_a_question(turn, memory):
        return True
    command = command_in(turn, memory)
    return bool(
        command
        and (memory.last or memory.listed or memory.steps or any(each.recipes for each in command.matches))
    )


def plainly_changes_a_recipe(turn: Turn) -> bool:
    """ "The deadline is Wednesday, sorry" or "the class is back, switch it on again" is then no emergency."""
    memory = recall(turn)
    if not (draft_state := memory.draft_state):
        command = command_in(turn, memory) if turn.place.live and memory.is_fresh(turn) else None
        return bool(command and command.probability_of(command.act) >= _PLAINLY_A_COMMAND)
    if draft_state.interrupted or reply_acts(turn, DRAFT).probability("correct") < SURE:
        return False
    return best_revision(turn, draft_state, correction_in(turn)).is_clear


def _requested(turn: Turn, memory: Memory) -> Outcome | None:
    if command := command_in(turn, memory):
        return execute(turn, memory, command)
    is_new = reply_acts(turn, SAVED).probability("create") >= SURE and turn.parsed.recipe
    return draft_steps.begin(turn, memory) if cues.asks_for_a_recipe(turn) or is_new else None


def _with_a_draft(turn: Turn, memory: Memory, draft_state: DraftState) -> Outcome | None:
    is_overruled = draft_state.editing and _overrules_the_edit(turn, memory)
    if is_overruled and (outcome := _requested(turn, memory.but(draft_state=None))):
        return outcome
    if not _names_another(turn, memory, draft_state):
        if outcome := draft_replies.reply_to(turn, memory, draft_state):
            return outcome
        if reply_acts(turn, DRAFT).best == "other" and turn.parsed.intent not in MANAGING_INTENTS:
            return None
    outcome = _requested(turn, memory)
    after = Memory.model_validate(outcome.state.recipes) if outcome else None
    if outcome and after and after.draft_state == draft_state:
        return setting_aside(turn, outcome, after, say_so=True)
    return outcome


def _overrules_the_edit(turn: Turn, memory: Memory) -> bool:
    """As in "no, the bins one" or "just pause it". A plain "cancel it" only drops the change."""
    acts = reply_acts(turn, SAVED)
    if acts.probability("delete") >= SURE:
        return reply_acts(turn, DELETION).best == "delete" and reply_acts(turn, DRAFT).best in (
            "cancel",
            "manage",
        )
    if acts.probability("pause") >= SURE:
        return reply_acts(turn, DELETION).best == "other"
    if acts.probability("resume") >= SURE and turn.parsed.intent == "resume_recipe":
        return True
    return acts.probability("wrong_one") >= SURE or bool(
        command_readings.another_named(turn, memory, correction_in(turn))
    )


def _names_another(turn: Turn, memory: Memory, draft_state: DraftState) -> bool:
    reply = correction_in(turn)
    name = reply.words("name_words")
    if not name or contains(draft_state.draft.slots.get("action.text", ""), name):
        return False
    if draft_state.asking not in ("confirm", "change", "when") and reply_acts(turn, QUESTION).best != "other":
        return False
    command = (
        command_in(turn, memory) if reply_acts(turn, DRAFT).best in ("correct", "manage", "cancel") else None
    )
    found = [
        each.id for match in (command.matches if command else ()) if match.sure for each in match.recipes
    ]
    return bool(found) and draft_state.id not in found


def _to_a_choice(turn: Turn, memory: Memory, choice: OpenChoice) -> Outcome | None:
    if choice.pending_delete:
        return _to_a_deletion(turn, memory, choice)
    if reply_acts(turn, QUESTION).best == "cancel":
        return answer(turn, memory.but(choice=None), turn.say("recipes.unchanged"))
    if choice.verb in archive_lists.VERBS:
        return archive_lists.chosen(turn, memory, choice.verb)
    if reply_acts(turn, QUESTION).best == "confirm" and agrees(reply_acts(turn, DRAFT)):
        # A yes picks none of several, and must not look as if it had done anything.
        return answer(turn, memory, turn.say("recipes.ask.pick"), *turn.state.offered)
    acts = reply_acts(turn, SAVED)
    is_a_command = (
        acts.best in (*managing.VERBS, "keep", "keep_running", "create") and acts.best != choice.verb
    )
    is_more_than_a_name = reply_acts(turn, QUESTION).probability("answer") < SURE
    if is_more_than_a_name and (is_a_command or (acts.best == "other" and "?" in turn.text)):
        return None
    found = references.among_the_listed(turn, memory, correction_in(turn))
    if len(found) > 1 and choice.verb not in managing.FOR_SEVERAL:
        return managing.ask_which(turn, memory, choice, found)
    return managing.apply_to_all(turn, memory, choice, found) if found else None


def _to_a_deletion(turn: Turn, memory: Memory, choice: OpenChoice) -> Outcome | None:
    acts, reply = reply_acts(turn, DELETION), correction_in(turn)
    if choice.verb == "delete" and reply.spans("name_words"):
        others = [
            each for match in references.named(turn, memory, reply) for each in match.recipes if match.sure
        ]
        if any(each.id not in choice.pending_delete for each in others):
            return None
    if acts.probability("delete") >= _MIN_TO_DELETE:
        return presses.delete(turn, memory, choice)
    if acts.best == "keep":
        return answer(turn, memory.but(choice=None), turn.say("recipes.unchanged"))
    if acts.best == "other":
        return None
    return answer(turn, memory, turn.say("recipes.ask.delete_again"), *turn.state.offered)
