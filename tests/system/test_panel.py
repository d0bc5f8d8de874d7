"""Each page's main flow, in Chromium inside Home Assistant's own frontend.

With TARS_SCREENSHOTS set to a folder, every page that is checked is also pictured there.
"""

import base64
from datetime import UTC, datetime
import json
import os
from pathlib import Path
import re
import shutil
import signal
import subprocess

import aiohttp
import numpy as np
from playwright.async_api import async_playwright, expect
import pytest
import pytest_socket
import soundfile

from custom_components.tars.learning.judge import TESTS
from demo.home_assistant import Api
from demo.processes import HOST, ROOT, free_port, program
from demo.sound import RATE, VirtualSoundCard
from tars_satellite.wake import library, parcel
from tests.standins import past
from tests.standins.models import Call, Model
from tests.standins.room import sound
from tests.standins.telegram import Telegram
from tests.system.test_whole import after_wake_word

pytestmark = [pytest.mark.timeout(300), pytest.mark.usefixtures("socket_enabled")]
MARKUP = "<img src=x onerror=alert(1)> & <b>figs</b>"
PHONE, DESKTOP = {"width": 390, "height": 800}, {"width": 1280, "height": 800}
expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    stored = folder / "config/tars"
    past.add_voices(
        stored, past.add_turns(stored, 600, days=29), ["voice_aaaa", "voice_bbbb"]
    )
    past.add_wakes(stored)
    soundfile.write(folder / "microphone.wav", np.pad(sound("time"), 2 * RATE), RATE)
    pytest_socket.enable_socket()
    command = [
        ROOT / "script/demo",
        "--virtual-sound",
        "--dir",
        folder,
        "--port",
        str(free_port()),
    ]
    own = {"TZ": "Asia/Tokyo", "VOICE_MODEL": "off"}
    inherited = {
        k: v for k, v in os.environ.items() if not k.endswith(("_API_KEY", "_URL"))
    }
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=inherited | own
    ) as process:
        try:
            assert any(line.startswith("Ready") for line in process.stdout)
            yield folder
        finally:
            process.send_signal(signal.SIGTERM)
    log = (folder / "logs/home-assistant.log").read_text()
    assert "Detected blocking call" not in log
    assert "Traceback" not in log


@pytest.fixture
async def api(demo):
    async with aiohttp.ClientSession() as session:
        yield Api(session, **json.loads((demo / "demo.json").read_text()))


@pytest.fixture
async def page(demo, api):
    """A phone, in another time zone than the house's. It may ask nothing of the outside."""
    flags = [
        "--disable-background-networking",
        "--disable-component-update",
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={demo}/microphone.wav%noloop",
    ]
    tokens = {
        "access_token": api.token,
        "hassUrl": api.url,
        "clientId": None,
        "expires": 4e12,
    }
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=flags
        )
        page = await browser.new_page(
            base_url=api.url,
            viewport=PHONE,
            timezone_id="Europe/Oslo",
            service_workers="block",
        )
        await page.add_init_script(
            f"localStorage.hassTokens = {json.dumps(json.dumps(tokens))}"
        )
        problems = []
        page.on(
            "request",
            lambda one: (
                HOST in one.url
                or one.url.startswith("data:")
                or problems.append(one.url)
            ),
        )
        page.on(
            "pageerror",
            lambda error: "tars.js" in (error.stack or "") and problems.append(error),
        )
        page.on(
            "dialog",
            lambda dialog: (
                dialog.accept() if dialog.type == "confirm" else problems.append(dialog)
            ),
        )
        yield page
        await browser.close()
    assert not problems


