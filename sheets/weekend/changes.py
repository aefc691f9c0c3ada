"""One comparison of two weekends, in sentences. They are a decision's preview, its notice, and its line in the log."""

from collections.abc import Iterator
from typing import NamedTuple

from sheets.rules.seats import SEATS, TEAMS
from sheets.rules.words import count_of
from sheets.weekend.clocks import has_run_out
from sheets.weekend.moves import departures_from
from sheets.weekend.people import person_of
from sheets.weekend.replay import Weekend
from sheets.weekend.state import Game, Match, Team, Tournament
from sheets.weekend.vocabulary import Finish, GameState

_PLACES = {Finish.WINNERS: "the winners of", Finish.RUNNERS_UP: "the runners-up in"}


class Change(NamedTuple):
    text: str
    """Empty for one that only puts pages out of date."""
    is_far_reaching: bool = False
    """A host is told of it before it happens."""
    subject: str | None = None


def changes_between(before: Weekend, after: Weekend) -> list[Change]:
    changes = []
    for player in after.roster if before.barred != after.barred else ():
        identity = person_of(player).identity
        if (identity in before.barred) != (identity in after.barred):
            now = "is barred from further play" if identity in after.barred else "is no longer barred"
            changes.append(Change(f"{player.shown_as} {now}.", identity in after.barred))
    for number, tournament in after.tournaments.items():
        if before.tournaments.get(number) not in (None, tournament):
            changes += _in_tournament(before.tournaments[number], tournament)
    gone = [game for code, game in before.games.items() if _has_vanished(game, after.games.get(code))]
    if gone:
        changes.append(Change(f"Tell the players of {count_of(len(gone), 'game')} that it is off. No hand is written."))
    for code, game in after.games.items():
        if code in before.games:
            changes += _in_game(before.games[code], game)
            changes += _in_seats(before, after, code)
    if after.inputs.decisions[-1].undoes and (stopped := _newly_out_of_time(before, after)):
        changes.append(Change(f"Time is up for {count_of(len(stopped), 'game')}.", True))
    return changes


def _newly_out_of_time(before: Weekend, after: Weekend) -> list[str]:
    now = after.inputs.now
    in_play = [code for code, game in before.games.items() if game.state is GameState.OPEN and not game.summary.over]
    had_time = [code for code in in_play if not has_run_out(before.clocks.of_game(code), now)]
    return [code for code in had_time if has_run_out(after.clocks.of_game(code), now)]


def _has_vanished(old: Game, new: Game | None) -> bool:
    return old.state.counts and new is not None and new.state is GameState.UNDONE


def title_of(game: Game) -> str:
    teams = f"{game.summary.team_name('NS')} against {game.summary.team_name('EW')}"
    return f"{teams} ({game.match.round.name})" if game.match else teams


def _in_game(old: Game, new: Game) -> Iterator[Change]:
    if old.summary is new.summary and old.state is new.state and not (new.match and new.match.is_held):
        return
    if old.state.counts and new.state in (GameState.RECALLED, GameState.WITHDRAWN):
        stage = "was played" if old.summary.over else "may be in play"
        yield Change(f"{title_of(old)}, which {stage}, is withdrawn and does not count.", True)
    elif new.state.counts and old.state in (GameState.RECALLED, GameState.WITHDRAWN):
        yield Change(f"{title_of(new)} counts again.", True)
    if old.state is new.state is GameState.ACCEPTED:
        yield from _in_players(old, new)
    if new.summary.is_imposed and not old.summary.is_imposed:
        against = new.summary.ended_against
        losers = "Both teams" if against == "both" else new.summary.team_name("NS" if against == "NS" else "EW")
        where = f" in {new.match.round.name}" if new.match else ""
        yield Change(f"{losers} forfeit their game{where}.", True)
    elif old.summary.is_imposed and new.state is GameState.OPEN:
        yield Change(f"{title_of(new)} goes on.")
    if new.match and new.match.overturned and not (old.match and old.match.overturned):
        yield Change("Teams had already moved on, so the draw keeps the first result until you choose what happens.")
    elif new.match and new.match.is_held and not (old.match and old.match.is_held):
        yield Change("Teams have moved on, so the draw keeps the first result until this game has another.")
    elif new.match and _was_paired_on(new.match) and new.own_result not in (None, old.own_result):
        yield Change("The next round is already published, and stays as it was paired. The ranking follows this game.")


