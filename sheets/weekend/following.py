"""Which of a tournament's published games still follow from its draw, and which results the draw goes by."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass

from sheets.draws.progress import Draw, Issued, Progress
from sheets.weekend import deeds
from sheets.weekend.line_ups import line_up
from sheets.weekend.record import Record
from sheets.weekend.state import Game, Result
from sheets.weekend.vocabulary import Qualifier

Results = Mapping[Game, Result | None]


@dataclass(frozen=True)
class Following:
    progress: Progress
    games: Mapping[int, Game]
    """Those that follow, by their pairings' numbers."""
    results: Results
    place: deeds.Place | None
    """The places that were announced on just these results."""


def follow(record: Record, champion: int | None) -> Following:
    """Goes by the sheets, but keeps a result that teams moved on from while its sheet's would undo anything.

    `champion` is the team that has this tournament's place in a Tournament of Champions that has begun.
    """
    results = {game: game.own_result for game in record.games}
    held = {game: hold for game in record.games if (hold := _held(game)) and hold != game.own_result}
    now = with_results(record, {**results, **held})
    for game in held:
        stands = game.own_result and game.hold and game.hold.despite == game.summary.fingerprint
        if not (stands or undone_by(record, now, game) or unseats(record, now, game, champion)):
            now = with_results(record, {**now.results, game: game.own_result})
    return now


def _held(game: Game) -> Result | None:
    hold = game.hold
    return Result(hold.winner, (hold.points[0], hold.points[1]), hold.ended_by) if hold else None


def undone_by(record: Record, now: Following, game: Game) -> list[Game]:
    """Lists the games that would no longer follow, if the draw went by this game's own sheet."""
    assert game.published
    # A pool's game tells only through the ranking, so the one that is stored has to be set aside.
    is_ranked = not record.tournament.stored[game.published.number].pool
    before = with_results(record, now.results, is_ranked)
    after = with_results(record, {**now.results, game: game.own_result}, is_ranked)
    return [other for other in before.games.values() if other not in after.games.values()]


def unseats(record: Record, now: Following, game: Game, champion: int | None) -> bool:
    """Says whether this game's own sheet would take away the place of the team that went to the champions."""
    assert game.published
    if champion is None:
        return False
    if record.tournament.format.paired_by_hand:
        held, own = now.results[game], game.own_result
        return bool(now.place) and champion in game.published.teams and (held and held.winner) != (own and own.winner)
    rank = 1 if record.tournament.qualifies is Qualifier.RUNNERS_UP else 0
    after = with_results(record, {**now.results, game: game.own_result})
    return now.progress.top_two()[rank] == champion != after.progress.top_two()[rank]


def with_results(record: Record, given: Results, is_ranked: bool = True) -> Following:
    """Drops the games that do not follow from these results. Of two for one pairing, the later is tried first."""
    candidates = list(record.games)
    while True:
        games = {game.published.number: game for game in candidates if game.published}
        games = {number: game for number, game in games.items() if number in record.tournament.stored}
        following = _attempt(record, games, given, is_ranked)
        if not following.progress.stale:
            return following
        stale = [games[number] for number in following.progress.stale]
        # Once an earlier game has this one's pairing, those after it may follow after all.
        spare = {game.published.number for game in set(candidates).difference(games.values()) if game.published}
        replaceable = [games[number] for number in following.progress.stale if number in spare]
        dropped = set(replaceable[:1] or stale)
        candidates = [game for game in candidates if game not in dropped]


def _attempt(record: Record, games: Mapping[int, Game], given: Results, is_ranked: bool) -> Following:
    tournament = record.tournament
    out = set(exits_of(record, set(games.values())))
    for game in games.values():
        result = given[game]
        if result and result.ended_by == "disqualification" and not game.summary.is_imposed:
            out.update(_losers(game, result))
    results = {game: None if _has_lapsed(game, result, out) else result for game, result in given.items()}

    issued = {}
    for number, game in games.items():
        assert game.published
        result = results[game]
        first, second = game.published.teams
        issued[number] = Issued(teams=(first, second), score=result.score if result else None)
    basis = basis_of({game: results[game] for game in games.values()}, tournament.format.has_two_stages)
    place = next((place for place in reversed(record.places) if place.basis == basis), None)
    has_playoff = any(not tournament.stored[number].pool for number in games)
    rank = record.rank if record.rank and out.issuperset([*record.rank.left, *record.rank.out]) else None
    ranking = (rank if has_playoff else place) if is_ranked else None
    pairings = sorted(tournament.stored.values(), key=lambda pairing: pairing.number)
    if tournament.format.is_open_play and games:
        pairings = [pairing for pairing in pairings if pairing.number in games or not pairing.pool]
    draw = Draw(
        pairings=pairings,
        places={team.place: team.id for team in tournament.teams.values() if team.place},
        issued=issued,
        out=frozenset(out),
        has_qualifying=tournament.format.has_qualifying,
        late=frozenset(team.id for team in tournament.teams.values() if team.entry.place)
        if tournament.format.is_open_play
        else None,
        ranks={int(pool): teams for pool, teams in (ranking.ranks or {}).items()} if ranking else {},
        left=frozenset(ranking.left if ranking else ()),
    )
    return Following(Progress(draw), games, results, place)


def exits_of(record: Record, games: set[Game]) -> dict[int, int]:
    """Gives each team that a decision has put out, with the index of the first such among the record's exits."""
    exits: dict[int, int] = {}
    for index, (deed, _decision) in enumerate(record.exits):
        team = record.tournament.teams.get(deed.team or 0)
        if team and (isinstance(deed, deeds.Leave) or record.people.numbered(deed.player) in line_up(team, games)):
            exits.setdefault(team.id, index)
    return exits


def _losers(game: Game, result: Result) -> set[int]:
    assert game.published
    return {team for team in game.published.teams if team != result.winner}


def _has_lapsed(game: Game, result: Result | None, out: set[int]) -> bool:
    """A forfeit that the desk imposed goes once its team is back. A result that is held in its place stays."""
    is_imposed = game.summary.is_imposed and result == game.own_result
    return bool(result and is_imposed and not _losers(game, result) <= out)


def basis_of(results: Results, with_points: bool) -> str:
    """Digests the results that places rest on. Points matter only where there is a ranking."""
    told = [
        [game.code, result.winner, result.points if with_points else None] for game, result in results.items() if result
    ]
    return hashlib.sha256(json.dumps(sorted(told)).encode()).hexdigest()[:16]
