"""A desk whose articles have only a title and a body, as an import leaves them."""

import asyncio
import shutil

import pytest

from bot.editions.project import write_files
from bot.understanding.search import Question, search
from bot.understanding.worker import Worker
from tests.support.bots import API_TOKEN, copy_of, labels, linked, running_bot

FILLER = "The research computing team looks after this service and reviews it each year. " * 4
PAGES = {
    "jobs": f"""Run jobs on the cluster

Jobs run through the Slurm scheduler.

1. Write a script that starts with `#!/bin/bash`.
2. Submit it with `sbatch job.sh`.
3. Watch the queue with `squeue --me`.

## Time limits

{FILLER}

| Partition | Longest job |
|---|---|
| short | 4 hours |
| marathon | 28 days |

## Cancelling a job

{FILLER} To stop a running job, use:

```
scancel 12345
```

## Errors

{FILLER} "QOSMaxGRESPerUser" means that you already use four GPUs.
""",
    "git": """Host code on the campus GitLab

Every push sends your commits to gitlab.university.example. Files over 50 MB need Git LFS.

## Repeated prompts

If your client asks for your passphrase on every push, add the key to `ssh-agent`.
""",
    "mount": f"""Mount your research folder

## Windows

{FILLER} Choose Map Network Drive in Explorer.

## macOS

{FILLER} Choose Connect to Server in the Finder.
""",
    "storage": "Research storage\n\nEach group gets 5 TB of backed-up storage. Scratch is never backed up.",
    "restore": "Restore deleted files\n\nSnapshots in the `.zfs` folder keep deleted files for 30 days.",
    "journals": "Read library journals from home\n\nPut proxy.university.example in front of the journal's address.",
    "python": "Install Python packages\n\nMake a Python environment, and install packages into it.",
    "julia": "Install Julia packages\n\nMake a Julia environment, and install packages into it.",
    "matlab": "Use MATLAB\n\nLoad the module with `module load matlab`.",
    "notebooks": "Run Jupyter notebooks\n\nSign in at hub.university.example to run notebooks in a browser.",
    "transfer": "Transfer large data sets\n\nUse Globus to move terabytes between sites.",
    "account": "Get a cluster account\n\nYour supervisor must sponsor your account on the cluster.",
}
FOR_STAFF = "Recharge compute time to a grant\n\nQuote the cost centre ZEBRA-77 to recharge compute time."


def as_file(name, page, more=""):
    title, _, body = page.partition("\n\n")
    return f"---\ntitle: {title}\nsource: docs/{name}.md\n{more}---\n{body}\n"


@pytest.fixture(scope="module")
async def desk(published, tmp_path_factory, worker):
    project, home = copy_of(published, tmp_path_factory.mktemp("imported"))
    shutil.rmtree(project.folder / "data/articles")
    files = {f"data/articles/{name}.md": as_file(name, page) for name, page in PAGES.items()}
    files["data/articles/recharge.md"] = as_file("recharge", FOR_STAFF, "audience: staff\n")
    write_files(project.folder, files)
    async with running_bot(project, home, worker) as bot:
        await bot.core.publisher.publish()
        await bot.core.edition.refresh()
        yield bot


async def over_rest(desk, text):
    message = {"sender": text, "message": text}
    (reply,) = (await desk.http.post(f"/webhooks/rest/webhook?token={API_TOKEN}", json=message)).json()
    return reply


@pytest.mark.parametrize(
    ("question", "words", "anchor"),
    [
        ("how do I submit a job to the cluster", "2. Submit it with sbatch job.sh.", ""),
        ("what is the longest job on the marathon partition", "28 days", "#time-limits"),
        ("what is the command to cancel a running job", "scancel 12345", "#cancelling-a-job"),
        ("job pending with QOSMaxGRESPerUser", "already use four GPUs", "#errors"),
    ],
)
async def test_each_question_on_a_page_gets_its_own_passage(desk, question, words, anchor):
    reply = await over_rest(desk, question)

    assert reply["certainty"] == "sure"
    assert words in reply["text"]
    assert not set("`|*") & set(reply["text"])
    assert reply["articles"][0] == {
        "id": "jobs",
        "title": "Run jobs on the cluster",
        "url": f"{desk.url}/help/jobs{anchor}",
        "source": "docs/jobs.md",
    }


