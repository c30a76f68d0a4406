"""Takes a draft through its questions and its read-back, and saves it only on a yes."""

from actions.recipe import Recipe
from actions.schedules.revise import said_as
from actions.schedules.when import Doubt, When
from bot.conversation.drafts import question_for
from bot.conversation.messages import Button, Press
from bot.conversation.turn import Outcome, Turn
from bot.recipes.dialogue import permission
from bot.recipes.dialogue.completion import completed
from bot.recipes.dialogue.correction_readings import Revision
from bot.recipes.dialogue.effects import SaveRecipe
from bot.recipes.dialogue.facts import OwnedRecipe, RecipeFacts
from bot.recipes.dialogue.memory import DraftState, Memory, new_id
from bot.recipes.dialogue.questions import DeclinedError, QuestionError, about_time, either
from bot.recipes.dialogue.read_back import read_back
from bot.recipes.dialogue.replies import answer
from bot.recipes.dialogue.request import requested
from bot.recipes.dialogue.summary import summary
from bot.recipes.dialogue.times import moment_in_words
from bot.recipes.reading import Draft


def begin(turn: Turn, memory: Memory) -> Outcome:
    outcome = advance(turn, memory.but(request=None), requested(turn, memory))
    return (
        outcome.led_by(turn.say("recipes.replaced"))
        if memory.draft_state and not memory.draft_state.declined
        else outcome
    )


def reopened(turn: Turn, owned: OwnedRecipe) -> DraftState:
    recipe = owned.recipe
    slots = {f"trigger.{slot}": value for slot, value in recipe.trigger_slots.items()}
    slots |= {f"action.{slot}": value for slot, value in ({"text": ""} | recipe.action_slots).items()}
    if recipe.keywords:
        slots["trigger.keyword"] = " or ".join(f"“{each}”" for each in recipe.keywords)
    schedule = recipe.schedule or recipe.period
    when = said_as(schedule, turn.now.astimezone(turn.zone)) if schedule else When()
    draft = Draft(
        trigger=recipe.trigger,
        action=recipe.action,
        slots=slots,
        when=when,
        leads=recipe.leads,
        time_of_day=recipe.time_of_day,
        once=recipe.once,
    )
    return DraftState(id=owned.id, draft=draft, editing=True)


def advance(turn: Turn, memory: Memory, draft_state: DraftState) -> Outcome:
    """Asks the next question, which in the end is whether to save."""
    try:
        permission.check(turn, draft_state)
        recipe = completed(turn, draft_state.draft)
    except DeclinedError as declined:
        return answer(turn, memory.but(draft_state=None), declined.text)
    except QuestionError as question:
        return ask(turn, memory, draft_state, question)
    choices = {"yes": turn.say("recipes.buttons.save"), "change": turn.say("recipes.buttons.change")}
    return ask(
        turn,
        memory,
        draft_state,
        QuestionError("confirm", read_back(turn, recipe, draft_state), choices),
        recipe,
    )


def ask(
    turn: Turn,
    memory: Memory,
    draft_state: DraftState,
    question: QuestionError,
    agreed: Recipe | None = None,
    guesses: tuple[Draft, ...] = (),
) -> Outcome:
    if question.about != draft_state.asking or (
        question.doubt and draft_state.doubt and question.doubt.reason != draft_state.doubt.reason
    ):
        draft_state = draft_state.but(failures=0)
    draft_state = draft_state.asked(turn, question.about)
    buttons = [
        Button(label=label, payload=Press("recipe_answer", f"{draft_state.token} {value}").payload)
        for value, label in question.choices.items()
    ]
    if buttons or not question.declined:
        buttons.append(turn.button("recipes.buttons.cancel", Press("recipe_cancel", draft_state.id)))
    asked = question_for(turn, draft_state, question.text, buttons, turn.say("recipes.way_out"))
    draft_state = draft_state.but(
        doubt=question.doubt,
        declined=question.declined,
        agreed=agreed,
        choices=question.choices,
        guesses=guesses,
    )
    return answer(turn, memory.but(draft_state=draft_state, choice=None), asked.text, *asked.buttons)


def ask_what_to_change(turn: Turn, memory: Memory, draft_state: DraftState) -> Outcome:
    key = "recipes.ask.change_schedule" if draft_state.draft.scheduled else "recipes.ask.change"
    return ask(turn, memory, draft_state, QuestionError("change", turn.say(key)))


def ask_for_another(turn: Turn, memory: Memory, draft_state: DraftState, slot: str) -> Outcome:
    if slot == "when" and draft_state.draft.timed:
        return ask(turn, memory, draft_state, about_time(turn, Doubt(reason="missing")))
    action = turn.knowledge.catalogue.actions.get(draft_state.draft.action or "")
    if slot != "when" and action and action.takes(slot):
        return ask(
            turn, memory, draft_state, QuestionError(f"action.{slot}", turn.say(f"recipes.ask.action.{slot}"))
        )
    return ask_what_to_change(turn, memory, draft_state)


def revise(turn: Turn, memory: Memory, draft_state: DraftState, draft: Draft | None) -> Outcome:
    """`draft` is what a reply made of the open one, or None if the reply could not be read."""
    if draft is None:
        return not_understood(turn, memory, draft_state)
    # An answer that only leads back to the same question has failed too.
    failures = 0 if draft_state.asking in ("confirm", "change") else draft_state.failures + 1
    return advance(turn, memory, draft_state.but(draft=draft, previous=draft_state.draft, failures=failures))


