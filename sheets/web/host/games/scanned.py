"""Where the QR code on a game's paper sheet leads.

It is under /host because the hosts' cookie goes nowhere else. That cookie is SameSite=Lax, so it comes with a scan.
"""

from flask import g, redirect, url_for
from flask.typing import ResponseReturnValue

from sheets.common.codes import read_code
from sheets.desk.events.setup.cards import game_of_paper
from sheets.web.guesses import unsealed
from sheets.web.host.gate import blueprint


@blueprint.get("/scan/<code>")
def scanned_sheet(code: str) -> ResponseReturnValue:
    if g.get("host"):
        game = game_of_paper(read_code(unsealed(code)))
        return redirect(url_for(".result_page", game_id=game.id))
    # The code is not looked up here, where nothing limits guessing. The phone app sends it as it would a card's.
    return redirect(url_for("shell.app_page", _anchor=f"/card/{code}"))
