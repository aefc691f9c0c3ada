"""The rules that a tournament's games are played under."""

import json
from dataclasses import replace

from sheets.desk.events.details import rules_from_stored
from sheets.draws.knockout import is_consolation
from sheets.rules.settings import Rules, read_rules, write_rules
from sheets.weekend.state import Round, Tournament

_TARGET_OF_A_FINAL = 500


def rules_of_tournament(tournament: Tournament) -> Rules:
    return rules_from_stored(tournament.rules)


def later_rules_of(tournament: Tournament) -> Rules:
    """Gives those of the playoff or the final."""
    return read_rules({**write_rules(rules_of_tournament(tournament)), **json.loads(tournament.later_rules or "{}")})


def _is_of_later_stage(round_: Round) -> bool:
    if round_.tournament.format.has_two_stages:
        return not (round_.matches[0].pool or is_consolation(round_.title))
    return round_.title in ("Final", "Second final")


def rules_of_round(round_: Round) -> Rules:
    """The champions' final has no limit on hands or time, so it needs a score to end at."""
    tournament = round_.tournament
    rules = later_rules_of(tournament) if _is_of_later_stage(round_) else rules_of_tournament(tournament)
    if tournament.of_champions and round_.number == max(tournament.rounds):
        return replace(rules, hands=None, minutes=None, target=rules.target or _TARGET_OF_A_FINAL)
    return rules
