"""Begins a form, with whatever the person has already said."""

from dataclasses import replace

from bot.conversation import handover
from bot.conversation.quotes import link_to
from bot.conversation.reply_acts import acts_from_words, open_problem
from bot.conversation.searching import usable
from bot.conversation.several_problems import beside_a_request
from bot.conversation.turn import Outcome, Turn
from bot.forms.dialogue.asking import advance
from bot.forms.dialogue.memory import Draft, recall
from bot.forms.dialogue.recognising import form_asked_for, form_taken_up
from bot.forms.dialogue.sending import refusal
from bot.forms.dialogue.sheet import Sheet
from bot.forms.reading.answers import Found
from bot.forms.reading.openings import answers_in_opening
from bot.knowledge.forms import Form
from bot.recipes.dialogue import is_talking_of_recipes, plainly_asks_for_one

START = "form_start"

_PLAINLY_A_DETAIL = 0.7


def start(turn: Turn) -> Outcome | None:
    """By mail nobody is there to answer, so a request stays an ordinary ticket."""
    if not turn.place.live:
        return None
    if turn.press and turn.press.name == START:
        pressed = turn.knowledge.forms.get(turn.press.argument)
        return _begin(turn, pressed) if pressed else turn.reply("forms.gone", handover.button(turn, "yes"))
    if turn.press or not turn.text or turn.parsed.named or plainly_asks_for_one(turn.text):
        return None
    form = (None if _only_adds_detail(turn) else form_asked_for(turn)) or form_taken_up(turn)
    if not form or is_talking_of_recipes(turn):
        return None
    return beside_a_request(turn, _begin(turn, form), form.about.articles)


def _only_adds_detail(turn: Turn) -> bool:
    """ "I need it for SPSS" after an answer about monitors asks for no software."""
    return bool(open_problem(turn)) and acts_from_words(turn).probability("detail") >= _PLAINLY_A_DETAIL


def _begin(turn: Turn, form: Form) -> Outcome:
    if refused := refusal(turn, form):
        return _with_its_article(turn, form, refused)
    earlier, problem = recall(turn).draft, turn.state.problem
    draft = earlier if earlier and earlier.form == form.id else Draft(form=form.id)
    sheet = Sheet(turn, form, draft.answers, draft.files)
    follows_its_article = problem and problem.answer in form.about.articles
    if (
        problem
        and follows_its_article
        and problem.question != turn.knowledge.articles[problem.answer or ""].about.title
    ):
        sheet = sheet.with_answers(_named_in(sheet, problem.question))
    if not turn.press:
        sheet = sheet.with_answers(answers_in_opening(sheet.reader, turn.text))
    sheet = sheet.with_answers(sheet.files_sent())
    outcome = advance(sheet, Draft(form=form.id))
    if sheet.next_question:
        noted = turn.say("forms.noted", fields=sheet.listed(sheet.answers)) if sheet.answers else ""
        outcome = outcome.led_by(f"{turn.say('forms.begin', title=form.about.title)} {noted}".strip())
    if earlier and earlier.form != form.id and (dropped := turn.knowledge.forms.get(earlier.form)):
        outcome = outcome.led_by(turn.say("forms.replaced", title=dropped.about.title))
    return outcome if follows_its_article else _with_its_article(turn, form, outcome)


def _named_in(sheet: Sheet, question: str) -> Found:
    """Things and days carry over from a question. What it says after "for" was about something else."""
    found = answers_in_opening(sheet.reader, question)
    return {name: found[name] for name in found if not sheet.reader.texts.is_a_phrase(name)}


def _with_its_article(turn: Turn, form: Form, outcome: Outcome) -> Outcome:
    """Someone who only wanted to know how still has it a press away."""
    articles = [article for each in form.about.articles if (article := usable(turn, each))]
    if (vector := turn.parsed.vector) is not None:
        articles.sort(key=lambda each: -turn.index.closeness(vector, each))
    links = tuple(link_to(turn, each) for each in articles[:1])
    return replace(outcome, replies=(outcome.replies[0].model_copy(update={"links": links}),))
