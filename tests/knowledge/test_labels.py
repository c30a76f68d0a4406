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


def test_an_empty_chat_never_suggests_a_news_headline():
    outage = (
        "---\ntitle: Power is out across campus\nsource: news/outage.md\n---\nWe expect it back at noon.\n"
    )
    articles = {
        "outage": read_article("data/articles/outage.md", outage),
        "laser": read_article("data/articles/laser.md", PAGE.format("laser.md")),
    }
    assert suggestions_for(articles, "Remind me").splitlines() == ["Book the laser cutter", "Remind me"]
