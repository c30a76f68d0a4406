from itertools import pairwise

import pytest

from tests.support.bots import labels, linked


def wording(bot, key, **values):
    return bot.core.knowledge.wording.say(key, **values)


@pytest.mark.parametrize(
    ("follow_up", "article"),
    [
        ("same on windows?", "eduroam-windows"),
        ("its a macbook pro 2021", "eduroam-mac"),
        ("does that also work for ipads", "eduroam-iphone"),
        ("still not working, im on windows", "eduroam-windows"),
    ],
)
async def test_a_device_named_afterwards_gets_its_steps(bot, follow_up, article):
    chat = bot.chat()
    await chat.say("wifi not working")
    assert linked(await chat.say(follow_up)) == [article]


async def test_a_device_named_beforehand_is_remembered(bot):
    chat = bot.chat()
    assert (await chat.say("hi im on a mac")).text == wording(bot, "help.device_noted", platform="Mac")
    assert linked(await chat.say("wifi wont connect")) == ["eduroam-mac", "wifi-troubleshooting"]


async def test_a_device_without_steps_stays_on_the_subject(bot):
    chat = bot.chat()
    await chat.say("set up email on android")
    assert linked(await chat.say("what about my mac")) == ["email-access"]


async def test_new_detail_stays_on_the_service(bot):
    chat = bot.chat()
    await chat.say("wifi not working")
    assert linked(await chat.say("tried that, eduroam connects and drops after a minute")) == ["wifi-slow"]


async def test_an_answer_to_an_earlier_question_on_the_subject_is_not_repeated(bot):
    chat = bot.chat()
    first = await chat.say("how do i set up the vpn")
    second = await chat.say("the vpn says gateway unreachable")
    third = await chat.say("still the same")
    assert third.steps
    assert third.steps not in (first.steps, second.steps)


@pytest.mark.parametrize(
    ("text", "key"), [("ok", "take_your_time"), ("hang on", "take_your_time"), ("thanks", "welcome")]
)
async def test_an_acknowledgement_leaves_the_question_open(bot, text, key):
    chat = bot.chat()
    await chat.say("teams mic not working")
    assert (await chat.say(text)).text == wording(bot, f"help.{key}")
    assert (await chat.say("yes")).text == wording(bot, "help.solved")


@pytest.mark.parametrize("text", ["yes thanks", "👍", ":+1:"])
async def test_other_ways_to_say_yes(bot, text):
    chat = bot.chat()
    await chat.say("teams mic not working")
    assert (await chat.say(text)).text == wording(bot, "help.solved")


async def test_a_button_pressed_twice_is_one_miss(bot):
    chat = bot.chat()
    await chat.say("eduroam wont connect on my android")
    await chat.say("/do not_helped eduroam-android")
    assert (await chat.say("/do not_helped eduroam-android")).text == wording(bot, "help.which_problem")


async def test_an_old_device_button_keeps_its_own_subject(bot):
    chat = bot.chat()
    await chat.say("wifi not working")
    await chat.say("how do i print")
    assert linked(await chat.press("Mac")) == ["eduroam-mac"]


async def test_a_second_problem_is_one_press_away(bot):
    chat = bot.chat()
    first = await chat.say("the wifi is down and the printer is jammed too")
    second = await chat.press(next(label for label in labels(first) if label.startswith("Also")))

    answered = {bot.core.knowledge.articles[linked(reply)[0]].about.category for reply in (first, second)}
    assert answered == {"wifi", "printing"}


async def test_a_visitor_with_a_staff_question_is_told_to_sign_in(bot):
    reply = await bot.chat("anonymous").say("need a quote for a workstation on my grant")
    assert (reply.text, reply.links) == (wording(bot, "help.staff_only"), ())


@pytest.mark.parametrize(
    ("question", "service"), [("eduroam drops when I work from home", "eduroam"), ("vpn is so slow", "vpn")]
)
async def test_a_named_service_gets_no_other_services_article(bot, question, service):
    articles = [bot.core.knowledge.articles[each] for each in linked(await bot.chat().say(question))]
    assert {article.about.service for article in articles} - {None} == {service}


@pytest.mark.parametrize(
    "question", ["how do i avoid being hacked", "cant submit my essay", "what is ransomware"]
)
async def test_an_ordinary_question_gets_no_emergency_article(bot, question):
    first = linked(await bot.chat().say(question))[0]
    assert not bot.core.knowledge.articles[first].about.flag


async def test_a_password_sent_alone_gets_only_the_advice(bot):
    assert (await bot.chat().say("Autumn2026!")).text == wording(bot, "help.secret_hidden")


async def test_a_no_that_says_the_steps_were_tried_is_a_miss(bot):
    chat = bot.chat()
    first = await chat.say("outlook wont open")
    assert (await chat.say("no I did that")).steps not in ("", first.steps)


