from datetime import timedelta

import pytest

from actions.defined import DefinedAction
from bot.store.conversations import Place
from tests.recipes.dialogue.talking import make, saved, talk
from tests.support.bots import labels


async def test_it_asks_morning_or_evening_reads_back_each_change_and_saves_once(chat):
    await talk(
        chat,
        ("remind me friday at 5 to submit", "05:00 or 17:00"),
        ("evening", "On Friday 12 March 2027 at 17:00, I'll message you “submit”"),
        ("yes but make it 4", "at 16:00"),
    )
    assert await saved(chat) == []
    assert "Saved." in (await chat.press("Yes, save it")).text
    assert "did nothing" in (await chat.press("Yes, save it")).text
    await chat.say("yes")
    (only,) = await saved(chat)
    assert only.recipe.schedule.times[0].hour == 16


async def test_the_confirm_button_of_an_earlier_read_back_does_nothing(chat):
    first = await chat.say("remind me tomorrow at 9 to call the bank")
    await talk(chat, ("no, make it 10", "at 10:00"))
    assert "did nothing" in (await chat.say("Yes, save it", first.buttons[0].payload)).text
    assert await saved(chat) == []


@pytest.mark.parametrize("hedge", ["yes 10am", "yes but louder", "ok but not like that", "hmm"])
async def test_a_yes_with_strings_attached_saves_nothing(chat, hedge):
    await chat.say("remind me tomorrow at 9 to call the bank")
    await chat.say(hedge)
    assert await saved(chat) == []


@pytest.mark.parametrize("yes", ["ya go on", "yeah thats the one", "👍"])
async def test_a_casual_yes_saves(chat, yes):
    await talk(chat, ("remind me tomorrow at 9 to call the bank", "Shall I"), (yes, "Saved."))


async def test_and_adds_a_day_to_those_already_named(chat):
    await chat.say("remind me every tuesday at 2pm to log my hours")
    await talk(chat, ("and thursdays", "Every Tuesday and Thursday at 14:00"))
    await talk(chat, ("on the 1st of every month", "1st day"), ("and the 15th", "1st and 15th day"))


async def test_a_change_of_mind_is_not_taken_for_the_text(chat):
    await talk(
        chat,
        ("post in #lab every day at 9", "What should it say?"),
        ("in #ops instead", "What should it say?"),
        ("stand-up", "post “stand-up” in #ops"),
    )


async def test_the_read_back_gives_three_runs_in_the_owners_zone(desk):
    chat = desk.chat(timezone="America/Chicago")
    reply = await talk(chat, ("every monday at 9am remind me about labs", "America/Chicago"))
    assert all(f"Monday {day} March 2027, 09:00" in reply.text for day in (15, 22, 29))


async def test_it_asks_for_one_missing_thing_at_a_time(chat):
    await talk(
        chat,
        ("set a reminder", "What should it say?"),
        ("back up the thesis", "When?"),
        ("every week", "which day"),
        ("Friday", "what time"),
        ("4pm", "Every Friday at 16:00, I'll message you “back up the thesis”"),
    )


async def test_an_ambiguous_date_is_a_choice_of_buttons(chat):
    reply = await chat.say("remind me on 04/05 at 9 to pay the rent")
    assert labels(reply) == ["Monday 5 April 2027", "Tuesday 4 May 2027", "Cancel"]
    assert "On Tuesday 4 May 2027 at 09:00" in (await chat.press("Tuesday 4 May 2027")).text


async def test_it_names_the_words_that_it_could_not_read(chat):
    await talk(
        chat,
        ("remind me every monday at 9 until the end of term to do the quiz", "“until the end of term”"),
        ("26 March", "until Friday 26 March 2027"),
    )


async def test_a_time_that_passes_before_the_yes_is_not_saved(chat, clock):
    await chat.say("remind me in 5 minutes to stir the soup")
    clock.shift(timedelta(minutes=6))
    await talk(chat, ("yes", "already passed"))
    assert await saved(chat) == []


