"""What has been decided in one tournament, deed by deed. tournament.py works out what follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from sheets.draws.plan import Pairing, Source, SourceKind
from sheets.weekend import deeds
from sheets.weekend.inputs import Decision
from sheets.weekend.people import People
from sheets.weekend.state import Change, Game, Team, Tournament
from sheets.weekend.vocabulary import Exit


@dataclass(kw_only=True)
class Record:
    tournament: Tournament
    people: People
    all_games: Mapping[str, Game]
    titles: dict[int, str] = field(default_factory=dict)
    games: list[Game] = field(default_factory=list)
    """Those that are published and not withdrawn, though some may no longer follow from the draw."""
    exits: list[tuple[deeds.Leave | deeds.Exclude, Decision]] = field(default_factory=list)
    announced: dict[int, int] = field(default_factory=dict)
    byes: dict[int, deeds.Bye] = field(default_factory=dict)
    rank: deeds.Rank | None = None
    places: list[deeds.Place] = field(default_factory=list)
    published_at: int | None = None
    has_draw: bool = False

    def take(self, deed: deeds.OfTournament, decision: Decision, position: int) -> None:
        if not self.tournament.decisions or self.tournament.decisions[-1] is not decision:
            self.tournament.decisions.append(decision)
        match deed:
            case deeds.Enter():
                self._enter(deed)
            case deeds.Exclude():
                self._exclude(deed, decision)
            case deeds.OfTeam() if deed.team in self.tournament.teams:
                self._change_team(self.tournament.teams[deed.team], deed, decision, position)
            case deeds.Partners():
                self.tournament.partner_seed = deed.seed
                self.tournament.odd_player = self.people.numbered(deed.odd_player)
            case deeds.Lots() if self.published_at is None:
                self._draw(deed)
            case deeds.Publish():
                self._publish(deed, decision, position)
            case _ if self.has_draw or self.tournament.format.paired_by_hand:
                self._change_draw(deed)

    def _enter(self, deed: deeds.Enter) -> None:
        tournament = self.tournament
        players = tuple(filter(None, map(self.people.numbered, deed.players)))
        is_free = deed.place and all(team.place != deed.place for team in tournament.teams.values())
        place = deed.team if tournament.format.paired_by_hand else deed.place if is_free and self.has_draw else None
        if len(set(players)) < 2 or (place is None and self.published_at is not None):
            return
        if place is None and (self.has_draw or tournament.stored):
            self._throw_draw_away()
        team = Team(id=deed.team, tournament=tournament, entry=deed, entered=players, title=deed.title, place=place)
        tournament.teams[team.id] = team
        if tournament.odd_player in players:
            tournament.odd_player = None

    def _change_team(self, team: Team, deed: deeds.OfTeam, decision: Decision, position: int) -> None:
        match deed:
            case deeds.Title():
                team.title = deed.title
            case deeds.Replace():
                old, new = self.people.numbered(deed.old), self.people.numbered(deed.new)
                team.changes.append(Change(position, old=old, new=new))
            case deeds.Leave() if self.published_at is not None:
                self.exits.append((deed, decision))
            case deeds.Leave() | deeds.Unenter():
                self._unenter(team)

    def _exclude(self, deed: deeds.Exclude, decision: Decision) -> None:
        player = self.people.numbered(deed.player)
        if player and deed.why == Exit.REMOVED:
            self.tournament.excluded.add(player)
        if deed.team in self.tournament.teams and self.published_at is None:
            self._unenter(self.tournament.teams[deed.team])
        elif deed.team in self.tournament.teams:
            self.exits.append((deed, decision))

    def _unenter(self, team: Team) -> None:
        del self.tournament.teams[team.id]
        if self.published_at is None:
            self._throw_draw_away()

    def _throw_draw_away(self) -> None:
        tournament = self.tournament
        self.has_draw = False
        self.announced = {}
        tournament.stored = {}
        tournament.seed = None
        tournament.changed_by_hand = False
        for team in () if tournament.format.paired_by_hand else tournament.teams.values():
            team.place = None

    def _draw(self, deed: deeds.Lots) -> None:
        """A team whose entry was undone leaves a bye. One whose exit was undone has no place, and stays out."""
        tournament = self.tournament
        self._throw_draw_away()
        if self._has(deed.settings):
            self.has_draw = True
            tournament.seed = deed.seed
            tournament.changed_by_hand = deed.changed_by_hand
            for team_id, place in deed.places:
                if team_id in tournament.teams:
                    tournament.teams[team_id].place = place

    def _has(self, settings: Mapping[str, Any]) -> bool:
        return all(getattr(self.tournament, name) == value for name, value in settings.items())

    def _change_draw(self, deed: deeds.OfTournament) -> None:
        tournament = self.tournament
        stored = tournament.stored
        match deed:
            case deeds.Pair() if self._has(deed.settings) and not any(row[0] in stored for row in deed.pairings):
                for number, round_number, title, pool, first, second in deed.pairings:
                    self.titles[round_number] = title
                    stored[number] = Pairing(number, round_number, (_source(*first), _source(*second)), pool)
            case deeds.Unpair():
                stored.pop(deed.number, None)
            case deeds.Swap() if {deed.one, deed.other} <= tournament.teams.keys():
                one, other = tournament.teams[deed.one], tournament.teams[deed.other]
                one.place, other.place = other.place, one.place
                tournament.changed_by_hand = True
            case deeds.Reroute() if deed.number in stored:
                sources = list(stored[deed.number].sources)
                sources[deed.side] = _source(*deed.source)
                stored[deed.number] = replace(stored[deed.number], sources=(sources[0], sources[1]))
                tournament.changed_by_hand |= deed.by_hand
            case deeds.Announce():
                self.announced[deed.round] = deed.at
            case deeds.Bye():
                self.byes[deed.number] = deed
            case deeds.Rank():
                self.rank = deed
            case deeds.Place():
                self.places.append(deed)

    def _publish(self, deed: deeds.Publish, decision: Decision, position: int) -> None:
        tournament = self.tournament
        game = self.all_games.get(deed.game)
        if game is None or deed.number not in tournament.stored or not set(deed.teams) <= tournament.teams.keys():
            return
        self.published_at = self.published_at or decision.at
        if game.withdrawn_because is None:
            self.games.append(game)
            if tournament.stored[deed.number].pool:
                self.rank = None
            for team_id in deed.teams:
                tournament.teams[team_id].changes.append(Change(position, game=game))


@lru_cache(maxsize=5000)
def _source(kind: str, *numbers: int) -> Source:
    return Source(SourceKind(kind), *numbers)
