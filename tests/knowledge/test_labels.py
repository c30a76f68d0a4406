import pytest

from tests.desk.working import publish
from tests.support.bots import linked

PAGE = "---\ntitle: Book the laser cutter\nsource: {}\n---\nAsk at the workshop for a slot on the laser cutter.\n"


@pytest.mark.parametrize(
    "old", ["deprecated/laser.md", "2019/04/laser.md", "blog/posts/laser.md", "release-notes.md"]
)
async def test_a_current_page_comes_before_an_old_one(start_bot, old):
    bot = await start_bot()
    await publish(bot, "data/articles/a-old.md", PAGE.format(old))
    await publish(bot, "data/articles/current.md", PAGE.format("laser.md"))

    assert linked(await bot.chat().say("how do I book the laser cutter"))[0] == "current"