async def test_a_help_question_is_answered_and_the_draft_kept(chat):
    await chat.say("remind me tomorrow at 9 to call the bank")
    assert (await talk(chat, ("wifi is down", "draft recipe is kept"))).links
    await chat.say("yes")
    assert await saved(chat) == []
    await talk(chat, ("carry on", "call the bank"), ("yes", "Saved."))


async def test_distress_comes_first_and_a_yes_after_it_is_not_about_the_draft(chat):
    await chat.say("remind me tomorrow at 9 to call the bank")
    assert "draft" not in (await talk(chat, ("i want to die", "Samaritans"))).as_text()
    assert "call the bank" not in (await chat.say("yes")).text


async def test_thanks_is_not_a_yes(chat):
    await talk(chat, ("remind me tomorrow at 9 to call the bank", "Shall I"), ("thanks", "isn't saved yet"))
    await talk(chat, ("and at 2pm too", "at 09:00 and 14:00"), ("save it", "Saved."))


async def test_after_two_failed_tries_it_offers_a_way_out(chat):
    await chat.say("remind me to call the bank")
    assert "Talk to a person" not in labels(await chat.say("blorp"))
    assert "Talk to a person" in labels(await chat.say("flurb"))
    await talk(chat, ("never mind", "Nothing was saved"))


async def test_a_source_is_found_by_meaning_and_named(chat):
    await talk(
        chat, ("archive all sports breaking news", "When sports news has a new item"), ("yes", "Saved.")
    )
    assert (await saved(chat))[0].recipe.trigger_slots["source"] == "sports_news"


async def test_an_unknown_source_is_asked_about_and_never_replaced(chat):
    await talk(chat, ("email me new items from the chemistry news feed", "don't know a feed"))
    await talk(chat, ("https://chem.example/rss?key=hush", "When chem.example has a new item"))
    assert "hush" not in chat.replies[-1].text


async def test_it_keeps_two_channels_apart_and_changes_the_right_one(chat):
    await talk(
        chat,
        (
            "when someone says outage in #halls post it in #lab",
            "says “outage” in #halls, I'll post it in #lab",
        ),
        ("in #ops instead", "in #halls, I'll post it in #ops"),
        ("in #finance instead", "#finance isn't one"),
    )


async def test_what_the_catalogue_lacks_is_declined(chat):
    await talk(chat, ("text me when my grades are out", "set nothing up"))
    await chat.say("yes")
    assert await saved(chat) == []


async def test_a_visitor_is_told_where_it_will_reach_them_and_cannot_mail(desk):
    await talk(
        desk.chat("anonymous"),
        ("remind me tomorrow at 9 to call the bank", "only in this chat, in this browser"),
        ("email me instead", "unless you're signed in"),
    )


async def test_only_staff_call_webhooks_and_only_allowed_hosts(desk):
    request = "every day at 9am call the webhook https://other.example/build"
    await talk(desk.chat("student"), (request, "only staff"))
    await talk(
        desk.chat("staff"), (request, "other.example isn't one"), ("https://ci.example/build", "Shall I save")
    )


@pytest.mark.parametrize(
    ("wish", "host"),
    [
        ("tell me when there is a new post in http://{}/feed.xml", "10.1.2.3"),
        ("tell me when there is a new post in http://{}/feed.xml", "[::1]"),
        ("remind me 10 minutes before each event in my calendar webcal://{}/mine.ics", "LocalHost:8443"),
    ],
)
async def test_a_link_that_is_plainly_internal_is_declined_unless_its_host_is_allowed(chat, wish, host):
    await talk(
        chat,
        (wish.format(host), "on a private network"),
        ("http://127.0.0.1/other", "can't read from 127.0.0.1"),
        ("http://127.0.0.2/allowed", "Shall I save"),
    )


