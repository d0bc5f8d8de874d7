"""Telegram's Bot API with its limits, and the people at the other end."""

import asyncio
from collections import defaultdict, deque
from dataclasses import dataclass, field
from itertools import count
import json
import math
import time

from aiohttp import web

from .base import Fault, StandIn, now

BOT = {"id": 7000001, "is_bot": True, "first_name": "TARS", "username": "house_bot"}
_BURST = 3


def refusal(status, description, **parameters):
    body = {"ok": False, "error_code": status, "description": description}
    return web.json_response(
        body | ({"parameters": parameters} if parameters else {}), status=status
    )


@dataclass
class Sent:
    """A message from the bot, as its chat shows it."""

    id: int
    text: str
    buttons: dict
    at: float = field(default_factory=now)


class Chat:
    def __init__(self, telegram, chat_id, kind, user_id):
        self._telegram = telegram
        self.id = chat_id
        self.about = {"id": chat_id, "type": kind}
        self.user = {"id": user_id, "is_bot": False, "first_name": "Someone"}
        self.messages = []
        self.calls = []
        self.toasts = []
        self.is_blocked = False
        self.arrived = asyncio.Event()
        self._read = 0

    @property
    def texts(self):
        return [message.text for message in self.messages]

    def write(self, text=None, *, ago_s=0, kind="message", **more):
        message = self.shell(next(self._telegram.ids), self.user, ago_s) | more
        return self._telegram.add(**{kind: message | ({"text": text} if text else {})})

    def speak(self, file, seconds):
        file_id = f"voice{next(self._telegram.ids)}"
        self._telegram.files[file_id] = self, file
        voice = {"file_id": file_id, "file_unique_id": file_id, "duration": seconds}
        return self.write(
            voice=voice | {"mime_type": "audio/ogg", "file_size": len(file)}
        )

    def press(self, title, message=None, *, data=None):
        message = message or next(m for m in self.messages[::-1] if title in m.buttons)
        query = {"id": f"{self.id} {next(self._telegram.ids)}", "chat_instance": "1"}
        query |= {"from": self.user, "message": self.shell(message.id, BOT)}
        return self._telegram.add(
            callback_query=query | {"data": data or message.buttons[title]}
        )

    async def next(self, within_s=30):
        """Return the text of the first message that has not been returned before."""
        async with asyncio.timeout(within_s):
            while self._read == len(self.messages):
                self.arrived.clear()
                await self.arrived.wait()
        self._read += 1
        return self.messages[self._read - 1].text

    async def ask(self, text, **more):
        self.write(text, **more)
        return await self.next()

    def shell(self, message_id, sender, ago_s=0):
        date = int(self._telegram.wall() - ago_s)
        return {
            "message_id": message_id,
            "date": date,
            "chat": self.about,
            "from": sender,
        }


