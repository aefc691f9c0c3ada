"""Working out a tournament from its record: its matches and rounds, its line-ups, its byes and its places."""

from dataclasses import replace

from sheets.common.now import MINUTE_MS
from sheets.draws.plan import SourceKind
from sheets.draws.progress import FixtureState, Progress
from sheets.weekend.ahead import pair_ahead
from sheets.weekend.following import Following, exits_of
from sheets.weekend.line_ups import line_up, who_ended
from sheets.weekend.record import Record
from sheets.weekend.state import LineUp, Match, Round, Tournament
from sheets.weekend.vocabulary import Exit, Finish


def work_out(record: Record, following: Following, now: int) -> None:
    """Fills in the record's tournament."""
    tournament = record.tournament
    tournament.published = record.published_at is not None
    tournament.time_is_up = tournament.closes_at is not None and tournament.closes_at <= now
    if tournament.published:
        tournament.teams = {team.id: team for team in tournament.teams.values() if team.place}
    _add_matches(record, following)
    games = set(following.games.values())
    for team in tournament.teams.values():
        team.players = line_up(team, games)
    for team_id, index in exits_of(record, games).items():
        deed, decision = record.exits[index]
        if deed.why and team_id in tournament.teams:
            tournament.teams[team_id].out = Exit(deed.why)
            tournament.teams[team_id].out_by = decision
    for round_ in tournament.rounds.values():
        round_.starts_at = _start_of(round_, record)
    if tournament.published:
        tournament.byes = _byes(record)
        _place_teams(tournament, following)


def _add_matches(record: Record, following: Following) -> None:
    tournament = record.tournament
    progress = following.progress
    titles = record.titles
    is_qualifying = tournament.format.has_qualifying and all(pairing.pool for pairing in tournament.stored.values())
    if is_qualifying and following.games:
        plan = pair_ahead(tournament, progress, titles)
        titles = dict(enumerate(plan.titles, 1))
        progress = Progress(replace(progress.draw, pairings=plan.pairings))
    tournament.progress = progress
    for number, fixture in progress.fixtures.items():
        game = following.games.get(number)
        match = Match(
            tournament=tournament, fixture=fixture, game=game, result=following.results[game] if game else None
        )
        tournament.matches[number] = match
        if game:
            game.match = match
        of_round = fixture.pairing.round
        if of_round not in tournament.rounds:
            tournament.rounds[of_round] = Round(tournament=tournament, number=of_round, title=titles[of_round])
        match.round.matches.append(match)


def _start_of(round_: Round, record: Record) -> int | None:
    """A round is announced once all its teams are known, for a break after the last result before it."""
    states = {match.fixture.state for match in round_.matches}
    announced = record.announced.get(round_.number)
    if states & {FixtureState.ISSUED, FixtureState.PLAYED}:
        return announced or record.published_at
    if FixtureState.WAITING in states:
        return None
    if announced or FixtureState.READY not in states or record.published_at is None:
        return announced
    earlier = [match.game for match in record.tournament.matches.values() if match.round.number < round_.number]
    ends = [game.summary.accepted_at or 0 for game in earlier if game]
    # On the minute, which is what the room is told and how long its pages are kept.
    return (max([record.published_at, *ends]) // MINUTE_MS + record.tournament.break_minutes) * MINUTE_MS


def _byes(record: Record) -> dict[int, LineUp]:
    """A substitute takes over a bye that is still to come, and not one that the team has had."""
    tournament = record.tournament
    games = {match.game for match in tournament.matches.values() if match.game}
    begun_at: dict[int, float] = {}
    position = float("inf")
    for round_ in reversed(tournament.rounds.values()):
        position = min([position, *(match.game.position or 0 for match in round_.matches if match.game)])
        begun_at[round_.number] = position
    byes = {}
    for match in filter(_is_a_bye, tournament.matches.values()):
        players = line_up(match.teams[0], games, before=begun_at[match.round.number])
        stored = record.byes.get(match.number)
        had = tuple(filter(None, map(record.people.numbered, stored.players))) if stored else ()
        byes[match.number] = had if set(had) & set(players) and begun_at[match.round.number] < float("inf") else players
    return byes


def _is_a_bye(match: Match) -> bool:
    """A second final that is not needed is nobody's bye, and a side game's earns nothing."""
    is_second_final = match.fixture.pairing.sources[0].kind is SourceKind.FIRST_LOSS
    is_side_game = match.number in match.tournament.progress.side_games
    return match.fixture.state is FixtureState.BYE and bool(match.teams) and not (is_second_final or is_side_game)


def _place_teams(tournament: Tournament, following: Following) -> None:
    progress = tournament.progress
    place = following.place
    if tournament.format.paired_by_hand:
        tournament.has_winners = tournament.finished = place is not None and progress.finished
    elif not tournament.is_qualifying:
        tournament.has_winners = progress.is_title_decided
        tournament.finished = progress.finished
    if not tournament.has_winners:
        return
    tournament.places_are_stored = place is not None
    top_two = (place.winners, place.runners_up) if place else progress.top_two()
    for finish, team_id in zip(Finish, top_two, strict=True):
        if team_id in tournament.teams and team_id not in progress.draw.out:
            tournament.teams[team_id].finish = finish
    # Whoever ends the last game has a share in the title, however few hands they played.
    last = next((match for match in reversed(tournament.matches.values()) if match.result), None)
    for team in last.teams if last else ():
        if last and last.game and team.changes[-1].game is last.game:
            ended = who_ended(team, last.game)
            team.players = team.players if tournament.excluded.intersection(ended) else ended
