import asyncio

import pytest

from bot.editions.gate import RegressionError
from bot.editions.project import Project, starter_files, write_files
from bot.store.editions import add_model, kept_models, list_editions
from bot.store.publishing import get_progress
from bot.understanding.worker import Worker
from tests.support.bots import eventually, linked, running_bot

QUESTION = "how do I book the laser cutter"
ARTICLE = f"---\ntitle: Book the laser cutter\ncategory: printing\nquestions: [{QUESTION}]\n---\nAsk the workshop.\n"


async def edition_becomes(bot, number):
    await eventually(lambda: bot.core.edition.current.record.number == number, seconds=400)


async def test_a_saved_article_goes_live_untrained_and_a_broken_one_changes_nothing(start_bot):
    bot = await start_bot(DESKHAND_WATCH="true")
    model = bot.core.edition.current.record.model

    write_files(bot.core.project.folder, {"data/articles/laser.md": ARTICLE})
    await edition_becomes(bot, 2)
    assert linked(await bot.chat().say(QUESTION))[0] == "laser"
    assert bot.core.edition.current.record.model == model

    write_files(bot.core.project.folder, {"data/articles/laser.md": ARTICLE.replace("title", "titel")})

    async def failure():
        return (await bot.core.db.read(get_progress)).cause

    assert (await eventually(failure)).startswith("data/articles/laser.md:2: unknown key `titel`")
    assert linked(await bot.chat().say(QUESTION))[0] == "laser"


async def test_a_rollback_waits_for_a_publication_under_way_and_has_the_last_word(start_bot, monkeypatch):
    core = (await start_bot()).core
    write_files(core.project.folder, {"data/articles/laser.md": ARTICLE})
    under_way, embed = asyncio.Event(), core.worker.embed
    monkeypatch.setattr(core.worker, "embed", lambda texts, **how: under_way.set() or embed(texts, **how))
    publishing = asyncio.create_task(core.publisher.publish())
    await under_way.wait()

    await asyncio.gather(publishing, core.publisher.roll_back(1))
    await core.edition.refresh()
    assert core.edition.current.record.number == 1


async def test_a_nul_in_an_article_is_left_out(start_bot, database_url):
    bot = await start_bot(DESKHAND_DATABASE_URL=database_url)
    article = ARTICLE.replace("Book the laser cutter", r'"Book the\0 laser cutter"')
    write_files(bot.core.project.folder, {"data/articles/laser.md": article.replace("Ask", "As\0k")})
    await bot.core.publisher.publish()
    await bot.core.edition.refresh()

    assert (await bot.chat().say(QUESTION)).links[0].title == "Book the laser cutter"


async def test_a_rollback_holds_until_the_next_edit(start_bot, database_url):
    bot = await start_bot(DESKHAND_DATABASE_URL=database_url)
    publisher = bot.core.publisher
    write_files(bot.core.project.folder, {"data/articles/laser.md": ARTICLE})
    await publisher.publish_edits()

    assert (await publisher.roll_back()).number == 1
    await publisher.publish_edits()
    await bot.core.edition.refresh()
    assert "laser" not in bot.core.knowledge.articles

    write_files(bot.core.project.folder, {"data/articles/laser.md": ARTICLE + "Bring goggles."})
    await publisher.publish_edits()
    await edition_becomes(bot, 3)


async def test_a_rollback_after_an_upgrade_undoes_the_last_edit(start_bot, monkeypatch):
    bot = await start_bot()
    write_files(bot.core.project.folder, {"data/articles/laser.md": ARTICLE})
    await bot.core.publisher.publish()
    monkeypatch.setattr("bot.editions.project._passages_fingerprint", lambda: "a later release")
    await bot.core.publisher.renew()

    assert (await bot.core.publisher.roll_back()).number == 4

    await bot.core.edition.refresh()
    assert "laser" not in bot.core.knowledge.articles


