"""A small weekend as a state machine: any step may follow any other, and the checks follow each.

Hypothesis chooses the kind of each step and a roll, which stirs the room's dice. The dice choose the rest.
"""

from contextlib import suppress

from hypothesis import HealthCheck, Phase, assume, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from sheets.admin.checks import check_events, check_sheets
from tests.support.desk import EVENT
from tests.weekend import tables
from tests.weekend.actions import HOST_ACTIONS, games, roster, tournaments
from tests.weekend.actions.registry import do
from tests.weekend.check_restores import check_either_order, check_phones_bring_back
from tests.weekend.check_results import Results
from tests.weekend.check_seats import Seats
from tests.weekend.check_time import check_clocks_are_in_line, check_time
from tests.weekend.check_undo import check_undo_of, check_what_is_kept
from tests.weekend.desk import open_page, send
from tests.weekend.dice import Deck, NothingToDoError
from tests.weekend.finishing import finish
from tests.weekend.people import roster_file
from tests.weekend.room import BOARD

rolls = st.integers(0, 99)
_STEPS = []


def step(weight=1):
    """A kind of step. These are not rules of their own, because Hypothesis switches rules off in most of its runs."""

    def register(method):
        _STEPS.extend([method.__name__] * weight)
        return method

    return register


class Weekend(RuleBasedStateMachine):
    def __init__(self, new_room):
        super().__init__()
        self._new_room = new_room
        self.steps = 0
        self.forms_left_open = []

    @initialize(roll=rolls)
    def begin(self, roll):
        """A roster, two tournaments with their first rounds published, and a typed game."""
        assume(roll)  # Hypothesis begins with a run of all zeros, which would take the same step over and over.
        self.room = room = self._new_room()
        room.dice.seed(roll)
        self.host_actions = Deck(room.dice, HOST_ACTIONS)
        self.table_actions = Deck(room.dice, tables.TABLE_ACTIONS)
        self.results = Results(room)
        self.seats = Seats(room)
        host = room.hosts[0]
        # A substitute becomes permanent after three hands.
        host.post("/host/events", **{**EVENT, "rules-hands": 3})
        host.post(f"{BOARD}/roster/import", file=roster_file()).press("Import these")
        room.look()
        for _tournament in range(2):
            do(room, tournaments.publish_round, tournaments.new_tournament(room))
        games.new_game(room)

    @step(weight=2)
    def a_host_acts(self):
        send(self.room, self.host_actions.deal()(self.room))

    @step(weight=3)
    def a_host_acts_and_undoes_it(self):
        check_undo_of(self.room, self.host_actions.deal()(self.room))

    @step(weight=2)
    def two_decisions_come_in_either_order_with_a_restore_between(self):
        check_either_order(self.room)

    @step(weight=2)
    def phones_bring_back_what_a_restore_lost(self):
        check_phones_bring_back(self.room)

    @step()
    def a_host_is_called_away_from_a_form(self):
        """It is sent some steps later, from a page that may by then be out of date."""
        action = self.host_actions.deal()
        self.forms_left_open.append(action(self.room))
        if len(self.forms_left_open) > 2:
            self.room.note("  From an old page:")
            send(self.room, self.forms_left_open.pop(self.room.dice.randrange(3)))

    @step(weight=2)
    def a_table_acts(self):
        room = self.room
        choose_game = room.dice.one_of([games.game_in_play, games.open_game])
        phone = tables.phone_at(room, choose_game(room))
        for _action in range(room.dice.randint(1, 3)):
            with suppress(NothingToDoError):
                tables.act(phone, self.table_actions.deal())

    @step(weight=3)
    def a_table_acts_where_a_host_has_just_been(self):
        """The faults are where two things meet."""
        room = self.room
        before = room.stored
        send(room, self.host_actions.deal()(room))
        self.all_is_well()
        lengths = {game.id: len(game.entries) for game in before.games}
        game = room.dice.one_of(room.games(lambda game: game.is_open and len(game.entries) != lengths.get(game.id)))
        phone = tables.phone_at(room, game)
        for _action in range(3):
            with suppress(NothingToDoError):
                tables.act(phone, self.table_actions.deal())

    @step(weight=2)
    def a_seat_changes_hands(self):
        """And then the table tries to change it again, and may play to the end."""
        room = self.room
        do(room, room.dice.one_of([games.seat_substitute, roster.record_conduct, tournaments.replace_player]))
        self.all_is_well()
        game = room.dice.one_of(room.games(lambda game: game.is_open and game.id == room.game_in_hand))
        phone = tables.phone_at(room, game)
        for action in room.dice.sample([tables.swap_seats, tables.come_back, tables.undo], 2):
            with suppress(NothingToDoError):
                tables.act(phone, action)
            self.all_is_well()
        if room.dice.chance(0.5):
            do(room, games.accept_sheet, room.stored.game(game.id))

    @step()
    def the_clock_runs_out_during_a_hand(self):
        room = self.room
        do(room, games.set_clock)
        game = room.dice.one_of(room.games(lambda game: game.is_in_play and game.sheet.hosted.clock))
        room.game_in_hand = game.id
        phone = tables.phone_at(room, game)
        tables.act(phone, tables.bid)
        room.clock.move(minutes=45)
        tables.act(phone, room.dice.one_of([tables.undo_and_play_on, self.table_actions.deal()]))

    @step()
    def time_passes(self):
        """Some phones find the network again, and an old request arrives a second time."""
        room = self.room
        room.clock.move(minutes=room.dice.one_of([1, 6, 6, 45]))
        room.note(f"  It is {room.clock.now}.")
        for phone in room.phones:
            if phone.game_id and not phone.is_online and room.dice.chance(0.6):
                with suppress(NothingToDoError):
                    tables.come_online(phone)
        room.send_again(*room.dice.one_of(room.repeatable))
        open_page(room, room.dice.one_of(_PAGES))

    @step()
    def a_game_is_seen_through(self):
        room = self.room
        tournament = room.dice.one_of(tournaments.under_way(room))
        waiting = [game for game in tournaments.games_of(room, tournament) if game.is_open]
        if waiting:
            do(room, games.accept_sheet, room.dice.one_of(waiting))
        else:
            do(room, tournaments.publish_round, tournament)

    @rule(kind=st.sampled_from(_STEPS), roll=rolls)
    def take_step(self, kind, roll):
        """It is given up quietly if the room offers no way to do it."""
        self.room.dice.seed(f"{roll} {self.room.dice.random()}")
        self.steps += 1
        self.room.note(f"Step {self.steps}: {kind}")
        with suppress(NothingToDoError):
            getattr(self, kind)()

    @invariant()
    def all_is_well(self):
        self.seats.check()
        check_time(self.room)
        check_clocks_are_in_line(self.room)
        self.results.check()
        check_what_is_kept(self.room)

    def try_each(self, actions):
        """Returns those of the host actions that have still not taken effect."""
        room = self.room
        for _attempt in range(3):
            for action in room.dice.sample(actions, len(actions)):
                if not room.done[action.__name__]:
                    room.note(f"Not yet done: {action.__name__}")
                    with suppress(NothingToDoError):
                        send(room, action(room))
                    self.all_is_well()
        return [action for action in actions if not room.done[action.__name__]]

    def end(self):
        """Every phone sends what it has, every tournament is finished, and `check` passes."""
        room = self.room
        room.note("The end")
        for phone in room.phones:
            if phone.game_id and phone.outbox:
                with suppress(NothingToDoError):
                    tables.come_online(phone)
        self.all_is_well()
        finish_all(room, self.all_is_well)
        for path in _PAGES:
            open_page(room, path)
        with room.app.app_context():
            assert not any(check_sheets().values()), check_sheets()
            assert not check_events()


def finish_all(room, check=lambda: None):
    """Finishes every tournament that is under way, and calls `check` after each."""
    room.repeats_everything = False
    while unfinished := tournaments.under_way(room):
        finish(room, unfinished[0])
        check()


def play(new_room, number, steps):
    """Returns the weekend, with all its steps taken."""
    weekends = []

    @seed(number)
    def new_weekend():
        weekends.append(Weekend(new_room))
        return weekends[-1]

    # Shrinking would replay the weekend hundreds of times, and every step stirs the dice for those after it.
    once = settings(
        max_examples=1,
        stateful_step_count=steps,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        deadline=None,
        database=None,
    )
    run_state_machine_as_test(new_weekend, settings=once)
    return weekends[-1]


_PAGES = [
    *(BOARD, f"{BOARD}/champions", f"{BOARD}/disputes", f"{BOARD}/conduct", f"{BOARD}/export/hands.csv"),
    *("/room/1", "/room/1/standings", "/room/1/screen", "/room/tournaments/1", "/room/players/1", "/hall-of-fame"),
]
