"""The scripts, styles and icons that this release serves, and the phone app's version.

The scripts and styles are read from static/dist, which scripts/build.js writes.
"""

import hashlib
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote

from flask import current_app

from sheets.resources import STATIC, TEMPLATES

_BUILT = STATIC / "dist"
_ICONS = STATIC / "icons"
_MIMETYPES = {".js": "text/javascript", ".css": "text/css", ".png": "image/png"}
# Everything that a phone keeps in order to open the app with no network.
_PHONE_APP_FILES = (
    _BUILT / "app.css",
    _BUILT / "early.js",
    _BUILT / "first.js",
    _BUILT / "app.js",
    _BUILT / "worker.js",
    TEMPLATES / "base.html",
    TEMPLATES / "app.html",
)


@dataclass(frozen=True)
class Asset:
    """A file that is served at an address holding its digest, so that browsers may keep it for ever."""

    content: bytes
    mimetype: str

    @property
    def digest(self) -> str:
        return _digest(self.content)


@dataclass(frozen=True)
class Release:
    assets: dict[str, Asset]
    """By file name."""
    paths: dict[str, str]
    """Each asset's address, by file name."""
    inline: dict[str, str]
    """The scripts and styles that are inside the app's page, by file name."""
    icon: str
    """A data URL: a request for it would take the connection that the game is about to need."""
    version: str
    """Changes whenever the phone app does."""


def release() -> Release:
    """The files as first read. In debug mode they are read afresh, so that a reload shows a new build."""
    return _read_release() if current_app.debug else _release_read_once()


@cache
def _release_read_once() -> Release:
    return _read_release()


def _read_release() -> Release:
    files = [_BUILT / name for name in ("app.js", "page.js", "page.css", "worker.js")]
    files += sorted(_ICONS.glob("*.png"))
    assets = {file.name: Asset(content=file.read_bytes(), mimetype=_MIMETYPES[file.suffix]) for file in files}
    icon = (_ICONS / "icon.svg").read_text(encoding="utf-8").strip()
    return Release(
        assets=assets,
        paths={name: f"/assets/{asset.digest}/{name}" for name, asset in assets.items()},
        inline={name: (_BUILT / name).read_text(encoding="utf-8") for name in ("early.js", "first.js", "app.css")},
        icon=f"data:image/svg+xml,{quote(icon)}",
        version=_digest(b"".join(file.read_bytes() for file in _PHONE_APP_FILES)),
    )


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
