"""Whatever comes in gets an answer or a named error, and breaks nothing."""

import asyncio
from dataclasses import fields
import random
import tracemalloc

from homeassistant.exceptions import HomeAssistantError, ServiceValidationError
from homeassistant.util.ssl import get_default_no_verify_context
from hypothesis import given
from hypothesis import strategies as st
import probatio
import pytest
from wyoming.event import Event

from custom_components.tars.link import protocol
from tests.standins.base import HOST

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=3,
)
ODD = (
    *(
        None,
        True,
        0,
        -1,
        1.5,
        2**63,
        -(2**63),
        1e308,
        "",
        " ",
        "all",
        "me",
        "real",
        "0",
    ),
    *(
        "x" * 5000,
        "{{ 1 }}",
        "'; --",
        "%_\\",
        "\0",
        "Zoë 😀",
        "person.cy",
        "2027-13-45",
    ),
    *([], [1], ["a"], [2**63], {}, {"hours": 1e30}),
)


@given(st.sampled_from(sorted(protocol.MESSAGES)), st.data())
def test_any_event_is_a_message_or_a_named_error(kind, data):
    names = [one.name for one in fields(protocol.MESSAGES[kind])]
    given = data.draw(st.fixed_dictionaries({}, optional=dict.fromkeys(names, JSON)))
    try:
        message = protocol.decode(Event(kind, given, data.draw(st.binary(max_size=4))))
    except protocol.ProtocolError as err:
        assert str(err)  # noqa: PT017
    else:
        assert isinstance(message, protocol.MESSAGES[kind])


async def test_no_event_from_a_satellite_leaves_its_room_stuck(spoken, room):
    chance = random.Random(0)
    numbers = (0, -1, 1, 10**6, 2**70)
    of_type = {
        int: numbers,
        int | None: numbers,
        float: (-1.0, 1e308, float("nan")),
        float | None: (None,),
    }
    of_type |= {bool: (False,), list[str]: ([],), bytes: (b"", b"ab", bytes(1024))}
    of_type |= {kind: list(kind) for kind in (protocol.Verdict, protocol.Sensitivity)}
    for _ in range(300):
        kind = chance.choice(list(protocol.MESSAGES.values()))
        values = {
            f.name: chance.choice(of_type.get(f.type, ("", "x" * 300)))
            for f in fields(kind)
        }
        try:
            room.satellite.report(kind(**values))
        except protocol.ProtocolError:
            continue
        await asyncio.sleep(0.02)
    await asyncio.sleep(30)
    await spoken.reload()
    await spoken.idle()

    assert (await spoken.ask("Is the boiler on?")) == "Yes, Boiler is on."


def _guesses(chance, schema):
    names = [
        str(key)
        for key in getattr(schema, "schema", ())
        if str(key) not in ("id", "type")
    ]
    return {name: chance.choice(ODD) for name in names if chance.random() < 0.7}


@pytest.mark.logs_an_error
async def test_no_command_of_the_panel_fails_unexplained(home, hass, log_in, caplog):
    await home.start()
    client, chance = await log_in("Cy", "system-admin"), random.Random(0)
    commands = {
        k[5:]: v[1]
        for k, v in hass.data["websocket_api"].items()
        if k.startswith("tars/")
    }
    for name, schema in commands.items():
        for _ in range(60 if schema else 1):
            fields = _guesses(chance, schema)
            reply = await client.ask(name, **fields)
            assert not (
                isinstance(reply, dict) and reply.get("code") == "unknown_error"
            ), (name, fields)

    assert len(commands) > 20
    assert not [record.message for record in caplog.records if record.exc_info]


async def test_no_action_fails_unexplained(home, hass, people):
    await home.start()
    chance, refused = random.Random(0), 0
    for name, action in hass.services.async_services_for_domain("tars").items():
        wanted = action.supports_response.value != "none"
        names = [
            str(key)
            for key in getattr(action.schema, "schema", ())
            if not str(key).endswith("_id")
        ]
        for _ in range(150):
            data = {
                one: chance.choice(ODD)
                for one in chance.sample(names, min(len(names), chance.randint(1, 3)))
            }
            try:
                await hass.services.async_call(
                    "tars", name, data, True, return_response=wanted
                )
            except HomeAssistantError, probatio.Invalid:
                refused += 1

    assert refused > 1000


@pytest.mark.parametrize(
    "text",
    [
        "TURN OFF THE BOILER",
        "  turn\toff the\u00a0boiler!\r\n",
        "Turn off the bóiler",
        "“Turn off the boiler”",
    ],
)
async def test_a_request_as_people_type_it_works_like_a_clean_one(home, text):
    await home.start()
    await home.type(text)

    assert home.state("switch.boiler") == "off"


async def test_an_automation_that_runs_away_is_stopped(home):
    await home.start()
    for _ in range(60):
        await home.act("run_task", instruction="What time is it?")

    with pytest.raises(ServiceValidationError, match="60 instructions"):
        await home.act("run_task", instruction="What time is it?")
    await asyncio.sleep(60)
    await home.act("run_task", instruction="What time is it?")


async def test_what_is_far_too_large_is_refused_in_little_memory(spoken):
    text = "turn off the boiler " * 2_000_000
    reader, writer = await asyncio.open_connection(
        HOST, spoken.room.port, ssl=get_default_no_verify_context()
    )
    tracemalloc.start()
    try:
        assert "too long" in await spoken.type(text)
        for action, data in (
            ("announce", {"message": text}),
            ("add_reminder", {"text": text, "when": "at nine"}),
        ):
            with pytest.raises((HomeAssistantError, probatio.Invalid), match=r"1,?000"):
                await spoken.act(action, **data)
        writer.write(b'{"type": "audio-chunk", "payload_length": 4000000000}\n')
        assert "1 MiB" in (await protocol.Wire(reader, writer).read()).text
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
        writer.close()

    assert peak < 3 * len(text)
    assert spoken.state("switch.boiler") == "on"
