"""Takes a reply while a form is open. None means that the message is not for the form, which stays as it is."""

from bot.conversation import handover
from bot.conversation.choices import is_on_offer, was_offered
from bot.conversation.drafts import SURE
from bot.conversation.handover import agent_replies, distress, emergencies
from bot.conversation.messages import Press
from bot.conversation.reply_acts import acts_from_words
from bot.conversation.state import State
from bot.conversation.turn import Outcome, Turn
from bot.files.naming import names_of
from bot.forms.dialogue import sending
from bot.forms.dialogue.acts import read_back_acts, reply_acts
from bot.forms.dialogue.answering import PLAINLY, to_a_question
from bot.forms.dialogue.asking import ANSWER, CANCEL, SEND, advance, ask, cancel, take
from bot.forms.dialogue.confirming import confirm, to_the_read_back
from bot.forms.dialogue.memory import CHANGE, CONFIRM, Draft, Memory, privately, recall
from bot.forms.dialogue.sheet import Sheet
from bot.recipes.dialogue import plainly_asks_for_one

CARRY_ON = "form_carry_on"


def respond(turn: Turn) -> Outcome | None:
    """Comes before the handover, which would take a guest's address for the person's own, or a name for a request."""
    if not turn.place.live or turn.taken_over:
        return None
    if turn.press:
        return _pressed(turn, recall(turn).draft, turn.press)
    if not turn.state.forms or _is_for_the_desk(turn) or plainly_asks_for_one(turn.text):
        return None
    if agent_replies.ticket_answered(turn):
        return None
    outcome = _typed(turn, recall(turn))
    if not outcome or _is_a_plain_answer(turn, outcome):
        return outcome
    # What only may be distress gets its gentle line in any case, so a form can still be cancelled.
    may_be_distress = distress.level_of(turn.whole_text, turn.parsed, turn.knowledge.phrases)
    return None if emergencies.heard(turn) or (may_be_distress and outcome != cancel(turn)) else outcome


def _typed(turn: Turn, memory: Memory) -> Outcome | None:
    if not (draft := memory.draft):
        return sending.afterwards(turn, memory.sent) if memory.sent else None
    if not (sheet := sheet_of(turn, draft)):
        return _gone(turn) if was_offered(turn, CANCEL) else None
    if not was_offered(turn, CANCEL):
        return _after_an_interruption(sheet, draft)
    if turn.files and not turn.text:
        return _to_files_alone(sheet, draft)
    if draft.asking in (CONFIRM, CHANGE):
        return to_the_read_back(sheet, draft)
    return to_a_question(sheet, draft) if draft.asking in sheet.questions else advance(sheet, draft)


def is_asking(state: State) -> bool:
    """True if the bot's last reply was a form's question."""
    return is_on_offer(state, CANCEL)


def sheet_of(turn: Turn, draft: Draft) -> Sheet | None:
    form = turn.knowledge.forms.get(draft.form)
    return Sheet(turn, form, draft.answers, draft.files) if form else None


def _is_for_the_desk(turn: Turn) -> bool:
    phrases = turn.knowledge.phrases
    is_distress = distress.level_of(turn.whole_text, turn.parsed, phrases) == "sure"
    is_no_answer = reply_acts(turn).best == "other" or acts_from_words(turn).probability("person") >= PLAINLY
    wants_a_person = turn.parsed.intent == "human" and is_no_answer
    is_an_emergency = bool(emergencies.plain_from(turn.text, phrases))
    return is_distress or is_an_emergency or wants_a_person or phrases.hears(phrases.human, turn.text)


def _is_a_plain_answer(turn: Turn, outcome: Outcome) -> bool:
    """Whether the reply gave a choice, day, code or address. "Make it permanent" is then no sign of distress.

    A text answer does not count, as any words can be one.
    """
    before, after = recall(turn).draft, Memory.model_validate(outcome.state.forms).draft
    if not (before and after and (sheet := sheet_of(turn, after))):
        return False
    changed = (name for name, value in sheet.answers.items() if value and value != before.answers.get(name))
    return any(
        sheet.questions[name].type != "text" and sheet.answers[name] != sheet.questions[name].otherwise
        for name in changed
    )


def _gone(turn: Turn) -> Outcome:
    return privately(turn.reply("forms.gone", handover.button(turn, "yes")), Memory())


def _pressed(turn: Turn, draft: Draft | None, press: Press) -> Outcome | None:
    if press.name == sending.WITHDRAW:
        return sending.withdraw(turn, press.argument)
    if press.name not in (ANSWER, CANCEL, CARRY_ON):
        return None
    if not draft:
        return turn.reply("forms.stale")
    if press == Press(CANCEL, draft.form):
        return cancel(turn)
    if not (sheet := sheet_of(turn, draft)):
        return _gone(turn)
    token, _, value = press.argument.partition(" ")
    if press.name == ANSWER and token == draft.token:
        if draft.asking == CONFIRM:
            return confirm(sheet, draft) if value == SEND else ask(sheet, draft, CHANGE)
        if draft.asking == CHANGE and value in sheet.answers:
            return ask(sheet, draft, value)
        # Anyone can type a payload, so it must be one that was given.
        is_given = not value or draft.asking in sheet.reader.of_type("date")
        if draft.asking in sheet.questions and (is_given or sheet.questions[draft.asking].options):
            return take(sheet, draft, {draft.asking: (value,)})
    outcome = advance(sheet, draft)
    return outcome if press.name == CARRY_ON else outcome.led_by(turn.say("forms.stale"))


def _after_an_interruption(sheet: Sheet, draft: Draft) -> Outcome | None:
    """A yes may answer a later question, so it sends nothing."""
    acts = read_back_acts(sheet.turn)
    if acts.probability("carry_on", "save") >= SURE:
        return advance(sheet, draft)
    is_cancelled = reply_acts(sheet.turn).probability("cancel") >= SURE and was_offered(sheet.turn, CARRY_ON)
    return cancel(sheet.turn) if is_cancelled else None


def _to_files_alone(sheet: Sheet, draft: Draft) -> Outcome:
    """If all were refused, a notice says why."""
    turn, found = sheet.turn, sheet.files_sent(draft.asking)
    if draft.asking in found or not found:
        return take(sheet, draft, found)
    noted = turn.say("forms.other_files.noted", names=names_of(turn.kept_files))
    return advance(sheet.with_answers(found), draft).led_by(noted)
