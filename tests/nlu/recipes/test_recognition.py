import re
from pathlib import Path

import pytest

SLOT = re.compile(r"\[([^]]*)\]\(([ta])\.(\w+)\)")


def expected_slots(marked):
    return {(side, slot, value) for value, side, slot in SLOT.findall(marked)}


def found_slots(parsed):
    return {(entity["role"][0], entity["entity"], entity["value"]) for entity in parsed.entities}


def found_pair(parsed):
    return parsed.intent == "create_recipe" and (parsed.recipe["trigger"], parsed.recipe["action"])


@pytest.fixture
def parse(bot, worker):
    return lambda marked: worker.parse(SLOT.sub(r"\1", marked))


async def test_requests_in_another_voice_are_understood(parse):
    lines = Path(__file__).with_name("requests.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split(" | ") for line in lines if not line.startswith("#")]
    right = shared = slots = 0
    for *names, marked in rows:
        parsed = await parse(marked)
        right += found_pair(parsed) == tuple(None if name == "-" else name for name in names)
        shared += len(found_slots(parsed) & expected_slots(marked))
        slots += len(found_slots(parsed)) + len(expected_slots(marked))
        assert all(SLOT.sub(r"\1", marked)[e["start"] : e["end"]] == e["value"] for e in parsed.entities)

    assert right / len(rows) > 0.88
    assert 2 * shared / slots > 0.9


@pytest.mark.parametrize(
    ("trigger", "action", "marked"),
    [
        (
            "slack.keyword",
            "slack.post",
            "when someone says [outage](t.keyword) in [#halls](t.channel) post it in [#it-ops](a.channel)",
        ),
        (
            "feed.new_item",
            "slack.post",
            "post new [IT news](t.source) about [VPN](t.keyword) in [#lab](a.channel)",
        ),
        ("feed.new_item", "archive.append", "archive all [sports breaking news](t.source)"),
        ("service.restored", "chat.message_me", "tell me when [eduroam](t.service) is back"),
        (
            "schedule.once",
            "chat.message_me",
            "remind me [tomorrow](t.when) to [email my tutor](a.text) [at 5pm](t.when)",
        ),
        ("schedule.once", "chat.message_me", "remind me to [renew my books](a.text)"),
        (
            "schedule.repeat",
            "email.send_me",
            "[every Monday at 9am](t.when) email me “[post in #lab when it's Friday](a.text)”",
        ),
        ("feed.new_item", "digest.add", "send me a [weekly](a.when) digest of [library news](t.source)"),
        ("slack.reaction", "ticket.open", "open a ticket when someone reacts with [👍🏽](t.emoji)"),
        (None, None, "text me when my grades are out"),
        ("service.down", None, "text me when the [VPN](t.service) goes down"),
    ],
)
async def test_each_slot_goes_to_its_own_side(parse, trigger, action, marked):
    parsed = await parse(marked)

    assert found_pair(parsed) == (trigger, action)
    assert found_slots(parsed) == expected_slots(marked)
    assert "vague" not in parsed.recipe


async def test_a_request_that_names_nothing_is_vague(parse):
    assert (await parse("can you automate something for me")).recipe["vague"]


@pytest.mark.parametrize(
    "question",
    ["outlook reminders dont pop up", "every time I open Teams it crashes", "tell me how to join eduroam"],
)
async def test_help_questions_are_not_read_as_recipes(parse, question):
    parsed = await parse(question)

    assert parsed.intent != "create_recipe"
    assert (parsed.recipe, parsed.entities) == (None, [])


async def test_a_turn_pays_for_slots_only_when_the_message_asks_for_a_recipe(bot, worker):
    request = "every monday at 9am remind me about labs"
    # Which of these is in doubt changes with the training examples.
    texts = [
        f"{thing} in the lab at noon" for thing in ("printer", "the printer", "scanner", "wifi", "toner")
    ]
    parses = {text: await worker.parse(text) for text in texts}
    question = next(text for text, each in parses.items() if each.recipe and each.intent != "create_recipe")

    assert not (await worker.parse(question, only_requests=True)).recipe
    assert (await worker.parse(request, only_requests=True)).recipe
