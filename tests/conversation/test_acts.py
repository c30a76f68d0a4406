"""What each act does in each state. The acts are fixed here, so these say nothing about the model."""

from dataclasses import replace

import pytest

from bot.conversation.effects import Note
from bot.conversation.handover.contact import address_given
from bot.conversation.handover.facts import RaiseFlag
from bot.conversation.state import State
from bot.understanding.parse_result import ParseResult
from tests.conversation.turns import searching_as_needed, turn_for
from tests.support.bots import labels, linked


@pytest.fixture(scope="module")
async def answered(bot):
    text = "eduroam wont connect on my android"
    return searching_as_needed(turn_for(bot, State(), text, await bot.core.worker.parse(text))).state


@pytest.fixture(scope="module")
def offered(bot):
    """Without the model the bot is never sure, so it offers possibilities."""
    outcome = searching_as_needed(turn_for(bot, State(), "Adobe licence", ParseResult()))
    assert len(outcome.replies[0].links) > 1
    return outcome


def after(bot, state, text, **acts):
    return searching_as_needed(turn_for(bot, state, text, ParseResult(acts=acts)))


def opens_with(bot, outcome, key):
    wording = bot.core.knowledge.wording.say(key, title="\0", kinds="\0")
    return outcome.replies[0].text.startswith(wording.partition("\0")[0])


def kinds(outcome):
    return {effect.kind for effect in outcome.effects if isinstance(effect, Note)}


@pytest.mark.parametrize(
    ("acts", "text", "key", "notes"),
    [
        ({"worked": 1}, "hm", "solved", {"solved"}),
        ({"worked_and_more": 1}, "hm", "solved", {"solved"}),
        ({"failed": 1}, "hm", "next", {"not_helped", "answered"}),
        ({"later": 1}, "hm", "take_your_time", set()),
        ({"no_person": 1}, "hm", "no_person", set()),
        ({"worked": 0.4, "no_person": 0.6}, "hm", "solved", {"solved"}),
        ({"thanks": 1}, "hm", "welcome", set()),
        ({"detail": 1}, "hm", "noted", {"adapted"}),
        ({"question": 1}, "why zebras?", "not_in_it", {"missed"}),
        ({"device": 1}, "my mac", "answer", {"answered", "adapted"}),
        ({"device": 1}, "my laptop", "which_kind", {"adapted"}),
        ({"do_it": 1}, "hm", "cannot_do_it", set()),
        ({"person": 0.5, "later": 0.3, "thanks": 0.2}, "hm", "want_a_person", set()),
        ({"worked": 0.45, "later": 0.2, "thanks": 0.2, "failed": 0.15}, "hm", "was_it_solved", {"unclear"}),
        ({"screenshot": 1}, "hm", "no_pictures", set()),
        ({"new_problem": 1}, "zebras", "generic", {"missed"}),
        ({"worked": 0.55, "failed": 0.45}, "hm", "was_it_solved", {"unclear"}),
        ({"worked_and_more": 0.7, "failed": 0.3}, "hm", "was_it_solved", {"unclear"}),
        ({"worked_and_more": 0.6, "question": 0.4}, "done, why zebras?", "not_in_it", {"missed"}),
    ],
)
def test_after_an_answer(bot, answered, acts, text, key, notes):
    outcome = after(bot, answered, text, help_answer=acts)

    assert opens_with(bot, outcome, f"help.{key}"), outcome.replies[0].text
    assert kinds(outcome) == notes


@pytest.mark.parametrize(
    ("intent", "confidence", "acts", "is_flagged"),
    [
        ("human", 0.97, {"person": 1}, True),
        ("human", 0.97, {"later": 1}, False),
        ("human", 0.97, {"no_person": 0.9, "person": 0.1}, False),
        ("human", 0.6, {"question": 1}, False),
        ("frustrated", 0.5, {"person": 0.8, "failed": 0.2}, True),
    ],
)
def test_a_request_for_a_person_is_weighed_with_the_acts(bot, answered, intent, confidence, acts, is_flagged):
    parsed = ParseResult(intent, confidence, acts={"help_answer": acts})
    outcome = searching_as_needed(turn_for(bot, answered, "hm", parsed))
    assert any(isinstance(effect, RaiseFlag) for effect in outcome.effects) == is_flagged


def test_a_success_that_the_classifier_disputes_is_asked_about(bot, answered):
    parsed = ParseResult(
        "not_helped", 0.99, acts={"help_answer": {"worked": 0.75, "failed": 0.1, "later": 0.15}}
    )
    assert opens_with(bot, searching_as_needed(turn_for(bot, answered, "hm", parsed)), "help.was_it_solved")


