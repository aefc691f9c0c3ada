"""Whatever has happened, a host can still bring each tournament to its end, with only what the pages offer."""

from itertools import product

from tests.weekend.actions import games, tournaments
from tests.weekend.actions.registry import do
from tests.weekend.desk import form_on
from tests.weekend.dice import NothingToDoError

_MOST_MOVES = 80


def finish(room, tournament):
    for _move in range(_MOST_MOVES):
        tournament = room.stored.row("tournaments", tournament.id)
        if _is_settled(room, tournament):
            return
        if not any(_is_done(room, *move) for move in _moves(room, tournament)):
            break
    page = room.hosts[0].get(tournaments.path_of(tournament))
    raise AssertionError(f"Tournament {tournament.id} cannot be finished: {page.text}")


def _is_settled(room, tournament):
    theirs = tournaments.games_of(room, tournament)
    return tournament.finished and not any(game.is_open or game.match.overturned for game in theirs)


def _moves(room, tournament):
    """What to try next, in order. Each is an action and its arguments."""
    for game in tournaments.games_of(room, tournament):
        if game.match.overturned:
            choice = room.dice.one_of([tournaments.let_result_stand, tournaments.pair_again])
            yield choice, game.match.path
        elif game.is_open:
            yield games.certify_sheet if game.outcome else games.type_in_paper, game
            yield games.accept_sheet, game
            yield games.save_result, game  # For when a ruling has fixed a hand otherwise than it would be typed.
    if tournament.form == "open-play":
        yield (lambda room: form_on(room, tournaments.path_of(tournament), "end_qualifying"),)
    yield tournaments.publish_round, tournament
    if tournament.form == "by-hand":
        yield tournaments.name_winners, tournament
    # A changed result can bring back a team whose player has since been barred, and its game cannot be published.
    barred = {player.id for player in room.stored["players"] if player.barred}
    for team in room.stored.teams_in(tournament.id):
        if not team.out and barred & {team.one_id, team.two_id}:
            yield tournaments.take_team_out, team
    # A lasting substitute may already be in another team. The page then says to replace them in one.
    teams = [team for team in room.stored.teams_in(tournament.id) if not team.out]
    entered = [player_id for team in teams for player_id in (team.one_id, team.two_id)]
    free = [player for player in room.stored["players"] if player.id not in entered]
    for team, player_id, substitute in product(teams, sorted(set(entered)), free):
        if player_id in (team.one_id, team.two_id) and entered.count(player_id) > 1:
            yield _replace, team, player_id, substitute


def _replace(room, team, player_id, substitute):
    return form_on(
        room, f"/host/tournaments/{team.id}", "replace_player", player=player_id, substitute=substitute.shown_as
    )


def _is_done(room, action, *arguments):
    try:
        do(room, action, *arguments)
    except NothingToDoError:
        return False
    return True
