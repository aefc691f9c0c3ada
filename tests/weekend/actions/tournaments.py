"""Tournaments: making them, their teams and draws, and results that change after teams have moved on."""

from contextlib import suppress

from tests.weekend import tables
from tests.weekend.actions import games, roster
from tests.weekend.actions.registry import do, host_action
from tests.weekend.desk import form_in, form_on, open_page
from tests.weekend.dice import NothingToDoError
from tests.weekend.room import BOARD, FORMATS


def path_of(tournament):
    return f"/host/tournaments/{tournament.id}"


def tournaments(room, wanted):
    return [tournament for tournament in room.stored["tournaments"] if wanted(tournament)]


def under_way(room):
    return tournaments(room, lambda tournament: tournament.published and not tournament.finished)


def new_tournament(room, format_name=None):
    """With its teams entered, and its draw made."""
    format_name = format_name or room.formats.deal()
    do(room, make_tournament, format_name)
    tournament = room.stored["tournaments"][-1]
    do(room, enter_usual_partners, tournament, 4 if format_name == "two pools" else room.dice.randint(3, 4))
    do(room, pair_game if tournament.form == "by-hand" else draw_tournament, tournament)
    return tournament


def _unpublished(room):
    found = tournaments(room, lambda found: not (found.published or found.of_champions or found.random_partners))
    return room.dice.one_of(found) if found else new_tournament(room)


def _paired_by_hand(room):
    found = tournaments(room, lambda tournament: tournament.form == "by-hand" and not tournament.finished)
    return room.dice.one_of(found) if found else new_tournament(room, "by hand")


def any_team(room):
    match = games.any_game(room, lambda game: game.counts).match
    if match and room.dice.chance(0.7):
        return room.stored.row("teams", room.dice.one_of([match.first_id, match.second_id]))
    return room.dice.one_of(team for team in room.stored["teams"] if not team.out)


@host_action()
def make_tournament(room, format_name=None, **more):
    fields = FORMATS[format_name or room.formats.deal()]
    name = f"Cup {room.dice.randint(1, 9999)}"
    return form_on(room, f"{BOARD}/tournaments", "make_tournament", at_random=False, name=name, **fields, **more)


@host_action()
def change_tournament(room):
    path = path_of(room.dice.one_of(room.stored["tournaments"]))
    return form_on(
        room, f"{path}/details", "change_tournament", at_random=False, name=f"Bowl {room.dice.randint(1, 9999)}"
    )


@host_action()
def remove_tournament(room):
    return form_on(room, f"{path_of(_unpublished(room))}/details", "remove_tournament")


@host_action()
def enter_usual_partners(room, tournament=None, count=1):
    path = path_of(tournament or _unpublished(room))
    return form_on(room, f"{path}/teams", "enter_usual_partners", ticks=count)


@host_action()
def enter_pair(room, tournament=None, names=None):
    """Perhaps late, in place of a bye."""
    tournament = tournament or room.dice.one_of([*under_way(room), _unpublished(room)])
    entered = {player for team in room.stored.teams_in(tournament.id) for player in (team.one_id, team.two_id)}
    free = [player.shown_as for player in room.stored["players"] if player.id not in entered]
    if len(free) < 2:
        raise NothingToDoError
    one, two = names or room.dice.sample(free, 2)
    return form_on(room, f"{path_of(tournament)}/teams", "enter_pair", one=one, two=two)


@host_action()
def draw_partners(room):
    if not tournaments(room, lambda tournament: tournament.random_partners and not tournament.published):
        do(room, lambda room: make_tournament(room, "single", random_partners="y"))
    tournament = tournaments(room, lambda tournament: tournament.random_partners)[-1]
    return form_on(room, f"{path_of(tournament)}/teams", "draw_partners", ticks=room.dice.randint(4, 7))


@host_action()
def pair_the_rest(room):
    """Once anyone has checked in, only those who have are expected."""
    do(room, make_tournament)
    tournament = room.stored["tournaments"][-1]
    do(room, enter_usual_partners, tournament)
    while 0 < sum(player.checked_in for player in room.stored["players"]) < 4:
        do(room, roster.check_in)
    return form_on(room, path_of(tournament), "pair_the_rest")


@host_action()
def remove_team(room):
    return form_on(room, path_of(_unpublished(room)), "remove_team")


@host_action()
def draw_tournament(room, tournament=None):
    return form_on(room, path_of(tournament or _unpublished(room)), "draw_tournament")