async def test_a_title_finds_its_page(desk):
    for name, page in PAGES.items():
        reply = await desk.chat().say(page.partition("\n")[0].lower())
        assert (linked(reply)[0], reply.certainty) == (name, "sure")


async def test_a_typo_is_read_as_the_articles_word(desk):
    assert "/help/restore" in (await desk.http.get("/help", params={"q": "snapshhots"})).text


@pytest.mark.parametrize("question", ["my monitor is flickering", "the projector has no sound"])
async def test_what_no_article_covers_gets_a_person_and_not_the_nearest_article(desk, question):
    reply = await over_rest(desk, question)

    assert "articles" not in reply
    assert reply["buttons"][0]["title"] == "Talk to a person"


@pytest.mark.parametrize("choice", ["2", "the second one"])
async def test_possibilities_are_offered_when_unsure_and_one_can_be_typed(desk, choice):
    chat = desk.chat()
    offer = await chat.say("problem with packages")
    assert (offer.certainty, set(linked(offer))) == ("unsure", {"python", "julia"})
    assert "not sure" in offer.text

    answer = await chat.say(choice)

    assert (answer.certainty, linked(answer)) == ("sure", linked(offer)[1:])


@pytest.mark.parametrize(
    ("question", "article"),
    [
        ("how do I read library journals from home?", "journals"),
        ("my git client asks for my passphrase every time I push", "git"),
        ("if my job goes past the time limit, does that stop it or do I keep the node?", "jobs"),
    ],
)
async def test_neither_a_signpost_nor_a_recipe_takes_what_an_article_answers(desk, question, article):
    assert linked(await desk.chat().say(question))[0] == article


async def test_a_question_after_possibilities_may_be_about_any_of_them(desk):
    chat = desk.chat()
    assert linked(await chat.say("problem with packages")) == ["python", "julia"]

    assert linked(await chat.say("can it handle .jl files?"))[:1] == ["julia"]


async def test_a_reminder_about_an_articles_subject_is_still_a_reminder(desk):
    reply = await desk.chat().say("remind me tomorrow at 9am to install Julia packages")

    assert not reply.links
    assert "install Julia packages" in reply.text


async def test_a_follow_up_is_answered_from_the_same_page_and_a_new_question_is_not(desk):
    chat = desk.chat()
    await chat.say("how do I submit a job to the cluster")

    assert "scancel 12345" in (await chat.say("ok and how do I stop it?")).steps
    assert linked(await chat.say("is scratch storage backed up"))[0] == "storage"
    assert (await chat.say("my monitor is flickering")).certainty != "sure"


async def test_someone_stuck_on_a_step_is_shown_it_and_asked_what_happens(desk):
    chat = desk.chat()
    await chat.say("how do I submit a job to the cluster")

    reply = await chat.say("I'm stuck on step 3")

    assert reply.steps == "3. Watch the queue with `squeue --me`."
    assert "Talk to a person" in labels(reply)


async def test_a_step_that_the_page_does_not_have_is_asked_about(desk):
    chat = desk.chat()
    await chat.say("how do I submit a job to the cluster")

    reply = await chat.say("I'm stuck on step 7")

    assert (reply.steps, "what you were doing" in reply.text) == ("", True)


async def test_another_device_gets_its_own_section_of_the_page(desk):
    chat = desk.chat()
    await chat.say("how do I mount my research folder on windows")

    reply = await chat.say("and on a mac?")

    assert ("Finder" in reply.steps, "Explorer" in reply.steps) == (True, False)


async def test_an_answer_that_did_not_help_is_never_given_again(desk):
    chat = desk.chat()
    first = await chat.say("how do I submit a job to the cluster")

    second = await chat.press("That didn't help")

    assert second.steps
    assert "sbatch job.sh" in first.steps
    assert "sbatch job.sh" not in second.steps


async def test_a_staff_passage_reaches_no_student(desk):
    question = "which cost centre do I quote to recharge compute time to a grant"
    parsed = await desk.http.post(f"/model/parse?token={API_TOKEN}", json={"text": question})
    page = await desk.http.get("/help", params={"q": question})
    replies = [(await desk.chat(access).say(question)).as_text() for access in ("anonymous", "student")]

    assert not any("ZEBRA" in text or "help/recharge" in text for text in (parsed.text, page.text, *replies))
    assert "ZEBRA-77" in (await desk.chat("staff").say(question)).steps


