import pytest

from bot.knowledge.articles import read_article
from bot.knowledge.suggestions import suggestions_for
from tests.desk.working import publish
from tests.support.bots import linked

PAGE = "---\ntitle: Book the laser cutter\nsource: {}\n---\nAsk at the workshop for a slot on the laser cutter.\n"


@pytest.mark.parametrize(
    "old",
    ["deprecated/laser.md", "2019/04/laser.md", "blog/posts/laser.md", "release-notes.md", "changelog_v3.md"],
)
async def test_a_current_page_comes_before_an_old_one(start_bot, old):
    bot = await start_bot()
    await publish(bot, "data/articles/a-old.md", PAGE.format(old))
    await publish(bot, "data/articles/current.md", PAGE.format("laser.md"))

    assert linked(await bot.chat().say("how do I book the laser cutter"))[0] == "current"


async def test_a_page_that_answers_comes_before_a_list_of_links(start_bot):
    bot = await start_bot()
    link = "[How to book the laser cutter: ask at the workshop for a slot](/help/laser)"
    await publish(bot, "data/articles/contents.md", f"---\ntitle: Book the laser cutter\n---\n- {link}\n")
    await publish(bot, "data/articles/laser.md", PAGE.format("laser.md"))

    assert linked(await bot.chat().say("how do I book the laser cutter"))[0] == "laser"


def test_a_page_of_screenshots_is_no_list_of_links():
    page = "---\ntitle: Map\n---\n![The way to the workshop](/help/images/map.png)\n"
    assert not read_article("data/articles/map.md", page).is_contents


def test_an_empty_chat_never_suggests_a_news_headline():
    outage = (
        "---\ntitle: Power is out across campus\nsource: news/outage.md\n---\nWe expect it back at noon.\n"
    )
    articles = {
        "outage": read_article("data/articles/outage.md", outage),
        "laser": read_article("data/articles/laser.md", PAGE.format("laser.md")),
    }
    assert suggestions_for(articles, "Remind me").splitlines() == ["Book the laser cutter", "Remind me"]
