"""Reads the admin's pages as a browser would."""

import html
import re

from bot.console.admin.background import Background
from bot.store.audit import trail
from tests.desk.working import new_agent, ticket_of
from tests.support.bots import eventually

MISSES = ["what's the weather tomorrow", "what is the weather like today", "how is the weather tomorrow"]


def words(response):
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", response.text)).split())


def fields(markup):
    """What a form would send untouched, apart from ticks and buttons."""
    inputs = re.findall(r'<input type="hidden" name="([\w-]+)" value="([^"]*)"', markup)
    areas = re.findall(r'<textarea[^>]* name="([\w-]+)"[^>]*>\n?(.*?)</textarea>', markup, re.DOTALL)
    return {name: html.unescape(value) for name, value in inputs + areas}


def file_of(admin, file):
    return admin.bot.core.project.folder / file


async def opened(admin, file):
    return fields((await admin.get("/files/edit", file=file)).text)


async def edited(admin, file, old, new):
    """Saves the file in the editor, with those words replaced."""
    form = await opened(admin, file)
    assert old in form["text"]
    return await admin.post("/files/edit", **form | {"text": form["text"].replace(old, new)})


async def published(admin):
    """Presses Publish, and waits until the bot has caught up. Returns the Editions page."""
    await admin.post("/editions/publish")
    return await settled(admin)


async def settled(admin):
    # Training runs at low priority, so it can take minutes beside other tests.
    await eventually(lambda: not admin.bot.core.part(Background).running, seconds=400)
    await admin.bot.core.edition.refresh()
    return await admin.get("/editions")


async def groups(admin):
    """The form of each group on the Learning page, with every example ticked."""

    async def read():
        page = (await admin.get("/learning")).text
        return "Still reading" not in page and page

    forms = [each for each in (await eventually(read)).split("<form") if 'name="group"' in each]
    return [
        fields(each)
        | {"use": re.findall(r'name="use" value="(\d+)"', each), "shown": each}
        | {"intent": "".join(re.findall(r'<option value="(\w+)" selected', each))}
        for each in forms
    ]


async def audited(admin):
    return [(each.action, each.subject) for each in await admin.bot.core.db.read(trail)]


async def handled(bot, question, action, text, **details):
    """Someone asks, and then wants a person, who does that with the ticket."""
    chat = bot.chat(**details)
    await chat.say(question)
    await chat.say("talk to a human")
    await (await new_agent(bot)).does(action, await ticket_of(chat), text)
    return chat
