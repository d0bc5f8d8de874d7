"""Who makes a request, and how that is known."""

from dataclasses import dataclass
from enum import Enum, auto

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.const import ATTR_ID
from homeassistant.core import HomeAssistant, State


@dataclass(frozen=True)
class Person:
    """One of Home Assistant's persons. The id outlasts a change of name."""

    id: str
    name: str
    entity_id: str
    user_id: str | None

    @classmethod
    def of(cls, state: State) -> Person:
        """Return the person behind a person entity."""
        own_id = state.attributes.get(ATTR_ID, state.object_id)
        return cls(own_id, state.name, state.entity_id, state.attributes.get("user_id"))

    @property
    def first_name(self) -> str:
        """What they are called at home."""
        return self.name.partition(" ")[0]


def household(hass: HomeAssistant) -> dict[str, Person]:
    """Return everybody, by id."""
    people = map(Person.of, hass.states.async_all("person"))
    return {person.id: person for person in people}


class Proof(Enum):
    """Why a request is taken to be a person's."""

    NONE = auto()
    LOGIN = auto()
    CHAT = auto()
    ROUTINE = auto()
    """An automation asks, and is a guest whoever set it off."""
    LIKELY_VOICE = auto()
    SURE_VOICE = auto()
    """The whole request matches confirmed samples at the strict threshold."""


@dataclass(frozen=True)
class Asker:
    """With no person, a guest."""

    person: Person | None = None
    proof: Proof = Proof.NONE
    user: User | None = None

    @property
    def person_id(self) -> str | None:
        """Their person's lasting id."""
        return self.person.id if self.person else None

    def may_see(self, entity_id: str) -> bool:
        """Whether their Home Assistant permissions, if they are logged in, show an entity."""
        return not self.user or self.user.permissions.check_entity(
            entity_id, POLICY_READ
        )
