"""The step after every decision: store what the room is about to be told, and bring the sheets into line."""

from typing import Any

from sheets.desk.events.draft import THE_DESK, decide, require_draft
from sheets.desk.events.results import end_against, lift_ending
from sheets.desk.events.sheet_clocks import align_clocks
from sheets.desk.events.sheet_seats import align_seats
from sheets.desk.events.weekends import row_of, weekend_of, with_later_deeds
from sheets.draws.plan import Source, SourceKind
from sheets.draws.progress import Progress
from sheets.ledger.vocabulary import Effect
from sheets.rules.reading import InvalidError
from sheets.rules.seats import SEATS, TEAMS
from sheets.rules.settings import MAX_HANDS
from sheets.store.database import db
from sheets.store.queries.tournaments import stored_states
from sheets.weekend.changes import title_of
from sheets.weekend.deeds import Hold, Place, Rank, Reroute
from sheets.weekend.following import basis_of
from sheets.weekend.people import Person
from sheets.weekend.replay import Weekend
from sheets.weekend.seating import is_gone, sides_that_are_out, was_ejected
from sheets.weekend.state import Game, Match, Tournament
from sheets.weekend.vocabulary import Exit, GameState

_MOST_ENTRIES_ON_A_SHEET = 3 * MAX_HANDS


def bring_into_line(before: Weekend) -> Weekend:
    """Returns the weekend as it then stands. A step that does anything gives the next weekend, and all begin again."""
    held: set[str] = set()
    now = weekend_of(before.event_id)
    while later := (
        _hold_results(before, now, held)
        or align_seats(now)
        or _settle_forfeits(before, now)
        or _fill_byes(before, now)
        or _announce_places(now)
        or align_clocks(now)
    ):
        now = later
        # Steps that undid each other would hold the database for ever. An error keeps nothing, and frees it.
        if max(map(len, require_draft().entries.values()), default=0) > _MOST_ENTRIES_ON_A_SHEET:
            raise RuntimeError("the sheets cannot be brought into line")
    _require_all_may_resume(before, now)
    for game in misfiled_games(now):
        row_of(game).state = game.state
    db.session.flush()
    return now


def _hold_results(before: Weekend, now: Weekend, tried: set[str]) -> Weekend | None:
    """Keeps each result that has changed, if a published game or a place among the champions rests on it."""
    for code, old in before.games.items():
        new = now.games.get(code)
        result = old.match and old.match.result
        if not (new and result) or new.summary is old.summary or new.own_result == result or code in tried:
            continue
        tried.add(code)
        if require_draft().undoes and _holds_a_win_for(new, result.winner):
            continue  # The Undo has brought back what was held before.
        decide(Hold(game=code, **result._asdict(), figures=old.figures, despite=old.hold.despite if old.hold else None))
        holding = with_later_deeds(now)
        match = holding.games[code].match
        if match and (match.is_held or new.hold):
            return holding
        require_draft().deeds.pop()
    return None


def _holds_a_win_for(game: Game, winner: int | None) -> bool:
    match = game.match
    return bool(match and match.is_held and match.result and match.result.winner == winner)


def _settle_forfeits(before: Weekend, now: Weekend) -> Weekend | None:
    """A team that is out forfeits its game in play, and has the game back when it is in again."""
    has_written = False
    for code, game in now.games.items():
        summary = game.summary
        if summary.is_imposed and game.state.counts:
            if not _has_cause(now, game):
                lift_ending(row_of(game), THE_DESK)
                has_written = True
        elif not summary.over and game.state is GameState.OPEN and (out := sides_that_are_out(now, game)):
            if code in before.games and before.games[code].summary.is_imposed and not require_draft().undoes:
                raise InvalidError("This game cannot go on while a team is out. Undo that first.")
            _impose(game, out)
            has_written = True
    return weekend_of(now.event_id) if has_written else None


