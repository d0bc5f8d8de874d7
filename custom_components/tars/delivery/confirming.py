"""Asking a person to confirm something with a button in their chat."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial

from homeassistant.util.ulid import ulid_now

from ..people.phone import TAP_DEADLINE_S
from .letter import Letter, Way, now_s
from .post import Post

_VERBS = ("confirm", "refuse")


class Confirming:
    """Only the request that is waiting can be confirmed, so no button outlasts a restart."""

    def __init__(self, post: Post, line: Callable[[str], str]) -> None:
        self._post = post
        self._line = line
        self._waiting: dict[str, asyncio.Future[bool]] = {}
        post.on_press |= {verb: partial(self._pressed, verb) for verb in _VERBS}

    def reaches(self, person: str | None) -> bool:
        """Whether a person has a chat."""
        return self._post.way_to(person) is Way.CHAT

    async def confirm(
        self, person: str, what: Sequence[str], on_sent: Callable[[], None]
    ) -> bool | None:
        """Return whether they pressed Confirm in time, or None if they could not be asked."""
        key, is_sent = ulid_now(), False
        self._waiting[key] = asyncio.get_running_loop().create_future()
        self._post.send(
            Letter(
                key,
                person,
                f"{'. '.join(what)}?",
                Way.CHAT,
                {verb: self._line(f"button_{verb}") for verb in _VERBS},
                about=key,
                expires_at=now_s() + TAP_DEADLINE_S,
            )
        )
        try:
            async with asyncio.timeout(TAP_DEADLINE_S):
                if not (is_sent := await self._post.arrives(key, TAP_DEADLINE_S)):
                    return None
                on_sent()
                return await self._waiting[key]
        except TimeoutError:
            return False if is_sent else None
        finally:
            del self._waiting[key]
            self._post.settle(key, self._line("button_expired"))

    def asked_of(self, person: str | None) -> list[Letter]:
        """Return the questions that wait for a person."""
        return [
            one
            for one in self._post.open()
            if one.person == person and one.about in self._waiting
        ]

    async def refuse(self, person: str | None) -> None:
        """Refuse them, as their button would."""
        for letter in self.asked_of(person):
            await self._pressed("refuse", letter)

    async def _pressed(self, verb: str, letter: Letter) -> None:
        answer = self._waiting.get(letter.about)
        if answer and not answer.done():
            answer.set_result(verb == "confirm")
            self._post.settle(letter.about, self._line(f"pressed_{verb}"))
