import pytest

from bot.conversation.articles import hits_to_link
from bot.knowledge.articles import read_article
from bot.knowledge.search.entries import NO_VECTORS, IndexedArticle
from bot.knowledge.search.findings import Findings, Hit, LazyMatches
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


@pytest.mark.parametrize(
    ("questions", "certainty"), [("", "unsure"), ("questions: [can I book the laser cutter]\n", "sure")]
)
async def test_an_old_page_is_no_sure_answer_until_an_admin_gives_it_questions(
    start_bot, questions, certainty
):
    bot = await start_bot()
    await publish(bot, "data/articles/old.md", PAGE.format(f"2019/04/laser.md\n{questions}"))

    reply = await bot.chat().say("how do I book the laser cutter")

    assert (linked(reply)[0], reply.certainty) == ("old", certainty)


async def test_on_a_site_that_dates_every_page_the_answers_are_still_sure(start_bot):
    bot = await start_bot()
    for sample in (bot.core.project.folder / "data/articles").rglob("*.md"):
        sample.unlink()
    await publish(bot, "data/articles/laser.md", PAGE.format("2019/04/laser.md"))

    assert (await bot.chat().say("how do I book the laser cutter")).certainty == "sure"


async def test_a_title_that_asks_a_question_gets_no_full_stop(start_bot):
    bot = await start_bot()
    await publish(
        bot,
        "data/articles/laser.md",
        PAGE.format("laser.md").replace("Book the laser cutter", "Can I book the laser cutter?"),
    )

    assert (await bot.chat().say("can I book the laser cutter")).text.endswith(
        ": Can I book the laser cutter?"
    )


async def test_a_page_that_answers_comes_before_a_list_of_links(start_bot):
    bot = await start_bot()
    link = "[How to book the laser cutter: ask at the workshop for a slot](/help/laser)"
    await publish(bot, "data/articles/contents.md", f"---\ntitle: Book the laser cutter\n---\n- {link}\n")
    await publish(bot, "data/articles/laser.md", PAGE.format("laser.md"))

    assert linked(await bot.chat().say("how do I book the laser cutter"))[0] == "laser"


@pytest.mark.parametrize(
    ("body", "is_contents"),
    [
        ("- [Book the laser cutter](https://help.example/laser)", True),
        ("[Book the laser cutter](https://bookings.example/laser)", False),
        (
            "Ask us for [a slot](https://help.example/pages/workshop/machines/laser-cutter/booking/slots).",
            False,
        ),
        ("![The way to the workshop](https://help.example/map.png)", False),
    ],
)
def test_a_page_from_the_web_is_contents_if_it_only_links_to_its_own_site(body, is_contents):
    page = f"---\ntitle: Workshop\nurl: https://help.example/workshop\n---\n{body}\n"
    assert read_article("data/articles/workshop.md", page).is_contents == is_contents


def test_an_empty_chat_never_suggests_a_news_headline():
    outage = (
        "---\ntitle: Power is out across campus\nsource: news/outage.md\n---\nWe expect it back at noon.\n"
    )
    articles = {
        "outage": read_article("data/articles/outage.md", outage),
        "laser": read_article("data/articles/laser.md", PAGE.format("laser.md")),
    }
    assert suggestions_for(articles, "Remind me").splitlines() == ["Book the laser cutter", "Remind me"]


def test_links_for_other_devices_do_not_crowd_out_a_useful_one():
    def hit(name, for_a_device=False):
        article = read_article(f"data/articles/{name}.md", f"---\ntitle: {name}\n---\nConnect.\n")
        entry = IndexedArticle(article, (), NO_VECTORS, NO_VECTORS)
        return Hit(entry, {"unnamed device": for_a_device}, 0, LazyMatches(()))

    findings = Findings((hit("vpn"), hit("mac", True), hit("linux", True), hit("errors")), chance=0.9)

    assert [each.article.id for each in hits_to_link(findings)] == ["vpn", "errors"]
