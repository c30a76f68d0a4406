"""Corrections, changes and requests as people put them, read by the trained model."""

import pytest

from bot.conversation.state import State
from bot.recipes.dialogue import has_a_draft
from bot.store.conversations import get_conversation
from tests.recipes.dialogue.talking import make, saved, talk


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("don't pause the gym one", "left it"),
        ("remind me about the gym on Fridays instead", "After: Every Friday at 18:00"),
        ("change the gym one from Thursday to Friday", "After: Every Tuesday and Friday"),
        ("push the gym one back to 8pm", "Thursday at 20:00"),
        ("move the rent reminder to the 26th", "After: On the 26th"),
        ("delete the workout reminder", "“go to the gym”"),
    ],
)
async def test_a_saved_recipe_is_found_and_nothing_changes_unasked(chat, message, reply):
    await make(
        chat,
        "remind me every tuesday and thursday at 6pm to go to the gym",
        "remind me on the 27th of every month at 9am to pay the rent",
    )
    before = [(each.recipe, each.state) for each in await saved(chat)]
    await talk(chat, (message, reply))
    assert [(each.recipe, each.state) for each in await saved(chat)] == before


async def test_save_it_refuses_a_deletion_and_undo_reverses_one(chat):
    await make(chat, "remind me every friday at 6pm to swim")
    (before,) = await saved(chat)
    await talk(chat, ("delete the swim one", "for good"), ("save it", "left it"))
    await talk(chat, ("delete the swim one", "for good"), ("yes", "Deleted"), ("undo", "Undone"))
    assert [each.recipe for each in await saved(chat)] == [before.recipe]


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("delete it", "Nothing was saved"),
        ("I meant rice not pasta", "“buy rice”"),
        (
            "actually it's to call mum about Sunday lunch",
            "11 March 2027 at 17:00, I'll message you “call mum about",
        ),
        ("is the helpdesk open on Saturday?", "still save this? On Thursday 11 March"),
        ("wait, my email stopped syncing yesterday", "draft recipe is kept"),
    ],
)
async def test_a_reply_to_a_draft(chat, message, reply):
    await talk(chat, ("remind me tomorrow at 5pm to buy pasta", "Shall I"), (message, reply))
    assert await saved(chat) == []


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("buy petrol, remind me today at 9pm", "21:00, I'll message you “buy petrol”"),
        ("I keep forgetting my tablets, can you ping me nightly at 10.30pm", "tablets”"),
        (
            "dentist on Friday at 3pm, remind me an hour before",
            "12 March 2027 at 14:00, I'll message you “dentist",
        ),
        ("remind me every day at 9pm not to drink coffee", "“not to drink coffee”"),
        ("every morning at 8 send me the weather forecast", "I can't do that"),
        ("remind me tomorrow at 9 to call the bank by SMS", "I can't do that"),
        (
            "dentist on Friday at 3pm, remind me Thursday at 6pm",
            "11 March 2027 at 18:00, I'll message you “dentist",
        ),
        ("tell me about library news on ebooks please", "about “ebooks”"),
        ("keep an eye on the security alerts for phishing", "about “phishing”"),
    ],
)
async def test_no_part_of_a_request_is_dropped(chat, message, reply):
    await talk(chat, (message, reply))


@pytest.mark.parametrize(
    "question",
    [
        "is there a setting to mail buyers automatically when they pay?",
        "how can I have the cluster mail me each night",
    ],
)
async def test_a_question_about_automating_another_product_is_no_request(chat, question):
    await chat.send(question)
    conversation = await chat.core.db.read(get_conversation, chat.conversation_id)
    assert not has_a_draft(State.model_validate(conversation.state))
    assert "set nothing up" not in chat.replies[-1].text


async def test_a_recipe_that_is_named_like_a_help_topic_can_be_moved(chat):
    await make(chat, "send me a digest of IT news about VPN every Friday at 4pm")
    await talk(chat, ("move my VPN digest to 15:38", "every Friday at 15:38"))


async def test_a_leaked_webhook_url_is_replaced(chat):
    await make(chat, "message me when my webhook is called")
    await talk(chat, ("my webhook URL leaked, can I get a new one", "no longer works"))
    assert len(await saved(chat)) == 1


@pytest.mark.parametrize(
    ("first", "second", "reply"),
    [
        ("Change something", "water the ferns", "“water the ferns”"),
        ("no", "no, it should be water the ferns", "“water the ferns”"),
        ("change the text", "actually, how do I change my password?", "draft recipe is kept"),
        ("email me instead", "don't email me", "After: On Thursday 11 March 2027 at 17:00, I'll message you"),
    ],
)
async def test_a_second_reply_to_a_draft(chat, first, second, reply):
    await talk(chat, ("remind me tomorrow at 5pm to buy pasta", "Shall I"), (first, ""), (second, reply))


@pytest.mark.parametrize(
    ("request_", "correction", "result"),
    [
        ("tomorrow at noon", "make it quarter to one", "at 12:45"),
        ("on 15 April at 10am", "sorry I make mistake, is 16 not 15", "16 April 2027 at 10:00"),
        ("on 15 April at 10am", "same time but the day before", "14 April 2027 at 10:00"),
        (
            "on 14 April at 2pm",
            "not wednesday, it's meant to rain. friday",
            "14:00, I'll message you “eat”",
        ),
        ("every weekday at 7am", "can it start next Monday, the 15th?", "• Tuesday 16 March"),
        ("on 15 April at 8am", "8 in the evening actually, and the day before", "14 April 2027 at 20:00"),
        ("on 12 April at 9am", "not 12, I want 19 April", "19 April 2027 at 09:00"),
        ("on wednesday 17 March at 4pm", "wensday is no good, tomorow at 5.30pm", "11 March 2027 at 17:30"),
    ],
)
async def test_a_corrected_time_is_read_whole(chat, request_, correction, result):
    await talk(chat, (f"remind me {request_} to eat", "Shall I"), (correction, result))


async def test_undo_by_name_acts_at_once_after_another_question(chat):
    await make(chat, "remind me every friday at 6pm to swim")
    await talk(chat, ("delete the swim one", "for good"), ("yes", "Deleted"))
    await talk(chat, ("how do I scan a document", "Scan"), ("undo that deletion", "Undone"))
    assert len(await saved(chat)) == 1


async def test_a_reason_that_sounds_urgent_does_not_hide_a_command(chat):
    await make(chat, "remind me every tuesday at 6pm to go to the conversation class")
    await talk(chat, ("pause the conversation class reminder", "Paused"))
    await chat.say("teacher is returned, please switch it on again")
    assert [each.state for each in await saved(chat)] == ["active"]


async def test_undo_asks_before_it_removes_a_recipe_once_the_talk_has_moved_on(chat):
    await make(chat, "remind me every friday at 6pm to swim")
    await talk(chat, ("how do I scan a document", "Scan"), ("undo that", "Shall I undo"))
    assert len(await saved(chat)) == 1


async def test_a_change_keeps_the_end_of_a_pause(chat):
    await make(chat, "remind me every weekday at 9am to stretch")
    await talk(chat, ("pause the stretch one for a week", "17 March"), ("move it to 10am", "Shall I"))
    await talk(chat, ("yes", "still paused until Wednesday 17 March"), ("my reminders", "17 March"))


async def test_a_fault_with_a_calendars_link_in_it_is_no_request(chat):
    reply = await chat.say("the vpn is down and I can't open https://learn.uni.example/cal/me.ics")
    assert "vpn" in reply.links[0].article
