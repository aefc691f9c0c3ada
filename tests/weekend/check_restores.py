"""Two decisions give the same weekend in either order, and phones bring back what a restore has lost."""

import re
from contextlib import suppress

from sheets.ledger.absences import seated
from sheets.ledger.hosted import clock_ends_at
from tests.weekend import tables
from tests.weekend.actions import HOST_ACTIONS, disputes, games
from tests.weekend.check_undo import all_that_shows, require_same, require_shown
from tests.weekend.desk import send, signed_in_again
from tests.weekend.dice import NothingToDoError

_ABOUT_GAMES = [action for action in HOST_ACTIONS if action.__module__ in (games.__name__, disputes.__name__)]
_ABOUT_GAMES.remove(games.release_game)  # It starts a new sheet, whose id is random.
_WRITING_ON_A_SHEET = [
    *(games.seat_substitute, games.mark_away, games.mark_back, games.correct_names, games.put_in_missed_hand),
    *(games.set_clock, games.give_more_time, games.call_time_at_table, games.call_time_in_round, games.let_play_on),
    *(games.accept_sheet, games.certify_sheet, disputes.make_ruling, disputes.make_ruling),
]


def _game_of(room, form):
    """Gives the id of the game that a form is about."""
    kind, number = re.match(r"/host/(\w+)/(\d+)", form.submission.path).groups()
    if kind not in ("games", "disputes"):
        raise NothingToDoError
    return int(number) if kind == "games" else room.stored.row("disputes", int(number)).game_id


def check_either_order(room):
    """Does something about each of two games, restores a backup from before, and does the two in the other order."""
    one = room.dice.one_of(_ABOUT_GAMES)(room)
    room.game_in_hand = None
    other = room.dice.one_of(_ABOUT_GAMES)(room)
    if _game_of(room, one) == _game_of(room, other):
        raise NothingToDoError
    moment = room.clock.now
    before = all_that_shows(room)
    backup = room.back_up()
    both_were_done = _send_at(room, moment, one, other)
    after = _shown_with_disputes_named(room)
    room.restore(backup)
    room.clock.now = moment
    require_shown(room, before)
    # They can be about the same thing after all, such as one substitute for both, and the later is then refused.
    if _send_at(room, moment, other, one) and both_were_done:
        require_same(_shown_with_disputes_named(room), after)
        room.done["either order"] += 1


def _shown_with_disputes_named(room):
    """A dispute's id says which of two was stored first, so its game and its time stand in for it."""

    def name(link):
        dispute = room.stored.row("disputes", int(link[2]))
        return f"{link[1]}{dispute.game_id}-{dispute.opened_at}"

    return {path: re.sub(r"(dispute-|/disputes/)(\d+)", name, page) for path, page in all_that_shows(room).items()}


def _send_at(room, moment, *forms):
    """Says whether all were done. Each gets the same answers to any questions, whatever came before it."""
    were_done = []
    for form in forms:
        room.clock.now = moment
        room.dice.seed(f"{moment} {form.submission.path}")
        were_done.append(send(room, signed_in_again(room, form)))
    room.clock.now = moment + 5000  # However many questions the last one was asked.
    return all(were_done)


def check_phones_bring_back(room):
    """After a backup a host acts and a table plays on. The backup is restored, and the phones send what they have."""
    form = room.dice.one_of(_WRITING_ON_A_SHEET)(room)
    game = room.dice.one_of(room.games(lambda game: game.is_open and game.id == room.game_in_hand))
    keeper = tables.phone_at(room, game)
    tables.come_online(keeper)
    if not (keeper.has_the_pen and keeper.sheet.hosted):
        raise NothingToDoError
    backup = room.back_up()
    send(room, form)
    with suppress(NothingToDoError):
        tables.act(keeper, room.dice.one_of([tables.play_a_hand, tables.sign, tables.turn_in]))
    keeper.sync()
    as_it_was = _what_counts(room, game.id)
    room.restore(backup)
    keeper.sync()
    room.look()
    for part, now in _what_counts(room, game.id).items():
        assert now == as_it_was[part], f"After the restore, {part}: {now}, and not {as_it_was[part]}"
    room.done["brought back"] += 1
    tables.sync_all(room)


def _what_counts(room, game_id):
    game = room.stored.game(game_id)
    sheet = game.sheet
    its_disputes = [dispute.id for dispute in room.stored["disputes"] if dispute.game_id == game_id]
    return {
        "game": sheet.play.game,
        "state": game.row.state,
        "players": seated(sheet).players,
        "clock": clock_ends_at(sheet.hosted.clock),
        "signed": [signature.seat for signature in sheet.signatures if signature.voided_at is None],
        "differences": len(sheet.conflicts),
        "rulings": [ruling.entry_id for ruling in room.stored["rulings"] if ruling.dispute_id in its_disputes],
    }
