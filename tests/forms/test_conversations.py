from datetime import timedelta

import pytest
import time_machine

from bot.desk import takeover
from bot.lib.clock import now
from bot.store.conversations import Place
from bot.store.ticket_events import events_of
from tests.desk.working import new_agent, ticket_of
from tests.forms.filling import DRIVE, answers_of, request_in, sent
from tests.support.bots import labels, linked
from tests.support.files import GUIDE, PROGRAM, SCREENSHOT


async def story_of(chat, ticket):
    return [(each.kind, each.text) for each in await chat.core.db.read(events_of, ticket.id)]


async def test_a_request_is_filled_in_corrected_read_back_and_sent(bot):
    chat = bot.chat("staff")
    first = await chat.say("give me access to the shared drive")
    assert (first.text.endswith("Give its name or path."), linked(first)) == (True, ["shared-drives"])
    assert "owner" in (await chat.say("it's the Finance folder, and I need to edit")).text
    assert "Access: Read only" in (await chat.say("sorry, make that read only")).text
    await chat.say("I don't know")
    read_back = await chat.say("yes, until tomorrow")
    assert "• Folder: Finance\n• Access: Read only\n• Owner: not given\n• Temporary: Yes" in read_back.text
    assert "Until" not in (await chat.say("actually make it permanent")).text
    assert await ticket_of(chat) is None

    done, ticket = await chat.say("looks good, send it"), await ticket_of(chat)
    assert ticket.reference in done.text
    assert (ticket.title, ticket.reason, ticket.status) == (
        "Shared drive access: Finance",
        "request",
        "waiting",
    )
    assert await answers_of(chat) == {
        "folder": "Finance",
        "access": "Read only",
        "approver": "",
        "temporary": "no",
    }


@pytest.mark.parametrize(
    ("question", "article"),
    [
        ("how do I get access to a folder on the shared drive?", "shared-drives"),
        ("how long can I keep a loan laptop", "laptop-loan"),
        ("How do I map the Estates drive on a Mac? I have permission already.", "shared-drives"),
        ("my account keeps locking", "account-locked"),
        ("give me access to the finance shared mailbox", "shared-mailbox"),
        ("I need a new laptop", "equipment-request"),
        ("I need to install Office on my laptop", "office-install"),
    ],
)
async def test_a_question_keeps_its_article(bot, question, article):
    reply = await bot.chat("staff").say(question)
    assert (linked(reply)[0], "Cancel" in labels(reply)) == (article, False)


@pytest.mark.parametrize("reply", ["can you do it for me?", "Request: Shared drive access"])
async def test_an_article_offers_its_form_and_the_question_is_not_asked_again(bot, reply):
    chat = bot.chat()
    await chat.say("how do I get access to the Estates folder on the shared drive?")
    assert "Folder: Estates" in (await chat.say(reply)).text


async def test_a_request_is_heard_at_the_end_of_a_story(bot):
    chat = bot.chat("staff")
    first = await chat.say(
        "My cat walked on the keyboard and now it says account locked. Could you unlock it?"
    )
    assert "Sign-in page says: Locked" in first.text
    await chat.say("no, they weren't mine, I was making tea")
    assert "Disabled or blocked" in (await chat.say("sorry, the page says blocked")).text
    assert "Phone: not given" in (await chat.say("please use email instead of ringing")).text
    await chat.say("confirmed")
    assert await answers_of(chat) == {"error": "Disabled or blocked", "own_attempts": "no", "phone": ""}


async def test_a_side_question_is_answered_and_the_form_goes_on(bot):
    chat = bot.chat()
    await chat.say("can I borrow a camera")
    aside = await chat.say("btw how do I connect to eduroam on my android?")
    assert (linked(aside)[0], aside.closing) == (
        "eduroam-android",
        "Back to your request: Which day will you collect it?",
    )
    assert "bring it back" in (await chat.say("tomorrow")).text
    assert "That is before" in (await chat.say("today")).text
    assert "Shall I send it?" in (await chat.say("the same day")).text
    assert "haven't sent anything" in (await chat.say("never mind, I found one")).text
    await chat.say("yes")
    assert await ticket_of(chat) is None


async def test_distress_or_a_wish_for_a_person_is_never_taken_for_an_answer(bot):
    for text, reason in (("i want to die", "distress"), ("talk to a person", "asked")):
        chat = bot.chat()
        await chat.say("give me access to the shared drive")
        reply = await chat.say(text)
        assert (await ticket_of(chat)).reason == reason
        assert ("Carry on with the request" in labels(reply)) == (reason == "asked")
    assert "Which folder" in (await chat.press("Carry on with the request")).text


async def test_only_a_yes_to_the_latest_read_back_sends_it(bot):
    chat = bot.chat()
    send = (await chat.say(DRIVE)).buttons[0]
    await chat.say("yes but read only")
    assert "earlier question" in (await chat.say(send.label, send.payload)).text
    with time_machine.travel(now() + timedelta(hours=13)):
        await chat.say("yes")
    assert await ticket_of(chat) is None


async def test_a_day_in_a_yes_changes_nothing(bot):
    chat = bot.chat()
    await chat.say("can I borrow a camera from 1 December to 3 December")
    assert "I've sent" in (await chat.say("yes, please send it today")).text


async def test_buttons_alone_fill_it_in_and_change_it(bot):
    chat = bot.chat()
    await chat.say("please unlock my account")
    for label in ("Locked", "Yes", "Skip", "Change something", "Own attempts", "No", "Send it"):
        await chat.press(label)
    assert await answers_of(chat) == {"error": "Locked", "own_attempts": "no", "phone": ""}