def _has_cause(weekend: Weekend, game: Game) -> bool:
    against = game.summary.ended_against
    return sides_that_are_out(weekend, game) >= (set(TEAMS) if against == "both" else {against})


def _impose(game: Game, sides: set[str]) -> None:
    out = [side for side in TEAMS if side in sides]
    names = " and ".join(game.summary.team_name(side) for side in out)
    effect = Effect.FORFEIT
    if game.match and all(game.match.tournament.teams[game.team_ids[side]].out is Exit.DISQUALIFIED for side in out):
        effect = Effect.DISQUALIFY
    words = f"{names} are out of the tournament." if game.match else f"A player of {names} has left the game."
    end_against(row_of(game), THE_DESK, "both" if out[1:] else out[0], effect, words)


def _fill_byes(before: Weekend, now: Weekend) -> Weekend | None:
    """A team that is brought back into qualifying takes on the team with the bye, as a late one does."""
    for number, new in now.tournaments.items():
        old = before.tournaments.get(number, new)
        for team, round_ in sorted(new.rounds_missed - old.rounds_missed if old is not new else ()):
            if round_ == new.rounds_published and new.open_bye and not new.format.is_open_play:
                [place] = [place for place, there in new.progress.draw.places.items() if there == team]
                decide(taking_on(new.open_bye, place))
                return with_later_deeds(now)
    return None


def taking_on(bye: Match, place: int) -> Reroute:
    source = Source(SourceKind.PLACE, place)
    return Reroute(tournament=bye.tournament.number, number=bye.number, side=1, source=source, by_hand=False)


def _announce_places(now: Weekend) -> Weekend | None:
    unannounced = [one for one in now.tournaments.values() if one.has_winners and not one.places_are_stored]
    for tournament in unannounced:
        decide(places_in(tournament, *tournament.progress.top_two()))
    return with_later_deeds(now) if unannounced else None


def places_in(tournament: Tournament, winners: int | None, runners_up: int | None) -> Place:
    results = {match.game: match.result for match in tournament.matches.values() if match.game}
    basis = basis_of(results, tournament.format.has_two_stages)
    ranking = ranking_in(tournament.progress)
    return Place(tournament=tournament.number, winners=winners, runners_up=runners_up, basis=basis, **ranking)


def rank_in(tournament: Tournament, progress: Progress) -> Rank:
    return Rank(tournament=tournament.number, out=sorted(progress.draw.out), **ranking_in(progress))


def ranking_in(progress: Progress) -> dict[str, Any]:
    """Gives the fields with which a deed stores the pools' tables."""
    pools = sorted({pairing.pool for pairing in progress.draw.pairings if pairing.pool})
    left = [] if progress.draw.has_qualifying else [team for pool in pools for team in progress.leavers_of(pool)]
    return {
        "ranks": {str(pool): [line.team for line in progress.pool_table(pool)] for pool in pools},
        "left": sorted(left),
    }


def _require_all_may_resume(before: Weekend, now: Weekend) -> None:
    for code, game in now.games.items():
        was_over = code in before.games and before.games[code].summary.over
        if was_over and not game.summary.over and game.state is GameState.OPEN:
            for person in map(game.person, map(game.summary.holder_of, SEATS)):
                if is_gone(now, game, person):
                    raise InvalidError(
                        f"{title_of(game)} cannot go on, because {person.name} was {_how_gone(now, game, person)}. "
                        "Undo that first, under What hosts have done. It can then be done again with a substitute."
                    )


def _how_gone(weekend: Weekend, game: Game, person: Person) -> str:
    if person.identity in weekend.barred:
        return "barred"
    return "removed" if was_ejected(weekend, game, person) else "replaced"


def misfiled_games(weekend: Weekend) -> list[Game]:
    """Lists those whose rows have another state."""
    stored = stored_states(weekend.event_id)
    return [game for game in weekend.games.values() if game.state is not stored[game.id]]
