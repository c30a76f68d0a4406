from bot.editions.project import Project, write_files
from bot.editions.watching import Watcher
from tests.support.bots import eventually


async def test_each_kind_of_change_is_news_once_and_only_when_it_has_settled(tmp_path):
    write_files(tmp_path, {"config.yml": ""} | {f"data/articles/{each:02}.md": "" for each in range(50)})
    watcher, articles = Watcher(Project(tmp_path)), tmp_path / "data/articles"
    await eventually(watcher.sees_news)

    for change in (
        lambda: (articles / "00.md").write_text("changed in place, long after it was last"),
        lambda: write_files(tmp_path, {"data/articles/new/one.md": ""}),
        lambda: (articles / "01.md").unlink(),
    ):
        assert not watcher.sees_news()
        change()
        assert not watcher.sees_news()
        await eventually(watcher.sees_news)
