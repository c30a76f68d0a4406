"""Takes one turn. The first handler with something to say decides it."""

from collections.abc import Callable
from dataclasses import replace

from bot.conversation import (
    answers,
    files,
    follow_ups,
    handover,
    languages,
    pictures,
    responses,
    several_problems,
    small_talk,
    steps,
    verdicts,
)
from bot.conversation.choices import typed_button
from bot.conversation.effects import ContinuePrivately
from bot.conversation.handover import agent_replies, ratings, urgent
from bot.conversation.length import within_the_limit
from bot.conversation.messages import Press
from bot.conversation.repeats import without_repeating
from bot.conversation.turn import Outcome, Turn
from bot.forms import dialogue as forms
from bot.knowledge.phrases import Phrases
from bot.recipes.dialogue import converse, keep_draft
from bot.understanding.parse_result import ParseResult

Handler = Callable[[Turn], Outcome | None]

HANDLERS: tuple[Handler, ...] = (
    ratings.respond,
    forms.respond,
    handover.first,
    urgent.answer,
    small_talk.restart,
    forms.start,
    pictures.answer,
    files.respond,
    small_talk.nothing_said,
    languages.english_only,
    steps.about_a_step,
    verdicts.pressed,
    follow_ups.follow_up,
    follow_ups.out_of_turn,
    several_problems.answer_both,
    answers.answer_before_the_intent,
    converse,
    handover.other,
    answers.answer_choice,
    answers.answer_question,
    answers.signpost,
    responses.respond,
    small_talk.small_talk,
)


def is_urgent(text: str, phrases: Phrases) -> bool:
    """Distress and a request for a person that are plain from the words do not wait long for the worker."""
    return phrases.suggests_distress(text) or phrases.hears(phrases.human, text)


def take_turn(turn: Turn) -> Outcome:
    turn = agent_replies.without_the_bots_question(files.without_caption(turn))
    if not turn.press and (button := typed_button(turn)) and (press := Press.from_payload(button.payload)):
        turn = replace(turn, press=press, parsed=ParseResult(distress=turn.parsed.distress))
    phrases = turn.knowledge.phrases
    if (meant := phrases.still_meant(turn.state.platforms, turn.text)) != turn.state.platforms:
        turn = replace(turn, state=turn.state.but(platforms=meant))
    outcome = next(filter(None, (handle(turn) for handle in HANDLERS)), None) or answers.last_resort(turn)
    outcome = keep_draft(turn, handover.last(turn, without_repeating(turn, outcome)))
    outcome = files.with_notices(turn, forms.follow(turn, outcome))
    if turn.masked:
        outcome = replace(outcome.led_by(turn.say("help.secret_hidden")), private=True)
    if outcome.private and turn.place.private_address:
        outcome = replace(turn.reply("help.moved"), effects=(ContinuePrivately(turn.state.problem),))
    offered = outcome.replies[-1].buttons if outcome.replies else ()
    platforms = phrases.platforms_in(turn.text) or outcome.state.platforms
    if turn.place.live:
        replies = tuple(part for reply in outcome.replies for part in within_the_limit(reply))
        outcome = replace(outcome, replies=replies)
    return replace(outcome, state=outcome.state.but(offered=offered, platforms=platforms))
