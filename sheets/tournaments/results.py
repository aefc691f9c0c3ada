"""A draw follows its sheets: an accepted one moves its winners on, unless that would undo a game already issued."""

from dataclasses import dataclass, replace

from sheets.draws.progress import Progress, Score
from sheets.events.games import fingerprint_of, hosted_part, sheet_changed
from sheets.events.results import end_against
from sheets.ledger.sheet import Sheet
from sheets.ledger.vocabulary import Effect
from sheets.rules.seats import TEAMS
from sheets.store.event_models import ScheduledGame
from sheets.store.queries.tournaments import champions_of, match_of, teams_of
from sheets.store.tournament_models import Match, TeamRow
from sheets.store.vocabulary import Finish, Qualifier
from sheets.tournaments.appearances import keep_substitutes, record_appearances, release_substitutes
from sheets.tournaments.by_hand import unname_winners
from sheets.tournaments.names import follow_renaming, side_of, team_ids_by_side
from sheets.tournaments.refresh import refresh_draw
from sheets.tournaments.resuming import require_may_resume
from sheets.tournaments.state import adopt_revised_rules, draw_of, match_numbered
from sheets.tournaments.substitutes import match_in_play


@dataclass(frozen=True, kw_only=True)
class Touched:
    """What a match's new result would undo."""

    matches: list[Match]
    champion: TeamRow | None
    """The team that would lose its place in a Tournament of Champions that has begun."""
    newcomers: list[TeamRow]
    """The teams that would be in those games, and are in none of them now."""


def follow_sheets() -> None:
    """Called once, as the app is made."""
    sheet_changed.connect(_follow_sheet)


def _follow_sheet(game: ScheduledGame, before: Sheet, after: Sheet) -> None:
    old_names = before.play.game.setup.players
    new_names = after.play.game.setup.players
    has_result = any(sheet.hosted and sheet.hosted.accepted for sheet in (before, after))
    match = match_of(game.id) if has_result or old_names != new_names else None
    if match and old_names != new_names:
        follow_renaming(match, old_names, new_names)
    if before.play.result.outcome and not after.play.result.outcome:
        require_may_resume(game, after)
    if match and has_result:
        _follow_result(match, game, after)


def _follow_result(match: Match, game: ScheduledGame, sheet: Sheet) -> None:
    adopt_revised_rules(match.tournament)
    score = score_of(match, sheet)
    touched = touched_by(match, score)
    if score and match.stands_despite == fingerprint_of(game, sheet):
        match.overturned = False
    elif touched.matches or touched.champion:
        # A reopened sheet has no result yet, so there is nothing to choose until it is accepted again.
        match.overturned = score is not None
    else:
        take_result(match, sheet)
        return
    if score:
        record_appearances(match, sheet)


def score_of(match: Match, sheet: Sheet) -> Score | None:
    """None until the sheet is accepted."""
    result = sheet.play.result
    if not (hosted_part(sheet).accepted and result.outcome):
        return None
    team_ids = team_ids_by_side(match, sheet)
    points = {team_ids[side]: result.tallies[side].score for side in TEAMS}
    return Score(
        winner=team_ids[result.outcome.winner] if result.outcome.winner else None,
        points=(points[match.first_id or 0], points[match.second_id or 0]),
        forfeited=result.outcome.ended_by == "forfeit",
    )


def touched_by(match: Match, score: Score | None) -> Touched:
    tournament = match.tournament
    draw = draw_of(tournament)
    issued = draw.issued[match.number]
    if match.disqualified:
        # That came from the old result, so it goes with it.
        taken_out = {team.id for team in tournament.teams if team.out}
        draw = replace(draw, out=(draw.out - set(issued.teams)) | taken_out)
    after = Progress(replace(draw, issued={**draw.issued, match.number: replace(issued, score=score)}))
    were_in = {team_id for number in after.stale for team_id in draw.issued[number].teams}
    would_be_in = {side for number in after.stale for side in after.fixtures[number].sides}
    return Touched(
        matches=[match_numbered(tournament, number) for number in after.stale],
        champion=_champion_unseated(match, Progress(draw), after),
        newcomers=[team for team in tournament.teams if team.id in would_be_in - were_in],
    )


def _champion_unseated(match: Match, before: Progress, after: Progress) -> TeamRow | None:
    tournament = match.tournament
    champions = champions_of(tournament.event_id)
    if champions is None or not champions.published or not _changes_qualifier(match, before, after):
        return None
    return next((team for team in champions.teams if team.qualified_in_id == tournament.id), None)


def _changes_qualifier(match: Match, before: Progress, after: Progress) -> bool:
    tournament = match.tournament
    finish = Finish.RUNNERS_UP if tournament.qualifies is Qualifier.RUNNERS_UP else Finish.WINNERS
    if not tournament.format.paired_by_hand:
        return before.top_two()[finish - 1] != after.top_two()[finish - 1]
    # A host named the qualifiers, so any game of theirs may be the reason.
    fixture = before.fixtures[match.number]
    is_theirs = any(team.finish == finish and team.id in fixture.sides for team in tournament.teams)
    return is_theirs and fixture.winner != after.fixtures[match.number].winner


def take_result(match: Match, sheet: Sheet) -> None:
    score = score_of(match, sheet)
    outcome = sheet.play.result.outcome
    if match.decided and (score is None or score.winner != match.winner_id):
        unname_winners(match)
    match.decided = score is not None
    match.forfeited = bool(score and score.forfeited)
    match.overturned = False
    match.stands_despite = None
    match.winner_id = score.winner if score else None
    match.first_points, match.second_points = score.points if score else (0, 0)
    match.disqualified = bool(score and outcome and outcome.ended_by == "disqualification")
    record_appearances(match, sheet)
    if not score:
        release_substitutes(match, "The desk")
    refresh_draw(match.tournament)
    if score:
        keep_substitutes(match, sheet)
    if match.disqualified:
        _forfeit_games_in_play(match, sheet)


def _forfeit_games_in_play(match: Match, sheet: Sheet) -> None:
    """Outside a knockout, a team can have begun its next game by the time that it is disqualified."""
    accepted = hosted_part(sheet).accepted
    assert accepted
    for team in teams_of(match):
        later = match_in_play(team) if team.id != match.winner_id else None
        if later and later.game:
            side = side_of(team, later, later.game)
            end_against(later.game, accepted.host, side, Effect.FORFEIT, f"{team.name} are out of the tournament.")
