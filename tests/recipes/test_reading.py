"""The tagger's spans are written [like this](role.slot), mistakes included."""

import re

import pytest

from bot.recipes.reading import read_draft, recipe_object
from tests.actions.schedules.asking import NOW

MARK = re.compile(r"\[([^]]+)\]\((\w+)\.(\w+)\)")


def parsed(marked):
    entities = []
    while found := MARK.search(marked):
        place = {"start": found.start(), "end": found.start() + len(found[1])}
        entities.append({"entity": found[3], "role": found[2], "value": found[1], **place})
        marked = MARK.sub(r"\1", marked, count=1)
    return marked, entities


def read(marked, trigger="schedule.once", action="chat.message_me"):
    return recipe_object(*parsed(marked), {"trigger": trigger, "action": action}, NOW, "Europe/London")


def test_it_gives_slots_as_they_stand_and_the_next_runs_in_utc():
    marked = "[every friday at 9am](trigger.when) post ['stand-up'](action.text) in [#lab](action.channel)"
    assert read(marked, "schedule.repeat", "slack.post") == {
        "trigger": "schedule.repeat",
        "action": "slack.post",
        "slots": {"action.text": "stand-up", "action.channel": "#lab"},
        "next": ["2027-03-12T09:00:00Z", "2027-03-19T09:00:00Z", "2027-03-26T09:00:00Z"],
    }


@pytest.mark.parametrize(
    ("marked", "first_run", "text"),
    [
        ("remind me to [call mum tomorrow](action.text) [at 9](trigger.when)", "11T09:00", "call mum"),
        ("remind me to [call mum on friday at 6pm](action.text)", "12T18:00", "call mum"),
        ("remind me [at 6](trigger.when) [pm to call mum](action.text)", "10T18:00", "call mum"),
        ("remind me tomorrow at 9 to [book the 3pm slot](action.text)", "11T09:00", "book the 3pm slot"),
        (
            "remind me tomorrow at 9 to [book the](action.text) [3pm](trigger.when) slot",
            "11T09:00",
            "book the 3pm slot",
        ),
        ("remind me at 8pm to [pack for tomorrow](action.text)", "10T20:00", "pack for tomorrow"),
        ("remind me about [film night](action.text) on friday at 8", "12T08:00", "film night"),
        ("remind me to [read chapter 3](action.text) tomorrow at 9", "11T09:00", "read chapter 3"),
        (
            "remind me thursday at 9 that [it is due friday at 5pm](action.text)",
            "11T09:00",
            "it is due friday at 5pm",
        ),
        ("at 9 remind me ['every day counts'](action.text)", "11T09:00", "every day counts"),
        ("at 9 tell me it['s time to go](action.text)", "11T09:00", "it's time to go"),
        ("[it's her birthday, remind me on friday at 9 to call](action.text)", "12T09:00", "call"),
        ("remind me at 9am about the [3pm](trigger.when) meeting", "11T09:00", "the 3pm meeting"),
        ("remind me at 9 to [buy a 5 minute timer](action.text)", "11T09:00", "buy a 5 minute timer"),
        ("remind me at 9 to [set the timer 5 minutes](action.text)", "11T09:00", "set the timer 5 minutes"),
        ("remind me tmrw 8am bins", "11T08:00", "bins"),
        ("remind me dentist friday 3pm", "12T15:00", "dentist"),
        ("remind me gently at 9 please to stretch", "11T09:00", "stretch"),
        ("remind me [abt my viva](action.text) friday 9am", "12T09:00", "my viva"),
        ("remind me at 9 to water plants on saturdays", "13T09:00", "water plants"),
    ],
)
def test_it_parts_the_time_from_the_text_whatever_the_tagger_did(marked, first_run, text):
    recipe = read(marked)
    assert (recipe["next"][0], recipe["slots"]["action.text"]) == (f"2027-03-{first_run}:00Z", text)


