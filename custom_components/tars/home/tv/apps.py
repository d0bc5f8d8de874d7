"""The apps that TARS knows by name."""

from collections.abc import Collection
from dataclasses import dataclass

from ..naming import words

# Parts of the names of packages in which things are bought, allowed or signed in to.
_OFF_LIMITS = {
    "auth", "billing", "gms", "identity", "packageinstaller", "permissioncontroller",
    "settings", "setupwraith", "systemui", "tablet", "vending", "venezia",
}  # fmt: skip
_SAYS_NOTHING = {"amazon", "android", "app", "com", "google", "org", "tv"}


@dataclass(frozen=True)
class App:
    """`search` is a link, with a blank for what is looked for."""

    name: str
    packages: tuple[str, ...]
    search: str | None = None
    aliases: tuple[str, ...] = ()


APPS = (
    App("Stremio", ("com.stremio.one",), "stremio:///search?search={}"),
    App(
        "YouTube",
        ("com.google.android.youtube.tv", "com.amazon.firetv.youtube"),
        "https://www.youtube.com/results?search_query={}",
    ),
    App("Netflix", ("com.netflix.ninja",)),
    App("Disney+", ("com.disney.disneyplus",), aliases=("Disney Plus",)),
    App(
        "Prime Video",
        ("com.amazon.amazonvideo.livingroom", "com.amazon.firebat"),
        aliases=("Prime", "Amazon Prime"),
    ),
    App("Jellyfin", ("org.jellyfin.androidtv",)),
    App("Kodi", ("org.xbmc.kodi",)),
    App("Plex", ("com.plexapp.android",)),
)


def known(name: str) -> App | None:
    """Return the app that a name or a package stands for."""
    said = _squeezed(name)
    for app in APPS:
        if said in map(_squeezed, (app.name, *app.aliases, *app.packages)):
            return app
    return None


def installed(name: str, packages: Collection[str]) -> App | None:
    """Return the app with a name, as it is on a TV. Any other is known by part of its package."""
    if app := known(name):
        own = tuple(one for one in app.packages if one in packages)
        return App(app.name, own, app.search) if own else None
    said = _squeezed(name)
    fitting = [
        package
        for package in packages
        if said in {*words(package), _squeezed(package)} - _SAYS_NOTHING
        and not is_off_limits(package)
    ]
    return App(name_of(fitting[0]), (fitting[0],)) if len(fitting) == 1 else None


def name_of(package: str) -> str:
    """Return what to call a package."""
    if app := known(package):
        return app.name
    telling = [word for word in words(package)[1:] if word not in _SAYS_NOTHING]
    return telling[-1].capitalize() if telling else "the TV"


def is_off_limits(package: str) -> bool:
    """Whether nothing may be chosen or typed in a package."""
    return not _OFF_LIMITS.isdisjoint(words(package))


def _squeezed(name: str) -> str:
    return "".join(words(name))
