"""A made-up weekend, played through the same functions that hosts and phones use."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from itertools import cycle

from sheets.admin.accounts import log_action
from sheets.cli.sample.disputes import SAMPLE_DISPUTES, SampleDispute, hear_and_rule
from sheets.cli.sample.handles import handle_of
from sheets.cli.sample.table import SampleTable
from sheets.common.now import MINUTE_MS, now_ms
from sheets.desk.events import results, schedule
from sheets.desk.events.deciding import deciding
from sheets.desk.events.details import MAX_TABLES, EventDetails, make_event
from sheets.desk.events.games import sheet_of, title_of
from sheets.desk.events.paper import paper_result, paper_sheet
from sheets.desk.events.registration.roster_import import register_all
from sheets.desk.events.weekends import get_tournament, weekend_of
from sheets.desk.tournaments import drawing, rounds, teams
from sheets.desk.tournaments.setup import TournamentDetails, make_tournament
from sheets.disputes import calls
from sheets.draws.plan import MAX_TEAMS
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.registration import Registration
from sheets.rules.settings import MAX_HANDS, PRESETS
from sheets.store.database import writing
from sheets.store.event_models import Event, ScheduledGame
from sheets.store.vocabulary import DisputeKind
from sheets.weekend.inputs import Player
from sheets.weekend.seating import may_play
from sheets.weekend.state import Tournament

SAMPLE_HOST = "Sample Host"
_MIXER_PLAYERS = 9
_MOST_ON_PAPER = 8
_RULES = PRESETS["convention-8"]


@contextmanager
def sample_host(event_id: int, did: str) -> Iterator[None]:
    """Makes a decision of what the block does, with its line in the hosts' log."""
    with writing():
        with deciding(event_id, SAMPLE_HOST, did) as made:
            yield
        log_action(SAMPLE_HOST, did, made.row.id if made.row else None)


def publish(tournament: Tournament, number: int) -> list[ScheduledGame]:
    round_ = get_tournament(tournament.id).rounds[number]
    with sample_host(tournament.event_id, f"published {round_.name}."):
        return rounds.publish(round_, SAMPLE_HOST)


def accept(game: ScheduledGame) -> None:
    with sample_host(game.event_id, f"accepted the sheet of {title_of(game)}."):
        results.accept(game, SAMPLE_HOST)


def enter_and_draw(event: Event, details: TournamentDetails, players: Sequence[Player], seed: int) -> Tournament:
    """Makes a tournament of these players, two by two unless its partners are random."""
    with sample_host(event.id, f"made {details.name}, entered its teams, and drew it."):
        tournament = make_tournament(event, details)
        if details.random_partners:
            teams.draw_partners(tournament, players, seed)
        else:
            teams.enter_teams(tournament, list(zip(players[::2], players[1::2], strict=True)))
        drawing.draw(get_tournament(tournament.id), seed)
    return get_tournament(tournament.id)