async def test_the_home_keeps_only_the_models_that_the_database_does(start_bot):
    bot = await start_bot()
    folder, live = bot.core.home / "models", bot.core.edition.current.record.model
    await bot.core.db.write(add_model, "kept", b"archive")
    write_files(folder, {"kept.tar.gz": "", "dropped.tar.gz": ""})

    write_files(bot.core.project.folder, {"data/articles/laser.md": ARTICLE})
    await bot.core.publisher.publish()

    await eventually(lambda: not (folder / "dropped.tar.gz").exists())
    assert {path.name for path in folder.iterdir()} == {"kept.tar.gz", f"{live}.tar.gz"}


async def test_an_edition_reaches_every_replica_and_a_new_replica_does_not_undo_it(start_bot, postgresql_url):
    first, second = [await start_bot(DESKHAND_DATABASE_URL=postgresql_url) for _ in range(2)]
    write_files(first.core.project.folder, {"data/articles/laser.md": ARTICLE})
    await first.core.publisher.publish()
    await edition_becomes(second, 2)

    (second.core.home / "files-published").unlink()
    await second.core.publisher.publish_edits()

    assert len(await second.core.db.read(list_editions)) == 2


def examples(key, **intents):
    blocks = (
        f"- intent: {name}\n  examples: |\n" + "".join(f"    - {text}\n" for text in texts)
        for name, texts in intents.items()
    )
    return f"{key}:\n" + "".join(blocks)


async def test_a_regression_is_stopped_then_forced_then_undone_by_training_again(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.store.editions.LIVE_MODELS_KEPT", 1)
    monkeypatch.setattr("bot.store.editions.NEW_MODELS_KEPT", 1)
    food = [f"order me {dish}" for dish in ("a pizza", "noodles", "a curry", "sushi", "a burger", "soup")]
    rides = [
        f"book a taxi to the {place}" for place in ("station", "airport", "hotel", "zoo", "park", "city")
    ]
    tests = examples(
        "test_examples", food=[f"please {each}" for each in food], ride=[f"{each} now" for each in rides]
    )
    files = {"config.yml": starter_files()["config.yml"], "data/tests.yml": tests}
    write_files(tmp_path, files | {"data/nlu.yml": examples("nlu", food=food, ride=rides)})

    async with (
        Worker(timeout=300) as worker,
        running_bot(Project(tmp_path), tmp_path / "home", worker) as bot,
    ):
        first = bot.core.edition.current.record
        assert first.scores["right"] == 1
        write_files(tmp_path, {"data/nlu.yml": examples("nlu", food=rides, ride=food)})
        with pytest.raises(RegressionError, match="food: right on 0 of 6 test examples, down from 6"):
            await bot.core.publisher.publish()
        assert (await bot.core.db.read(get_progress)).state == "blocked"

        heard = [(await worker.parse("order me a pizza")).intent]
        forcing = asyncio.create_task(bot.core.publisher.publish(force=True))
        while heard[-1] == "food":
            await asyncio.sleep(0.05)
            heard.append((await worker.parse("order me a pizza")).intent)
            assert not forcing.done() or forcing.result()

        assert (heard[0], heard[-1]) == ("food", "ride")

        await forcing
        await eventually(lambda: not (bot.core.home / f"models/{first.model}.tar.gz").exists())
        assert first.model not in await bot.core.db.read(kept_models)
        assert await bot.core.publisher.roll_back() == first
        await edition_becomes(bot, first.number)
        assert (await worker.parse("order me a pizza")).intent == "food"


async def test_undoing_a_held_change_and_the_one_that_went_live_beside_it_publishes_again(start_bot):
    core = (await start_bot()).core
    desk = core.project.text("data/desk.yml")
    (core.project.folder / "data/desk.yml").unlink()
    write_files(core.project.folder, {"data/articles/laser.md": ARTICLE})
    with pytest.raises(RegressionError, match="sample contacts"):
        await core.publisher.publish_edits()
    await core.edition.refresh()
    assert "laser" in core.knowledge.articles

    (core.project.folder / "data/articles/laser.md").unlink()
    write_files(core.project.folder, {"data/desk.yml": desk})
    await core.publisher.publish_edits()
    await core.edition.refresh()
    assert "laser" not in core.knowledge.articles