@pytest.mark.parametrize(
    "marked",
    [
        "remind me [at 9am](trigger.when) about [the exam](action.text) [on friday](trigger.when)",
        "my exam is on friday, remind me [at 9am](trigger.when)",
        "remind me that [the essay is due](action.text) [friday at 5pm](trigger.when)",
        "remind me to [read chapter](action.text) [10 tomorrow](trigger.when)",
        "remind me to [submit the day before the exam](action.text) [at 9](trigger.when)",
        "[every monday at 9](trigger.when) remind me about [labs until the end of term](action.text)",
        "remind me about [the meeting](action.text) [at 3pm](trigger.when), 30 minutes before",
        "remind me juneteenth at 9",
        "remind me at 9 diwali to [call nan](action.text)",
        "remind me [at 9am](trigger.when) MSK to [dial in](action.text)",
    ],
)
def test_it_gives_no_runs_when_words_about_time_are_left_in_doubt(marked):
    assert read(marked)["next"] == []


@pytest.mark.parametrize(
    ("request_", "action"),
    [
        ("remind jack at 9 about the rent", None),
        ("every friday at 3pm remind the team to call me", None),
        ("tell Sarah to bring the keys at 9", None),
        ("email my tutor at 9 saying I am ill", None),
        ("remind me at 9 to remind Jack", "email.send_me"),
        ("remind tomorrow at 9 to call Jack", "email.send_me"),
        ("set a reminder to email my tutor at 9", "chat.message_me"),
    ],
)
def test_the_owner_never_stands_in_for_someone_else(request_, action):
    assert read(request_, action="email.send_me")["action"] == action


@pytest.mark.parametrize(
    "marked",
    [
        "every day at 9am turn on the [server room](action.room) light",
        "every day at 9am turn on the light",
        "every day at 9am switch the light on please",
        "every day at 9am restart the queue on the [print server](action.room)",
    ],
)
def test_the_words_of_an_admins_action_cast_no_doubt_on_the_time(marked):
    assert read(marked, "schedule.repeat", "light.on")["next"][0] == "2027-03-11T09:00:00Z"


def test_a_request_past_the_limit_is_not_read():
    assert read("remind me at 9 to " + "read, " * 300)["next"] == []


def test_the_words_about_time_decide_whether_it_repeats():
    assert read("remind me on mondays at 9", "schedule.once")["trigger"] == "schedule.repeat"
    assert read("remind me on monday at 9", "schedule.repeat")["trigger"] == "schedule.once"


def test_a_link_is_taken_whole_and_its_digits_are_no_time():
    marked = "at 9 call [https://ci.example](action.url)/jobs/10?at=5pm"
    recipe = read(marked, action="webhook.call")
    assert recipe["slots"]["action.url"] == "https://ci.example/jobs/10?at=5pm"
    assert recipe["next"] == ["2027-03-11T09:00:00Z"]


@pytest.mark.parametrize(
    ("words", "hours"), [("2 days", 48), ("the day", 24), ("half an hour", 0.5), ("a week", 168)]
)
def test_it_reads_how_long_before_an_event(words, hours):
    marked = f"remind me [{words}](trigger.lead) before the deadlines in https://vle.example/1d.ics"
    draft = read_draft(*parsed(marked), {"trigger": "calendar.upcoming", "action": "chat.message_me"}, NOW)
    assert [lead.total_seconds() for lead in draft.leads] == [hours * 3600]


def test_a_link_that_the_tagger_leaves_out_stays_in_a_reminder():
    link = "https://forms.uni.example/f?id=7"
    marked = f"remind me [on Friday at 9am](trigger.when) to [fill in](action.text) [{link}](trigger.url)"
    assert read(marked)["slots"]["action.text"] == f"fill in {link}"


@pytest.mark.parametrize("after", [" https://x.example/a", ", thanks", " by email", ""])
def test_words_that_the_tagger_stops_short_of_stay_in_a_reminder(after):
    marked = f"remind me [at 9am](trigger.when) to [ask about my essay](action.text) on climate policy{after}"
    assert "essay on climate policy" in read(marked)["slots"]["action.text"]


@pytest.mark.parametrize(
    ("marked", "text"),
    [
        (
            "remind me [on friday at 5pm](trigger.when) to [go to parents](action.text) evening",
            "parents evening",
        ),
        ("remind me to [book quiz](action.text) night [on friday at 6pm](trigger.when)", "book quiz night"),
        ("remind me [every friday at 2pm](trigger.when) to [cash up the till](action.text)", "the till"),
    ],
)
def test_a_word_that_only_looks_like_a_time_stays_in_the_text(marked, text):
    found = read(marked)
    assert found["slots"]["action.text"].endswith(text)
    assert found["next"]
