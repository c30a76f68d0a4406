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


@pytest.mark.parametrize(
    ("confidence", "recipe", "chance", "is_answered"),
    [
        (0.7, A_REMINDER, 0.96, True),
        (0.7, A_REMINDER, 0.75, True),
        (0.7, A_REMINDER, 0.7, False),
        (0.95, A_REMINDER, 0.96, False),
        (0.78, NO_TRIGGER, 0.33, True),
        (0.63, NO_TRIGGER, 0.2, False),
        (0.95, NO_TRIGGER, 0.96, False),
    ],
)
def test_a_doubtful_recipe_yields_to_a_sure_article_or_if_it_cannot_be_made(
    confidence, recipe, chance, is_answered
):
    parsed = ParseResult("create_recipe", confidence, recipe=recipe, entities=[{"entity": "when"}])
    assert outweighs_the_intent(found(chance), parsed) == is_answered


@pytest.mark.parametrize(("confidence", "is_answered"), [(0.52, True), (0.7, False)])
def test_a_slot_proves_a_request_only_if_the_classifier_has_some_faith_in_it(confidence, is_answered):
    parsed = ParseResult("create_recipe", confidence, recipe=A_REMINDER, entities=[{"entity": "list"}])
    assert outweighs_the_intent(found(0.95, meaning=0.67), parsed) == is_answered


async def test_a_question_that_is_taken_for_one_about_recipes_is_answered_for_someone_with_none(bot):
    text = "is there a way to unsend an email that has already gone out"
    parsed = replace(await bot.core.worker.parse(text), intent="recipe_runs", confidence=0.95)

    (reply,) = searching_as_needed(turn_for(bot, State(), text, parsed)).replies

    assert linked(reply)[0] == "email-recall"
