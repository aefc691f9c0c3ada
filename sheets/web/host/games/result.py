"""Accepting a game's sheet, reopening it, settling its differences, and a team that does not come."""

from sheets.desk.events import corrections, missed_hand, results, versions
from sheets.desk.events.games import sheet_of, title_of
from sheets.desk.events.weekends import game_of
from sheets.desk.tournaments import overturn
from sheets.ledger.absences import seated
from sheets.rules.reading import read_choice
from sheets.rules.seats import TEAMS
from sheets.rules.words import team_name
from sheets.web.host.action import Done, button_action, button_value, confirmation, form_action, submitted
from sheets.web.host.games.forms import CertifyForm
from sheets.web.host.games.page import game_address, game_page, get_game
from sheets.web.host.gate import blueprint, host_name


@blueprint.post("/games/<int:game_id>/accept")
@button_action(game_address)
def accept_sheet(game_id: int) -> Done:
    game = get_game(game_id)
    results.require_unchanged(game, seen=button_value())
    unsettled = results.matters_left_open(game)
    results.accept(game, host_name())
    return Done(f"accepted the sheet of {title_of(game)}.", to_confirm=unsettled, question="Accept this sheet?")


@blueprint.post("/games/<int:game_id>/certify")
@form_action(game_page)
def certify_sheet(game_id: int) -> Done:
    game = get_game(game_id)
    form = submitted(CertifyForm, sheet_of(game))
    results.require_unchanged(game, seen=form.seen.data or "")
    unsettled = results.matters_left_open(game)
    results.certify_and_accept(game, host_name(), form.reason.data)
    did = f"certified and accepted the sheet of {title_of(game)}: “{form.reason.data}”"
    return Done(did, to_confirm=unsettled, question="Accept this sheet?")


@blueprint.post("/games/<int:game_id>/reopen")
@button_action(game_address)
def reopen_sheet(game_id: int) -> Done:
    game = get_game(game_id)
    results.reopen(game, host_name())
    return Done(f"reopened the sheet of {title_of(game)}.")


@blueprint.post("/games/<int:game_id>/no-show")
@button_action(game_address)
def record_no_show(game_id: int) -> Done:
    game = get_game(game_id)
    results.record_no_show(game, host_name(), button_value())
    setup = seated(sheet_of(game))
    absent = "both teams" if button_value() == "both" else team_name(setup, read_choice(button_value(), "team", TEAMS))
    return Done(f"recorded that {absent} did not come to {title_of(game)}.")


@blueprint.post("/games/<int:game_id>/keep-sheet")
@button_action(game_address)
def set_difference_aside(game_id: int) -> Done:
    game = get_game(game_id)
    corrections.set_conflict_aside(game, host_name(), button_value())
    return Done(f"set aside a difference on the sheet of {title_of(game)}.")


@blueprint.post("/games/<int:game_id>/use-other")
@button_action(game_address)
def count_difference(game_id: int) -> Done:
    game = get_game(game_id)
    corrections.count_conflict(game, host_name(), button_value(), confirmation())
    return Done(f"counted a difference on the sheet of {title_of(game)}.")


@blueprint.post("/games/<int:game_id>/both-played")
@button_action(game_address)
def put_in_other_hand(game_id: int) -> Done:
    game = get_game(game_id)
    missed_hand.put_in_other(game, host_name(), button_value(), confirmation())
    return Done(f"put in a hand that the sheet of {title_of(game)} had skipped.")


@blueprint.post("/games/<int:game_id>/keep-version")
@button_action(game_address)
def keep_desks_version(game_id: int) -> Done:
    game = get_game(game_id)
    versions.keep_desks_version(game, host_name())
    return Done(f"kept the desk's version of {title_of(game)}, and set aside what its phone sent.")


@blueprint.post("/games/<int:game_id>/use-phone")
@button_action(game_address)
def use_tables_version(game_id: int) -> Done:
    game = get_game(game_id)
    versions.use_tables_version(game, host_name(), confirmation())
    return Done(f"used the phone's version of {title_of(game)}.")


@blueprint.post("/games/<int:game_id>/told")
@button_action(game_address)
def note_players_told(game_id: int) -> Done:
    game = get_game(game_id)
    overturn.note_players_told(game_of(game))
    return Done(f"told the players of {title_of(game)} that it is withdrawn.")
