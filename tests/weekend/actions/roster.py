"""The roster, and players' conduct."""

from tests.weekend.actions.event import make_event
from tests.weekend.actions.games import any_name, open_game
from tests.weekend.actions.registry import do, host_action, not_at_random
from tests.weekend.desk import Form, form_on
from tests.weekend.people import person, respelt
from tests.weekend.room import BOARD


@host_action()
def register_player(room):
    handle = next(room.latecomers)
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


@not_at_random
def import_roster(room):
    names = "\n".join(["Name", *(f"{next(room.latecomers)} Private" for _line in range(8))])
    page = room.hosts[0].post(f"{BOARD}/roster/import", file=names.encode())
    return Form(host=room.hosts[0], action="import_roster", submission=page.one("button", "Import these").submission())


@not_at_random
def erase_player(room):
    do(room, register_player)
    return form_on(room, f"/host/players/{room.stored['players'][-1].id}", "erase_player")


@not_at_random
def join_records(room):
    do(room, register_player)
    kept, newcomer = room.stored["players"][0], room.stored["players"][-1]
    return form_on(room, f"/host/players/{kept.id}", "join_records", at_random=False, other=newcomer.id)


@not_at_random
def register_returning(room):
    do(room, make_event)
    return form_on(room, f"/host/events/{room.stored['events'][-1].id}/roster", "register_returning", ticks=8)
