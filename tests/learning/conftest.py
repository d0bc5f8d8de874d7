from datetime import timedelta
from types import SimpleNamespace

from homeassistant.util import dt as dt_util
import pytest

from custom_components.tars.journal import wakes


class Journal:
    """Past wakes, each with a sound of its own."""

    def __init__(self, home):
        self._home = home
        self._count = 0

    async def run(self, work):
        return await self._home.entry.runtime_data.databases[0].run(work)

    async def add(self, sequel=None, *, days_ago=1, person=None, count=1):
        def add(database):
            for _ in range(count):
                self._count += 1
                at = dt_util.utcnow() - timedelta(days=days_ago, minutes=-self._count)
                audio = self._count.to_bytes(2) * 800
                verdict = "accepted" if sequel else "rejected"
                wakes.insert(
                    database,
                    wakes.Wake("Kitchen", "hey TARS", verdict, 0.9, 0.5, audio, at),
                )
                if sequel:
                    wakes.follow(database, "Kitchen", at, person, wakes.Sequel(sequel))

        await self.run(add)

    async def all(self):
        rows = await self.run(lambda db: db.execute("SELECT * FROM wakes").fetchall())
        return [SimpleNamespace(**row) for row in rows]


@pytest.fixture
def journal(home):
    return Journal(home)


@pytest.fixture
async def admin(log_in):
    return await log_in("Cy", "system-admin")
