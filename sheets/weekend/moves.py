"""Which seats of a game in play should change hands, because a host has replaced, removed or sent out a player."""

from collections.abc import Iterator
from typing import NamedTuple

from sheets.rules.seats import Seat, team_of
from sheets.weekend.conduct import standing
from sheets.weekend.people import Person, person_of
from sheets.weekend.replay import Weekend
from sheets.weekend.seating import is_gone, sides_that_are_out, was_ejected
from sheets.weekend.state import Game
from sheets.weekend.vocabulary import ConductStep

_STEPS_THAT_UNSEAT = (ConductStep.OUT, ConductStep.REMOVED, ConductStep.BARRED)


class Departure(NamedTuple):
    """Someone is to leave whatever seat they have."""

    position: int
    leaver: Person
    substitute: Person | None


class Move(NamedTuple):
    seat: Seat
    to: Person | None
    """None leaves it empty."""
    because: str
    """The key of the decision that asks for it."""


def departures_from(weekend: Weekend, game: Game) -> list[Departure]:
    """Lists, in order, its teams' replacements and everyone's steps of conduct that take a seat away.

    A step from before the game was set up is listed too, since it may have been undone then, and redone since.
    """
    set_up_at = game.position or 0
    departures = [
        Departure(change.position, person_of(change.old), person_of(change.new))
        for team in (game.match.teams if game.match else ())
        for change in team.changes
        if change.old and change.new and change.position > set_up_at
    ]
    for record in standing(weekend.conduct):
        if record.step in _STEPS_THAT_UNSEAT:
            named = record.deed.substitute if record.position > set_up_at else None
            substitute = weekend.people.person(*named) if named else None
            departures.append(Departure(record.position, record.person, substitute))
    return sorted(departures, key=lambda departure: departure.position)


def moves_in(weekend: Weekend, game: Game) -> Iterator[Move]:
    """Gives what a game in play still needs.

    A departure takes effect as it is decided. After that hosts may seat whom they like, but for someone who has gone
    for good. They are found in a seat again when, say, a game that was over goes on.
    """
    latest = len(weekend.inputs.decisions) - 1
    for position, leaver, substitute in departures_from(weekend, game):
        seat = game.seat_of(leaver)
        if seat is None or (game.match and team_of(seat) in sides_that_are_out(weekend, game)):
            continue
        because = weekend.inputs.decisions[position].key
        is_sitting = game.is_sitting(leaver, seat)
        is_being_decided = position == latest
        is_wrongly_seated = is_sitting and is_gone(weekend, game, leaver)
        if not (is_being_decided or is_wrongly_seated):
            continue
        if substitute and not game.is_sitting(substitute, seat):
            yield Move(seat, substitute, because)
        elif not substitute and is_sitting and _may_be_left_empty(weekend, game, seat, leaver):
            yield Move(seat, None, because)


def _may_be_left_empty(weekend: Weekend, game: Game, seat: Seat, leaver: Person) -> bool:
    """If it may not, the game is forfeited or, for someone who is only sent out, waits for a host."""
    if not is_gone(weekend, game, leaver):
        return not game.summary.is_partner_away(seat)
    owner = game.person(game.summary.owner_of(seat))
    return seat in game.summary.away and (game.match is not None or not was_ejected(weekend, game, owner))
