"""The files of this release, and its version."""

import hashlib
from dataclasses import dataclass
from functools import cache

from flask import current_app

from sheets.resources import STATIC, TEMPLATES
from sheets.web.bundle import Asset, script, styles


@dataclass(frozen=True)
class Release:
    assets: dict[str, Asset]
    paths: dict[str, str]
    version: str
    """Changes whenever the phone app does."""


def release() -> Release:
    return _build.__wrapped__() if current_app.debug else _build()


@cache
def _build() -> Release:
    css = STATIC / "css"
    assets = {
        "app.js": script(STATIC / "app" / "main.js"),
        "app.css": styles(css / "base.css", css / "app.css", css / "table.css"),
        "page.js": script(STATIC / "pages" / "main.js"),
        "page.css": styles(css / "base.css", css / "paper.css"),
        "worker.js": script(STATIC / "worker" / "main.js"),
        "icon.svg": Asset((STATIC / "icons" / "icon.svg").read_bytes(), "image/svg+xml"),
        **{path.name: Asset(path.read_bytes(), "image/png") for path in sorted((STATIC / "icons").glob("*.png"))},
    }
    parts = [assets[name].content for name in ("app.js", "app.css", "worker.js", "icon.svg")]
    parts += [(TEMPLATES / name).read_bytes() for name in ("base.html", "app.html", "rule_book.html")]
    paths = {name: f"/assets/{asset.digest}/{name}" for name, asset in assets.items()}
    return Release(assets, paths, hashlib.sha256(b"".join(parts)).hexdigest()[:12])