async def test_a_busy_bot_answers_without_the_reranker(desk, monkeypatch):
    monkeypatch.setattr("bot.runtime.turns._MOST_TURNS_WHEN_QUIET", 0)
    monkeypatch.delattr(type(desk.core.worker), "encode_large")

    assert (await desk.chat().say("problem with packages")).certainty == "unsure"


@pytest.mark.parametrize(("seconds", "reranks"), [(3600, False), (0, True)])
async def test_reranking_stays_off_for_a_moment_after_a_crowd(desk, monkeypatch, seconds, reranks):
    monkeypatch.setattr("bot.runtime.turns._BUSY_SECONDS", seconds)
    monkeypatch.setattr(desk.core.turns, "_busy_until", 0.0)

    await asyncio.gather(*(desk.chat().say("how do I use MATLAB") for _ in range(12)))

    assert desk.core.turns.is_quiet == reranks


async def test_two_problems_are_told_apart_without_categories(desk):
    reply = await desk.chat().say("how do I restore deleted files, and also how do I use MATLAB")
    assert (linked(reply)[0], labels(reply)[-1]) == ("restore", "Also: Use MATLAB")


async def test_an_empty_chat_suggests_what_the_desk_s_own_articles_answer(desk):
    *questions, reminder = desk.core.knowledge.wording.say("widget.examples").splitlines()

    assert (len(questions), reminder.startswith("Remind me")) == (3, True)
    for question in questions:
        assert (await desk.chat("anonymous").say(question)).links[0].title == question
        assert question in (await desk.http.get("/")).text


async def test_a_follow_up_that_turns_on_a_word_goes_to_the_article_that_has_it(desk):
    chat = desk.chat()
    await chat.say("how do I install Julia packages")
    assert linked(await chat.say("what about python"))[0] == "python"


@pytest.mark.parametrize("pronoun", ["it", "his"])
async def test_a_follow_up_with_a_pronoun_stays_with_its_article(desk, pronoun):
    chat = desk.chat()
    await chat.say("how do I submit a job to the cluster")

    # Only the page on deleted files has this word.
    assert linked(await chat.say(f"ok and how do I delete {pronoun}?"))[0] == "jobs"


async def test_a_follow_up_s_own_meaning_chooses_the_passage(desk):
    chat = desk.chat()
    await chat.say("what is the longest job on the marathon partition")

    assert (await chat.say("how do I terminate it?")).links[0].url.endswith("#cancelling-a-job")


async def test_reranking_finds_an_article_that_shares_no_word_with_the_question(desk):
    index, question = desk.core.edition.current.index, Question("accessing JSTOR off campus", "student")

    first_pass = await search(desk.core.worker, index, question, rerank=False)
    reranked = await search(desk.core.worker, index, question)

    assert not first_pass.likely
    assert reranked.likely[0].article.id == "journals"


async def test_articles_with_one_title_are_linked_once(start_bot):
    bot = await start_bot()
    page = "Tape backups\n\nThe tape backups run on day {} of the month."
    write_files(
        bot.core.project.folder, {f"data/articles/tape{n}.md": as_file(n, page.format(n)) for n in (1, 2, 3)}
    )
    await bot.core.publisher.publish()
    await bot.core.edition.refresh()

    reply = await bot.chat().say("when do the tape backups run")

    assert [link.title for link in reply.links] == ["Tape backups"]


async def test_a_search_does_not_wait_to_be_reranked_while_the_worker_is_down(desk):
    index = desk.core.edition.current.index

    found = await search(Worker(), index, Question("restore deleted files", "student"))

    assert [hit.article.id for hit in found.likely] == ["restore"]


async def test_a_desk_is_reranked_only_while_it_is_small_enough_for_the_large_encoder(desk, monkeypatch):
    async def is_reranked_after_an_edit(limit):
        monkeypatch.setattr("bot.editions.vectors._MOST_CHARACTERS", limit)
        write_files(
            desk.core.project.folder, {f"data/articles/a{limit}.md": as_file(limit, f"Room {limit}\n\nShut.")}
        )
        await desk.core.publisher.publish()
        await desk.core.edition.refresh()
        found = await desk.core.search(Question("problem with packages", "student"))
        assert {hit.article.id for hit in found.likely} == {"python", "julia"}
        return found.reranked

    assert not await is_reranked_after_an_edit(1000)
    assert await is_reranked_after_an_edit(1_000_000)
