"""A way into the house takes trust, and a Confirm button."""

import asyncio

import pytest

from tests.clock import until

DOOR = "lock.front_door"


@pytest.fixture
async def asked(tars, ada):
    await tars.act("grant_trust", person="person.ada", entity_id=DOOR, phone_tap=False)
    assert await ada.ask("unlock the front door") == "Unlock Front door?"
    return ada.messages[-1]


async def test_without_trust_there_is_no_button(tars, ada):
    assert "know and trust" in await ada.ask("unlock the front door")
    assert not ada.messages[-1].buttons


async def test_the_button_works_once_and_only_for_them(tars, ada, bob, asked):
    data = asked.buttons["Confirm"]
    bob.press("Confirm", asked)
    assert await ada.ask("is the front door locked?") == "Yes, Front door is locked."

    ada.press("Confirm")
    assert await ada.next() == "Unlocked."
    assert (asked.text, asked.buttons) == ("Unlock Front door?\n\nConfirmed.", {})
    await tars.call("lock.lock", DOOR)
    await ada.ask("unlock the front door")
    ada.press("Confirm", asked, data=data)
    await asyncio.sleep(10)
    assert tars.state(DOOR) == "locked"


@pytest.mark.parametrize("what", ["refused", "written", "late", "restart", "withdrawn"])
async def test_anything_else_leaves_it_locked(tars, ada, asked, what):
    data = asked.buttons["Confirm"]
    if what == "refused":
        ada.press("Refuse")
    elif what == "written":
        assert "Press Confirm" in await ada.ask("yes")
        await ada.ask("no, cancel that")
    elif what == "late":
        await asyncio.sleep(46)
    elif what == "restart":
        await tars.reload()
    else:
        await tars.act("revoke_trust", person="person.ada")
    ada.press("Confirm", asked, data=data)
    assert "Unlocked" not in await ada.next()
    await until(lambda: not asked.buttons, 60)
    assert tars.state(DOOR) == "locked"


async def test_a_grant_with_no_phone_is_tapped_in_the_chat(tars, ada, people, cloud):
    await tars.act("grant_trust", person="person.ada", entity_id=DOOR)
    cloud.telegram.go_down()
    assert "can't reach" in await tars.type("unlock the front door", user=people["Ada"])
    cloud.telegram.fault = None
    await asyncio.sleep(31)
    assert len(ada.messages) == 1

    asking = asyncio.create_task(tars.type("unlock the front door", user=people["Ada"]))
    await ada.next()
    ada.press("Confirm")
    assert await asking == "Confirm that on your phone. Unlocked."
