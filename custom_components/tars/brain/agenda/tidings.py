"""What is written to a phone about an item, or about a letter."""

from dataclasses import dataclass

from homeassistant.util import dt as dt_util

from ...delivery.delivery import Delivery
from ...home.readings import clock
from ...reminders.forwarding import News
from ...reminders.item import Item, Status
from .phrases import Phrases


@dataclass(frozen=True)
class Tidings(Phrases):
    """Adds to what is said."""

    delivery: Delivery

    def button(self, verb: str) -> str:
        """Return a button's title."""
        return self.language.line(f"button_{verb}")

    def expired(self) -> str:
        """Return what stands in place of buttons that were not pressed in time."""
        return self.button("expired")

    def held_up(self, since: float) -> str:
        """Return the line above a letter that goes late."""
        when = self.moment(dt_util.utc_from_timestamp(since))
        return self.language.line(
            "held_up", when=when.removeprefix("today at ").removeprefix("on ")
        )

    def outcome(self, item: Item | None) -> str:
        """Return why an item's buttons have gone."""
        line = self.language.line
        if item and item.status is Status.ACKNOWLEDGED and item.ended:
            return line(
                "outcome_acknowledged", who=self._who(item), time=clock(item.ended)
            )
        if item and item.status is Status.SCHEDULED:
            return line(
                "outcome_scheduled", when=self.when(item).removeprefix("today ")
            )
        is_cancelled = item and item.status is Status.CANCELLED
        return line("outcome_cancelled" if is_cancelled else "outcome_over")

    def news(self, news: News, item: Item) -> str:
        """Return how passing an item on went."""
        time = clock(dt_util.now())
        return self.language.line(
            f"news_{news}", who=self._who(item), time=time, text=item.text
        )

    def _who(self, item: Item) -> str:
        """A keyword has no voiceprint, so then only the room is known."""
        room = self.delivery.room_of(item.ended_in) if item.ended_in else None
        wording = self.language.wordings("someone_in" if room else "someone")[0]
        return self.first_name(item.ended_by) or wording.format(room=room)