def _in_seats(before: Weekend, after: Weekend, code: str) -> Iterator[Change]:
    """Says which seats changed hands, unless a host did just that."""
    old, new = before.games[code], after.games[code]
    if old.summary.sitting == new.summary.sitting or old.summary.began != new.summary.began or new.summary.over:
        return
    has_resumed = old.summary.over and not new.summary.over
    if not has_resumed and len(departures_from(before, old)) == len(departures_from(after, new)):
        return
    for seat in SEATS:
        left, came = old.summary.sitting[seat], new.summary.sitting[seat]
        if left and not came:
            leaves = "is marked as away from" if left == new.summary.owner_of(seat) else "leaves"
            yield Change(f"{left} {leaves} {title_of(old)}, which needs a substitute.", has_resumed)
        elif came and came != left:
            whose = f"the seat of {left}" if left else "the empty seat"
            yield Change(f"{came} takes {whose} in {title_of(old)}.", has_resumed)


def _in_players(old: Game, new: Game) -> Iterator[Change]:
    """Says who gains or loses the credit for an accepted game."""
    was, now = ({person.identity: person.name for side in TEAMS for person in game.seated(side)} for game in (old, new))
    left = [name for identity, name in was.items() if identity not in now]
    came = [name for identity, name in now.items() if identity not in was]
    if came and old.summary is not new.summary:
        credit = f"The result of {title_of(new)} counts for {' and '.join(came)}, not {' and '.join(left)}."
        yield Change(f"{credit} Later games keep their players.")


def _was_paired_on(match: Match) -> bool:
    tournament = match.tournament
    return tournament.is_qualifying and match.round.number < tournament.rounds_published


def _in_tournament(old: Tournament, new: Tournament) -> Iterator[Change]:
    if _draw_as_shown(old) != _draw_as_shown(new):
        yield Change("", subject=f"draw {new.number}")
    if old.matches and not new.matches and not new.format.paired_by_hand:
        yield Change(f"The draw of {new.name} is thrown away, and must be made again.", True)
    kept = [(team, new.teams[team.id]) for team in old.teams.values() if team.id in new.teams]
    # New partners, or a new draw of the champions, replace every team, and that needs no list.
    if kept:
        for team in old.teams.values():
            if team.id not in new.teams:
                yield Change(f"{team.name} are no longer in {new.name}.", old.published)
    for team in old.teams.values():
        if team.finish and team.id not in new.teams:
            yield Change(f"{team.name} are no longer {_PLACES[team.finish]} {new.name}.", True)
    for old_team, new_team in kept:
        yield from _in_team(old_team, new_team)
    for team_id, round_ in sorted(new.rounds_missed - old.rounds_missed):
        if team_id in old.teams:
            missed = f"{new.teams[team_id].name} have no game in {new.rounds[round_].title}"
            yield Change(f"{missed}, which counts as a loss.", True)
    if old.is_qualifying and old.open_bye and (match := new.matches.get(old.open_bye.number)) and len(match.teams) > 1:
        names = " now play ".join(team.name for team in match.teams)
        yield Change(f"{names} in {match.round.title}, in place of a bye.")
    for number in new.byes:
        if number in old.matches and old.matches[number].game:
            yield from _bye_in_place_of_game(new.matches[number])


def _bye_in_place_of_game(match: Match) -> Iterator[Change]:
    worth = ", which counts as a win" if match.pool and match.tournament.format.has_qualifying else ""
    for team in match.teams:
        yield Change(f"{team.name} have a bye in {match.round.title} instead{worth}.")


def _draw_as_shown(tournament: Tournament) -> object:
    to_publish = [
        (match.number, match.fixture.sides) for round_ in tournament.rounds.values() for match in round_.ready
    ]
    return list(tournament.teams), tournament.seed, to_publish


def _in_team(old: Team, new: Team) -> Iterator[Change]:
    name = new.tournament.name
    subject = f"team {new.tournament.number} {new.id}"
    for left, came in zip(old.players, new.players, strict=True):
        if left.number != came.number:
            yield Change(f"{came.shown_as} takes the place of {left.shown_as} in {name}.", subject=subject)
    was_out, is_out = (team.id in team.tournament.progress.draw.out for team in (old, new))
    if is_out != was_out:
        rest = "" if is_out or new.has_more_to_play or new.finish else ", but have no game left in it"
        yield Change(f"{new.name} are {'out of' if is_out else 'back in'} {name}{rest}.", bool(new.out), subject)
    if old.finish and old.finish is not new.finish:
        yield Change(f"{old.name} are no longer {_PLACES[old.finish]} {name}.", bool(new.out), subject)
    if new.finish is Finish.WINNERS and old.finish is not Finish.WINNERS:
        yield Change(f"{new.name} win {name}.", subject=subject)
