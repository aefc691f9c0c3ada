"""Links that leave this browser, in QR codes and on paper."""

from urllib.parse import urlencode

from flask import request

from sheets.admin.site import stored_address
from sheets.carrying.slip import slip_link
from sheets.desk.events.games import GameSheet
from sheets.presenters.sheet.paper import Paper
from sheets.store.event_models import Event
from sheets.web.guesses import sealed
from sheets.web.secure_desk import secure_desk_address


def public_link(path: str) -> str:
    """A full URL that phones can open. The host's own browser is often on localhost, so the stored address wins."""
    return (stored_address() or request.host_url.rstrip("/")) + path


def desk_link(path: str) -> str:
    """Gives a full URL of the desk: over HTTPS, or else as this browser has it."""
    return (secure_desk_address(public_link("")) or request.host_url.rstrip("/")) + path


def writing_path(key: str) -> str:
    """The path at which a scorekeeper opens a game.

    The key is in the fragment, so one cached page serves every game, and no log or proxy sees the key.
    """
    return f"/#/game/{key}"


def code_path(code: str) -> str:
    return f"/#/code/{sealed(code)}"


def sheet_path(sheet_id: str) -> str:
    return f"/sheet/{sheet_id}"


def card_path(code: str) -> str:
    return f"/#/card/{sealed(code)}"


def paper_sheet_link(loaded: GameSheet) -> str:
    """The link on a named sheet or a slip: to the app on its own if the event has that, and else to this server."""
    game = loaded.game
    server = game.event.card_address or public_link("")
    return slip_link(loaded) or f"{server}/host/scan/{sealed(game.code)}"


def short_id(sheet_id: str) -> str:
    """Enough to tell an event's sheets apart on its results website."""
    return sheet_id[:8]


def printout_link(sheet_id: str, paper: Paper, event: Event | None, address: str | None = None) -> str:
    """The link in a printout's QR code, whose page says if the printout is current.

    Outside a request, give the site's `address`.
    """
    query = {"f": paper.fingerprint, "e": paper.edition}
    if event and event.results_address:
        return f"{event.results_address}sheets.html?{urlencode({**query, 's': short_id(sheet_id)})}"
    path = f"{sheet_path(sheet_id)}?{urlencode(query)}"
    return address + path if address else public_link(path)