async def look_over(page, name, within="tars-panel"):
    """Have axe find nothing serious, and nothing spill sideways, in both themes."""
    await page.add_script_tag(path=ROOT / "frontend/node_modules/axe-core/axe.min.js")
    folder = os.environ.get("TARS_SCREENSHOTS")
    looks = [(DESKTOP, "dark"), (PHONE, "light")]
    for size, scheme in (
        [(DESKTOP, "light"), (PHONE, "dark"), *looks] if folder else looks
    ):
        await page.set_viewport_size(size)
        await page.emulate_media(color_scheme=scheme)
        await page.wait_for_function(
            "dark => document.querySelector('home-assistant').hass.themes.darkMode === dark",
            arg=scheme == "dark",
        )
        found = await page.locator(within).evaluate(
            "async part => (await axe.run(part, {resultTypes: ['violations']})).violations"
        )
        if folder:
            await page.screenshot(
                path=Path(folder) / f"{name}-{size['width']}-{scheme}.png"
            )
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        assert not [
            (one["id"], one["nodes"][0]["html"], one["nodes"][0]["failureSummary"])
            for one in serious
        ]
        assert await page.locator(within).evaluate(
            "part => [part, ...part.shadowRoot.children].every(one => one.scrollWidth <= one.clientWidth || !one.clientWidth)"
        )


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def test_one_can_type_talk_and_follow_a_room(page, demo):
    await page.goto("/tars")
    said, heard = page.locator(".caption .said"), page.locator(".caption .heard")
    await page.get_by_label("Ask TARS").fill("Is the boiler on?")
    await page.keyboard.press("Enter")
    await expect(said).to_have_text("Yes, Boiler is on.")

    await button(page, "Talk").click()
    await expect(heard).to_contain_text("time")
    await expect(said).to_have_text(re.compile(r"It('s| is) (\d|noon|midnight)"))
    # The follow-up window opens only once the browser has played the reply.
    await expect(page.get_by_role("img", name="TARS is listening")).to_be_visible()
    await look_over(page, "talk")

    await page.get_by_label("Room to follow").select_option(label="Kitchen")
    await button(page, "Fill the screen").click()
    card = VirtualSoundCard(
        Path(json.loads((demo / "state.json").read_text())["sound_card"])
    )
    await card.say(after_wake_word("boiler").tobytes())
    await expect(heard).to_contain_text("boiler")
    assert (await page.locator(".stage").bounding_box())["width"] >= PHONE["width"]


async def test_the_face_rests_when_hidden_or_asked_to_be_still(page):
    await page.add_init_script(
        """const clear = CanvasRenderingContext2D.prototype.clearRect; window.drawn = 0;
        CanvasRenderingContext2D.prototype.clearRect = function (...all) { drawn++; clear.apply(this, all) }"""
    )
    over_frames = """async () => {
        const frames = async () => { for (let n = 0; n < 15; n++) await new Promise(requestAnimationFrame) };
        await frames(); const before = drawn; await frames(); return drawn - before }"""
    await page.goto("/tars")
    await page.wait_for_function("drawn > 3")
    await page.emulate_media(reduced_motion="reduce")
    assert await page.evaluate(over_frames) == 0
    await page.emulate_media(reduced_motion="no-preference")
    assert await page.evaluate(over_frames) > 0
    await page.locator("tars-sphere").evaluate("one => one.style.display = 'none'")
    assert await page.evaluate(over_frames) == 0


async def test_conversations_can_be_followed_searched_opened_and_deleted(page, api):
    await page.goto("/tars/conversations")
    turns = page.locator("tars-conversations details")
    await expect(turns).to_have_count(30)
    await button(page, "Show older").click()
    await expect(turns).to_have_count(60)

    await page.get_by_label("Result").select_option("failed")
    await expect(turns).to_have_count(1)
    await turns.locator("summary").press("Enter")
    await expect(turns).to_contain_text("Failed at model: no answer in time")
    await expect(turns.locator(".bar.failed")).to_be_visible()
    await look_over(page, "conversations")
    await page.get_by_label("Result").select_option("")

    await page.get_by_label("Search").fill("figs")
    await expect(page.get_by_text("Nothing fits.")).to_be_visible()
    await api.rest(
        "/api/conversation/process", {"text": MARKUP, "agent_id": "conversation.tars"}
    )
    await turns.get_by_text(MARKUP).click()
    await button(page, "Delete this turn").click()
    await expect(turns).to_have_count(0)