@pytest.mark.parametrize(
    ("question", "reply", "article"),
    [
        (
            "eduroam wont connect on my android",
            "wifi works on my android now but not on my windows laptop",
            "eduroam-windows",
        ),
        ("wifi not working", "I'm in the library", "wifi-troubleshooting"),
        ("wifi not working", "it worked yesterday", "wifi-troubleshooting"),
        ("my essay will not submit", "it's a .pages file", "turnitin-submit"),
        ("my laptop is broken", "nothing happens when I press the power button", "computer-wont-start"),
        ("how do I top up print credit", "my onedrive says it's full", "onedrive-sync"),
        (
            "I got an odd text from the uni",
            "I did tap the link and enter my login, sorry",
            "phishing-clicked",
        ),
        ("I can't connect my computer to eduroam", "It's an Apple one", "eduroam-mac"),
        ("I can't connect my phone to eduroam", "not an iphone", "eduroam-android"),
        ("outlook keeps crashing", "sorry, that's powerpoint, not outlook", "office-crashes"),
        ("turnitin won't take my essay", "it's due in 17 minutes", "submission-deadline"),
        ("how do I scan", "my vpn won't connect and my mailbox is full", "vpn-troubleshooting"),
        ("how do I submit my essay", "it says the file is too big", "turnitin-submit"),
        ("my screen flickers", "my mouse is still not working", "accessories-not-working"),
        ("outlook won't open", "never mind outlook opening, my battery is flat", "laptop-battery"),
        ("how do I sign in with the authenticator", "I don't have the old phone any more", "mfa-new-phone"),
        ("wifi not working", "wifi's fine now, but outlook keeps freezing", "outlook-wont-open"),
        (
            "how do I get access to a shared drive",
            "it's the Estates one, my line manager is Dr Patel",
            "shared-drives",
        ),
    ],
)
async def test_a_reply_is_read_with_the_question(bot, question, reply, article):
    chat = bot.chat()
    first = await chat.say(question)
    second = await chat.say(reply)

    assert linked(second)[0] == article
    assert second.steps != first.steps


async def test_faults_of_other_things_are_no_verdicts(bot):
    chat = bot.chat()
    await chat.say("my screen flickers")
    assert (await chat.say("my mouse is still not working")).text.startswith("This should help")
    assert linked(await chat.say("my keyboard is still broken too")) == ["accessories-not-working"]


async def test_a_question_during_a_request_is_about_its_article(bot):
    chat = bot.chat()
    await chat.say("I need to borrow a laptop")
    reply = await chat.say("can I renew it?")
    assert (linked(reply)[0], "Back to your request" in reply.closing) == ("laptop-loan", True)


async def test_good_news_starts_no_request(bot):
    chat = bot.chat()
    await chat.say("account locked after too many tries")
    assert (await chat.say("oh wait, it has let me in now")).text == wording(bot, "help.solved")


async def test_a_laptop_leads_to_a_question_about_which_kind(bot):
    chat = bot.chat()
    await chat.say("eduroam wont connect on my android")
    assert labels(await chat.say("what about my laptop"))[:2] == ["Windows", "Mac"]
    assert linked(await chat.say("it's a dell")) == ["eduroam-windows"]


@pytest.mark.parametrize("question", ["teams can't find my microphone", "who won the cup in 1998"])
async def test_the_same_question_never_gets_the_same_answer_twice_in_a_row(bot, question):
    chat = bot.chat()
    replies = [await chat.say(question) for _ in range(5)]
    assert all((a.steps or a.text) != (b.steps or b.text) for a, b in pairwise(replies))


async def test_the_second_problem_is_offered_again_when_the_first_is_solved(bot):
    chat = bot.chat()
    await chat.say("my vpn won't connect and my mailbox is full")
    assert "other problem" in (await chat.say("that fixed it")).closing
    assert linked(await chat.say("yes")) == ["mailbox-full"]


async def test_a_detail_that_names_something_else_stays_on_the_subject(bot):
    chat = bot.chat()
    await chat.say("I need access to a SharePoint site")
    reply = await chat.say(
        "My manager mentioned it on a Teams call, it's where the printer contracts are kept."
    )
    assert linked(reply)[0] == "sharepoint-access"


async def test_two_problems_after_a_success_are_both_taken_up(bot):
    chat = bot.chat()
    await chat.say("I cannot sign in to the lab computer")
    reply = await chat.say("ok fixed. but my onedrive is full and also screen sharing doesnt work in zoom")
    assert (linked(reply)[0], linked(reply)[-1]) == ("onedrive-sync", "zoom-audio-sharing")


async def test_two_things_that_are_asked_about_together_are_one_problem(bot):
    text = "I want my sent mail and drafts kept in the folders on the server rather than on this computer"
    assert (await bot.core.worker.parse(text)).acts_in("help_message").best == "one_problem"


async def test_a_ticket_that_is_asked_for_after_a_reason_is_no_new_problem(bot):
    chat = bot.chat()
    await chat.say("I have a new phone and cannot get past Authenticator.")
    reply = await chat.say(
        "I no longer have the old handset or number. Kindly raise a ticket with the service desk."
    )
    assert (reply.links, "a person" in reply.text) == ((), True)


async def test_a_success_that_names_its_subject_starts_no_new_problem(bot):
    chat = bot.chat()
    await chat.say("how do I add the campus printer to my laptop")
    assert (await chat.say("merci! that worked perfectly, it's printing now")).text == wording(
        bot, "help.solved"
    )


async def test_a_bare_verdict_is_no_question_about_a_title_that_has_its_word(bot):
    chat = bot.chat()
    await chat.say("Word says Unlicensed Product and won't let me edit")
    assert (await chat.say("no change")).text.startswith("Sorry about that.")


async def test_a_deadline_given_by_the_clock_is_urgent(bot):
    chat = bot.chat()
    await chat.say("cant upload my essay to turnitin")
    assert linked(await chat.say("its due at 10:10, thats ten minutes from now!!")) == ["submission-deadline"]


async def test_an_emergency_after_a_dropped_problem_is_flagged(bot):
    chat = bot.chat()
    await chat.say("my mic doesn't work in Teams")
    reply = await chat.say("forget teams, I've just realised my laptop's been stolen from the library desk")
    assert reply.text == wording(bot, "handover.act_now", title="Report a lost or stolen device")
