"""A game's page."""

from flask import render_template, url_for

from sheets.common.errors import RefusedError
from sheets.desk.events.undoing import undoable_on
from sheets.disputes.summaries import DisputesByHand, summary_of
from sheets.presenters.desk.game import view_of_game
from sheets.presenters.qr import qr_image
from sheets.presenters.sheet.photo import shown_photo
from sheets.store.event_models import ScheduledGame
from sheets.store.queries.disputes import disputes_of_game
from sheets.store.queries.rows import get_row
from sheets.web.host.action import form_for
from sheets.web.host.disputes.forms import AboutForm
from sheets.web.host.events.board import board_address, pressed_on_the_board
from sheets.web.host.games.forms import CertifyForm, LastHandForm, MoreTimeForm, MoveForm, NamesForm, SubstituteForm
from sheets.web.host.gate import blueprint
from sheets.web.links import printout_link
from sheets.weekend.vocabulary import GameState


def get_game(game_id: int) -> ScheduledGame:
    game = get_row(ScheduledGame, game_id)
    if game.state is GameState.UNDONE:
        raise RefusedError("unknown", "That game was undone, or removed. Go back to the board.")
    return game


@blueprint.get("/games/<int:game_id>")
def game_page(game_id: int) -> str:
    game = get_game(game_id)
    view = view_of_game(game)
    summaries = [summary_of(dispute, view.sheet) for dispute in disputes_of_game(game.id)]
    return render_template(
        "host/games/game.html",
        event=game.event,
        game=game,
        view=view,
        decisions=undoable_on(game),
        paper=view.paper,
        photo=shown_photo(game),
        disputes=DisputesByHand(summaries, view.paper),
        qr=qr_image(printout_link(game.sheet_id, view.paper, game.event)),
        certify_form=form_for(CertifyForm, view.sheet),
        dispute_form=form_for(AboutForm, view.sheet),
        last_hand_form=form_for(LastHandForm),
        more_time_form=form_for(MoreTimeForm),
        move_form=form_for(MoveForm, game),
        names_form=form_for(NamesForm, view.sheet),
        substitute_form=form_for(SubstituteForm, view.sheet),
    )


def game_address(game_id: int) -> str:
    """Where a button of this game goes back to."""
    game = get_game(game_id)
    return board_address(game.event_id) if pressed_on_the_board() else url_for(".game_page", game_id=game_id)
