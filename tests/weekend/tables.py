"""What a table does. To add something, write a function of its phone under `@table_action`."""

from contextlib import suppress

from sheets.ledger.missed_hand import places_for_missed_hand
from sheets.ledger.sheet import current_number
from sheets.rules.gamefile import write_hand, write_setup
from sheets.rules.hand import Hand
from tests.weekend.dice import NothingToDoError
from tests.weekend.phone import Phone

TABLE_ACTIONS = []


def table_action(weight=1):
    def register(function):
        TABLE_ACTIONS.extend([function] * weight)
        return function

    return register


def phone_at(room, game):
    """The phone that last took up this game. If none has, a table claims it and says who deals."""
    theirs = [phone for phone in room.phones if phone.game_id == game.id]
    if theirs and game.row.claimed_at:
        return theirs[-1]
    phone = Phone(room)
    phone.claim(game, playing=bool(game.row.claimed_at))
    if game.row.claimed_at:
        phone.write("pen")
    else:
        phone.choose_dealer(swap=room.dice.chance(0.5))
    phone.sync()
    return phone


def act(phone, action):
    """A phone that is online has the latest news before the table acts, and sends at once."""
    phone.sync()
    try:
        if phone.has_the_pen:
            phone.call_time_if_up()
        action(phone)
    finally:
        if phone.outbox:
            phone.sync()


@table_action(weight=2)
def bid(phone):
    phone.bid()


@table_action(weight=4)
def play_a_hand(phone):
    phone.finish_hand()


@table_action()
def play_to_the_end(phone):
    phone.finish_game()


@table_action()
def renege(phone):
    phone.bid()
    phone.write("misdeal", hand=current_number(phone.sheet.play), count=phone.sheet.play.current.misdeals + 1)
    for _seat in range(4):
        phone.bid()
    phone.write("renege", hand=current_number(phone.sheet.play), seat=phone.room.dice.one_of("NESW"))


@table_action()
def correct_a_hand(phone):
    dice = phone.room.dice
    number = dice.one_of(range(1, current_number(phone.sheet.play)))
    took = dice.randint(3, 10)
    phone.write("correct", hand=number, to={"bids": dict.fromkeys("NESW", 3), "tricks": {"NS": took, "EW": 13 - took}})


@table_action()
def put_in_a_missed_hand(phone):
    place = phone.room.dice.one_of(places_for_missed_hand(phone.sheet))
    missed = Hand(bids=dict.fromkeys("NESW", 3), tricks={"NS": 7, "EW": 6})
    phone.write("put-in", before=place, hand_id=phone.room.dice.randint(1000, 10**9 - 1), to=write_hand(missed))


@table_action(weight=2)
def undo(phone):
    for _tap in range(phone.room.dice.randint(1, 3)):
        step = phone.room.dice.one_of(phone.sheet.steps[-1:])
        phone.write("undo", target=step.entry.id)


@table_action()
def undo_and_play_on(phone):
    undo(phone)
    phone.finish_game()


@table_action(weight=2)
def swap_seats(phone):
    play = phone.sheet.play
    phone.sync()
    before = phone.room.stored.game(phone.game_id)
    phone.choose_dealer(swap=not (play.game.hands or play.current.bids))
    phone.sync()
    after = phone.room.stored.game(phone.game_id)
    if before:
        assert after.people_at_the_table == before.people_at_the_table, "A swap changed who is at the table"


@table_action()
def call_time(phone):
    phone.call_time()


@table_action()
def leave_the_table(phone):
    phone.write("away", seat=phone.room.dice.one_of("NESW"))


@table_action(weight=2)
def come_back(phone):
    phone.write("back", seat=phone.room.dice.one_of(phone.seats_away))


@table_action()
def call_a_host(phone):
    reason = phone.room.dice.one_of(["renege", "score", "emergency", None])
    _require_online(phone).post("calls", reason=reason, hand=current_number(phone.sheet.play))


@table_action()
def cancel_the_call(phone):
    call_a_host(phone)
    phone.post("calls", cancel=True)


@table_action()
def give_the_game_back(phone):
    if _require_online(phone).post("release"):
        phone.put_away()


@table_action()
def sign(phone):
    phone.finish_game()
    phone.sign(phone.room.dice.one_of("NESW"))


@table_action()
def sign_on_another_phone(phone):
    _require_online(phone).finish_game()
    phone.sync()
    invitation = phone.post("invitations", team="EW")
    if invitation is None:
        raise NothingToDoError
    signer = Phone(phone.room)
    signer.post("codes", code=invitation["code"])
    signer.sync()
    signer.sign("E")
    signer.sync()


@table_action()
def reopen(phone):
    phone.write("reopen")


@table_action()
def turn_in(phone):
    phone.finish_game()
    signed = [signature.seat for signature in phone.sheet.signatures if signature.voided_at is None]
    for side in ("NS", "EW"):
        if not any(seat in side for seat in signed):
            phone.sign(side[0])
    phone.write("turn-in")


@table_action()
def go_offline(phone):
    phone.is_online = False


@table_action()
def take_over(phone):
    """Another phone asks for the score. It gets it at once if the first has been silent."""
    room = phone.room
    room.clock.move(seconds=room.dice.one_of([0, 30]))
    return ask_for_the_score(phone)


@table_action()
def hand_over(phone):
    if not phone.sheet.hosted:  # It scored apart, and the host took another sheet.
        raise NothingToDoError
    ask_for_the_score(phone)
    phone.sync()
    phone.write("hand-over", to=phone.sheet.hosted.pen_asked_by)


def ask_for_the_score(phone):
    room = phone.room
    other = Phone(room)
    other.claim(room.dice.one_of(room.games(lambda game: game.id == phone.game_id)), playing=True)
    other.write("pen")
    other.sync()
    return other


def come_online(phone):
    phone.is_online = True
    phone.sync()


def sync_all(room):
    for phone in room.phones:
        if phone.game_id:
            with suppress(NothingToDoError):
                phone.sync()


def score_apart(room, game):
    """A table that could not reach its game starts one of its own, and plays a hand. Returns the sheet's id."""
    phone = Phone(room)
    phone.write("start", **write_setup(game.sheet.play.game.setup))
    phone.finish_hand()
    phone.sync(claim={"sheet": phone.caller.sheet_id, "code": phone.caller.code})
    phone.game_id = game.id
    return phone.caller.sheet_id


def _require_online(phone):
    if not phone.is_online:
        raise NothingToDoError
    return phone