async def test_reminders_can_be_set_edited_snoozed_and_cancelled(page, api):
    async def items():
        found = await api.rest("/api/services/tars/list_reminders?return_response", {})
        return found["service_response"]["reminders"]

    await page.goto("/tars/reminders")
    await expect(page.get_by_text("Nothing is set.")).to_be_visible()
    await button(page, "New").click()
    await page.get_by_label("What to say").fill(MARKUP)
    await page.get_by_label("When").fill("2020-01-01T09:00")
    await button(page, "Set").click()
    await expect(page.get_by_role("alert")).to_contain_text("That time has passed")
    await look_over(page, "new-reminder")
    year = datetime.now(UTC).year + 2
    await page.get_by_label("When").fill(f"{year}-07-01T09:00")
    await page.get_by_label("Repeat").select_option("monthly")
    await button(page, "Set").click()
    await button(page, f"Edit: {MARKUP}").click()
    await page.get_by_label("What to say").fill("pay the rent")
    (entry,) = await api.entries("tars")
    await api.rest(f"/api/config/config_entries/entry/{entry['entry_id']}/reload", {})
    await page.get_by_label("When").fill(f"{year}-07-01T10:00")
    await button(page, "Save").click()
    await expect(page.get_by_text("Pay the rent")).to_be_visible()
    (rent,) = await items()
    assert (rent["due"], bool(rent["repeat"])) == (f"{year}-07-01T17:00:00+09:00", True)

    for data in (
        {"kind": "timer", "text": "pasta", "delay": 600},
        {"text": "water the plants", "delay": 0.1},
        {"text": "call the dentist", "delay": 0.1},
        {"text": "take the bins out", "delay": 0.1},
    ):
        await api.rest("/api/services/tars/add_reminder", data)
    await expect(page.get_by_role("timer")).to_have_text(re.compile(r"9:\d\d"))
    await button(page, "Got it: Water the plants").click()
    await expect(page.get_by_text("Acknowledged by Demo with a button")).to_be_visible()
    await look_over(page, "reminders")
    await button(page, "Snooze: Call the dentist").click()
    for name in (
        "Got it: Take the bins out",
        "Pause: Pasta",
        "Resume: Pasta",
        "Cancel: Call the dentist",
        "Cancel: Pay the rent",
        "Cancel: Pasta",
    ):
        await button(page, name).click()
    await expect(page.get_by_role("timer")).to_have_count(0)
    assert not await items()


async def test_a_voice_can_be_heard_merged_named_trusted_and_forgotten(page):
    await page.goto("/tars/people")
    first, second = (
        page.get_by_role("region", name=f"Unnamed voice {one}")
        for one in ("AAAA", "BBBB")
    )
    async with page.expect_response(re.compile("/clip/")) as clip:
        await first.get_by_role("button", name="Play").first.click()
    assert (await clip.value).ok
    await second.get_by_label("This is").select_option(label="Unnamed voice AAAA")
    await button(second, "Save").click()
    await expect(first).to_contain_text("Samples: 6")
    await first.get_by_label("This is").select_option(label="Demo")
    await button(first, "Save").click()
    named = page.get_by_role("region", name="Demo")
    await named.get_by_role("button", name="Confirm").first.click()
    await expect(named).to_contain_text("1 confirmed")

    await page.get_by_label("Person").last.select_option(label="Demo")
    await page.get_by_label("May work").select_option("lock.front_door")
    await button(page, "Grant").click()
    await expect(page.get_by_role("alert")).to_contain_text("Choose the phone")
    await page.get_by_role("checkbox").uncheck()
    await button(page, "Grant").click()
    await expect(page.get_by_text("Demo: Front door")).to_be_visible()
    await look_over(page, "people")
    await page.get_by_role("button", name="Withdraw").click()
    await button(named, "Forget").click()
    await expect(page.get_by_text("No voice has been heard yet.")).to_be_visible()
    await expect(page.get_by_text("Nobody can have TARS unlock")).to_be_visible()


