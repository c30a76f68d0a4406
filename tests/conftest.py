import os
import shutil
import socket
from collections import Counter
from contextlib import AsyncExitStack
from unittest import mock

import pytest
import structlog
from filelock import FileLock
from hypothesis import HealthCheck, settings

from bot.editions.project import Project, copy_starter, model_fingerprint
from bot.editions.publishing import Publisher
from bot.editions.training import train_model
from bot.settings import Settings
from bot.store.editions import add_model
from bot.store.opening import open_database
from bot.understanding.worker import Worker
from tests.support.bots import copy_of, running_bot

pytest_plugins = ["tests.support.browser", "tests.support.postgresql", "tests.support.site"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# By default a logged exception prints every frame's variables, which takes many seconds with a bot among them.
structlog.get_config()["processors"][-1].exception_formatter = structlog.dev.plain_traceback

# A developer's own desk must never be what the tests write to.
for name in [name for name in os.environ if name.startswith("DESKHAND_") and name != "DESKHAND_CACHE"]:
    del os.environ[name]


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """One process trains the starter, which takes minutes, while the others run the files that need no model.

    Otherwise the longest files go first, so that all processes finish together.
    """
    sizes = Counter(item.path for item in items)
    need_the_model = {item.path for item in items if {"published", "database_url"} & {*item.fixturenames}}
    first = max(sorted(need_the_model), key=sizes.get, default=None)
    items.sort(
        key=lambda item: (item.path != first, item.path in need_the_model, -sizes[item.path], item.path)
    )


def pytest_sessionfinish(session):
    """CI installs every program that a test needs, so a skip there means that something went untested."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def only_this_machine():
    """A saved feed is polled at once, and no test may reach beyond the servers that it started."""
    look_up = socket.getaddrinfo

    def locally(host, *arguments, **options):
        if host not in (None, "localhost", b"localhost", "::1") and not str(host).startswith("127."):
            raise socket.gaierror(socket.EAI_NONAME, "tests look up no names")
        return look_up(host, *arguments, **options)

    with mock.patch("socket.getaddrinfo", locally):
        yield


@pytest.fixture(scope="session")
async def worker():
    """One worker for all bots that run the starter's model, as loading it takes seconds."""
    async with Worker(timeout=300) as worker:
        yield worker


@pytest.fixture(scope="session")
async def published(request, tmp_path_factory, worker):
    """A folder with `project` and `home`, where the starter is published. Use `copy_of` to get your own."""
    folder = tmp_path_factory.mktemp("published")
    copy_starter(folder / "project")
    # Without them, publishing does not start a second worker to score the model.
    (folder / "project/data/test_examples.yml").unlink()
    (folder / "project/data/test_questions.yml").unlink()
    files = Project(folder / "project").read()
    kept = request.config.cache.mkdir("models") / model_fingerprint(files)
    with FileLock(kept.with_name("lock")):
        if not kept.exists():
            kept.write_bytes(await train_model(files))
    (folder / "home/models").mkdir(parents=True)
    shutil.copy(kept, folder / f"home/models/{kept.name}.tar.gz")
    await publish_starter(folder, worker)
    return folder


async def publish_starter(folder, worker, database_url=None):
    (model,) = (folder / "home/models").iterdir()
    async with open_database(Settings(database_url=database_url), folder / "home") as db:
        await db.write(add_model, model.name.removesuffix(".tar.gz"), model.read_bytes())
        await Publisher(db, worker, Project(folder / "project"), folder / "home").publish()


@pytest.fixture
async def postgresql_url(postgresql, published, worker):
    """A new PostgreSQL database in which the starter is published. Bots that are given it are replicas."""
    url = postgresql.new_database()
    await publish_starter(published, worker, url)
    return url


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    """Runs a test on both databases: `start_bot(DESKHAND_DATABASE_URL=database_url)`."""
    return request.getfixturevalue("postgresql_url") if request.param == "postgresql" else ""


@pytest.fixture(scope="session")
async def bot(published, tmp_path_factory, worker):
    """A bot with default settings, shared by all tests that need nothing more than a new conversation."""
    async with running_bot(*copy_of(published, tmp_path_factory.mktemp("bot")), worker) as bot:
        yield bot


@pytest.fixture
async def start_bot(published, tmp_path_factory, worker):
    """Starts bots of the test's own, each in a fraction of a second, with the given DESKHAND_* variables."""
    async with AsyncExitStack() as stack:

        async def start(**environment):
            folder = tmp_path_factory.mktemp("bot")
            # Each copy has the model, and a run makes hundreds.
            stack.callback(shutil.rmtree, folder, ignore_errors=True)
            project, home = copy_of(published, folder)
            return await stack.enter_async_context(running_bot(project, home, worker, **environment))

        yield start
