"""A corrected sheet has other winners than those who moved on. A host chooses what happens, and says why."""

from dataclasses import dataclass, replace

from sheets.desk.events.aligning import rank_in
from sheets.desk.events.draft import decide
from sheets.desk.events.games import new_entry, write_as_host
from sheets.desk.events.weekends import row_of, weekend_of
from sheets.desk.tournaments.champions import entries_for
from sheets.ledger.vocabulary import Effect, EntryKind
from sheets.rules.reading import InvalidError
from sheets.weekend.champions import places_of
from sheets.weekend.deeds import Hold, Tell, Unenter, Withdraw
from sheets.weekend.following import Following, undone_by, unseats, with_results
from sheets.weekend.state import Game, Match, Result, Team, Tournament

MAX_REASON = 400


@dataclass(frozen=True, kw_only=True)
class Touched:
    """What a match's new result would undo."""

    matches: list[Match]
    champion: Team | None
    """The team that would lose its place in a Tournament of Champions that has begun."""
    newcomers: list[Team]
    """The teams that would be in those games, and are in none of them now."""
    after: Following

    @property
    def listed(self) -> str:
        """The form sends this back, so that a host is first shown any game published while they were choosing."""
        return "-".join(str(_game_of(match).id) for match in self.matches)


def what_it_touches(match: Match) -> Touched:
    tournament = match.tournament
    game = _game_of(match)
    weekend = weekend_of(tournament.event_id)
    record = weekend.records[tournament.number]
    now = weekend.following[tournament.number]
    after = with_results(record, {**now.results, game: game.own_result}, is_ranked=not match.pool)
    matches = sorted((other.match for other in undone_by(record, now, game) if other.match), key=lambda one: one.number)
    were_in = {team.id for other in matches for team in other.teams}
    fixtures = after.progress.fixtures
    would_be_in = {side for other in matches if other.number in fixtures for side in fixtures[other.number].sides}
    is_unseated = unseats(record, now, game, weekend.team_sent_by(tournament))
    champion = weekend.champion_from(tournament) if is_unseated else None
    if champion:
        matches += [
            champion.tournament.matches[number] for number in champion.tournament.progress.without(champion.id).stale
        ]
    newcomers = [team for team in tournament.teams.values() if team.id in would_be_in - were_in]
    return Touched(matches=matches, champion=champion, newcomers=newcomers, after=after)


def title_of_match(match: Match) -> str:
    """Like "Final, Ace & Trey against Deuce & Jack"."""
    return f"{match.round.title}, {' against '.join(match.name_of(team) for team in match.teams)}"


def let_stand(match: Match) -> None:
    _hold(_game_of(match), match.result, despite=_game_of(match).summary.fingerprint)


def pair_again(match: Match, host: str, reason: str, listed: str) -> None:
    touched = what_it_touches(match)
    if listed != touched.listed:
        raise InvalidError("The games that this touches have changed. Look at them again.")
    words = f"This game is withdrawn from the draw, and does not count. {reason}"
    for later in map(_game_of, touched.matches):
        decide(Withdraw(game=later.code, reason=reason))
        write_as_host(row_of(later), host, new_entry(EntryKind.RULING, words=words, effect=Effect.NONE))
    _hold(_game_of(match), _game_of(match).own_result)
    if match.pool and match.tournament.playoff_has_begun:
        decide(rank_in(match.tournament, touched.after.progress))
    if touched.champion:
        _replace_champion(touched.champion, match.tournament)


def _hold(game: Game, result: Result | None, despite: str | None = None) -> None:
    assert result
    decide(Hold(game=game.code, **result._asdict(), figures=game.figures, despite=despite))


def _replace_champion(old: Team, qualifier: Tournament) -> None:
    """If the new winners are not known yet, or already have a seat, the place is a bye that a late entry can fill."""
    decide(Unenter(tournament=old.tournament.number, team=old.id))
    weekend = weekend_of(qualifier.event_id)
    champions = weekend.tournaments[old.tournament.number]
    entered = {player for team in champions.teams.values() for player in team.players}
    for place in places_of(weekend):
        if place.tournament.id == qualifier.id and place.team and entered.isdisjoint(place.players):
            [entry] = entries_for(champions, [place])
            decide(replace(entry, place=old.place))


def note_players_told(game: Game) -> None:
    if not game.state.counts:
        decide(Tell(game=game.code))


def _game_of(match: Match) -> Game:
    assert match.game
    return match.game
