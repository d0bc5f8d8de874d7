"""The setting under which nothing leaves the house."""

from homeassistant.helpers import issue_registry as ir
import pytest
from yarl import URL

from custom_components.tars.providers.locality import is_at_home
from tests.standins.cloud import KEYED


async def test_no_cloud_client_is_built_and_each_is_named(home, hass, cloud):
    archive = dict.fromkeys(("archive_bucket", "archive_key_id", "archive_secret"), "x")
    await home.start(
        *KEYED,
        "telegram",
        "local",
        local_only=True,
        stt_entity=home.ears_at_home("cloud_polling"),
        archive_url="https://s3.example.com",
        syslog="logs.example.com",
        **archive,
    )

    assert (await home.type("How long do I boil an egg?")).startswith("Seven minutes.")
    assert [one.name for one in home.entry.runtime_data.faculties.services.all] == [
        "Local model"
    ]
    assert cloud.connections == cloud.local.connections
    notice = ir.async_get(hass).async_get_issue("tars", "local_only")
    assert notice.translation_placeholders["names"].split("; ") == [
        *("Deepgram", "Groq", "Cerebras", "OpenAI", "Cartesia", "Telegram"),
        "the archive, at s3.example.com",
        "forwarding the audit trail, at logs.example.com",
        "stt.local",
    ]


@pytest.mark.parametrize(
    ("host", "is_home"),
    [
        *(
            (host, True)
            for host in ("192.168.1.4", "[::1]", "100.101.1.1", "nas", "nas.local.")
        ),
        *((host, False) for host in ("8.8.8.8", "[2606:4700::1]", "local.example.com")),
    ],
)
def test_an_address_is_at_home_only_if_it_looks_so(host, is_home):
    assert is_at_home(URL(f"http://{host}:11434/v1")) is is_home
