"""The Tournament of Champions."""

from tests.weekend.actions.registry import do, host_action
from tests.weekend.actions.tournaments import draw_tournament, enter_pair, make_tournament, publish_round, tournaments
from tests.weekend.desk import form_on
from tests.weekend.dice import NothingToDoError
from tests.weekend.finishing import finish
from tests.weekend.room import BOARD

_PAGE = f"{BOARD}/champions"


def _finished(room):
    return tournaments(room, lambda tournament: tournament.finished and not tournament.of_champions)


def _give_a_title(room):
    """Quickly: a tournament of two teams, made of players who have no title yet."""
    stored = room.stored
    titled = {player for team in stored["teams"] if team.finish == 1 for player in (team.one_id, team.two_id)}
    names = [player.shown_as for player in stored["players"] if player.id not in titled and not player.barred]
    if len(names) < 4:
        raise NothingToDoError
    names = room.dice.sample(names, 4)
    do(room, make_tournament, "single")
    tournament = room.stored["tournaments"][-1]
    do(room, enter_pair, tournament, names[:2])
    do(room, enter_pair, tournament, names[2:])
    do(room, draw_tournament, tournament)
    finish(room, tournament)


@host_action()
def set_points(room):
    return form_on(room, _PAGE, "set_points", win_points=room.dice.randint(1, 3), bye_points=room.dice.randint(0, 1))


@host_action()
def choose_qualifier(room):
    if not _finished(room):
        _give_a_title(room)
    return form_on(room, _PAGE, "choose_qualifier")


@host_action(weight=2)
def draw_champions(room):
    """With three teams, so that one has a bye."""
    for _missing in range(3 - len(_finished(room))):
        _give_a_title(room)
    for _tournament in _finished(room):
        if "nobody gets two seats" in room.hosts[0].get(_PAGE):
            do(room, choose_qualifier)
    return form_on(room, _PAGE, "draw_champions")


@host_action()
def enter_qualifiers(room):
    if not tournaments(room, lambda tournament: tournament.of_champions and tournament.published):
        do(room, draw_champions)
        do(room, publish_round, *tournaments(room, lambda tournament: tournament.of_champions))
        _give_a_title(room)
    return form_on(room, _PAGE, "enter_qualifiers")