@pytest.mark.parametrize(
    "wish", ["timer 25 minutes", "Timer for 25 mins, please", "25 minute timer", "start a timer of 25 mins"]
)
async def test_a_length_beside_the_word_timer_counts_from_now(chat, wish):
    await talk(chat, (wish, "14:45"))


async def test_a_quizs_timer_is_no_reminder(chat):
    assert (await chat.say("quiz timer 5 minutes short")).links


async def test_an_admins_action_asks_its_own_question_and_keeps_to_its_choices(desk, monkeypatch):
    light = DefinedAction(
        name="light.on",
        description="Turn on a light",
        phrases=["turn on the {room} light"],
        slots={"room": {"question": "Which room?"}},
        values={"room": {"lab": "light.lab", "office": "light.office"}},
        request={"url": "https://home.example/{room}"},
    )
    knowledge = desk.core.edition.current.knowledge
    monkeypatch.setitem(knowledge.actions, light.name, light)
    monkeypatch.setitem(knowledge.catalogue.actions, light.name, light.row())
    await talk(
        desk.chat("staff"),
        ("create a recipe", "What should set it off?"),
        ("every weekday at 8", "what should I do"),
        ("turn on a light", "Which room?"),
        ("kitchen", "Which room?"),
        ("the lab", "Every weekday at 08:00, I'll turn on a light (room: “lab”)"),
    )


async def test_the_quota_is_stated_when_it_is_reached(chat):
    await make(chat, *(f"remind me tomorrow at {hour} to stretch" for hour in (9, 10, 11)))
    await talk(chat, ("remind me tomorrow at noon to stretch", "You have 3 recipes"))


async def test_mail_makes_no_recipes(desk):
    chat = desk.chat(place=Place("test", "thread", live=False))
    await talk(chat, ("remind me tomorrow at 9 to call the bank", "by email"))


@pytest.mark.parametrize("text", ["gym", "call mum", "lunch with sam"])
async def test_a_bare_text_before_the_time_needs_no_question(chat, text):
    await talk(chat, (f"remind me {text} at 6pm", f"10 March 2027 at 18:00, I'll message you “{text}”"))


async def test_yes_but_another_day_moves_the_reminder_to_that_day(chat):
    await chat.say("remind me friday at 3pm to email my tutor")
    await talk(chat, ("yep but thursday", "On Thursday 11 March 2027 at 15:00"))


@pytest.mark.parametrize(("way", "day"), [("late", "17 June"), ("early", "3 June")])
async def test_a_reminder_moves_the_right_way_in_a_learner_s_english(chat, way, day):
    await chat.say("remind me on the 10th of june at 10am to renew")
    await talk(chat, (f"please one week more {way}", f"{day} 2027"))


async def test_a_bare_length_of_time_corrects_the_one_before(chat):
    await chat.say("remind me to stretch in an hour")
    await talk(chat, ("actually 2 hours", "at 16:2"))


async def test_another_day_of_the_month_stays_in_that_month(chat):
    await chat.say("remind me on the 3rd of june at 10am to renew")
    await talk(chat, ("hmm actually the 4th", "4 June 2027"))


async def test_the_later_of_two_times_can_be_picked_as_such(chat):
    await talk(chat, ("remind me friday at 5 to submit", "05:00 or 17:00"), ("the later one", "at 17:00"))


async def test_asking_where_it_will_go_is_answered_and_a_text_message_is_declined(chat):
    await chat.say("remind me tomorrow at 9 to pay fees")
    assert (await chat.say("will it work if i close the tab?")).text.startswith("Here's the plan")
    await talk(chat, ("can you text it to me", "I can't do that"))


async def test_a_calendar_can_be_the_answer_to_when(chat):
    await talk(
        chat,
        ("remind me about my coursework deadlines", "When?"),
        ("https://learn.example/mine.ics", "How long before"),
        ("2 days", "2 days before each event in the calendar at learn.example"),
    )