class SampleRoom:
    def __init__(self, chance: random.Random, tables: int) -> None:
        self._chance = chance
        self._tables = tables
        self._titles_used = Counter[str]()
        self._on_paper = min(tables // 2 + 1, _MOST_ON_PAPER)
        # Besides a game in play on a phone for each table, one is turned in and some are on paper.
        games_now = tables + 1 + self._on_paper
        self._draw_sizes = [_teams_for(games) for games in _in_lots(games_now, MAX_TEAMS // 2)]
        details = EventDetails(
            name="Sample Weekend",
            starts_on=date.today(),
            ends_on=date.today(),
            zone="UTC",
            rules=_RULES,
            tables=min(games_now, MAX_TABLES),
        )
        with writing():
            self.event = make_event(details)
            self._cards = [table.code for table in self.event.tables]
        with sample_host(self.event.id, "imported the list of players."):
            self._players = self._register(max(2 * sum(self._draw_sizes), _MIXER_PLAYERS + 1))

    def _register(self, count: int) -> list[Player]:
        names = [handle_of(index) for index in range(count)]
        people = [Registration(name=name, partner=names[index ^ 1]) for index, name in enumerate(names)]
        register_all(self.event, [*people, Registration(name="Kibitzer", guest=True)])
        return sorted(may_play(weekend_of(self.event.id)), key=lambda player: player.number)

    def play_earlier_tournaments(self) -> list[str]:
        """To their ends. Returns the id of a signed sheet for each table."""
        sheet_ids: list[str] = []
        for games in _in_lots(self._tables, MAX_TEAMS - 1):
            details = TournamentDetails(name=self._titled("Friday Opener"), rules=_RULES, winners_gift="A sample mug")
            opener = self._enter(details, self._players[: 2 * (games + 1)])
            sheet_ids += self._play_out(opener, with_dispute=not sheet_ids)
        details = TournamentDetails(name=self._titled("Saturday Mixer"), rules=_RULES, random_partners=True)
        self._play_out_on_paper(self._enter(details, self._players[-_MIXER_PLAYERS:]))
        return sheet_ids

    def begin_last_tournament(self) -> list[str]:
        """Under way, with a sheet turned in, a call for a host, a player away, and tables that keep score on paper.

        Returns the keys of the games that are in play on phones.
        """
        games = self._publish_last_tournament()
        on_paper = self._chance.sample(games[1:], self._on_paper)
        tables: list[SampleTable] = []
        for game, place in zip(games, cycle(self.event.tables)):
            if game in on_paper:
                with writing():
                    schedule.move_game(game, place.number)
            else:
                tables.append(SampleTable.at_card(self._chance, place.code, game.id, now_ms() - 15 * MINUTE_MS))
        self._finish(tables.pop())
        for table in tables:
            table.play_hands(self._chance.randint(2, 4), to_the_end=False)
            table.send()
        calling = tables[-1]
        with writing():
            calls.call_host(calls.game_of_key(calling.key), DisputeKind.RENEGE, len(calling.play.game.hands))
        short_of_a_player = tables[len(tables) // 2]
        short_of_a_player.write(EntryKind.AWAY, seat="E", at=now_ms() - 6 * MINUTE_MS)
        short_of_a_player.send()
        return [table.key for table in tables]

    def _publish_last_tournament(self) -> list[ScheduledGame]:
        """A room too large for one draw plays several at once."""
        games: list[ScheduledGame] = []
        players = self._players
        for size in self._draw_sizes:
            details = TournamentDetails(name=self._titled("Sunday Classic"), rules=_RULES)
            classic = self._enter(details, players[: 2 * size])
            players = players[2 * size :]
            games += publish(classic, 1)
        return games

    def _titled(self, name: str) -> str:
        self._titles_used[name] += 1
        count = self._titles_used[name]
        return f"{name} {count}" if count > 1 else name

    def _seed(self) -> int:
        return self._chance.randint(1, drawing.MAX_SEED)

    def _enter(self, details: TournamentDetails, players: Sequence[Player]) -> Tournament:
        return enter_and_draw(self.event, details, players, self._seed())

    def _play_out(self, tournament: Tournament, with_dispute: bool) -> list[str]:
        sheet_ids: list[str] = []
        for number in tournament.rounds:
            for game, table in self._seat(publish(tournament, number)).items():
                table.play_hands(1)
                table.correct_last_hand()
                if with_dispute:
                    self._dispute(game, table, SAMPLE_DISPUTES[len(sheet_ids) :: self._tables])
                self._finish(table)
                accept(game)
                sheet_ids.append(table.sheet_id)
        return sheet_ids

    def _play_out_on_paper(self, tournament: Tournament) -> None:
        """Each game has only its result, but for the first, whose hands are typed in as well."""
        games = (game for number in tournament.rounds for game in publish(tournament, number))
        for place, game in enumerate(games):
            table = SampleTable(self._chance, now_ms(), sheet_of(game))
            table.play_hands(MAX_HANDS)
            with sample_host(self.event.id, f"saved the result of {title_of(game)} from paper."):
                paper_result.record_result(game, SAMPLE_HOST, paper_result.totals_by_hands(table.sheet))
                if place == 0:
                    self._type_hands(game, table)

    def _type_hands(self, game: ScheduledGame, table: SampleTable) -> None:
        played = table.play.game
        for number, hand in enumerate(played.hands, 1):
            paper_sheet.type_hand(game, SAMPLE_HOST, number, hand, played.setup.first_dealer)

    def _seat(self, games: Sequence[ScheduledGame]) -> dict[ScheduledGame, SampleTable]:
        cards = cycle(self._cards)
        return {game: SampleTable.at_card(self._chance, next(cards), game.id, now_ms()) for game in games}

    def _finish(self, table: SampleTable) -> None:
        table.play_hands(MAX_HANDS)
        table.sign("N")
        table.sign("W")
        table.write(EntryKind.TURN_IN)
        table.send()

    def _dispute(self, game: ScheduledGame, table: SampleTable, disputes: Sequence[SampleDispute]) -> None:
        for dispute in disputes:
            table.send()
            with sample_host(self.event.id, f"ruled on a dispute at {title_of(game)}."):
                hear_and_rule(game, SAMPLE_HOST, dispute)
            table.send()


def _teams_for(games: int) -> int:
    """The size of a knockout whose first round has just so many games."""
    second_round = 1 << (games - 1).bit_length()
    return second_round + games


def _in_lots(count: int, most: int) -> list[int]:
    return [min(most, count - start) for start in range(0, count, most)]