async def test_a_file_is_asked_for_only_where_one_can_be_sent(bot):
    web, plain = bot.chat(place=Place("web", "")), bot.chat()
    for chat in (web, plain):
        await chat.say("please unlock my account")
        for label in ("Something else", "Yes", "Skip"):
            reply = await chat.press(label)
        assert ("screenshot" in reply.text) == (chat is web)
    assert f"Screenshot: {SCREENSHOT.name}" in (await web.say("", files=[SCREENSHOT])).text


async def test_a_file_that_came_first_is_not_asked_for_and_answers_nothing_else(bot):
    chat = bot.chat(place=Place("web", ""))
    assert "sign-in page say" in (await chat.say("please unlock my account", files=[SCREENSHOT])).text
    for label in ("Something else", "Yes", "Skip", "Send it"):
        await chat.press(label)
    assert (await answers_of(chat))["screenshot"] == SCREENSHOT.name


async def test_any_form_takes_files_and_they_can_be_replaced(bot):
    chat = bot.chat(place=Place("web", ""))
    await chat.say(DRIVE)
    refused = await chat.say("", files=[PROGRAM])
    assert ("couldn't take setup.exe" in refused.text, "Files" in refused.text) == (True, False)
    await chat.say("", files=[SCREENSHOT])
    assert "Files: error.png, guide.pdf" in (await chat.say("", files=[GUIDE])).text
    for label in ("Change something", "Files"):
        await chat.press(label)
    await chat.say("", files=[GUIDE])
    await chat.say("yes")
    assert [each.name for each in (await request_in(chat)).files] == [GUIDE.name]


async def test_the_bot_says_which_requests_it_takes(bot):
    chat = bot.chat()
    offered = labels(await chat.say("what can you do?"))
    assert ("Request: Equipment loan" in offered, "Request: Guest account" in offered) == (True, False)
    assert "like to borrow" in (await chat.press("Request: Equipment loan")).text


async def test_a_visitor_is_asked_for_an_address_and_cannot_fill_the_queue(bot):
    chat = bot.chat("anonymous")
    assert "sign in" in (await chat.say("I need a guest account for a visitor")).text
    for folder in ("Finance", "Estates", "Exams"):
        assert "your university email" in (await chat.say(DRIVE.replace("Finance", folder))).text
        await chat.say("kim@university.example")
        await chat.say("yes")
    assert (await answers_of(chat))["_address"] == "kim@university.example"
    assert "3 open requests" in (await chat.say("can I borrow a camera")).text


async def test_a_guests_address_is_not_taken_for_the_hosts_own(bot):
    chat = bot.chat("staff")
    await chat.say("talk to a person")
    await chat.say("please create a guest account for Maria Rossi")
    assert "arrive" in (await chat.say("m.rossi@unibo.example")).text


async def test_a_request_takes_details_and_can_be_withdrawn_but_leaves_the_chat_with_the_bot(bot):
    chat = bot.chat()
    ticket = await sent(chat)
    assert ticket.reference in (await chat.say("oh and it's the 2026 subfolder")).text
    assert ("said", "oh and it's the 2026 subfolder") in await story_of(chat, ticket)
    await chat.say(DRIVE)
    assert f"already sent that request, as {ticket.reference}" in (await chat.say("yes")).text
    assert "added" not in (await chat.say("eduroam wont connect on my android")).text

    second = await sent(chat, DRIVE.replace("Finance", "Estates"))
    await chat.say("cancel that request")
    assert f"withdrawn {second.reference}" in (await chat.say("yes")).text
    assert (await ticket_of(chat)).status == "resolved"


async def test_an_answer_to_an_agents_reply_reaches_the_request(bot):
    chat, agent = bot.chat(), await new_agent(bot)
    ticket = await sent(chat)
    await agent.does(takeover.reply, ticket, "Which year?")
    await agent.does(takeover.release, ticket)
    await chat.send("2026")
    assert ("said", "2026") in await story_of(chat, ticket)


async def test_it_moves_out_of_a_shared_channel(bot):
    reply = await bot.chat(place=Place("test", "room", private_address="direct")).say(DRIVE)
    assert "direct message" in reply.text


async def test_a_secret_in_an_answer_is_not_kept(bot):
    chat = bot.chat()
    await chat.say("please install SPSS on my office PC")
    await chat.say("teaching statistics to first years, pay with card 4111 1111 1111 1111")
    await chat.press("No")
    await chat.say("yes")
    purpose = (await answers_of(chat))["purpose"]
    assert (purpose.startswith("teaching"), "4111" in purpose) == (True, False)


async def test_a_request_is_dropped_when_its_article_has_solved_the_problem(bot):
    chat = bot.chat()
    await chat.say("please unlock my account")
    reply = await chat.say("I have now done so, and my access is restored. Many thanks.")
    assert reply.text == "Glad that's sorted.\n\nAll right, I haven't sent anything."


async def test_asking_for_a_person_is_not_taken_for_an_answer(bot):
    chat = bot.chat()
    await chat.say("I need to request software that isn't on AppsAnywhere")
    await chat.say("I should be grateful if you would pass this to a member of the service desk.")
    assert (await ticket_of(chat)).reason == "asked"


async def test_a_problem_beside_a_request_is_offered(bot):
    reply = await bot.chat("staff").say(
        "please make a guest account for my visitor. plus i deleted a file by accident and want it back"
    )
    assert "Guest account" in reply.text
    assert linked(reply)[-1] == "file-recovery"


async def test_a_cancel_at_the_end_of_a_long_reply_is_heard(bot):
    chat = bot.chat()
    await chat.say("I need access to a shared drive")

    await chat.say("I don't know the cost code and I have no idea who my manager is, I'm not sure, cancel")

    assert await ticket_of(chat) is None
    assert "Cancel" not in labels(chat.replies[-1])
