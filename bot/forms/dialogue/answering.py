"""Takes a reply to one of a form's questions. None leaves it to the articles."""

import re
from dataclasses import replace

from bot.conversation import details
from bot.conversation.drafts import SURE
from bot.conversation.languages import is_in_another_language
from bot.conversation.reply_acts import acts_from_words
from bot.conversation.searching import usable
from bot.conversation.turn import Outcome, Turn
from bot.forms.dialogue.acts import closing_acts, reply_acts
from bot.forms.dialogue.asking import advance, again, ask, cancel, take
from bot.forms.dialogue.memory import Draft
from bot.forms.dialogue.sheet import Sheet
from bot.forms.reading.answers import Found
from bot.forms.reading.corrections import changes_in, question_named, rules_out_a_day, takes_something_back
from bot.knowledge.forms import NO, YES, Question
from bot.knowledge.phrases import has_phrase
from bot.privacy.masking import HIDDEN
from bot.understanding.acts import Acts

_POSSIBLY, _PROBABLY, _MOSTLY, PLAINLY = 0.25, 0.5, 0.7, 0.85
_YES_OR_NO = re.compile(r"(?:(?P<yes>yes|yeah|yep|yup)|no|nope|nah)\b(?! (?:idea|clue|no))", re.IGNORECASE)
_ASKS = re.compile(r"\?|\b(?:how|where|why|btw)\b", re.IGNORECASE)
_OPENS_A_QUESTION = re.compile(
    r"\b(?:how(?! about)|what(?! about)|where|why|who|which|does|is there|btw)\b", re.I
)


def to_a_question(sheet: Sheet, draft: Draft) -> Outcome | None:
    turn, acts, question = sheet.turn, reply_acts(sheet.turn), sheet.questions[draft.asking]
    found = _answers(sheet, draft, acts)
    has_a_value = question.type != "text" and draft.asking in found
    if acts.probability("cancel") >= (PLAINLY if has_a_value else SURE):
        return cancel(turn)
    changes = _corrections(sheet, draft, acts, has_a_value)
    if not (changes or has_a_value) and closing_acts(turn).probability("cancel") >= PLAINLY:
        return cancel(turn)
    if draft.previous is None and not changes and _has_been_solved(turn, acts, question, has_a_value):
        return cancel(turn).led_by(turn.say("forms.solved"))
    # Asked what something is for, people tell of a problem. So they do to explain a correction.
    explains = sheet.reader.texts.is_a_phrase(draft.asking) or (changes and takes_something_back(turn.text))
    # A choice may be named in the words of a fault, as when an error message is quoted.
    explains = explains or (has_a_value and question.type == "choice")
    asks = _ASKS.search(turn.text) or _OPENS_A_QUESTION.match(turn.text)
    if (asks or not explains) and is_an_aside(turn, acts, found if has_a_value else {}):
        return aside(sheet, draft, acts)
    if changes:
        return take(sheet, draft, changes)
    if not has_a_value and (outcome := _without_an_answer(sheet, draft, acts)):
        return outcome
    if found:
        return take(sheet, draft, found)
    if acts.probability("other") >= _PROBABLY or is_in_another_language(turn):
        return None
    if question.optional and question.type == "code" and not (turn.masked or _ASKS.search(turn.text)):
        # As "just email me" is, when asked for a phone number.
        return take(sheet, draft, {draft.asking: ("",)}).led_by(turn.say("forms.left_blank"))
    if question.otherwise and acts.best == "answer":
        return take(sheet, draft, {draft.asking: (question.otherwise,)})
    return again(sheet, draft, turn.say(f"forms.unread.{question.type}"))


def _has_been_solved(turn: Turn, acts: Acts, question: Question, has_a_value: bool) -> bool:
    """The form's article is linked beside its first question, and may have been enough."""
    has_worked = turn.parsed.intent == "solved" and acts_from_words(turn).probability("worked") >= PLAINLY
    if question.type == "choice":
        # A choice is guessed from a single word, which any long reply may have.
        return has_worked and not any(has_phrase(turn.text, each) for each in question.options)
    return has_worked and not has_a_value and acts.best not in ("answer", YES, NO)


