from datetime import timedelta

import pytest

from bot.desk import takeover
from tests.desk.working import new_agent, ticket_of

QUESTION = "my mailbox is full"


async def headline_after(chat, *texts):
    for text in texts:
        await chat.say(text)
    ticket = await ticket_of(chat)
    return ticket.title, ticket.category


@pytest.mark.parametrize(
    "request_",
    ["talk to a human", "this is useless", "can I speak to a real person about outlook please"],
)
async def test_a_request_for_a_person_is_about_the_question_before_it(bot, request_):
    assert await headline_after(bot.chat(), QUESTION, request_) == (QUESTION, "email")


@pytest.mark.parametrize(
    ("request_", "category"),
    [
        ("I need to talk to a human about the printer", "printing"),
        ("can I speak to a real person, water is dripping on the server cabinet", None),
    ],
)
async def test_a_request_that_brings_a_new_problem_is_its_own_headline(bot, request_, category):
    assert await headline_after(bot.chat(), QUESTION, request_) == (request_, category)


async def test_a_question_that_was_solved_is_no_headline(bot):
    found = await headline_after(bot.chat(), QUESTION, "that worked", "talk to a human")
    assert found == ("talk to a human", None)


async def test_nor_is_one_that_was_left_an_hour_ago(bot, clock):
    chat = bot.chat()
    await chat.say(QUESTION)
    clock.shift(timedelta(hours=1))
    assert await headline_after(chat, "talk to a human") == ("talk to a human", None)


async def test_nor_is_one_that_an_agent_has_dealt_with(bot):
    chat = bot.chat()
    await headline_after(chat, QUESTION, "talk to a human")
    await (await new_agent(bot)).does(takeover.resolve, await ticket_of(chat))
    assert await headline_after(chat, "talk to a human") == ("talk to a human", None)


async def test_the_urgent_button_is_about_the_question_that_it_came_with(bot):
    chat = bot.chat()
    await chat.say("I got a suspicious email")
    await chat.press("This is urgent")
    assert await headline_after(chat) == ("I got a suspicious email", "security")


@pytest.mark.parametrize(
    ("graver", "category"), [("my account has been hacked", "security"), ("i want to die", None)]
)
async def test_a_ticket_that_rises_over_another_matter_shows_that_matter(bot, graver, category):
    assert await headline_after(bot.chat(), QUESTION, "talk to a human", graver) == (graver, category)
