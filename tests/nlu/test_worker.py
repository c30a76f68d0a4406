import asyncio
import json
import socket
import sqlite3
import subprocess
from contextlib import closing

import numpy as np
import pytest

from bot.understanding.environment import cache_folder, worker_environment
from bot.understanding.parse_result import decode_vector
from bot.understanding.process import WorkerError, WorkerProcess
from tests.nlu.projects import nlu_yaml, train

FILES = {
    "data/nlu.yml": nlu_yaml(
        printing=["the printer is jammed", "my printer is offline", r"cannot print from C:\users"],
        wifi=["I cannot connect to eduroam", "eduroam keeps dropping"],
    ),
    "data/more/chat.yaml": "\ufeff"
    + nlu_yaml(out_of_scope=["tell me a joke"], parking=["where can I park my car"]).replace("\n", "\r\n"),
    "data/test_examples.yml": nlu_yaml(held_out=["never train on me"]).replace("nlu:", "test_examples:"),
}
TICKET = """[TICKET ID] - A Support Ticket was forwarded to you - RE: the printer is jammed

Dear all,

Thanks in advance for your help.

Kind regards,
[NAME]
Head of Wireless Networks | eduroam project
This message is confidential and meant only for the intended recipient."""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small")
    done = train(folder, FILES)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    return folder


@pytest.fixture(scope="module")
async def small(folder):
    worker = await WorkerProcess.start()
    await worker.ask("load", model=str(folder / "model.tar.gz"))
    yield worker
    await worker.stop()


async def intent_of(worker, text):
    return (await worker.ask("parse", text=text))["intent"]["name"]


def test_training_writes_nothing_into_the_project(folder):
    project = folder / "project"
    files = {path.relative_to(project).as_posix() for path in project.rglob("*") if path.is_file()}
    assert files == {"config.yml", *FILES}


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("paper is stuck in the printer", "printing"),
        ("prnter ofline", "printing"),
        (TICKET, "printing"),
        ("where do I park", "parking"),
        ("/parking the printer is jammed", "printing"),
        ("the printer is jammed \ud83d", "printing"),
        ("the printer is jammed. " * 5000, "printing"),
        ("tell me a joke", "nlu_fallback"),
        ("how tall is Mount Everest", "nlu_fallback"),
        ("a" + "(" * 9000, "nlu_fallback"),
    ],
    ids=lambda value: ascii(value[:30]),
)
async def test_it_understands(small, text, intent):
    assert await intent_of(small, text) == intent


async def test_the_ranking_holds_real_intents_and_leaves_room_for_off_topic(small):
    ranking = (await small.ask("parse", text="tell me a joke"))["intent_ranking"]

    assert {intent["name"] for intent in ranking} == {"printing", "wifi", "parking"}
    assert sum(intent["confidence"] for intent in ranking) < 0.2


@pytest.mark.parametrize("text", ["", " \n", "?!", "🙂"])
async def test_a_message_without_words_has_no_intent(small, text):
    assert (await small.ask("parse", text=text))["intent"] == {"name": "nlu_fallback", "confidence": 0}


async def test_a_result_does_not_depend_on_its_batch_mates(small):
    texts = ["eduroam is slow", "", TICKET, "hi", "no toner"] * 4
    alone = [await small.ask("parse", text=text) for text in texts]

    *together, failure = await asyncio.gather(
        *(small.ask("parse", text=text) for text in [*texts, 7]), return_exceptions=True
    )

    assert together == alone
    assert "must be a string" in str(failure)


async def test_a_mail_s_vector_leaves_out_its_boilerplate(small):
    parsed = decode_vector((await small.ask("parse", text=TICKET))["vector"])
    (embedded,) = map(decode_vector, await small.ask("embed", texts=["the printer is jammed"]))

    assert np.linalg.norm(parsed) == pytest.approx(1)
    assert parsed @ embedded == pytest.approx(1, abs=1e-5)


async def test_the_mark_of_a_masked_secret_is_not_searched_for(small):
    parsed = await small.ask("parse", text="it refuses [hidden] for [Hidden Network]")
    assert parsed["core_text"] == "it refuses for [Hidden Network]"


async def test_a_long_message_is_skimmed_but_stays_close_to_its_whole_text(small):
    text = (
        "i am in the library on the third floor, and the printer by the window is jammed with a lot of paper."
    )
    parsed = decode_vector((await small.ask("parse", text=text))["vector"])
    (as_a_question,) = map(decode_vector, await small.ask("embed", texts=[text]))
    (whole,) = map(decode_vector, await small.ask("embed", texts=[text], whole=True))

    assert parsed @ as_a_question == pytest.approx(1, abs=1e-5)
    assert 0.9 < parsed @ whole < 0.999


async def test_a_failed_load_keeps_the_old_model(small, tmp_path):
    (tmp_path / "broken.tar.gz").write_text("not a model")

    with pytest.raises(WorkerError, match="gzip"):
        await small.ask("load", model=str(tmp_path / "broken.tar.gz"))

    assert await intent_of(small, "my printer is offline") == "printing"


def start_worker(**variables):
    ours, theirs = socket.socketpair()
    environment = worker_environment()
    with ours, theirs:
        command = environment.command("nlu.worker", str(theirs.fileno()))
        process = subprocess.Popen(command, env=environment.variables | variables, pass_fds=[theirs.fileno()])
        return process, ours.makefile("rw", buffering=1)


def ask(line, request):
    print(request if isinstance(request, str) else json.dumps(request), file=line, flush=True)
    return json.loads(line.readline())


def test_offline_it_embeds_without_a_model_and_never_stores_a_message(folder, tmp_path):
    (tmp_path / "encoders").symlink_to(cache_folder() / "encoders")
    process, line = start_worker(DESKHAND_CACHE=str(tmp_path), HF_HUB_OFFLINE="1")

    with process, line:
        assert len(ask(line, {"id": 1, "op": "embed", "texts": ["one", "two"]})["result"]) == 2
        assert ask(line, {"id": 2, "op": "parse", "text": "hi"}) == {"id": 2, "error": "No model is loaded."}
        assert "JSON object" in ask(line, "not JSON")["error"]
        assert ask(line, {"id": 3, "op": "load", "model": str(folder / "model.tar.gz")})["result"] is None
        assert "result" in ask(line, {"id": 4, "op": "parse", "text": "a private matter"})

    with closing(sqlite3.connect(tmp_path / "encodings.sqlite")) as db:
        assert db.execute("SELECT count(*) FROM encodings").fetchone() == (2,)


def test_it_exits_when_the_socket_closes_during_a_load(folder):
    process, line = start_worker()

    with line:
        print(json.dumps({"id": 1, "op": "load", "model": str(folder / "model.tar.gz")}), file=line)

    assert process.wait(timeout=60) == 0


async def test_the_encoder_agrees_with_its_publisher_s_figures(small):
    texts = ["The weather is lovely today.", "It's so sunny outside!", "He drove to the stadium."]
    lovely, sunny, stadium = map(decode_vector, await small.ask("embed", texts=texts))

    assert [lovely @ sunny, lovely @ stadium] == pytest.approx([0.666, 0.105], abs=0.04)


async def test_the_large_encoder_agrees_with_its_publisher_s_figures(small):
    texts = ["It's so sunny outside!", "He drove to the stadium."]
    sunny, stadium = map(decode_vector, await small.ask("embed_large", texts=texts))
    lovely = decode_vector(await small.ask("encode_large", text="The weather is lovely today."))

    assert [lovely @ sunny, lovely @ stadium] == pytest.approx([0.682, 0.049], abs=0.03)