def _answers(sheet: Sheet, draft: Draft, acts: Acts) -> Found:
    text = "" if sheet.turn.text == HIDDEN else sheet.turn.text
    found = sheet.reader.answering(text, draft.asking) | sheet.files_sent(draft.asking)
    if sheet.questions[draft.asking].type == "yes_no" and (verdict := yes_or_no(text, acts)):
        found.setdefault(draft.asking, (verdict,))
    return found


def yes_or_no(text: str, acts: Acts) -> str | None:
    """Yes or no if the reply leans either way. The bar is low, as the act model does not know the question."""
    if (said := _YES_OR_NO.match(text)) and not takes_something_back(text) and acts.best != "unknown":
        return YES if said["yes"] else NO
    if acts.probability(YES, NO) < _POSSIBLY:
        return None
    leaning = acts.among(YES, NO, "unknown")
    return next((each for each in (YES, NO) if leaning.probability(each) >= _MOSTLY), None)


def _corrections(sheet: Sheet, draft: Draft, acts: Acts, has_a_value: bool) -> Found:
    """Asked for a day, "sorry, Friday" changes the day before only if it is plainly a correction."""
    is_text = sheet.questions[draft.asking].type == "text"
    usually = _POSSIBLY if takes_something_back(sheet.turn.text) and not is_text else _PROBABLY
    is_sure = acts.probability("correct") >= (PLAINLY if has_a_value else usually)
    is_sure = is_sure or rules_out_a_day(sheet.reader, sheet.turn.text)
    if not is_sure and (has_a_value or is_text) and not takes_something_back(sheet.turn.text):
        return {}
    changes = changes_in(sheet.reader, sheet.turn.text, is_sure=is_sure)
    changed = changes.keys() & sheet.answers.keys()
    if not is_sure and has_a_value:
        # The value that was asked for is not also a correction.
        changed -= set(sheet.reader.of_type(sheet.questions[draft.asking].type))
    return changes if changed else {}


def _without_an_answer(sheet: Sheet, draft: Draft, acts: Acts) -> Outcome | None:
    turn, question = sheet.turn, sheet.questions[draft.asking]
    # An answer with no code in it is more likely an excuse than one with no text.
    enough = SURE if question.type in ("text", "yes_no") or not question.optional else _POSSIBLY
    if acts.probability("unknown", NO) >= enough and (question.type != "yes_no" or acts.best == "unknown"):
        return take(sheet, draft, {draft.asking: ("",)})
    if acts.probability("undo") >= SURE:
        return undo(sheet, draft)
    if acts.probability("wait") >= SURE:
        return again(sheet, draft, turn.say("forms.waiting"), failed=False)
    if acts.probability(YES) >= SURE and question.is_written:
        return ask(sheet, draft, draft.asking)
    name = question_named(sheet.reader, turn.text) if acts.probability("correct") >= SURE else None
    return ask(sheet, draft, name) if name and name in sheet.answers and name != draft.asking else None


def undo(sheet: Sheet, draft: Draft) -> Outcome:
    earlier = sheet if draft.previous is None else replace(sheet, given=draft.previous)
    return advance(earlier, draft.but(previous=None))


def is_an_aside(turn: Turn, acts: Acts, found: Found) -> bool:
    """Whether the reply asks something else. "Can I have it on Friday?" answers, but "are you open then?" asks."""
    chance = acts.probability("other", "about_it")
    if found and not _OPENS_A_QUESTION.search(turn.text):
        return chance >= PLAINLY
    return chance >= (1 - SURE if _ASKS.search(turn.text) else PLAINLY)


def aside(sheet: Sheet, draft: Draft, acts: Acts) -> Outcome | None:
    """Answers a side question from the form's hint or article. None leaves it to the other articles."""
    if acts.probability("about_it") <= acts.probability("other"):
        article = usable(sheet.turn, next(iter(sheet.form.about.articles), None))
        return details.question_about(sheet.turn, article) if article else None
    question = sheet.questions.get(draft.asking)
    usual = sheet.turn.say("forms.about_it" if question else "forms.about_the_request")
    return again(sheet, draft, (question and question.hint) or usual)
