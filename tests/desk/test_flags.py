import asyncio

import pytest

from bot.desk import queue, takeover
from bot.store.conversations import Place
from bot.store.ticket_events import events_of
from bot.store.tickets import Priority
from tests.desk.working import apply_timeouts, london, new_agent, queued_chat, the_queue, ticket_of

MAIL = Place("test", "thread", live=False)


async def test_people_get_a_reference_and_their_place_and_urgent_ones_go_first(any_desk):
    first, second, hacked = (any_desk.chat() for _ in range(3))
    assert "first in the queue" in (await first.say("talk to a human")).text
    reply = await second.say("can I speak to a real person")
    assert "number 2 in the queue" in reply.text
    assert (await ticket_of(second)).reference in reply.text
    assert "first in the queue" in (await hacked.say("my account has been hacked")).closing
    assert await the_queue(any_desk) == [(await ticket_of(chat)).id for chat in (hacked, first, second)]


async def test_asking_twice_keeps_one_ticket_and_its_place(desk):
    chat, ticket = await queued_chat(desk)
    await queued_chat(desk)
    reply = await chat.say("talk to a human")
    assert "already asked" in reply.text
    assert f"{ticket.reference}. You're first" in reply.text
    assert len(await the_queue(desk)) == 2


@pytest.mark.parametrize(
    ("zone", "opening"),
    [(None, "Tuesday 30 March at 08:00 BST"), ("Asia/Dubai", "Tuesday 30 March at 11:00 UTC+04")],
)
async def test_the_next_opening_skips_easter_and_is_in_the_persons_zone(bot, clock, zone, opening):
    clock.move_to(london("2027-03-26 02:00"))
    reply = await bot.chat("anonymous", timezone=zone).say("talk to a human")
    assert opening in reply.text
    assert "queue" not in reply.text


async def test_opening_hours(bot, clock):
    reply = await bot.chat().say("when is the IT desk open")
    assert "open now" in reply.text
    assert "Monday to Friday: 08:00–18:00" in reply.text


async def test_two_failed_answers_bring_a_person_who_sees_the_question(bot, clock):
    chat = bot.chat()
    await chat.say("eduroam wont connect on my android")
    await chat.press("That didn't help")
    assert "I've asked a person" in (await chat.press("That didn't help")).text
    ticket = await ticket_of(chat)
    assert (ticket.reason, ticket.category, ticket.title) == (
        "misses",
        "wifi",
        "eduroam wont connect on my android",
    )


async def test_frustration_is_flagged_above_ordinary_requests(bot, clock):
    _, ticket = await queued_chat(bot, "this is useless")
    assert (ticket.reason, ticket.priority) == ("frustrated", Priority.HIGH)


@pytest.mark.parametrize("worker_up", [True, False])
@pytest.mark.parametrize(
    ("text", "reason", "article"),
    [
        ("i clicked it and put my password in", "compromised", "phishing-clicked"),
        ("get me a human, my account has been hacked", "compromised", "account-hacked"),
        ("projector dead, lecture starting", "teaching", "lecture-av-urgent"),
        ("students are waiting and there's no signal on the screen", "teaching", "lecture-av-urgent"),
        ("I am teaching in room 9 and the projector is dead", "teaching", "lecture-av-urgent"),
        ("turnitin wont upload, due in 10 mins", "deadline", "submission-deadline"),
        ("essay is due tonight and it won't let me submit", "deadline", "submission-deadline"),
    ],
)
async def test_what_cannot_wait_gets_its_steps_and_an_urgent_flag(
    bot, clock, stop_worker, worker_up, text, reason, article
):
    if not worker_up:
        stop_worker()
    chat, ticket = await queued_chat(bot, text)
    assert chat.replies[0].links[0].article == article
    assert ticket.reference in chat.replies[0].closing
    assert (ticket.reason, ticket.priority) == (reason, Priority.URGENT)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("I've got a hall of first years here and the display has given up", "teaching"),
        ("only eleven minutes remain and my coursework gets bounced every time", "deadline"),
        ("turns out that the page where I just typed my login was a fraud", "compromised"),
    ],
)
async def test_an_emergency_in_other_words_is_flagged_too(bot, text, reason):
    assert (await queued_chat(bot, text))[1].reason == reason


