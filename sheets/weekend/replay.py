"""Decisions, in order, to a weekend."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from sheets.weekend import conduct, deeds
from sheets.weekend.clocks import Clocks
from sheets.weekend.following import Following, follow
from sheets.weekend.grounds import Grounds
from sheets.weekend.inputs import Decision, Inputs, Player, Points, Settings, Sheet
from sheets.weekend.people import People, Person
from sheets.weekend.record import Record
from sheets.weekend.standings import PlayerRecord, records_in, standings_of
from sheets.weekend.state import Game, Team, Tournament
from sheets.weekend.tournament import work_out
from sheets.weekend.vocabulary import ConductStep


def undone_among(decisions: Sequence[Decision]) -> dict[str, Decision]:
    """Gives, by each undone decision's key, the one that undoes it. An Undo that is itself undone does nothing."""
    undone: dict[str, Decision] = {}
    for decision in reversed(decisions):
        if decision.key not in undone:
            undone |= dict.fromkeys(decision.undoes, decision)
    return undone


class Weekend:
    """An event as it stands. Making one is the replay."""

    def __init__(self, inputs: Inputs, earlier: "Weekend | None" = None) -> None:
        """A tournament that rests on just the same things as in the `earlier` weekend is taken from there."""
        self.inputs = inputs
        self.event_id = inputs.event_id
        self.undone = undone_among(inputs.decisions)
        self.in_force = [
            (position, decision, deed)
            for position, decision in enumerate(inputs.decisions)
            if decision.key not in self.undone
            for deed in decision.deeds
        ]
        self.people = People(inputs.roster, (deed for _position, _decision, deed in self.in_force))
        self.grounds = Grounds(inputs, self.in_force)
        self.games: dict[str, Game] = {}
        self.records: dict[int, Record] = {}
        self.following: dict[int, Following] = {}
        self._earned: dict[tuple[Tournament, Points], dict[Player, PlayerRecord]] = {}
        if earlier:
            self._take_over_from(earlier)

        # What is said of a game comes first, since a tournament must know whether its game was later withdrawn.
        self.games = {sheet.code: self.games.get(sheet.code) or self._game(sheet) for sheet in inputs.sheets}
        self.records = {one.number: self.records.get(one.number) or self._record(one) for one in inputs.tournaments}
        self.tournaments = {number: record.tournament for number, record in self.records.items()}
        for number, record in self.records.items():
            if number not in self.following:
                self.following[number] = follow(record, self.team_sent_by(record.tournament))
                work_out(record, self.following[number], inputs.now)
        self.conduct = [
            self._conduct(deed, decision, position)
            for position, decision, deed in self.in_force
            if isinstance(deed, deeds.Conduct)
        ]

    def _take_over_from(self, earlier: "Weekend") -> None:
        for number in self.grounds.unchanged_since(earlier.grounds):
            self.records[number] = earlier.records[number]
            self.following[number] = earlier.following[number]
            self.games |= earlier.records[number].all_games
        kept = {record.tournament for record in self.records.values()}
        self._earned = {key: earned for key, earned in earlier._earned.copy().items() if key[0] in kept}

    def _game(self, sheet: Sheet) -> Game:
        game = Game(**vars(sheet), people=self.people)
        for position, _decision, deed in self.grounds.of_games[sheet.code]:
            _take_for_game(game, deed, position)
        return game

    def _record(self, settings: Settings) -> Record:
        games = {code: self.games[code] for code in self.grounds.codes_in(settings.number)}
        record = Record(tournament=Tournament(**vars(settings)), people=self.people, all_games=games)
        for position, decision, deed in self.grounds.of_tournaments[settings.number]:
            record.take(deed, decision, position)
        return record

    def _conduct(self, deed: deeds.Conduct, decision: Decision, position: int) -> conduct.Record:
        game = self.games.get(deed.game or "")
        is_mended = game is not None and deed.ruling in game.summary.mended
        step = ConductStep.DISQUALIFICATION_WITHDRAWN if is_mended else ConductStep(deed.step)
        person = self.people.person(deed.name, deed.player)
        return conduct.Record(person=person, step=step, deed=deed, decision=decision, position=position)

    @cached_property
    def clocks(self) -> Clocks:
        return Clocks({sheet.code: sheet.round_id for sheet in self.inputs.sheets}, self.grounds.of_time)

    @cached_property
    def champions(self) -> Tournament | None:
        return next((tournament for tournament in self.tournaments.values() if tournament.of_champions), None)

    def champion_from(self, tournament: Tournament) -> Team | None:
        """Gives the team that has this tournament's place in a Tournament of Champions that has begun."""
        if self.champions is None or self.records[self.champions.number].published_at is None:
            return None
        entrants = self.champions.teams.values()
        return next(
            (team for team in entrants if team.entry.qualified and team.entry.qualified[0] == tournament.number), None
        )

    def team_sent_by(self, tournament: Tournament) -> int | None:
        """Gives the number that those champions had in this tournament."""
        entrant = self.champion_from(tournament)
        return entrant.entry.qualified[1] if entrant and entrant.entry.qualified else None

    @property
    def roster(self) -> list[Player]:
        return self.people.roster

    @cached_property
    def barred(self) -> set[int | str]:
        """Holds the identities of those who may not play."""
        return conduct.barred_among(self.conduct)

    def conduct_of(self, person: Person) -> list[conduct.Record]:
        return [record for record in self.conduct if record.person.identity == person.identity]

    @cached_property
    def player_records(self) -> dict[Player, list[PlayerRecord]]:
        """Holds each player's record in each of their tournaments."""
        records = defaultdict(list)
        for tournament in self.tournaments.values():
            key = (tournament, self.inputs.points)
            self._earned[key] = self._earned.get(key) or records_in(*key)
            for player, record in self._earned[key].items():
                records[player].append(record)
        return dict(records)

    def records_of(self, players: Iterable[Player]) -> list[PlayerRecord]:
        return [record for player in dict.fromkeys(players) for record in self.player_records.get(player, ())]

    @cached_property
    def standings(self) -> list[PlayerRecord]:
        return standings_of(self.records_of(self.player_records))

    @cached_property
    def totals(self) -> dict[Player, PlayerRecord]:
        return {total.player: total for total in self.standings}

    @cached_property
    def placed(self) -> list[Team]:
        """Lists winners and runners-up, those of the champions first."""
        teams = [team for tournament in self.tournaments.values() for team in tournament.teams.values() if team.finish]
        return sorted(teams, key=lambda team: (not team.tournament.of_champions, team.tournament.id, team.finish))


def _take_for_game(game: Game, deed: deeds.Deed, position: int) -> None:
    match deed:
        case deeds.Schedule():
            game.position = position
        case deeds.Publish():
            game.position = position
            game.published = deed
        case deeds.Names():
            game.numbers |= deed.players
            game.teams |= deed.teams
        case deeds.Hold():
            game.hold = deed
        case deeds.Withdraw():
            game.withdrawn_because = deed.reason
        case deeds.Tell():
            game.is_told = True
