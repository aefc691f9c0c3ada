"""A tournament's format and rules, and the formats on offer, in words."""

from datetime import datetime, time

from sheets.desk.events.weekends import event_of
from sheets.desk.tournaments.rules import later_rules_of, rules_of_tournament
from sheets.draws.formats import DrawFormat
from sheets.presenters.rules_summary import UNLIMITED_FINAL, ending_text, rules_text
from sheets.presenters.times import clock_time, zone_named
from sheets.rules.settings import Rules
from sheets.rules.words import count_of
from sheets.weekend.state import Tournament

# For a guess at a tournament's length.
_MINUTES_A_HAND = 6
_HANDS_WITH_NO_LIMIT = 10
_MINUTES_BETWEEN_ROUNDS = 10


def about(tournament: Tournament) -> str:
    sentences = [f"{tournament.format.label}.", *_on_qualifying(tournament)]
    return " ".join([*sentences, rules_text(rules_of_tournament(tournament)), *later_rules_text(tournament)])


def _on_qualifying(tournament: Tournament) -> list[str]:
    if not tournament.format.has_qualifying:
        return []
    going_on = f"the top {tournament.going_on} go on."
    if 1 < len(tournament.teams) <= tournament.going_on:
        going_on = f"all {len(tournament.teams)} teams go on, since the playoff has room for {tournament.going_on}."
    if not tournament.format.is_open_play:
        return [f"After {count_of(tournament.qualifying_rounds, 'round')}, {going_on}"]
    return [f"No game begins after {closing_time(tournament)}, and then {going_on}"]


def closing_time(tournament: Tournament) -> str:
    zone = zone_named(event_of(tournament).zone)
    planned = datetime.combine(event_of(tournament).starts_on, time(*divmod(tournament.open_until or 0, 60)), zone)
    return clock_time(tournament.closes_at or int(planned.timestamp() * 1000), zone)


def later_rules_text(tournament: Tournament) -> list[str]:
    """What differs in the playoff or the final, if anything."""
    sentences = [UNLIMITED_FINAL] if tournament.of_champions else []
    first = rules_of_tournament(tournament)
    later = later_rules_of(tournament)
    if later == first:
        return sentences
    only_the_end_differs = rules_text(later).replace(ending_text(later), ending_text(first)) == rules_text(first)
    stage = "playoff" if tournament.format.has_two_stages else "final"
    return [f"In the {stage}: {ending_text(later) if only_the_end_differs else rules_text(later)}", *sentences]


def what_to_expect(draw_format: DrawFormat, teams: int, rules: Rules) -> str:
    """Like "Each team plays 1 to 4 games. About 4 hours."."""
    length = draw_format.length(teams)
    games = f"Each team plays {length.games}."
    if length.rounds is None:
        return games
    unhurried = _MINUTES_A_HAND * (rules.hands or _HANDS_WITH_NO_LIMIT)
    minutes = length.rounds * (min(rules.minutes or unhurried, unhurried) + _MINUTES_BETWEEN_ROUNDS)
    return f"{games} About {count_of(max(1, round(minutes / 60)), 'hour')}."
