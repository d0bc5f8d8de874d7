"""What a TV shows and plays, read from Android's dumps."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from xml.etree import ElementTree as ET

import regex

from ..naming import Stems, stems

# About 700 tokens, even when every label is cut short.
MOST_BYTES = 1700
_WHOLE_BYTES = 80
_TEXT_BYTES = 300
_MOST_WHOLE = 4
_UNPLAIN = regex.compile(r"[\s\p{C}|<>\[\]]+")
_SESSION = regex.compile(
    r"^ +package=(?P<package>[\w.]+)\r?$(?:\n(?! +package=).*)*?"
    r"\n +state=PlaybackState \{state=(?:3|PLAYING\(3\)),"
    r"(?:.*(?:\n(?! +package=).*)*?\n +metadata: ?size=\d+, description=(?P<title>.*))?",
    regex.MULTILINE,
)


@dataclass(frozen=True)
class Item:
    """Something that can take the focus."""

    label: str
    left: int
    top: int
    is_focused: bool = False
    is_field: bool = False
    is_password: bool = False


@dataclass(frozen=True)
class Screen:
    """Its items, top to bottom and left to right, and the text that is part of none."""

    package: str
    items: tuple[Item, ...]
    texts: tuple[str, ...]

    @classmethod
    def of(cls, dump: str) -> Screen | None:
        """Read uiautomator's XML, unless that is cut off or empty."""
        try:
            root = ET.fromstring(dump)  # noqa: S314  Python's expat limits entities.
        except ET.ParseError:
            return None
        if not (nodes := list(root.iter("node"))):
            return None
        items = sorted(map(_item, filter(_takes_focus, nodes)), key=_place)
        texts = tuple(dict.fromkeys(_loose_texts(root)))
        return cls(nodes[0].get("package", ""), tuple(items), texts)

    @property
    def focus(self) -> Item | None:
        """What the select key would press."""
        return next((item for item in self.items if item.is_focused), None)

    def outline(self, wanted: Stems) -> str:
        """Return a row to a line, with labels as long as there is room for."""
        best = sorted(
            self.items,
            key=lambda one: (not one.is_focused, -len(wanted & stems(one.label))),
        )
        whole = [
            o for o in best[:_MOST_WHOLE] if o.is_focused or wanted & stems(o.label)
        ]
        text = _cut(" / ".join(sorted(self.texts, key=len)), _TEXT_BYTES)
        for most in range(_WHOLE_BYTES // 2, 0, -1):
            rows = (
                "|".join(_shown(i, _WHOLE_BYTES if i in whole else most) for i in row)
                for _, row in groupby(self.items, lambda item: item.top)
            )
            outline = "\n".join([f"text: {text}", *rows])
            if len(outline.encode()) <= MOST_BYTES:
                break
        return outline


@dataclass(frozen=True)
class Playing:
    """A media session that is playing."""

    package: str
    title: str


def playing_in(dump: str) -> list[Playing]:
    """Read `dumpsys media_session`, whose description is a title and then two more parts."""
    return [
        Playing(found["package"], "" if title == "null" else _cut(title, _WHOLE_BYTES))
        for found in _SESSION.finditer(dump.partition("Sessions Stack")[2])
        if (title := _plain(found["title"] or "null").rsplit(", ", 2)[0]) is not None
    ]


def _takes_focus(node: ET.Element) -> bool:
    return "true" in map(node.get, ("focusable", "focused", "clickable"))


def _own_texts(node: ET.Element) -> Iterator[str]:
    is_secret = node.get("password") == "true"
    names = ("hint", "content-desc") if is_secret else ("text", "hint", "content-desc")
    return filter(None, (_plain(node.get(name, "")) for name in names))


def _texts(node: ET.Element) -> Iterator[str]:
    yield from _own_texts(node)
    for child in node:
        if not _takes_focus(child):
            yield from _texts(child)


def _holds_items(node: ET.Element) -> bool:
    return any(map(_takes_focus, node.iterfind(".//node")))


def _loose_texts(node: ET.Element) -> Iterator[str]:
    """A dialog can take the focus too, and its message is still no button's label."""
    if not _takes_focus(node) or _holds_items(node):
        yield from _own_texts(node)
        for child in node:
            yield from _loose_texts(child)


def _item(node: ET.Element) -> Item:
    left, top, *_ = *map(int, regex.findall(r"-?\d+", node.get("bounds", ""))), 0, 0
    texts = _own_texts(node) if _holds_items(node) else _texts(node)
    name = _plain(node.get("resource-id", "").rpartition("/")[2].replace("_", " "))
    return Item(
        " ".join(dict.fromkeys(texts)) or name,
        left,
        top // 60,  # A focused card is drawn a little larger than the rest of its row.
        node.get("focused") == "true",
        node.get("class", "").endswith(("EditText", "AutoCompleteTextView")),
        node.get("password") == "true",
    )


def _place(item: Item) -> tuple[int, int]:
    return item.top, item.left


def _shown(item: Item, most: int) -> str:
    label = ("field:" if item.is_field else "") + (_cut(item.label, most) or "?")
    return f"[{label}]" if item.is_focused else label


def _plain(text: str) -> str:
    """Return a text that cannot pass for the outline's own marks."""
    return _UNPLAIN.sub(" ", text).strip()


def _cut(text: str, most_bytes: int) -> str:
    return text.encode()[:most_bytes].decode(errors="ignore").strip()
