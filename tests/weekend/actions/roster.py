"""The roster, and players' conduct."""

from tests.weekend.actions.games import any_name, open_game
from tests.weekend.actions.registry import do, host_action
from tests.weekend.desk import form_on
from tests.weekend.people import LATECOMERS, person, respelt
from tests.weekend.room import BOARD


@host_action()
def register_player(room):
    # A handle is never used twice, even once its owner is off the roster.
    handle = room.dice.one_of(name for name in LATECOMERS if name not in room.latecomers)
    room.latecomers.append(handle)
    return form_on(room, f"{BOARD}/roster", "register_player", name=f"{handle} Private", nickname=handle)


@host_action()
def change_player(room):
    player = room.dice.one_of(room.stored["players"])
    return form_on(room, f"/host/players/{player.id}", "change_player", nickname=respelt(room.dice, player.name))


@host_action()
def check_in(room):
    return form_on(room, f"{BOARD}/roster", "check_in", button="yes")


@host_action()
def remove_player(room):
    if room.dice.chance(0.5):
        do(room, register_player)
        player = room.stored["players"][-1]
    else:
        player = room.dice.one_of(room.stored["players"])
    return form_on(room, f"/host/players/{player.id}", "remove_player")


@host_action(weight=4)
def record_conduct(room):
    """Most often about someone who is playing."""
    dice = room.dice
    players = room.stored["players"]
    busy = open_game(room).people("NESW")
    playing = [player for player in players if person(player.name) in busy]
    player = dice.one_of(playing if playing and dice.chance(0.8) else players)
    step = dice.one_of(["warning", "out", "removed", "removed", "removed", "barred", "reinstated"])
    offered = {"substitute": any_name(room)} if dice.chance(0.7) else {}
    return form_on(room, f"{BOARD}/conduct?player={player.shown_as}", "record_conduct", step=step, if_asked=offered)


@host_action(weight=2)
def strike_out_record(room):
    if all(record.is_struck or record.ruling_id for record in room.stored["conduct"]):
        do(room, record_conduct)
    record = room.dice.one_of(record for record in room.stored["conduct"] if not (record.is_struck or record.ruling_id))
    return form_on(room, f"{BOARD}/conduct/{record.id}", "strike_out_record")


@host_action()
def make_partners(room):
    for _ in range(2):
        do(room, register_player)
    return form_on(room, f"{BOARD}/roster", "make_partners")
