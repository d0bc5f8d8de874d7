"""Telegram's Bot API, by long polling."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from itertools import accumulate, takewhile
import logging
from typing import Any, override

from homeassistant.util.json import json_loads_object
import httpx2
import regex
import telegram
from telegram import error
from telegram.request import BaseRequest, RequestData

from .errors import ServiceError, Trouble
from .messenger import LONGEST_VOICE_S, Form, Message, Messenger, Press
from .settings import Account

MOST_UNITS = 4096
"""Of UTF-16, in one message."""
_LARGEST_VOICE_BYTES = 5_000_000
_POLL_S = 30
_CONNECT_S = 5
_DEADLINE_S = 15
_WANTED = ("message", "edited_message", "callback_query")
_TOKEN = regex.compile(r"(\d+)(?::|%3A)[\w-]{20,}")
# Every address has the token in it, and these log addresses.
_LOGGERS = (
    "httpx2",
    "telegram.Bot",
    "telegram.request.BaseRequest",
)
_TROUBLES = {
    error.InvalidToken: Trouble.BAD_KEY,
    error.Conflict: Trouble.CONTESTED,
    error.BadRequest: Trouble.REJECTED,
    error.TimedOut: Trouble.STALLED,
}


class _Request(BaseRequest):
    """The library's requests, through Home Assistant's client."""

    def __init__(self, http: httpx2.AsyncClient) -> None:
        self._http = http

    @property
    @override
    def read_timeout(self) -> float:
        return _DEADLINE_S

    @override
    async def initialize(self) -> None:
        """The client is not TARS's to open."""

    @override
    async def shutdown(self) -> None:
        """Nor to close."""

    @override
    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        *_: object,
        **__: object,
    ) -> tuple[int, bytes]:
        read_s = read_timeout if isinstance(read_timeout, int | float) else _DEADLINE_S
        try:
            response = await self._http.request(
                method,
                url,
                data=request_data.json_parameters if request_data else None,
                timeout=httpx2.Timeout(_CONNECT_S, read=read_s),
            )
        except httpx2.TimeoutException:
            raise error.TimedOut from None
        except httpx2.HTTPError as err:
            raise error.NetworkError(str(err) or type(err).__name__) from None
        return response.status_code, response.content

    @staticmethod
    @override
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library's own logs a traceback for each error page of an outage."""
        try:
            return json_loads_object(payload)
        except ValueError:
            raise error.TelegramError("the answer was not JSON") from None


