"""The files of this release, and its version."""

import hashlib
from dataclasses import dataclass
from functools import cache
from urllib.parse import quote

import brotli
import zopfli.gzip
from flask import current_app

from sheets.resources import STATIC, TEMPLATES
from sheets.web.bundle import Asset, script, styles


@dataclass(frozen=True)
class Release:
    assets: dict[str, Asset]
    paths: dict[str, str]
    packed_script: dict[str, bytes]
    """The app's script by content encoding, packed once and as small as can be."""
    app_styles: str
    icon: str
    """A data URL: a request for it would take the connection that the game is about to need."""
    version: str
    """Changes whenever the phone app does."""


def release() -> Release:
    return _build.__wrapped__() if current_app.debug else _build()


@cache
def _build() -> Release:
    css = STATIC / "css"
    assets = {
        "app.js": script(STATIC / "app" / "main.js", short_names=not current_app.debug),
        "page.js": script(STATIC / "pages" / "main.js"),
        "page.css": styles(css / "base.css", css / "paper.css", css / "host.css", css / "draws.css"),
        "worker.js": script(STATIC / "worker" / "main.js"),
        **{path.name: Asset(path.read_bytes(), "image/png") for path in sorted((STATIC / "icons").glob("*.png"))},
    }
    app_styles = styles(css / "base.css", css / "app.css", css / "table.css").content
    parts = [app_styles, *(assets[name].content for name in ("app.js", "worker.js"))]
    parts += [(TEMPLATES / name).read_bytes() for name in ("base.html", "app.html", "rule_book.html")]
    icon = f"data:image/svg+xml,{quote((STATIC / 'icons' / 'icon.svg').read_text().strip())}"
    paths = {name: f"/assets/{asset.digest}/{name}" for name, asset in assets.items()}
    code = assets["app.js"].content
    packed = {"br": brotli.compress(code), "gzip": zopfli.gzip.compress(code, numiterations=5)}
    return Release(assets, paths, packed, app_styles.decode(), icon, hashlib.sha256(b"".join(parts)).hexdigest()[:12])
