"""Writing on a sheet who has a seat, and bringing sheets' seats into line with those who have left."""

from sheets.desk.events.draft import decide, require_draft
from sheets.desk.events.games import NewEntry, new_entry, sheet_of, write_as_host
from sheets.desk.events.people import people_on
from sheets.desk.events.weekends import row_of, weekend_of
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.gamefile import MAX_NAME
from sheets.rules.reading import InvalidError
from sheets.rules.seats import Seat, team_of
from sheets.weekend.deeds import Names, Reseat
from sheets.weekend.moves import Move, moves_in
from sheets.weekend.people import Person
from sheets.weekend.replay import Weekend
from sheets.weekend.seating import is_gone, require_may_play
from sheets.weekend.state import Game
from sheets.weekend.vocabulary import GameState


def align_seats(now: Weekend) -> Weekend | None:
    """Makes one move. Returns the next weekend, if there was one to make."""
    for game in now.games.values():
        if game.state is GameState.OPEN and not game.summary.over:
            for move in moves_in(now, game):
                if _try(now, game, move):
                    return weekend_of(now.event_id)
    return None


def _try(weekend: Weekend, game: Game, move: Move) -> bool:
    """A move that an earlier decision asks for may fail, since it must not stand in the way of every later one."""
    draft = require_draft()
    if move.because == draft.key:
        _make(weekend, game, move)
        return True
    written = len(draft.entries.get(game.sheet_id, ()))
    try:
        _make(weekend, game, move)
    except InvalidError:
        return False
    decide(Reseat(game=game.code, because=move.because, entries=draft.entries[game.sheet_id][written:]))
    return True


def _make(weekend: Weekend, game: Game, move: Move) -> None:
    host = require_draft().host
    if move.to is None:
        write_as_host(row_of(game), host, *_emptying(game, move.seat))
    elif game.seat_of(move.to) == move.seat:  # It was their own, so they are simply back.
        _require_not_gone(weekend, game, move.to)
        write_as_host(row_of(game), host, new_entry(EntryKind.BACK, seat=move.seat))
    else:
        give_seat(weekend, game, host, move.seat, move.to, is_for_good=True)


def _emptying(game: Game, seat: Seat) -> list[NewEntry]:
    """Whoever is in it leaves. If that is a substitute, the seat's own player is still away."""
    if game.summary.sitting[seat] is None:
        return []
    ending_a_spell = [new_entry(EntryKind.BACK, seat=seat)] if seat in game.summary.away else []
    return [*ending_a_spell, new_entry(EntryKind.AWAY, seat=seat)]


def give_seat(
    weekend: Weekend, game: Game, host: str, seat: Seat, person: Person, *, is_for_good: bool = False
) -> None:
    """Seats them from now on, in place of whoever is there.

    Only one of a team may be away at a time, but a player who leaves for good is replaced even while the other is.
    """
    _require_not_gone(weekend, game, person)
    if game.seat_of(person):
        raise InvalidError(f"{person.name} already has a part in this game.")
    name = name_for(weekend, game, seat, person)
    leaving = _emptying(game, seat)
    if is_for_good and game.summary.is_partner_away(seat):
        leaving = [entry for entry in leaving if entry.kind is not EntryKind.AWAY]
    write_as_host(row_of(game), host, *leaving, new_entry(EntryKind.SAT_IN, seat=seat, name=name))
    decide(naming(game, seat, name, person))


def _require_not_gone(weekend: Weekend, game: Game, person: Person) -> None:
    if game.has_named(person) and is_gone(weekend, game, person):
        raise InvalidError(f"{person.name} was removed or replaced, and cannot have a seat in this game again.")


def name_for(weekend: Weekend, game: Game, seat: Seat, person: Person) -> str:
    """Gives their name, marked if the sheet has it for somebody else. Raises InvalidError if they may not sit there."""
    row = row_of(game)
    people = people_on(row, sheet_of(row))
    if game.match and person.player:
        require_may_play(weekend, game.match.tournament, [person.player])
        team = game.team_ids[team_of(seat)]
        theirs = [name for name, known in people.items() if known.identity == person.identity]
        if any(game.teams.get(name, team) != team for name in theirs):
            raise InvalidError(f"{person.name} already has a part in this game.")
    name = person.name
    count = 1
    while name in people and people[name].identity != person.identity:
        count += 1
        mark = f" ({count})"
        name = person.name[: MAX_NAME - len(mark)] + mark
    return name


def naming(game: Game, seat: Seat, name: str, person: Person) -> Names:
    """Makes the deed by which a substitute's name on the sheet stands for them."""
    teams = {name: game.team_ids[team_of(seat)]} if game.match and person.player else {}
    return Names(game=game.code, players={name: person.number}, teams=teams)