def follow(turn: Turn, memory: Memory, draft_state: DraftState, revision: Revision) -> Outcome:
    """Only a correction that was followed in full is offered for saving, as a yes is easily given."""
    if revision.draft and draft_state.draft.action and not revision.draft.action:
        possible = either(turn, permission.possibilities(turn, "action").values())
        kept = draft_state.but(draft=revision.draft.model_copy(update={"action": draft_state.draft.action}))
        return ask_what_to_change(turn, memory, kept).led_by(turn.say("recipes.wrong.way", possible=possible))
    if revision.draft and revision.rival:
        return _ask_which_reading(turn, memory, draft_state, (revision.draft, revision.rival))
    if not revision.unfollowed:
        return revise(turn, memory, draft_state, revision.draft)
    if revision.draft:
        draft_state = draft_state.but(draft=revision.draft, previous=draft_state.draft)
    words = turn.say("recipes.between_keywords").join(revision.unfollowed)
    return not_understood(turn, memory, draft_state, words)


def not_understood(turn: Turn, memory: Memory, draft_state: DraftState, words: str = "") -> Outcome:
    draft_state = draft_state.but(failures=draft_state.failures + 1)
    apology = turn.say("recipes.not_understood+words" if words else "recipes.not_understood", words=words)
    if draft_state.asking not in ("confirm", "change", ""):
        return advance(turn, memory, draft_state).led_by(apology)
    if so_far := _in_a_sentence(turn, draft_state, draft_state.draft):
        apology = f"{apology} {turn.say('recipes.so_far', recipe=so_far)}"
    return ask_what_to_change(turn, memory, draft_state).led_by(apology)


def _ask_which_reading(
    turn: Turn, memory: Memory, draft_state: DraftState, guesses: tuple[Draft, ...]
) -> Outcome:
    sentences = [_in_a_sentence(turn, draft_state, each) for each in guesses]
    if not all(sentences):
        return not_understood(turn, memory, draft_state)
    lines = "\n".join(f"{number}. {each}" for number, each in enumerate(sentences, 1))
    choices = {str(number): str(number) for number in range(1, len(guesses) + 1)}
    question = QuestionError("change", turn.say("recipes.ask.reading", recipes=lines), choices)
    return ask(turn, memory, draft_state, question, guesses=guesses)


def _in_a_sentence(turn: Turn, draft_state: DraftState, draft: Draft) -> str:
    """Empty while a part is missing or not allowed."""
    try:
        permission.check(turn, draft_state.but(draft=draft))
        return summary(completed(turn, draft), turn.knowledge)
    except (DeclinedError, QuestionError):
        return ""


def confirm(turn: Turn, memory: Memory, draft_state: DraftState) -> Outcome:
    """Saves exactly what was read back, provided that it is still allowed and still ahead."""
    recipe, fresh = draft_state.agreed, advance(turn, memory, draft_state)
    checked = Memory.model_validate(fresh.state.recipes).draft_state
    if not (recipe and checked and checked.agreed):
        return fresh
    if recipe.schedule and not recipe.schedule.after(turn.now):
        return fresh.led_by(turn.say("recipes.passed"))
    if draft_state.editing and not turn.fact(RecipeFacts).owned(draft_state.id):
        return answer(turn, memory.but(draft_state=None), turn.say("recipes.gone"))
    return _save(
        turn,
        memory.but(draft_state=None),
        draft_state.id,
        recipe,
        "recipes.updated" if draft_state.editing else "recipes.saved",
    )


def cancel(turn: Turn, memory: Memory, draft_state: DraftState) -> Outcome:
    return answer(
        turn,
        memory.but(draft_state=None, moved_on=not draft_state.editing),
        turn.say("recipes.unchanged" if draft_state.editing else "recipes.cancelled"),
    )


def tell_when_back(turn: Turn, memory: Memory, service: str) -> Outcome:
    """Saves with no read-back, as the button that was pressed says what the recipe does."""
    draft = Draft(
        trigger="service.restored", action="chat.message_me", slots={"trigger.service": service}, once=True
    )
    draft_state = DraftState(id=new_id(turn), draft=draft)
    try:
        permission.check(turn, draft_state)
        return _save(turn, memory, draft_state.id, completed(turn, draft), "recipes.saved")
    except (DeclinedError, QuestionError):
        return advance(turn, memory, draft_state)


def _save(turn: Turn, memory: Memory, recipe_id: str, recipe: Recipe, key: str) -> Outcome:
    sentence = summary(recipe, turn.knowledge)
    # Each webhook recipe has a URL of its own, so two that read alike still differ.
    twins = (each for each in turn.fact(RecipeFacts).recipes if each.recipe == recipe and not each.paused)
    if recipe.trigger != "webhook.received" and (twin := next(twins, None)) and twin.id != recipe_id:
        return answer(turn, memory.about(twin.id, turn), turn.say("recipes.duplicate", recipe=sentence))
    effect = SaveRecipe(recipe_id, recipe, sentence)
    text = turn.say(key, recipe=sentence)
    if (owned := turn.fact(RecipeFacts).owned(recipe_id)) and owned.paused:
        text = turn.say("recipes.updated_but_paused", recipe=sentence)
        if owned.resume_at:
            until = moment_in_words(owned.resume_at, turn.zone)
            text = turn.say("recipes.updated_but_paused_until", recipe=sentence, until=until)
    return answer(turn, memory.about(recipe_id, turn), text, effects=(effect,))
