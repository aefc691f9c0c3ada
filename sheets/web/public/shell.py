"""The phone app's shell: one page with no game in it, and the files that go with it."""

import json
from collections.abc import Mapping

from flask import Blueprint, Response, jsonify, make_response, render_template, request
from werkzeug.exceptions import NotFound

from sheets.presenters.clauses import book_of
from sheets.rules.formats import FORMAT_RULES
from sheets.rules.rule_book import STANDING_NAMES
from sheets.rules.settings import BOOK_SETTINGS, Rules
from sheets.rules.words import setting_text
from sheets.web.assets import release
from sheets.web.safety import allow_inline

blueprint = Blueprint("shell", __name__)

# Over plain HTTP there is no service worker, and this is what opens the app while the server is down.
_FOR_A_MONTH = "max-age=2592000"
_FOR_EVER = "max-age=31536000, immutable"
_DEFAULT_BOOK = book_of(Rules(), {})

blueprint.add_app_template_filter(STANDING_NAMES.get, "standing_name")


@blueprint.app_context_processor
def template_names() -> dict[str, object]:
    return {
        "release": release(),
        "default_settings": [(key, setting, setting_text(key, Rules())) for key, setting in BOOK_SETTINGS.items()],
        "default_book": _DEFAULT_BOOK,
        "formats": [(setting_text("alt", Rules(alt=alt)), rule) for alt, rule in FORMAT_RULES.items()],
    }


@blueprint.get("/")
def app_page() -> Response:
    paths = {**release().paths, "manifest": "/manifest.webmanifest"}
    response = make_response(render_template("app.html", paths=paths))
    response.headers["Cache-Control"] = _FOR_A_MONTH
    inline = release().inline
    allow_inline(response, style=inline["app.css"], scripts=[inline["early.js"], inline["first.js"]])
    # So that a reload does not fetch the app again.
    response.add_etag(weak=True)
    response.make_conditional(request)
    return response


@blueprint.get("/rules")
def rules_page() -> str:
    return render_template("rules.html")


@blueprint.get("/assets/<digest>/<name>")
def asset(digest: str, name: str) -> Response:
    found = release().assets.get(name)
    if found and found.digest == digest:
        return Response(found.content, mimetype=found.mimetype, headers={"Cache-Control": _FOR_EVER})
    if name == "app.js":
        # A page from an earlier release has lost its script, and must not be given this release's.
        return Response("location.reload()", mimetype="text/javascript")
    raise NotFound


@blueprint.get("/sw.js")
def service_worker() -> Response:
    return Response(worker_script(release().paths["app.js"]), mimetype="text/javascript")


def worker_script(later_part: str) -> bytes:
    """`later_part` is the address of app.js."""
    current = release()
    preamble = f"const RELEASE={json.dumps({'version': current.version, 'files': [later_part]})};"
    return preamble.encode() + current.assets["worker.js"].content


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    response = jsonify(id="/", **manifest_of("/", release().paths))
    response.mimetype = "application/manifest+json"
    return response


def manifest_of(start_url: str, paths: Mapping[str, str]) -> dict[str, object]:
    icons = [("icon-192.png", 192, "any"), ("icon-512.png", 512, "any"), ("icon-512.png", 512, "maskable")]
    return {
        "name": "Spades Sheets",
        "short_name": "Spades",
        "description": "Score a game of Spades, sign it, and print it",
        "start_url": start_url,
        "display": "standalone",
        "background_color": "#faf6ec",
        "theme_color": "#17352b",
        "icons": [
            {"src": paths[name], "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for name, size, purpose in icons
        ],
    }
