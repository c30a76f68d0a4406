import pytest

from bot.settings import Settings
from bot.store.opening import open_database


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_url(request):
    return request.getfixturevalue("postgresql").new_database() if request.param == "postgresql" else None


@pytest.fixture
async def db(empty_url, tmp_path):
    async with open_database(Settings(database_url=empty_url), tmp_path / "home") as db:
        yield db
