"""Using a sheet that a table started by itself for a scheduled game."""

from dataclasses import dataclass

from flask import render_template, request

from sheets.common.errors import require_confirmation
from sheets.desk.events.adoption import sheets_to_adopt
from sheets.desk.events.games import sheet_of, title_of
from sheets.desk.events.weekends import game_of
from sheets.desk.tournaments import adoption
from sheets.presenters.desk.replacing import what_replacing_does
from sheets.presenters.sheet.paper import Paper, lay_out
from sheets.web.host.action import Done, button_action, button_value, confirmation
from sheets.web.host.games.page import game_address, get_game
from sheets.web.host.gate import blueprint, host_name


@dataclass(frozen=True, kw_only=True)
class Candidate:
    sheet_id: str
    paper: Paper
    flipped: bool
    warnings: list[str]


@blueprint.get("/games/<int:game_id>/loose-sheets")
def loose_sheets_page(game_id: int) -> str:
    game = get_game(game_id)
    match = game_of(game).match
    own = sheet_of(game)
    candidates = [
        Candidate(
            sheet_id=sheet_id,
            paper=lay_out(sheet_id, sheet),
            flipped=match is not None and adoption.looks_flipped(match, sheet.play.game.setup.players),
            warnings=what_replacing_does(own, sheet),
        )
        for sheet_id, sheet in sheets_to_adopt(game)
    ]
    return render_template(
        "host/games/loose_sheets.html",
        event=game.event,
        game=game,
        scheduled=lay_out(game.sheet_id, own),
        candidates=candidates,
        teams=match.teams if match else [],
    )


@blueprint.post("/games/<int:game_id>/adopt")
@button_action(game_address)
def adopt_sheet(game_id: int) -> Done:
    game = get_game(game_id)
    title = title_of(game)
    warnings = adoption.adopt(game, host_name(), button_value(), flipped=bool(request.form.get("flipped")))
    require_confirmation(warnings, confirmation())
    return Done(f"used a sheet that the table started by itself for {title}.")