class Telegram(Messenger):
    """One bot."""

    name = "Telegram"
    deadline_s = _DEADLINE_S

    def __init__(self, account: Account, http: httpx2.AsyncClient) -> None:
        for name in _LOGGERS:
            logging.getLogger(name).addFilter(_without_tokens)
        self.key, self.bot = account.key, account.key.partition(":")[0]
        self._api = telegram.Bot(
            account.key,
            base_url=f"{account.url}/bot",
            base_file_url=f"{account.url}/file/bot",
            request=_Request(http),
            get_updates_request=_Request(http),
        )
        self._offset: int | None = None

    @override
    async def check(self) -> None:
        if not _TOKEN.fullmatch(self.key):
            raise ServiceError(Trouble.BAD_KEY, "it is not a bot's token")
        with _errors():
            await self._api.get_me()

    @override
    async def invitation(self, secret: str) -> str:
        with _errors():
            return f"{(await self._api.get_me()).link}?start={secret}"

    @override
    async def updates(self) -> list[Message | Press]:
        with _errors():
            updates = await self._api.get_updates(
                self._offset, timeout=_POLL_S, allowed_updates=_WANTED
            )
        # After an idle week the ids start again anywhere, so no offset is kept for long.
        self._offset = updates[-1].update_id + 1 if updates else None
        return [news for update in updates if (news := self._read(update))]

    @override
    async def send(
        self, chat: int, text: str, buttons: Mapping[str, str]
    ) -> tuple[int, str]:
        taken = first_part(text)
        row = [
            telegram.InlineKeyboardButton(title, callback_data=action)
            for action, title in buttons.items()
            if taken == len(text)
        ]
        with _errors():
            sent = await self._api.send_message(
                chat,
                text[:taken],
                reply_markup=telegram.InlineKeyboardMarkup([row]) if row else None,
                disable_web_page_preview=True,
            )
        return taken, str(sent.message_id)

    @override
    async def rewrite(self, chat: int, message_id: str, text: str) -> None:
        with _errors():
            await self._api.edit_message_text(
                text, chat, int(message_id), disable_web_page_preview=True
            )

    @override
    async def answer(self, press: Press, text: str) -> None:
        with _errors():
            await self._api.answer_callback_query(press.id, text)

    @override
    async def show_typing(self, chat: int) -> None:
        with _errors():
            await self._api.send_chat_action(chat, "typing")

    @override
    async def download(self, file: str) -> bytes:
        with _errors():
            found = await self._api.get_file(file)
            return bytes(await found.download_as_bytearray())

    def _read(self, update: telegram.Update) -> Message | Press | None:
        chat, user = update.effective_chat, update.effective_user
        if not (chat and user and chat.type == chat.PRIVATE and chat.id == user.id):
            return None
        if query := update.callback_query:
            return Press(query.id, chat.id, query.data or "")
        message = update.effective_message
        if not message or not (form := _form_of(message)):
            return None
        quoted = message.reply_to_message
        is_own = quoted and quoted.from_user and str(quoted.from_user.id) == self.bot
        return Message(
            # An album comes as one update for each picture.
            f"{self.bot} {message.media_group_id or update.update_id}",
            chat.id,
            message.date.timestamp(),
            form,
            (message.text or "") if form is Form.TEXT else "",
            message.voice.file_id if message.voice else "",
            (quoted.text or "") if quoted and is_own else "",
        )


def first_part(text: str) -> int:
    """Return how much of a text one message takes: if not all, up to a line's or word's end."""
    units = accumulate(1 + (ord(one) > 0xFFFF) for one in text)
    most = len(list(takewhile(MOST_UNITS.__ge__, units)))
    if most == len(text):
        return most
    ends = (text.rfind(gap, most // 2, most) + 1 for gap in ("\n", " "))
    return next(filter(None, ends), most)


def _form_of(message: telegram.Message) -> Form | None:
    """A pinned message and a live location's moves get no reply."""
    if message.edit_date:
        return Form.EDITED if message.text else None
    if message.forward_origin:
        return Form.FORWARDED
    if voice := message.voice:
        is_short = _seconds(voice.duration) <= LONGEST_VOICE_S
        is_small = (voice.file_size or 0) <= _LARGEST_VOICE_BYTES
        return Form.VOICE if is_short and is_small else Form.LONG_VOICE
    if message.text:
        return Form.TEXT
    return Form.OTHER if message.effective_attachment else None


def _seconds(span: int | timedelta) -> float:
    return span.total_seconds() if isinstance(span, timedelta) else span


@contextmanager
def _errors() -> Iterator[None]:
    """The library's own errors can hold the token, so none is kept as a cause."""
    try:
        yield
    except error.RetryAfter as err:
        wait_s = _seconds(err.retry_after)
        raise ServiceError(Trouble.RATE_LIMITED, retry_after_s=wait_s) from None
    except error.TelegramError as err:
        trouble = _TROUBLES.get(type(err), Trouble.OUTAGE)
        raise ServiceError(trouble, _redacted(err.message)) from None


def _redacted(text: str) -> str:
    return _TOKEN.sub(r"\1:[token]", text)


def _without_tokens(record: logging.LogRecord) -> bool:
    """Every message is fixed now, since the library adds the token to what it has logged."""
    record.msg, record.args = _redacted(record.getMessage()), ()
    return True