async def test_a_chat_can_be_linked_be_sent_something_and_be_unlinked(page, api):
    await page.goto("/tars/people")
    section = page.get_by_role("region", name="Telegram")
    await expect(section).to_contain_text("@BotFather")
    (entry,) = await api.entries("tars")
    options = "options/flow", {"handler": entry["entry_id"]}
    keys = "flow", {"handler": "tars", "entry_id": entry["entry_id"]}
    async with Telegram() as telegram:
        await api.fill_in(*options, {"telegram_url": telegram.url})
        await api.fill_in(*keys, {"telegram_api_key": telegram.key})
        await button(page, "Link Demo's chat").click()
        link = await section.get_by_role("link").get_attribute("href")
        await look_over(page, "telegram")
        chat = telegram.chat(1)
        await chat.ask(f"/start {link.partition('=')[2]}")
        await expect(section).to_contain_text("Linked")
        asking = {"text": "send me the shopping list", "agent_id": "conversation.tars"}
        await chat.ask("add figs to the shopping list")
        await api.rest("/api/conversation/process", asking)
        assert await chat.next() == "Shopping list\n- Figs"
        await button(page, "Unlink Demo's chat").click()
        await expect(section).to_contain_text("No chat")
        await api.fill_in(*keys, {"telegram_api_key": ""})
    await page.goto("/tars/reminders")
    letters = page.get_by_role("region", name="In writing")
    await letters.locator("summary").click()
    await expect(letters.get_by_text("- Figs")).to_be_visible()


async def test_notes_can_be_kept_and_a_task_followed_and_stopped(page, api):
    await page.goto("/tars/notes")
    await page.get_by_label("Remember that").fill(MARKUP)
    await button(page, "Add").click()
    await button(page, f"Edit: {MARKUP}").click()
    form = page.get_by_role("form", name="Edit note")
    await form.get_by_label("Remember that").fill("the key is with Sam")
    await form.get_by_label("Who may hear it").select_option("Only me")
    await button(page, "Save").click()
    await expect(
        page.get_by_role("listitem").filter(has_text="with Sam")
    ).to_contain_text("Only me")
    await look_over(page, "notes")
    await button(page, "Forget: the key is with Sam").click()
    await expect(page.get_by_text("None yet.")).to_be_visible()

    (entry,) = await api.entries("tars")
    options = "options/flow", {"handler": entry["entry_id"]}
    async with Model() as model:
        model.key = "none"
        model.answers(Call("task", {}), Call("look_up", {"query": "boiler"}))
        model.first_token_s = model.first_sentence_s = 1
        await api.fill_in(
            *options, {"local_url": model.url, "local_model": model.model}
        )
        await api.until_state("assist_satellite.kitchen", "idle")
        await page.goto("/tars/talk")
        await page.get_by_label("Ask TARS").fill("If the boiler is on, turn it off")
        await button(page, "Send").click()
        tasks = page.get_by_role("region", name="Tasks")
        await expect(tasks).to_contain_text("Looking something up")
        await look_over(page, "task")
        await button(page, "Stop: If the boiler is on, turn it off").click()
        await expect(tasks).to_contain_text("Cancelled")
        await api.fill_in(*options, {"local_url": "", "local_model": ""})


async def test_wakes_can_be_heard_and_answered_by_tap_or_key(page):
    await page.goto("/tars/review")
    cards = page.get_by_role("article").filter(has_text="Stage 1 90%")
    await expect(cards).to_have_count(3)
    await expect(cards.first.locator(".guess")).to_have_text("Yes")
    async with page.expect_response(re.compile("/wake/")) as clip:
        await cards.first.press("n")
    assert (await clip.value).ok
    await expect(cards.nth(1)).to_be_focused()
    await button(cards.first, "Yes").click()
    await expect(cards.first.get_by_role("button", pressed=True)).to_have_text("Yes")
    await look_over(page, "review")
    await expect(cards).to_have_count(3)
    await button(page, "Refresh").click()
    await expect(cards).to_have_count(2)


