"""Calls, disputes and rulings."""

from tests.weekend import tables
from tests.weekend.actions.games import any_game, phone_in_play
from tests.weekend.actions.registry import do, host_action
from tests.weekend.desk import form_on


def _open_dispute(room):
    """The address of one, which is opened if there is none."""
    if all(dispute.closed_at for dispute in room.stored["disputes"]):
        do(room, open_dispute)
    dispute = room.dice.one_of(dispute for dispute in room.stored["disputes"] if not dispute.closed_at)
    return f"/host/disputes/{dispute.id}"


def _latest_dispute(room):
    return f"/host/disputes/{room.dice.one_of(room.stored['disputes'][-1:]).id}"


@host_action()
def open_dispute(room):
    game = any_game(room, lambda game: game.counts)
    hand = room.dice.randint(1, max(1, len(game.sheet.play.game.hands)))
    return form_on(room, game.path, "open_dispute", hand=hand)


@host_action()
def answer_call(room):
    tables.act(phone_in_play(room), tables.call_a_host)
    return form_on(room, _latest_dispute(room), "answer_call")


@host_action()
def change_subject(room):
    return form_on(room, _open_dispute(room), "change_subject")


@host_action()
def record_testimonies(room, path=None):
    path = path or _open_dispute(room)
    return form_on(room, path, "record_testimonies", NS="They trumped it.", if_asked={"EW_heard": "declined"})


@host_action()
def add_note(room):
    if not any(dispute.closed_at for dispute in room.stored["disputes"]):
        do(room, close_dispute)
    dispute = room.dice.one_of(dispute for dispute in room.stored["disputes"] if dispute.closed_at)
    return form_on(room, f"/host/disputes/{dispute.id}", "add_note")


@host_action()
def close_dispute(room):
    return form_on(room, _open_dispute(room), "close_dispute")


@host_action(weight=5)
def make_ruling(room):
    """A new ruling, or one that mends an earlier."""
    dice = room.dice
    if room.stored["rulings"] and dice.chance(0.3):
        path = f"/host/disputes/{dice.one_of(room.stored['rulings']).dispute_id}"
    else:
        do(room, open_dispute)
        path = _latest_dispute(room)
        if dice.chance(0.3):
            return form_on(room, path, "make_ruling", button="")  # One of the likely rulings.
        do(room, record_testimonies, path)
    typed = {"team": dice.one_of(["NS", "EW", "NS", "EW", "both"])}
    if dice.chance(0.3):
        typed["effect"] = "disqualify"
    elif room.stored.row("disputes", int(path.rpartition("/")[2])).hand:
        typed |= {f"hand-{seat}": 3 for seat in "NESW"}
        typed |= {"hand-NS": dice.randint(3, 10), "hand-EW": "", "points": dice.one_of([-200, 50])}
    return form_on(room, f"{path}?typed=yes", "make_ruling", **typed)


@host_action()
def choose_clause(room):
    return form_on(room, f"{_open_dispute(room)}/rules", "choose_clause")


@host_action()
def mark_precedent(room):
    if not room.stored["rulings"]:
        do(room, make_ruling)
    path = f"/host/disputes/{room.dice.one_of(room.stored['rulings']).dispute_id}"
    return form_on(room, path, "mark_precedent", precedent=f"We always do so, {room.dice.randint(1, 99)}.")