def test_a_verdict_that_sounds_like_a_recipe_starts_no_draft(bot, answered):
    parsed = ParseResult("create_recipe", 0.95, acts={"help_answer": {"failed": 0.65, "detail": 0.3}})
    assert "not_helped" in kinds(searching_as_needed(turn_for(bot, answered, "again today at 9", parsed)))


def test_a_plain_failure_is_heard_while_the_worker_is_down(bot, answered):
    assert "not_helped" in kinds(after(bot, answered, "already tried that"))


@pytest.mark.parametrize(("act", "place"), [("first", 0), ("accept", 0), ("second", 1), ("last", -1)])
def test_a_possibility_is_picked_by_its_place(bot, offered, act, place):
    (reply,) = after(bot, offered.state, "hm", help_offer={act: 1}).replies
    assert (linked(reply), reply.certainty) == ([linked(offered.replies[0])[place]], "sure")


def test_a_possibility_is_picked_by_a_word_of_its_title(bot, offered):
    first, *_, last = offered.replies[0].links
    word = max(set(last.title.split()) - set(first.title.split()), key=len)
    (reply,) = after(bot, offered.state, f"zebras {word}", help_offer={"named": 1}).replies
    assert (linked(reply), reply.certainty) == ([last.article], "sure")


def test_the_second_problem_is_answered_when_it_is_asked_for(bot, answered):
    state = answered.but(problem=answered.problem.model_copy(update={"second": "mailbox-full"}))
    assert linked(after(bot, state, "hm", help_answer={"other_problem": 1}).replies[0]) == ["mailbox-full"]


@pytest.mark.parametrize("act", ["later", "worked"])
def test_the_second_problem_is_answered_when_it_is_named(bot, answered, act):
    state = answered.but(problem=answered.problem.model_copy(update={"second": "mailbox-full"}))
    outcome = after(bot, state, "now the mailbox", help_answer={act: 1})
    assert linked(outcome.replies[0]) == ["mailbox-full"]
    assert opens_with(bot, outcome, "help.one_solved") == (act == "worked")


@pytest.mark.parametrize(
    ("text", "act", "address"),
    [
        ("zebras jo@home.example", "reply_there", "jo@home.example"),
        ("zebras jo@home.example", "mentioned", None),
        ("jo@home.example", "mentioned", "jo@home.example"),
        ("jo@home.example rather than jo@uni.example", "reply_there", "jo@home.example"),
    ],
)
def test_an_address_is_for_replies_or_part_of_the_problem(bot, text, act, address):
    turn = turn_for(bot, State(), text, ParseResult(acts={"help_contact": {act: 1}}))
    assert address_given(turn) == address


def test_when_none_fits_a_person_is_offered(bot, offered):
    (reply,) = after(bot, offered.state, "hm", help_offer={"none": 1}).replies
    assert (linked(reply), labels(reply)) == ([], ["Talk to a person"])


def test_possibilities_stay_on_offer_while_they_are_read(bot, offered):
    outcome = after(bot, offered.state, "hm", help_offer={"other": 1}, help_answer={"later": 1})
    assert outcome.state.offered == offered.state.offered


@pytest.mark.parametrize(
    ("text", "act", "is_told"),
    [
        ("rien ne marche", "other_language", True),
        ("我的电脑连不上eduroam", "one_problem", True),
        ("it is what I get when I join the wifi: 无法连接到此网络请稍后再试", "other_language", False),
        ("café wifi", "one_problem", False),
    ],
)
def test_another_language_is_told_apart_from_a_pasted_error(bot, text, act, is_told):
    assert opens_with(bot, after(bot, State(), text, help_message={act: 1}), "help.english_only") == is_told


def test_a_second_message_in_another_language_is_told_so_in_other_words(bot):
    first = after(bot, State(), "bonjour", help_message={"other_language": 1})
    second = after(bot, first.state, "rien ne marche", help_message={"other_language": 1})
    assert opens_with(bot, second, "help.still_english_only")


@pytest.mark.parametrize(
    ("text", "platforms"),
    [
        ("my monitor has a dead pixel", ()),
        ("my Pixel 8", ("android",)),
        ("and my macbok?", ("mac",)),
        ("on a MacBook rather than Windows", ("mac",)),
        ("the window closes", ()),
        ("a Samsung laptop", ("windows",)),
        ("where is my MAC address", ()),
        ("it works on my android but not on my mac", ("mac",)),
        ("I don't have Windows, only a Chromebook", ("chromebook",)),
    ],
)
def test_the_device_that_is_meant(bot, text, platforms):
    assert bot.core.knowledge.phrases.platforms_in(text) == platforms


def test_a_laptop_is_not_the_ipad_that_was_named_before(bot):
    state = State(platforms=("ios",))
    turn = turn_for(bot, state, "my laptop", ParseResult())
    assert searching_as_needed(turn).state.platforms == ()
    assert searching_as_needed(replace(turn, text="my tablet")).state.platforms == ("ios",)
