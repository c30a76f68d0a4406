"""Carries out a command about saved recipes, or asks what is unclear about it."""

from dataclasses import replace

from bot.conversation.messages import Press
from bot.conversation.turn import Outcome, Turn
from bot.knowledge.phrases import has_phrase
from bot.recipes.dialogue import archive_lists, command_readings, managing, references, undoing
from bot.recipes.dialogue.commands import Command
from bot.recipes.dialogue.facts import RecipeFacts
from bot.recipes.dialogue.matching import Match
from bot.recipes.dialogue.memory import Memory, OpenChoice
from bot.recipes.dialogue.replies import answer
from bot.recipes.dialogue.showing import button_for, list_recipes, status


def execute(turn: Turn, memory: Memory, command: Command) -> Outcome:
    outcome = _dispatch(turn, memory, command)
    unused = command.reply.words("unused_words")
    return outcome.led_by(turn.say("recipes.one_at_a_time", words=unused)) if unused else outcome


def _dispatch(turn: Turn, memory: Memory, command: Command) -> Outcome:
    act = command.act
    if act in archive_lists.ACTS:
        return archive_lists.requested(turn, memory, command.acts)
    named = {each.id for match in command.matches for each in match.recipes}
    if act == "undo" and named and memory.steps and named.isdisjoint(memory.steps[-1].before):
        # The latest step was about another recipe.
        return _leave_alone(turn, memory, command)
    if act == "undo" or (act == "resume" and undoing.would_bring_back(turn, memory, command.reply)):
        return _undo(turn, memory, command)
    if act == "list" or not turn.fact(RecipeFacts).recipes:
        return list_recipes(turn, memory)
    if act in ("wrong_one", "same_again"):
        return _repeat_request(turn, memory, command)
    if rivals := command.acts.close_readings():
        found = _meant(turn, memory, command, act).recipes
        verbs = [each for each in rivals if each in managing.VERBS]
        # Changes and deletions are confirmed anyway, so asking here too would be two questions.
        is_spelt_out = act == "edit" and command_readings.changes_something(command.reply)
        asks_anyway = is_spelt_out or (verbs == [act] and act not in managing.AT_ONCE)
        if len(found) == 1 and verbs and not asks_anyway:
            return managing.ask_which_verb(turn, memory, _request(turn, command, verbs[0]), verbs, found[0])
    if act == "keep_running" and _was_just_paused(turn, memory, command):
        return _carry_out(turn, memory, command, _request(turn, command, "resume"))
    if act in ("keep", "keep_running"):
        return _leave_alone(turn, memory, command)
    return _carry_out(turn, memory, command, _request(turn, command, act))


def _request(turn: Turn, command: Command, verb: str) -> OpenChoice:
    reply = command.reply
    readings = reply.candidates if verb == "edit" else ()
    return OpenChoice(verb=verb, asked_in=turn.id, change=reply.text, marks=reply.marks, readings=readings)


def _carry_out(turn: Turn, memory: Memory, command: Command, request: OpenChoice) -> Outcome:
    matches, verb = command.matches, request.verb
    if verb in managing.FOR_SEVERAL:
        if len(matches) > 1 and all(len(match.recipes) == 1 and match.sure for match in matches):
            several = {match.recipes[0].id: match.recipes[0] for match in matches}
            return managing.apply_to_all(turn, memory, request, list(several.values()))
        if references.means_all(command.reply, matches):
            every = references.all_meant(turn, command.reply, command.matches, turn.fact(RecipeFacts).recipes)
            if every.sure and (verb == "delete" or command.can_act_at_once(verb)):
                return managing.apply_to_all(turn, memory, request, every.recipes)
            return managing.ask_which(turn, memory, request, turn.fact(RecipeFacts).recipes)
    match = _meant(turn, memory, command, verb)
    is_sure = match.sure and command.can_act_at_once(*{command.act, verb})
    if len(match.recipes) == 1 and (is_sure or verb not in managing.AT_ONCE):
        return managing.apply(turn, memory, request, match.recipes[0])
    if command.matches and not match.sure:
        return managing.ask_which(turn, memory, request, ())
    if len(match.recipes) == 1:
        return managing.ask_which_verb(turn, memory, request, [verb], match.recipes[0])
    return managing.ask_which(turn, memory, request, match.recipes)


def _meant(turn: Turn, memory: Memory, command: Command, verb: str) -> Match:
    is_a_name = references.surely_names_one(command.reply)
    found = [match for match in command.matches if match.recipes and (match.sure or is_a_name)]
    if found:
        return Match(references.applicable(found[0].recipes, verb), found[0].sure)
    if verb == "renew":
        return Match(references.applicable(turn.fact(RecipeFacts).recipes, verb))
    is_unknown = command.matches and is_a_name
    return Match() if is_unknown else references.implied(turn, memory, command.reply, verb)


def _was_just_paused(turn: Turn, memory: Memory, command: Command) -> bool:
    """After "pause everything", "keep the rent one going" takes back that part."""
    found = _meant(turn, memory, command, "keep").recipes
    touched = memory.steps[-1].before if memory.steps and memory.is_fresh(turn) else {}
    return len(found) == 1 and found[0].paused and found[0].id in touched


def _leave_alone(turn: Turn, memory: Memory, command: Command) -> Outcome:
    found = _meant(turn, memory, command, "keep").recipes
    if len(found) != 1:
        return answer(turn, memory, turn.say("recipes.unchanged"))
    text = f"{turn.say('recipes.unchanged')} {status(found[0], turn.knowledge)}"
    buttons = [button_for(turn.knowledge, "resume", each) for each in found if each.paused]
    return answer(turn, memory.about(found[0].id, turn), text, *buttons)


def _undo(turn: Turn, memory: Memory, command: Command) -> Outcome:
    """Once the talk has moved on, "cancel that" may be about something else, but "undo the deletion" is not."""
    is_ours = memory.is_fresh(turn) or _names_a_recent_step(turn, memory, command)
    is_sure = is_ours and not memory.draft_state and command.can_act_at_once("undo", "resume")
    if is_sure or not memory.steps:
        return undoing.undo(turn, memory)
    yes = turn.button("recipes.buttons.undo", Press("recipe_undo", str(memory.steps[-1].taken_in)), "yes")
    return answer(turn, memory, undoing.question(turn, memory), yes, managing.leave_it_button(turn))


def _names_a_recent_step(turn: Turn, memory: Memory, command: Command) -> bool:
    """A save does not count, as undoing it deletes the recipe."""
    if not (memory.steps and (command.is_named or has_phrase(turn.text, "undo"))):
        return False
    return memory.steps[-1].is_recent(turn) and all(memory.steps[-1].before.values())


def _repeat_request(turn: Turn, memory: Memory, command: Command) -> Outcome:
    """ "And the bins one too" repeats the latest request. "No, I meant the bins one" takes it back first."""
    request = memory.request
    if not request:
        return _carry_out(turn, memory, command, OpenChoice(verb="edit", asked_in=turn.id))
    is_taken_back = (
        command.act == "wrong_one" and memory.steps and memory.steps[-1].taken_in >= request.asked_in
    )
    restoring = undoing.effects_of(turn, memory.steps[-1]) if is_taken_back else ()
    memory = memory.but(steps=memory.steps[:-1]) if is_taken_back else memory
    if command.matches:
        outcome = _carry_out(turn, memory, command, request)
    else:
        outcome = managing.ask_which(turn, memory, request, turn.fact(RecipeFacts).recipes)
    outcome = replace(outcome, effects=(*restoring, *outcome.effects))
    return outcome.led_by(turn.say("recipes.undo.other_one")) if restoring else outcome
