"""Takes a reply to the read-back: a yes, a change, or a question first."""

from bot.conversation.drafts import SURE, agrees, may_agree
from bot.conversation.turn import Outcome
from bot.forms.dialogue import sending
from bot.forms.dialogue.acts import closing_acts, read_back_acts, reply_acts
from bot.forms.dialogue.answering import PLAINLY, aside, is_an_aside, undo, yes_or_no
from bot.forms.dialogue.asking import advance, again, ask, cancel, take
from bot.forms.dialogue.memory import CHANGE, CONFIRM, Draft
from bot.forms.dialogue.sheet import Sheet
from bot.forms.reading.corrections import changes_in, question_named
from bot.knowledge.forms import YES
from bot.understanding.acts import Acts


def to_the_read_back(sheet: Sheet, draft: Draft) -> Outcome | None:
    turn, acts, verdict = sheet.turn, reply_acts(sheet.turn), read_back_acts(sheet.turn)
    is_agreed = draft.asking == CONFIRM and _is_a_yes(acts, verdict)
    if not is_agreed and is_an_aside(turn, acts, changes_in(sheet.reader, turn.text, is_sure=False)):
        return aside(sheet, draft, acts)
    if not is_agreed and acts.probability("cancel") >= SURE and verdict.best != "refuse":
        return cancel(turn)
    is_sure = (
        not is_agreed and max(acts.probability("correct", "answer"), verdict.probability("correct")) >= SURE
    )
    if changes := changes_in(sheet.reader, turn.text, is_sure=is_sure) | sheet.files_sent():
        return take(sheet, draft, changes)
    if is_agreed:
        return confirm(sheet, draft)
    if closing_acts(turn).probability("cancel") >= SURE and verdict.best != "refuse":
        return cancel(turn)
    if (name := question_named(sheet.reader, turn.text)) in sheet.answers and not may_agree(verdict):
        return _change(sheet, draft, name or "", acts)
    return _without_a_change(sheet, draft, verdict)


def confirm(sheet: Sheet, draft: Draft) -> Outcome:
    """Sends exactly what was read back."""
    is_whole = sheet.answers == draft.answers and not sheet.next_question
    return sending.send(sheet) if is_whole else advance(sheet, draft)


def _change(sheet: Sheet, draft: Draft, name: str, acts: Acts) -> Outcome:
    """Asks that question again, unless the reply has already reversed its yes or no."""
    new = yes_or_no(sheet.turn.text, acts) if sheet.questions[name].type == "yes_no" else None
    if new and new != sheet.answers[name]:
        return take(sheet, draft, {name: (new,)})
    return ask(sheet, draft, name)


def _is_a_yes(acts: Acts, verdict: Acts) -> bool:
    """The verdict's examples are mostly about saving a recipe, so a plain yes is a second opinion."""
    enough = SURE if may_agree(verdict) else PLAINLY
    return agrees(verdict) or (
        acts.probability(YES) >= enough and verdict.best not in ("refuse", "cancel", "wait")
    )


def _without_a_change(sheet: Sheet, draft: Draft, verdict: Acts) -> Outcome | None:
    turn = sheet.turn
    if may_agree(verdict):
        return advance(sheet, draft).led_by(turn.say("forms.not_sure"))
    match verdict.best:
        case "cancel":
            return cancel(turn)
        case "undo":
            return undo(sheet, draft)
        case "wait":
            return again(sheet, draft, turn.say("forms.waiting"), failed=False)
        case "refuse" | "other_time" | "other_text" if draft.asking == CONFIRM:
            return ask(sheet, draft, CHANGE)
        case "refuse" | "carry_on":
            return advance(sheet, draft)
        case "other" if reply_acts(turn).best == "other":
            return None
    return ask(sheet, draft.but(failures=draft.failures + 1), CHANGE).led_by(turn.say("forms.unread.change"))