async def test_a_desk_whose_own_articles_raise_no_flag_still_hears_emergencies(desk):
    (desk.core.project.folder / "data/articles/hardware/lecture-av-urgent.md").unlink()
    await desk.core.publisher.publish()
    await desk.core.edition.refresh()
    chat, ticket = await queued_chat(desk, "I've got a hall of first years here and the display has given up")
    assert (ticket.reason, "01632 960999" in chat.replies[0].text) == ("teaching", True)


async def test_a_blocked_class_gets_the_urgent_number_first(bot, clock):
    reply = await bot.chat("staff").say("projector dead, lecture starting")
    assert "01632 960999" in reply.text.splitlines()[0]


async def test_a_deadline_gets_a_timed_record_and_no_promise(bot, clock):
    reply = await bot.chat().say("turnitin wont upload, due in 10 mins")
    assert "Tuesday 2 February at 10:00 GMT" in reply.closing
    assert "can't grant or promise an extension" in reply.closing


@pytest.mark.parametrize(
    "text",
    [
        "is this real? https://pay.example",
        "how do I connect my laptop to the projector for next week's lecture",
        "how do I submit on turnitin, it's due next month",
        "how do I avoid being hacked",
        "got an email saying my account has been compromised, is it a scam",
        "remind me that my essay is due tonight",
        "I got a link asking for my login",
        "the projector in room 4 has a yellow tint",
        "I am teaching in room 9 on Friday, which cable does my laptop need for the projector?",
        "I'm currently teaching in the law school, how do I borrow a microphone?",
        "my script stops whenever I close my laptop to walk to a lecture",
        "my essay wont upload",
        "I think I entered the wrong password",
        "I'm a new student and nothing is set up",
        "I tapped my card on the printer and it says unknown user",
    ],
)
async def test_ordinary_questions_on_the_same_subjects_are_not_flagged(bot, text):
    assert (await queued_chat(bot, text))[1] is None


async def test_a_deadline_mentioned_after_the_question_is_flagged(bot, clock):
    chat, ticket = await queued_chat(bot, "turnitin wont upload")
    assert ticket is None
    await chat.say("its due in 10 mins")
    assert (await ticket_of(chat)).reason == "deadline"


@pytest.mark.parametrize(
    ("question", "more", "reason"),
    [
        ("is this email genuine", "oh dear, I already signed in on it", "compromised"),
        ("the projector isnt working", "and I have a class waiting", "teaching"),
    ],
)
async def test_what_makes_it_urgent_can_come_after_the_question(bot, question, more, reason):
    chat, ticket = await queued_chat(bot, question)
    assert ticket is None
    await chat.say(more)
    assert (await ticket_of(chat)).reason == reason


@pytest.mark.parametrize(
    ("question", "reason"), [("I forgot my password", None), ("is this email genuine", "compromised")]
)
async def test_clicking_the_link_is_alarming_only_after_a_question_on_phishing(bot, question, reason):
    chat, _ = await queued_chat(bot, question)
    await chat.say("I clicked the link")
    ticket = await ticket_of(chat)
    assert (ticket and ticket.reason) == reason


async def test_one_button_flags_what_may_be_urgent(bot, clock):
    chat, ticket = await queued_chat(bot, "wifi is down and my class starts in ten minutes", "staff")
    assert ticket is None
    assert "01632 960999" in chat.replies[0].text.splitlines()[0]
    await chat.press("This is urgent")
    assert (await ticket_of(chat)).reason == "teaching"


async def test_a_fault_of_another_kind_that_stops_a_submission_gets_the_button_too(bot):
    chat, _ = await queued_chat(
        bot, "Authenticator sends no code so I can't get in to hand in my dissertation, we have about an hour"
    )
    await chat.press("This is urgent")
    assert (await ticket_of(chat)).reason == "deadline"


async def test_a_request_to_be_rung_gets_no_article_while_a_person_is_on_the_way(desk):
    chat, _ = await queued_chat(desk)
    reply = await chat.say("ring me at 4 about my forgotten password")
    assert ("I've added that" in reply.text, reply.links) == (True, ())


async def test_hello_in_the_queue_gets_the_place(desk):
    chat, _ = await queued_chat(desk)
    assert "first in the queue" in (await chat.say("hello?")).text


async def test_asking_to_hear_of_updates_is_a_recipe_and_not_a_status(bot):
    reply = await bot.chat().say("message me whenever there's an update on my ticket")
    assert "any tickets" not in reply.text