class Telegram(StandIn):
    name = "telegram"

    def __init__(self):
        super().__init__()
        self.key = f"{BOT['id']}:AAH-standin_0123456789abcdefghijklm"
        self.wall = time.time
        self.ids = count(1)
        self.update_ids = count(500_000)
        self.chats = {}
        self.files = {}
        self.waiting = []
        """The updates that no offset has confirmed."""
        self.is_contested = False
        self.per_second = 1
        self.ignored_waits = 0
        self._news = asyncio.Event()
        self._poll = None
        self._sends = defaultdict(lambda: deque(maxlen=_BURST))
        self._barred_until = {}

    def chat(self, chat_id, kind="private", user_id=None):
        self.chats[chat_id] = Chat(self, chat_id, kind, user_id or chat_id)
        return self.chats[chat_id]

    def add(self, **content):
        return self.redeliver({"update_id": next(self.update_ids), **content})

    def redeliver(self, update):
        self.waiting.append(update)
        self._news.set()
        return update

    def go_down(self, fault=Fault.REFUSE):
        self.fault = fault
        self._news.set()

    def routes(self):
        return [
            web.post("/bot{token}/{method}", self._call),
            web.get("/file/bot{token}/{file_id}", self._download),
        ]

    @web.middleware
    async def _guard(self, request, handler):
        if self.fault is Fault.SILENT:
            await asyncio.Future()
        if self.fault:
            return web.Response(status=502, text="<html>Bad Gateway</html>")
        if request.match_info.get("token") != self.key:
            return refusal(401, "Unauthorized")
        return await handler(request)

    async def _download(self, request):
        return web.Response(body=self.files[request.match_info["file_id"]][1])

    async def _call(self, request):
        method, form = request.match_info["method"], dict(await request.post())
        self.requests.append((method, form))
        chat = None
        if "chat_id" in form:
            if not (chat := self.chats.get(int(form["chat_id"]))):
                return refusal(400, "Bad Request: chat not found")
            chat.calls.append(method)
            if chat.is_blocked:
                return refusal(403, "Forbidden: bot was blocked by the user")
        if "text" in form and chat and (no := self._objection(chat, form)) is not None:
            return no
        result = await getattr(self, f"_do_{method.lower()}")(chat, form)
        is_refused = isinstance(result, web.Response)
        return (
            result if is_refused else web.json_response({"ok": True, "result": result})
        )

    def _objection(self, chat, form):
        text = form["text"]
        if not text.strip():
            return refusal(400, "Bad Request: message text is empty")
        if len(text.encode("utf-16-le")) > 2 * 4096:
            return refusal(400, "Bad Request: message is too long")
        if "parse_mode" in form:
            return refusal(400, "Bad Request: can't parse entities")
        if any(len(data.encode()) > 64 for data in _buttons(form).values()):
            return refusal(400, "Bad Request: BUTTON_DATA_INVALID")
        sends, barred_s = (
            self._sends[chat.id],
            self._barred_until.get(chat.id, 0) - now(),
        )
        self.ignored_waits += barred_s > 0
        if len(sends) == _BURST:
            barred_s = max(barred_s, sends[0] + _BURST / self.per_second - now())
        if barred_s > 0:
            return self.bar(chat, math.ceil(barred_s))
        sends.append(now())
        return None

    def bar(self, chat, seconds):
        self._barred_until[chat.id] = now() + seconds
        return refusal(
            429, f"Too Many Requests: retry after {seconds}", retry_after=seconds
        )

    async def _do_getme(self, *_):
        return BOT

    async def _do_getupdates(self, _, form):
        offset, wanted = int(form.get("offset", 0)), json.loads(form["allowed_updates"])
        self.waiting = [
            one
            for one in self.waiting
            if one["update_id"] >= offset and one.keys() & wanted
        ]
        self._poll = own = object()
        self._news.set()
        until = now() + int(form.get("timeout", 0))
        while (
            not (self.waiting or self.fault or self.is_contested) and self._poll is own
        ):
            self._news.clear()
            try:
                async with asyncio.timeout_at(until):
                    await self._news.wait()
            except TimeoutError:
                break
        if self.fault:
            return web.Response(status=502, text="<html>Bad Gateway</html>")
        if self.is_contested or self._poll is not own:
            return refusal(409, "Conflict: terminated by other getUpdates request")
        return self.waiting[:100]

    async def _do_sendmessage(self, chat, form):
        chat.messages.append(
            sent := Sent(next(self.ids), form["text"].strip(), _buttons(form))
        )
        chat.arrived.set()
        return chat.shell(sent.id, BOT) | {"text": sent.text}

    async def _do_editmessagetext(self, chat, form):
        for sent in chat.messages:
            if sent.id == int(form["message_id"]):
                sent.text, sent.buttons = form["text"], _buttons(form)
                return chat.shell(sent.id, BOT) | {"text": sent.text}
        return refusal(400, "Bad Request: message to edit not found")

    async def _do_sendchataction(self, *_):
        return True

    async def _do_answercallbackquery(self, _, form):
        if len(form.get("text", "")) > 200:
            return refusal(400, "Bad Request: MESSAGE_TOO_LONG")
        chat = self.chats[int(form["callback_query_id"].split()[0])]
        chat.calls.append("answerCallbackQuery")
        chat.toasts.append(form.get("text"))
        return True

    async def _do_getfile(self, _, form):
        chat, file = self.files[file_id := form["file_id"]]
        chat.calls.append("getFile")
        if len(file) > 20_000_000:
            return refusal(400, "Bad Request: file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": file_id}


def _buttons(form):
    rows = json.loads(form.get("reply_markup", "{}")).get("inline_keyboard", [])
    return {button["text"]: button["callback_data"] for row in rows for button in row}
