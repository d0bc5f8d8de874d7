"""Only a linked private chat gets anything."""

import asyncio

from homeassistant.core import Context
from homeassistant.exceptions import ServiceValidationError, Unauthorized
import pytest


async def start_for(tars, name):
    link = (await tars.act("link_chat", person=f"person.{name}"))["link"]
    assert link.startswith("https://t.me/house_bot?start=")
    return f"/start {link.partition('=')[2]}"


async def test_a_link_works_once_and_the_chat_is_kept(tars, cloud):
    start = await start_for(tars, "ada")
    first, second = cloud.telegram.chat(1), cloud.telegram.chat(2)
    assert (await first.ask(start)).startswith("Hello, Ada.")
    second.write(start)
    await tars.reload()
    assert await first.ask("who am I?") == "You're Ada."
    assert not second.calls


async def test_strangers_groups_and_old_links_get_nothing_at_all(
    tars, ada, cloud, hass
):
    telegram = cloud.telegram
    await ada.ask("remind me in one second to stretch")
    await ada.next()
    late, stranger = telegram.chat(3), telegram.chat(4)
    group = telegram.chat(-5, "supergroup", ada.id)
    expired = await start_for(tars, "bob")
    await asyncio.sleep(15 * 60)
    late.write(expired)
    group.write(await start_for(tars, "bob"))
    for chat in (late, stranger, group):
        for text in ("/start", "/start é", "turn off the boiler"):
            chat.write(text)
        chat.speak(b"OggS", 2)
        chat.press("Got it", ada.messages[-1])
    await asyncio.sleep(10)

    assert late.calls == stranger.calls == group.calls == telegram.waiting == []
    assert tars.state("switch.boiler") == "on"
    assert len(await tars.items("due")) == len(await tars.turns()) == 1


@pytest.mark.parametrize("how", ["unlinked", "deactivated", "replaced"])
async def test_a_chat_that_is_no_longer_theirs_is_shut_out(
    tars, ada, people, hass, how
):
    if how == "unlinked":
        await tars.act("unlink_chat", person="person.ada")
        await tars.reload()
    elif how == "deactivated":
        await hass.auth.async_deactivate_user(people["Ada"])
    else:
        await tars.link("Ada", 12)
    ada.calls.clear()
    ada.write("turn off the boiler")
    await asyncio.sleep(10)
    assert not ada.calls
    assert tars.state("switch.boiler") == "on"


async def test_only_an_administrator_makes_a_link(tars, people, hass):
    with pytest.raises(Unauthorized):
        await hass.services.async_call(
            "tars", "link_chat", {"person": "person.ada"}, True,
            Context(user_id=people["Bob"].id), return_response=True,
        )  # fmt: skip


async def test_with_no_token_the_error_says_where_to_enter_one(home, people):
    await home.start()
    with pytest.raises(ServiceValidationError, match="Reconfigure"):
        await home.act("link_chat", person="person.ada")
