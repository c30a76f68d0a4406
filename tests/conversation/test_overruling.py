"""When an article takes a message that the classifier gave to a signpost or a recipe."""

from dataclasses import replace

import pytest

from bot.conversation.articles import outweighs_the_intent
from bot.conversation.state import State
from bot.knowledge.search.findings import Findings, Hit, LazyMatches
from bot.understanding.parse_result import ParseResult
from tests.conversation.turns import searching_as_needed, turn_for
from tests.support.bots import linked

A_REMINDER = {"trigger": "schedule.repeat", "action": "chat.message_me"}
NO_TRIGGER = {"trigger": None, "action": "archive.append"}


def found(chance, meaning=0.45, title=0.3):
    return Findings((Hit(None, {"meaning": meaning, "title": title}, 0, LazyMatches(())),), chance)


@pytest.mark.parametrize("confidence", [0.76, 0.95])
def test_a_matching_title_overrules_a_signpost_however_sure_that_is(confidence):
    signpost = ParseResult("signpost_finance", confidence)

    assert outweighs_the_intent(found(0.28, title=0.86), signpost)
    assert not outweighs_the_intent(found(0.28, title=0.5), signpost)


def request(confidence, recipe=A_REMINDER, *, words, slot="text"):
    return ParseResult(
        "create_recipe", confidence, recipe=recipe, entities=[{"entity": slot}], core_text="word " * words
    )


@pytest.mark.parametrize(
    ("words", "slot", "is_answered"),
    [(12, "text", False), (13, "text", True), (30, "when", False), (31, "when", True)],
)
def test_a_short_and_complete_request_stands_against_any_article(words, slot, is_answered):
    parsed = request(0.52, words=words, slot=slot)
    assert outweighs_the_intent(found(0.96, meaning=0.67), parsed) == is_answered


@pytest.mark.parametrize(
    ("confidence", "chance", "meaning", "is_answered"),
    [(0.8, 0.6, 0.67, True), (0.8, 0.5, 0.67, False), (0.8, 0.96, 0.45, False), (0.95, 0.96, 0.67, False)],
)
def test_a_long_request_yields_if_it_is_uncertain_and_an_article_is_close_and_likely(
    confidence, chance, meaning, is_answered
):
    assert outweighs_the_intent(found(chance, meaning), request(confidence, words=40)) == is_answered


@pytest.mark.parametrize(
    ("confidence", "chance", "is_answered"), [(0.7, 0.33, True), (0.7, 0.2, False), (0.8, 0.33, False)]
)
def test_a_doubtful_request_that_cannot_be_made_yields_to_a_fair_article(confidence, chance, is_answered):
    assert outweighs_the_intent(found(chance), request(confidence, NO_TRIGGER, words=8)) == is_answered


@pytest.mark.parametrize(("slot", "is_answered"), [("when", False), ("text", True)])
def test_a_likely_request_that_cannot_be_made_is_declined_if_it_has_details(slot, is_answered):
    parsed = request(0.92, NO_TRIGGER, words=8, slot=slot)
    assert outweighs_the_intent(found(0.96, meaning=0.67), parsed) == is_answered


@pytest.mark.parametrize(("chance", "is_answered"), [(0.96, True), (0.6, False)])
def test_a_doubtful_question_about_recipes_yields_to_a_sure_article(chance, is_answered):
    assert outweighs_the_intent(found(chance), ParseResult("recipe_runs", 0.5)) == is_answered


async def test_a_question_that_is_taken_for_one_about_recipes_is_answered_for_someone_with_none(bot):
    text = "is there a way to unsend an email that has already gone out"
    parsed = replace(await bot.core.worker.parse(text), intent="recipe_runs", confidence=0.95)

    (reply,) = searching_as_needed(turn_for(bot, State(), text, parsed)).replies

    assert linked(reply)[0] == "email-recall"
