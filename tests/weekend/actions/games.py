"""A game's page, and a round's."""

from tests.weekend import tables
from tests.weekend.actions.registry import do, host_action
from tests.weekend.desk import form_on, open_page
from tests.weekend.people import STRANGERS, person, respelt
from tests.weekend.room import BOARD


def any_game(room, wanted):
    """Most often the same game as last time, because the faults are where two things meet.

    If there is no such game, a new one is typed in.
    """
    found = room.games(wanted) or [new_game(room)]
    same = [game for game in found if game.id == room.game_in_hand]
    game = room.dice.one_of(same if same and room.dice.chance(0.75) else found)
    room.game_in_hand = game.id
    return game


def new_game(room):
    do(room, set_up_games)
    return room.stored.games[-1]


def open_game(room):
    return any_game(room, lambda game: game.is_open)


def game_in_play(room):
    return any_game(room, lambda game: game.is_in_play)


def game_not_begun(room):
    return any_game(room, lambda game: game.is_in_play and not game.sheet.play.game.hands)


def phone_in_play(room):
    phone = tables.phone_at(room, game_in_play(room))
    tables.come_online(phone)
    return phone


def path_of(phone):
    return f"/host/games/{phone.game_id}"


def any_name(room):
    """Most often someone on the roster who is at no table."""
    names = [player.shown_as for player in room.stored["players"]]
    busy = {name for game in room.games(lambda game: game.is_in_play) for name in game.people("NESW")}
    free = [name for name in names if person(name) not in busy]
    return room.dice.one_of(free if free and room.dice.chance(0.8) else names)


@host_action()
def set_up_games(room):
    names = room.dice.sample([*(player.shown_as for player in room.stored["players"]), *STRANGERS], 4)
    typed = "{} & {} v {} & {}".format(*names)
    return form_on(room, f"{BOARD}/games", "set_up_games", round=f"Friendly {room.dice.randint(1, 2)}", games=typed)


@host_action()
def remove_game(room):
    return form_on(room, new_game(room).path, "remove_game")


def _round_page(room):
    game_in_play(room)
    clocks = open_page(room, BOARD).one("region", "Clocks")
    return room.dice.one_of(link.tag["href"] for link in clocks.all("link"))


@host_action(weight=3)
def set_clock(room):
    return form_on(room, _round_page(room), "set_clock", minutes=room.dice.one_of([5, 10, 40]))


@host_action()
def call_time_in_round(room):
    return form_on(room, _round_page(room), "call_time_in_round")


@host_action()
def call_time_at_table(room, game=None):
    return form_on(room, (game or game_in_play(room)).path, "call_time_at_table")


@host_action(weight=2)
def give_more_time(room):
    timed = room.games(lambda game: game.is_open and (game.sheet.hosted.clock or game.sheet.hosted.time_call))
    return form_on(room, room.dice.one_of(timed).path, "give_more_time", minutes=5)


@host_action()
def let_play_on(room):
    phone = phone_in_play(room)
    tables.act(phone, tables.call_time)
    return form_on(room, path_of(phone), "let_play_on")


@host_action()
def set_last_hand(room):
    """The table is offline, and misses the call."""
    phone = phone_in_play(room)
    tables.act(phone, tables.bid)
    phone.is_online = False
    do(room, call_time_at_table, room.stored.game(phone.game_id))
    tables.act(phone, tables.play_to_the_end)
    tables.come_online(phone)
    return form_on(room, path_of(phone), "set_last_hand")


@host_action(weight=2)
def correct_names(room):
    game = open_game(room)
    players = game.sheet.play.game.setup.players
    seat = room.dice.one_of("NESW")
    typed = room.dice.one_of(
        [
            {seat: respelt(room.dice, players[seat])},
            {seat: any_name(room)},
            {"N": players["S"], "S": players["N"]},
        ]
    )
    return form_on(room, game.path, "correct_names", **typed)


@host_action()
def mark_away(room, game=None):
    return form_on(room, (game or game_in_play(room)).path, "mark_away")


@host_action()
def mark_back(room):
    game = any_game(room, lambda game: has_open_seats(game) and game.sheet.hosted.absences)
    if not game.sheet.hosted.absences:
        do(room, mark_away, game)
    return form_on(room, game.path, "mark_back")


@host_action(weight=4)
def seat_substitute(room):
    return form_on(room, any_game(room, has_open_seats).path, "seat_substitute", name=any_name(room))


def has_open_seats(game):
    return game.is_in_play or (has_paper_totals(game) and game.is_accepted and not game.sheet.play.game.hands)


@host_action(weight=2)
def accept_sheet(room, game=None):
    game = game or open_game(room)
    if not game.sheet.hosted.turned_in:
        phone = tables.phone_at(room, game)
        phone.is_online = True
        tables.act(phone, tables.turn_in)
    return form_on(room, game.path, "accept_sheet")


@host_action(weight=2)
def certify_sheet(room, game=None):
    game = game or any_game(room, lambda game: game.is_open and game.outcome)
    if not game.outcome:
        tables.act(tables.phone_at(room, game), tables.play_to_the_end)
    return form_on(room, game.path, "certify_sheet")


