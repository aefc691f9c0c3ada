"""The forms that make and change a tournament."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from datetime import datetime, time

from wtforms import BooleanField, DateTimeLocalField, Form, FormField, RadioField, SelectField, TimeField
from wtforms.validators import InputRequired, Optional

from sheets.desk.events.setup.rule_sets import EVENTS_OWN, rules_on_offer
from sheets.desk.events.weekends import event_of, weekend_of
from sheets.desk.tournaments.by_hand import unpaired
from sheets.desk.tournaments.drawing import MAX_SEED, two_teams
from sheets.desk.tournaments.rules import rules_of_tournament
from sheets.desk.tournaments.setup import MAX_GIFT, MAX_TOURNAMENT_NAME, TournamentDetails
from sheets.draws.formats import (
    DEFAULT_FORMAT,
    FORMATS,
    USUAL_PLAYOFF,
    USUAL_ROUNDS,
    Shape,
    usual_playoff,
    usual_pools,
    usual_rounds,
)
from sheets.draws.knockout import SideGames
from sheets.draws.plan import MAX_TEAMS
from sheets.draws.pools import MAX_POOL, MAX_POOLS
from sheets.draws.qualifying import MAX_QUALIFYING_ROUNDS
from sheets.ledger.fields import MAX_MINUTES
from sheets.presenters.room.about import what_to_expect
from sheets.presenters.times import zone_named
from sheets.rules.settings import SETTINGS, Rules, read_rules, write_rules
from sheets.store.event_models import Event
from sheets.web.host.action import FormData
from sheets.web.host.forms.fields import FigureField, choices, line
from sheets.web.host.forms.rules import RulesForm, rules_data, rules_in, setting_field
from sheets.weekend.seating import may_play
from sheets.weekend.state import Team, Tournament

_AS_CHOSEN = "as-chosen"
_TEAMS_IF_UNKNOWN = 16
_MOST_TARGET = 100_000


class _DrawFields(Form):
    name = line("Name of the tournament", MAX_TOURNAMENT_NAME)
    draw = RadioField(
        "Draw",
        choices=choices({key: draw_format.label for key, draw_format in FORMATS.items()}),
        default=DEFAULT_FORMAT.key,
    )
    random_partners = BooleanField("Partners are drawn at random")
    pools = FigureField("Pools", 1, MAX_POOLS, default=1)
    going_on = FigureField("Teams going on from each", 0, MAX_POOL, default=0, description="0: no knockout follows.")
    qualifying_rounds = FigureField("Qualifying rounds", 1, MAX_QUALIFYING_ROUNDS, default=USUAL_ROUNDS)
    open_until = TimeField("No game begins after", [Optional()])
    playoff_teams = FigureField(
        "Teams in the playoff", 2, MAX_TEAMS, default=USUAL_PLAYOFF, description="Often 8 or 12."
    )
    consolation = BooleanField("A consolation draw, for teams that lose their first game or miss the playoff")
    third_place = BooleanField("A game for third place")
    later_rule_set = SelectField("Its rules", default="")
    later_target = FigureField("It ends at a score of", 1, _MOST_TARGET, description="Empty: as in those rules.")

    def _offer(self, event: Event, later_rules: Mapping[str, object], teams: int = 0) -> None:
        self._offered = rules_on_offer(event)
        self._later_rules = later_rules
        self.teams_expected = max(2, teams or len(may_play(weekend_of(event.id))) // 2 or _TEAMS_IF_UNKNOWN)
        kept = {_AS_CHOSEN: "As chosen before"} if later_rules.keys() - {"target"} else {}
        names = {key: offer.name for key, offer in self._offered.items()}
        self.later_rule_set.choices = choices({"": "The same as before it", **kept, **names})

    def formats_that(self, quality: str) -> str:
        return " ".join(key for key, draw_format in FORMATS.items() if getattr(draw_format, quality))

    def about_format(self, key: str) -> str:
        expected = what_to_expect(FORMATS[key], self.teams_expected, self._offered[EVENTS_OWN].rules)
        return f"{FORMATS[key].sentence} {expected}"

    def _later_settings(self) -> dict[str, object]:
        chosen = self.later_rule_set.data
        settings: dict[str, object] = dict(self._later_rules) if chosen == _AS_CHOSEN else {}
        if chosen in self._offered:
            settings = asdict(self._offered[chosen].rules)  # Every one, so that those that are off stay off.
        return {**settings, "target": self.later_target.number} if self.later_target.number else settings

    def _details(self, rules: Rules) -> TournamentDetails:
        draw_format = FORMATS[self.draw.data]
        going_on = (self.playoff_teams.number or USUAL_PLAYOFF) if draw_format.has_qualifying else self.going_on.number
        side_games = SideGames(consolation=self.consolation.data, third_place=self.third_place.data)
        return TournamentDetails(
            name=self.name.data,
            rules=rules,
            format=draw_format,
            shape=Shape(pools=self.pools.number or 1, going_on=going_on or 0, side_games=side_games),
            qualifying_rounds=self.qualifying_rounds.number or USUAL_ROUNDS,
            open_until=self.open_until.data,
            later_rules=self._later_settings(),
            random_partners=self.random_partners.data,
        )


class NewTournamentForm(_DrawFields):
    rule_set = SelectField("Rules", default=EVENTS_OWN)
    alt = setting_field("alt", replace(SETTINGS["alt"], off="As in those rules"))
    target = FigureField(SETTINGS["target"].label, 1, _MOST_TARGET, description="Empty: as in those rules.")
    minutes = setting_field("minutes", replace(SETTINGS["minutes"], off="as in those rules"))

    def __init__(self, sent: FormData, event: Event) -> None:
        super().__init__(sent)
        self._offer(event, later_rules={})
        if sent is None:
            pools = min(usual_pools(self.teams_expected), MAX_POOLS)
            self.pools.data, self.going_on.data = str(pools), "1" if pools > 1 else "0"
            self.qualifying_rounds.data = str(usual_rounds(self.teams_expected))
            self.playoff_teams.data = str(usual_playoff(self.teams_expected))
        self.rule_set.choices = choices({key: offer.name for key, offer in self._offered.items()})
        self.alt.description = ""
        self.minutes.description = "Empty: as in those rules."

    def details(self) -> TournamentDetails:
        settings = write_rules(self._offered[self.rule_set.data].rules)
        if self.alt.data:
            settings["alt"] = self.alt.data
        if self.target.number:
            settings["target"] = self.target.number
        if self.minutes.number:
            settings["minutes"] = self.minutes.number
        return self._details(read_rules(settings))


class TournamentForm(_DrawFields):
    break_minutes = FigureField("Minutes between rounds", 0, MAX_MINUTES, required=True)
    begins = DateTimeLocalField("It begins", [Optional()], description="The room is told, until it is published.")
    winners_gift = line("Gift for the winners", MAX_GIFT, required=False, description="Shown in the Hall of Fame.")
    runners_up_gift = line("Gift for the runners-up", MAX_GIFT, required=False)
    rules: "FormField[Form]" = FormField(RulesForm)

    def __init__(self, sent: FormData, tournament: Tournament) -> None:
        later = json.loads(tournament.later_rules or "{}")
        has_qualifying = tournament.format.has_qualifying
        self._zone = zone_named(event_of(tournament).zone)
        super().__init__(
            sent,
            name=tournament.name,
            draw=tournament.form,
            random_partners=tournament.random_partners,
            pools=tournament.pools,
            going_on=0 if has_qualifying else tournament.going_on,
            playoff_teams=tournament.going_on if has_qualifying else USUAL_PLAYOFF,
            qualifying_rounds=tournament.qualifying_rounds or USUAL_ROUNDS,
            open_until=None if tournament.open_until is None else time(*divmod(tournament.open_until, 60)),
            consolation=tournament.consolation,
            third_place=tournament.third_place,
            later_rule_set=_AS_CHOSEN if later.keys() - {"target"} else "",
            later_target=later.get("target"),
            break_minutes=tournament.break_minutes,
            begins=datetime.fromtimestamp(tournament.begins_at / 1000, self._zone) if tournament.begins_at else None,
            winners_gift=tournament.winners_gift,
            runners_up_gift=tournament.runners_up_gift,
            rules=rules_data(rules_of_tournament(tournament)),
        )
        self._offer(event_of(tournament), later, len(tournament.teams))

    def details(self) -> TournamentDetails:
        return replace(
            self._details(rules_in(self.rules.form)),
            break_minutes=self.break_minutes.number or 0,
            begins_at=int(self.begins.data.replace(tzinfo=self._zone).timestamp() * 1000) if self.begins.data else None,
            winners_gift=self.winners_gift.data,
            runners_up_gift=self.runners_up_gift.data,
        )


class SeedForm(Form):
    seed = FigureField("Its seed", 1, MAX_SEED, description="The number at the foot of that draw. Empty: a new draw.")


class StartForm(Form):
    at = TimeField("Starts at", [InputRequired("This is needed.")])


class _TwoTeamsForm(Form):
    def __init__(self, sent: FormData, tournament: Tournament) -> None:
        super().__init__(sent)
        self._tournament = tournament
        teams = sorted(self._offered(tournament), key=lambda team: team.name.casefold())
        for field in self:
            field.choices = choices({0: "Choose", **{team.id: team.name for team in teams}})  # type: ignore[attr-defined]

    def _offered(self, tournament: Tournament) -> Iterable[Team]:
        return tournament.teams.values()

    def teams(self) -> tuple[Team, Team]:
        return two_teams(self._tournament, int(self["one"].data), int(self["other"].data))


class SwapForm(_TwoTeamsForm):
    one = SelectField("This team")
    other = SelectField("Changes places with")

    def _offered(self, tournament: Tournament) -> Iterable[Team]:
        return [team for team in tournament.teams.values() if team.is_still_in]


class PairingForm(_TwoTeamsForm):
    one = SelectField("First team, which picks the table")
    other = SelectField("Second team")

    def _offered(self, tournament: Tournament) -> Iterable[Team]:
        return unpaired(tournament)


class WinnersForm(_TwoTeamsForm):
    one = SelectField("Winners")
    other = SelectField("Runners-up")

    def _offered(self, tournament: Tournament) -> Iterable[Team]:
        out = tournament.progress.draw.out
        return [team for team in tournament.teams.values() if team.id not in out]

    def places(self) -> Sequence[Team]:
        """With fewer than two teams left, there is nothing to choose."""
        left = list(self._offered(self._tournament))
        return self.teams() if len(left) >= 2 else left