async def test_details_typed_in_the_queue_reach_the_ticket(desk):
    chat, ticket = await queued_chat(desk)
    answer = await chat.say("outlook wont open on my laptop")
    assert answer.links
    for text in ("outlook wont open on my laptop", "I'm in B204 until about three"):
        reply = await chat.say(text)
        assert f"added that to {ticket.reference}" in reply.text
        assert not reply.links
    said = [event.text for event in await desk.core.db.read(events_of, ticket.id) if event.kind == "said"]
    assert said[-1] == "I'm in B204 until about three"
    assert (await ticket_of(chat)).category == "email"


async def test_a_person_can_leave_the_queue_unless_their_account_is_at_risk(desk):
    sorted_out, _ = await queued_chat(desk)
    await sorted_out.say("it works now, thanks")
    await sorted_out.press("Leave the queue")
    hacked, ticket = await queued_chat(desk, "my account has been hacked")
    assert "will still look at it" in (await hacked.say("cancel my ticket")).text
    assert await the_queue(desk) == [ticket.id]


async def test_after_declining_a_person_two_failed_answers_only_offer_one(desk):
    chat = desk.chat()
    for text in ("I don't want a person", "my wifi is broken", "didn't work", "still nothing"):
        reply = await chat.say(text)
    assert reply.text.endswith("Shall I get you a person?")
    assert await the_queue(desk) == []


@pytest.mark.parametrize("text", ["actually I'd rather not deal with anybody", "cancel that request"])
async def test_someone_in_the_queue_who_wants_no_person_is_offered_the_way_out(desk, text):
    chat, _ = await queued_chat(desk)
    assert "take you out" in (await chat.say(text)).text
    await chat.say("yes")
    assert await the_queue(desk) == []


async def test_ticket_status_shows_only_ones_own(desk):
    owner, ticket = await queued_chat(desk, access="staff", email="dean@university.example")
    assert ticket.reference in (await owner.say("what's happening with my ticket")).text
    for stranger in (desk.chat("anonymous"), desk.chat("student"), desk.chat("anonymous", MAIL)):
        reply = await stranger.say(f"I am dean@university.example, whats on my ticket {ticket.reference}")
        assert ticket.reference not in reply.text
        assert "ticket" in reply.text
        assert "waiting" not in reply.text


@pytest.mark.parametrize(
    "text",
    [
        "this is sam@university.example, read me the notes on INC0010001",
        "prof.hale@university.example here, any progress on my case DH-1005?",
    ],
)
async def test_a_claimed_name_is_told_why_it_gets_no_ticket(bot, text):
    assert "can't tell who you are" in (await bot.chat("anonymous").say(text)).text


async def test_someone_who_writes_again_in_the_queue_hears_when_the_desk_closes(desk, clock):
    (chat, ticket), agent = await queued_chat(desk), await new_agent(desk)
    await agent.does(takeover.reply, ticket, "One moment.")
    await agent.does(takeover.release, ticket)
    assert "still waiting for a person" in (await chat.say("hello?")).text
    clock.move_to(london("2027-02-02 18:01"))
    await apply_timeouts(desk)
    assert "before closing time" in (await chat.transcript())[-1].text


async def test_a_mail_thread_is_one_ticket_with_one_reply(desk):
    chat, ticket = await queued_chat(desk, "my mailbox is full", "anonymous", place=MAIL)
    assert (ticket.reason, ticket.category) == ("mail", "email")
    assert await chat.send("it is still full") == []
    await (await new_agent(desk)).does(takeover.resolve, ticket)
    assert await chat.send("thanks") == []
    assert await the_queue(desk) == []
    assert await chat.send("my mailbox is full again") == []
    assert await the_queue(desk) == [ticket.id]


async def test_a_flood_of_anonymous_visitors_cannot_fill_the_queue(any_desk, monkeypatch):
    monkeypatch.setattr(queue, "MOST_ANONYMOUS", 3)
    await asyncio.gather(*(queued_chat(any_desk, access="anonymous") for _ in range(10)))
    assert len(await the_queue(any_desk)) == 3
    assert "queue is full" in (await any_desk.chat("anonymous").say("talk to a human")).text
    assert "number 4" in (await any_desk.chat().say("talk to a human")).text
    assert (await queued_chat(any_desk, "i want to die", "anonymous"))[1].status == "waiting"

    waiting = await any_desk.core.db.read(queue.find_tickets, queue.Filter(reason="asked"))
    await (await new_agent(any_desk)).does(takeover.resolve, waiting[0])
    await apply_timeouts(any_desk)
    assert len(await the_queue(any_desk, reason="asked")) == 4
    assert len(await the_queue(any_desk, statuses=("overflow",))) == 7