@host_action(weight=2)
def reopen_sheet(room, game=None):
    game = game or room.dice.one_of(room.games(lambda game: game.is_accepted))
    return form_on(room, game.path, "reopen_sheet")


@host_action()
def record_no_show(room, game=None):
    return form_on(room, (game or game_not_begun(room)).path, "record_no_show")


@host_action()
def type_in_paper(room, game=None, winners=None):
    """One side takes 8 tricks in every hand, and so wins."""
    game = game or open_game(room)
    took = 8 if (winners or room.dice.one_of(["NS", "EW"])) == "NS" else 5
    boxes = {"N": 3, "E": 3, "S": 3, "W": 3, "NS": took, "EW": ""}
    hands = len(game.sheet.play.result.lines) if game.outcome else game.sheet.play.game.setup.rules.hands or 4
    typed = {f"rows-{row}-{box}": figure for row in range(hands) for box, figure in boxes.items()}
    asked = {"signed": "y", **{f"rows-{row}-offence": "" for row in range(hands)}}
    return form_on(room, f"{game.path}/paper", "type_in_paper", at_random=False, button="", if_asked=asked, **typed)


@host_action(weight=4)
def save_result(room, game=None):
    game = game or any_game(room, lambda game: game.counts and not game.sheet.play.game.ended)
    scores = room.dice.one_of([{"NS": 412, "EW": 305}, {"NS": -30, "EW": 142}])
    return form_on(room, f"{game.path}/result", "save_result", at_random=False, button="", **scores)


@host_action()
def type_hand(room, game=None, number=1):
    if not room.games(has_paper_totals):
        do(room, save_result)
    game = game or any_game(room, has_paper_totals)
    typed = {f"hand-{box}": figure for box, figure in {"N": 3, "E": 3, "S": 3, "W": 3, "NS": 7}.items()}
    return form_on(room, f"{game.path}/hands/{number}", "type_hand", at_random=False, **typed)


@host_action()
def use_the_hands(room):
    """Every hand is typed, under totals that differ."""
    game = new_game(room)
    do(room, save_result, game)
    for number in range(1, (game.sheet.play.game.setup.rules.hands or 0) + 1):
        do(room, type_hand, game, number)
    return form_on(room, f"{game.path}/hands", "use_the_hands")


def has_paper_totals(game):
    return game.counts and game.sheet.play.game.signed_totals and not game.sheet.play.game.ended


@host_action()
def put_in_missed_hand(room):
    phone = phone_in_play(room)
    tables.act(phone, tables.play_a_hand)
    typed = {f"hand-{box}": figure for box, figure in {"N": 3, "E": 3, "S": 3, "W": 3, "NS": 7}.items()}
    return form_on(room, f"{path_of(phone)}/missed-hand", "put_in_missed_hand", at_random=False, **typed)


@host_action()
def adopt_sheet(room):
    game = game_not_begun(room)
    sheet_id = tables.score_apart(room, game)
    return form_on(room, f"{game.path}/loose-sheets", "adopt_sheet", at_random=False, button=sheet_id)


def _game_with_a_difference(room):
    """A phone plays a hand while it is offline, and another that has taken over plays it too."""
    first = phone_in_play(room)
    first.is_online = False
    room.clock.move(seconds=30)
    tables.act(tables.ask_for_the_score(first), tables.play_a_hand)
    tables.act(first, tables.play_a_hand)
    tables.come_online(first)
    return path_of(first)


@host_action()
def set_difference_aside(room):
    return form_on(room, _game_with_a_difference(room), "set_difference_aside")


@host_action()
def count_difference(room):
    return form_on(room, _game_with_a_difference(room), "count_difference")


@host_action()
def put_in_other_hand(room):
    return form_on(room, _game_with_a_difference(room), "put_in_other_hand")


def _game_with_a_late_phone(room):
    """It scores while it is offline, and a host saves a result from paper."""
    phone = phone_in_play(room)
    phone.is_online = False
    tables.act(phone, room.dice.one_of([tables.play_a_hand, tables.play_to_the_end]))
    do(room, save_result, room.stored.game(phone.game_id))
    tables.come_online(phone)
    return path_of(phone)


@host_action()
def keep_desks_version(room):
    return form_on(room, _game_with_a_late_phone(room), "keep_desks_version")


@host_action()
def use_tables_version(room):
    return form_on(room, _game_with_a_late_phone(room), "use_tables_version")


@host_action()
def hand_score_over(room):
    return form_on(room, path_of(phone_in_play(room)), "hand_score_over")


@host_action()
def leave_score_with_phone(room):
    phone = phone_in_play(room)
    tables.take_over(phone)
    return form_on(room, path_of(phone), "leave_score_with_phone")


@host_action()
def release_game(room):
    return form_on(room, path_of(tables.phone_at(room, game_not_begun(room))), "release_game")


@host_action()
def move_game(room):
    return form_on(room, game_in_play(room).path, "move_game", table=room.dice.randint(1, 3))


@host_action()
def set_kibitzers(room):
    return form_on(room, game_in_play(room).path, "set_kibitzers")
