"""A tournament's page: its draw, and its rounds."""

from datetime import time

from flask import render_template, request, url_for

from sheets.desk.events.weekends import event_of, get_tournament
from sheets.desk.tournaments import by_hand, drawing, qualifying, rounds
from sheets.presenters.desk.tournament import view_of_tournament
from sheets.rules.words import count_of
from sheets.web.host.action import Done, button_action, confirmation, form_action, form_for, submitted
from sheets.web.host.events.board import board_address, pressed_on_the_board
from sheets.web.host.gate import blueprint, host_name
from sheets.web.host.tournaments.forms import PairingForm, SeedForm, StartForm, SwapForm, WinnersForm


@blueprint.get("/tournaments/<int:tournament_id>")
def tournament_page(tournament_id: int) -> str:
    tournament = get_tournament(tournament_id)
    return render_template(
        "host/tournaments/tournament.html",
        event=event_of(tournament),
        tournament=tournament,
        view=view_of_tournament(tournament),
        seed_form=form_for(SeedForm),
        start_form=form_for(StartForm),
        swap_form=form_for(SwapForm, tournament),
        pairing_form=form_for(PairingForm, tournament),
        winners_form=form_for(WinnersForm, tournament),
    )


def tournament_address(tournament_id: int) -> str:
    """Where a button of this tournament goes back to."""
    tournament = get_tournament(tournament_id)
    if pressed_on_the_board():
        return board_address(tournament.event_id)
    return url_for(".tournament_page", tournament_id=tournament_id)


@blueprint.post("/tournaments/<int:tournament_id>/draw")
@form_action(tournament_page)
def draw_tournament(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    seed = drawing.draw(tournament, submitted(SeedForm).seed.number)
    return Done(f"drew {tournament.name}, with seed {seed}.", notice="The draw is made. Look it over.")


@blueprint.post("/tournaments/<int:tournament_id>/swap")
@form_action(tournament_page)
def swap_teams(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    one, other = submitted(SwapForm, tournament).teams()
    drawing.swap(tournament, one, other)
    return Done(f"swapped {one.name} with {other.name} in {tournament.name}.")


@blueprint.post("/tournaments/<int:tournament_id>/announce")
@form_action(tournament_page)
def announce_round(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    at = submitted(StartForm).at.data or time()
    round_ = rounds.round_numbered(tournament, request.form.get("round", 0, int))
    rounds.announce(round_, at)
    return Done(f"announced that {round_.name} starts at {at:%H:%M}.")


@blueprint.post("/tournaments/<int:tournament_id>/publish")
@button_action(tournament_address)
def publish_round(tournament_id: int) -> Done:
    round_ = rounds.round_numbered(get_tournament(tournament_id), request.form.get("value", 0, int))
    games = count_of(len(rounds.publish(round_, host_name(), confirmation())), "game")
    return Done(
        f"published {games} of {round_.name}.",
        notice=f"{games} published. Players find theirs by scanning any table's card.",
    )


@blueprint.post("/tournaments/<int:tournament_id>/end-qualifying")
@button_action(tournament_address)
def end_qualifying(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    qualifying.end_qualifying(tournament)
    later = "The playoff follows once the games in play are accepted."
    return Done(
        f"ended qualifying in {tournament.name}.",
        warning=later if get_tournament(tournament_id).is_qualifying else None,
    )


@blueprint.post("/tournaments/<int:tournament_id>/pair")
@form_action(tournament_page)
def pair_game(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    first, second = submitted(PairingForm, tournament).teams()
    by_hand.pair(tournament, first, second)
    return Done(f"paired {first.name} against {second.name} in {tournament.name}.")


@blueprint.post("/tournaments/<int:tournament_id>/unpair")
@button_action(tournament_address)
def unpair_game(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    number = request.form.get("value", 0, int)
    by_hand.unpair(tournament, number)
    return Done(f"unpaired game {tournament.labels[number]} of {tournament.name}.")


@blueprint.post("/tournaments/<int:tournament_id>/winners")
@form_action(tournament_page)
def name_winners(tournament_id: int) -> Done:
    tournament = get_tournament(tournament_id)
    placed = submitted(WinnersForm, tournament).places()
    by_hand.name_winners(tournament, placed)
    named = [f"{team.name} the {place}" for team, place in zip(placed, ("winners", "runners-up"), strict=False)]
    return Done(f"ended {tournament.name}, and named {', and '.join(named) or 'no winners'}.")