async def test_a_round_can_be_begun_read_installed_and_undone(page, api):
    """The test takes the worker's place, and hands back the generic pair."""
    await page.goto("/tars/models")
    await expect(page.get_by_text("It needs a worker")).to_be_visible()
    await button(page, "Pair one").click()
    key = await page.locator("tars-models code").last.inner_text()
    pair = base64.b64encode(
        parcel.pack(library.installed()["hey_tars"].parent)
    ).decode()
    rows = {name: {"in_use": 2, "new": 3, "of": 5} for name in TESTS}
    async with aiohttp.ClientSession(
        api.url, headers={"X-Training-Key": key}
    ) as worker:
        jobs, asking = "/api/tars/training/jobs", {"phrase": "hey TARS", "wait": False}
        await worker.post(jobs, json=asking)
        await button(page, "Train").click()
        await expect(page.get_by_text("Waiting for the worker")).to_be_visible()
        job = await (await worker.post(jobs, json=asking)).json()
        await worker.post(f"{jobs}/{job['id']}", json={"pair": pair, "rows": rows})
    await expect(page.get_by_text("It is worse at something")).to_be_visible()
    await button(page, "Install").click()
    await expect(page.get_by_text("Kitchen uses your own pair")).to_be_visible()
    await look_over(page, "models")
    await page.get_by_role("button", name="Switch back").click()
    await expect(page.get_by_text("Kitchen uses the generic pair")).to_be_visible()


async def test_status_shows_the_satellite_and_survives_a_reload_of_tars(page, api):
    await page.goto("/tars/status")
    await expect(page.get_by_role("region", name="Satellites")).to_contain_text(
        "Free disk"
    )
    (entry,) = await api.entries("tars")
    await api.rest(f"/api/config/config_entries/entry/{entry['entry_id']}/reload", {})
    await expect(page.get_by_role("region", name="Satellites")).to_contain_text(
        "Connected"
    )
    await button(page, "Run check").click()
    await expect(page.get_by_text("TARS cannot reach Porch light.")).to_be_visible()
    await expect(page.get_by_text("The voice speaks.")).to_be_visible()
    await look_over(page, "status")


async def test_the_cards_work_on_a_dashboard(page, api):
    await api.command(
        "lovelace/dashboards/create", url_path="my-wall", title="Wall", mode="storage"
    )
    cards = [{"type": "custom:tars-reminders-card"}, {"type": "custom:tars-face-card"}]
    await api.command(
        "lovelace/config/save", url_path="my-wall", config={"views": [{"cards": cards}]}
    )
    await page.goto("/my-wall")
    await page.get_by_label("Ask TARS").fill("Set a tea timer for five minutes")
    await button(page, "Send").click()
    await expect(
        page.locator("tars-reminders-card").get_by_role("timer")
    ).to_be_visible()
    await look_over(page, "cards", within="tars-face-card")
    await button(page, "Cancel: Tea").click()
    await expect(page.get_by_text("Nothing is set.")).to_be_visible()


def test_the_satellite_checks_itself_in_a_terminal(demo, tmp_path):
    card = VirtualSoundCard(
        Path(json.loads((demo / "state.json").read_text())["sound_card"])
    )
    command = [
        program("satellite", "tars-satellite"),
        "check",
        "--dir",
        tmp_path,
        "--voice-model",
        "off",
    ]
    devices = ["--microphone", "a kazoo", "--speaker", "pulse"]
    result = subprocess.run(
        [*command, *devices],
        env=os.environ | card.env,
        capture_output=True,
        text=True,
        check=False,
    )

    assert result.returncode == 1
    assert (
        "FAIL  Microphone and computer: No microphone matches 'a kazoo'"
        in result.stdout
    )
    assert "ok    Speaker" in result.stdout