@host_action()
def swap_teams(room):
    tournament = room.dice.one_of([*under_way(room), _unpublished(room)])
    return form_on(room, path_of(tournament), "swap_teams")


@host_action()
def announce_round(room):
    return form_on(room, path_of(_unpublished(room)), "announce_round", at="23:00")


@host_action(weight=3)
def publish_round(room, tournament=None):
    ready = [round_.tournament_id for round_ in room.stored["rounds"] if round_.ready]
    tournament = tournament or room.dice.one_of(tournaments(room, lambda tournament: tournament.id in ready))
    return form_on(room, path_of(tournament), "publish_round")


@host_action()
def end_qualifying(room):
    tournament = new_tournament(room, room.dice.one_of(["qualifying", "open play"]))
    do(room, publish_round, tournament)
    return form_on(room, path_of(tournament), "end_qualifying")


@host_action()
def name_team(room):
    return form_on(room, f"/host/tournaments/{any_team(room).id}", "name_team", title="")


@host_action()
def pair_game(room, tournament=None):
    return form_on(room, path_of(tournament or _paired_by_hand(room)), "pair_game")


@host_action()
def unpair_game(room):
    tournament = _paired_by_hand(room)
    with suppress(NothingToDoError):
        do(room, pair_game, tournament)
    return form_on(room, path_of(tournament), "unpair_game")


@host_action()
def name_winners(room, tournament=None):
    if tournament is None:
        tournament = _paired_by_hand(room)
        if not any(match.tournament_id == tournament.id for match in room.stored["matches"]):
            do(room, pair_game, tournament)
        with suppress(NothingToDoError):
            play_round(room, tournament)
    page = open_page(room, path_of(tournament))
    teams_offered = page.tag.select("form[action$='/winners'] [name=one] option:not([value='0'])")
    return form_in(room, page, "name_winners", at_random=len(teams_offered) > 1)


@host_action(weight=2)
def replace_player(room):
    return form_on(room, f"/host/tournaments/{any_team(room).id}", "replace_player", substitute=games.any_name(room))


@host_action(weight=2)
def take_team_out(room, team=None):
    return form_on(room, f"/host/tournaments/{(team or any_team(room)).id}", "take_team_out")


def games_of(room, tournament):
    return room.games(lambda game: game.match and game.match.tournament_id == tournament.id)


def play_round(room, tournament):
    """Publishes a round if none is in play, and sees each game through to its acceptance."""
    if not any(game.is_open for game in games_of(room, tournament)):
        do(room, publish_round, tournament)
    for game in games_of(room, tournament):
        if game.is_open:
            do(room, games.accept_sheet if game.is_in_play else games.certify_sheet, game)


def _overturned(room):
    """The address of the choice about a result that changed too late. One is changed if none has."""
    if not any(match.overturned for match in room.stored["matches"]):
        game = room.dice.one_of(_games_moved_on_from(room) or _play_until_teams_move_on(room))
        do(room, games.reopen_sheet, game)
        do(room, games.type_in_paper, room.stored.game(game.id), "EW" if game.outcome.winner == "NS" else "NS")
    match = room.dice.one_of(match for match in room.stored["matches"] if match.overturned)
    return match.path


def _games_moved_on_from(room):
    def has_later_game(match):
        later = [other for other in room.stored["matches"] if other.game_id and other.round > match.round]
        return any(match.winner_id in (other.first_id, other.second_id) for other in later)

    played = room.games(lambda game: game.is_accepted and game.match and game.sheet.play.result.lines)
    return [game for game in played if not game.match.pool and has_later_game(game.match)]


def _play_until_teams_move_on(room):
    knockouts = [tournament for tournament in under_way(room) if tournament.form.startswith(("single", "double"))]
    tournament = room.dice.one_of(knockouts) if knockouts else new_tournament(room, "single")
    play_round(room, tournament)
    do(room, publish_round, tournament)
    return _games_moved_on_from(room)


@host_action()
def let_result_stand(room, path=None):
    return form_on(room, path or _overturned(room), "let_result_stand", reason="They have gone home.")


@host_action()
def pair_again(room, path=None):
    return form_on(room, path or _overturned(room), "pair_again", reason="It is only fair.")


@host_action()
def note_players_told(room):
    if not _recalled(room):
        do(room, pair_again)
    if not _recalled(room):
        tables.phone_at(room, games.new_game(room))
        do(room, lambda room: form_on(room, "/host/log", "undo_decision", first=True))
    return form_on(room, BOARD, "note_players_told")


def _recalled(room):
    return room.games(lambda game: game.row.state == "recalled")
