from bot.editions import samples
from bot.editions.project import STARTER, Project, starter_files, write_files
from bot.knowledge.base import read_knowledge
from bot.learning.authoring import Replacement

EXPORT = """\
Short description;Article body;KB category;Visibility;Workflow
VPN;<p>Use <b>Secure Client</b>.</p><script>x()</script><ol><li>Sign in</li></ol>;Wi-Fi;Public;Published
VPN;Print from home;Printing;Staff only;Published
Admin passwords;In the safe;password;Internal;Published
Old portal;Gone;wifi;;Retired
Timetables;See the app;Room Booking;;
"""


def live(project):
    return read_knowledge(Project(project).read(), starter_files())


def test_a_desk_replaces_the_samples_with_its_own_articles(project, run):
    own = "---\ntitle: Guests\ncategory: wifi\n---\nAsk at reception.\n"
    write_files(project, {"kb.csv": EXPORT, "data/articles/wifi/wifi-guest.md": own})

    said = run("import", "articles", "kb.csv", "--replace-samples")

    articles = live(project).articles
    assert articles.keys() == {"vpn", "printing-vpn", "timetables", "wifi-guest"}
    assert articles["vpn"].body == "Use **Secure Client**.\n\n1. Sign in"
    assert articles["printing-vpn"].about.audience == "staff"
    assert "line 4: the audience 'Internal'" in said
    assert "line 5: its Workflow is 'Retired'" in said
    assert (articles["timetables"].about.category, articles["timetables"].about.source) == ("", "Timetables")
    assert "GlobalProtect" in (project / "review/sample-articles/wifi/vpn.md").read_text()


def test_a_renamed_sample_is_still_a_sample(project, run):
    write_files(project, {"kb.csv": EXPORT})
    (project / "data/articles/blackboard").rename(project / "data/articles/moodle")
    run("import", "articles", "kb.csv", "--replace-samples")
    assert not [each.id for each in live(project).articles.values() if "university.example" in each.body]


def test_find_and_replace_makes_no_sample_the_desks_own_but_a_rewrite_does(project, run):
    for old, new in [
        ("university.example", "larch.example"),
        ("Blackboard", "Larch Learning Space"),
        ("eduroam", "LarchNet"),
    ]:
        for file, text in Replacement(old, new).changes(Project(project).read()).items():
            (project / file).unlink() if text is None else write_files(project, {file: text})
    rewritten = project / "data/articles/wifi/wifi-guest.md"
    last_line = rewritten.read_text().splitlines()[-1]
    rewritten.write_text(
        rewritten.read_text().replace(last_line, "Porters hand out day passes at every lodge.")
    )
    write_files(project, {"kb.csv": EXPORT})

    run("import", "articles", "kb.csv", "--replace-samples")

    assert live(project).articles.keys() == {"vpn", "printing-vpn", "timetables", "wifi-guest"}


def test_the_samples_of_earlier_releases_are_samples_too():
    released = (STARTER / "bot/editions/earlier_samples/print-credit.md").read_text()
    files = {"data/articles/credit.md": released.replace("university.example", "larch.example")}

    assert samples.sample_articles(files) == list(files)


def test_a_sample_with_the_fewer_questions_of_an_earlier_release_is_still_a_sample():
    file = "data/articles/password/mfa-setup.md"
    text = starter_files()[file]
    first_question = text.splitlines(keepends=True)[text.splitlines().index("questions:") + 1]

    assert samples.sample_articles({file: text.replace(first_question, "")}) == [file]


def test_the_list_of_samples_is_that_of_the_starter():
    listed = (STARTER / "bot/editions/samples.txt").read_text()
    assert listed == samples.digests(), "run `.venv/bin/python -m bot.editions.samples`"


def test_a_desks_own_articles_are_no_samples_when_the_starter_is_its_project(monkeypatch):
    own = {
        "data/articles/own.md": "---\ntitle: Guests\n---\nAsk at reception.\n",
        "data/articles/earlier.md": "---\ntitle: Mail\nsource: mail.md\n---\nSee it.university.example.\n",
    }
    files = {**starter_files(), **own}
    monkeypatch.setattr(samples, "starter_files", lambda: files)

    assert {file for file in files if file.startswith("data/articles/")} - set(
        samples.sample_articles(files)
    ) == own.keys()


def test_a_second_import_adds_no_duplicate_and_keeps_an_edit(project, run):
    write_files(project, {"kb.csv": EXPORT})
    command = ("import", "articles", "kb.csv", "--replace-samples", "--add-categories")
    run(*command)
    edited = project / "data/articles/wifi/vpn.md"
    edited.write_text(edited.read_text() + "Edited.")

    assert "0 added, 0 replaced, 0 removed, 3 already there" in run(*command)
    assert edited.read_text().endswith("Edited.")
    assert live(project).categories["room_booking"].title == "Room Booking"
    assert (project / "data/categories.yml").read_text().startswith("# ")
    assert "1 replaced" in run(*command, "--force")


def test_the_samples_stay_when_nothing_can_replace_them(project, run):
    write_files(project, {"kb.csv": "Title,Body\nVPN,\n"})
    assert "no body" in run("import", "articles", "kb.csv", "--replace-samples", fails=True)
    assert Project(project).read() == starter_files()


def test_a_folder_of_markdown_keeps_its_links(project, run):
    pages = {
        "kb/Wi-Fi/Café setup.md": "# Wi-Fi in the café\r\nSee [printing](../queue.md).\r\n",
        "kb/queue.md": "---\nTitle: Queues\ncategory: printing\nby: Kim\nquestions: [job stuck]\n---\nWait.",
        "kb/Wi-Fi/plan.md": "---\ndraft: true\n---\nSecret",
        "kb/Wi-Fi/broken.md": "---\ntitle: [\n---\nText",
    }
    write_files(project, pages)

    said = run("import", "articles", "kb", "--replace-samples")

    articles = live(project).articles
    assert articles.keys() == {"Cafe-setup", "queue"}
    assert articles["Cafe-setup"].about.title == "Wi-Fi in the café"
    assert articles["Cafe-setup"].body == "See [printing](/help/queue)."
    assert articles["queue"].about.questions == ("job stuck",)
    assert "Wi-Fi/broken.md" in said
