"""Everyone's next games, drawn once, so that each person's own page costs little."""

from dataclasses import dataclass
from functools import partial

from flask import get_template_attribute
from markupsafe import Markup

from sheets.desk.events.weekends import weekend_of
from sheets.presenters.room.directory import Directory
from sheets.presenters.room.pairings import Room
from sheets.store.event_models import Event
from sheets.web.public.page_cache import kept_part


@dataclass(frozen=True, kw_only=True)
class Finder:
    directory: Directory
    next_games: dict[int, list[Markup]]
    """By the player's id."""
    with_a_bye: set[int]
    other_games: dict[int, Markup]
    """Those that belong to no tournament, by their ids."""


def finder_of(event: Event) -> Finder:
    return kept_part(("finder", event.id), partial(_make_finder, event))


def _make_finder(event: Event) -> Finder:
    room = Room(event)
    draw_next_game = get_template_attribute("room/parts.html", "next_game")
    draw_other_game = get_template_attribute("room/parts.html", "other_game")
    next_games = room.next_games()
    lines = {line.match: line for theirs in next_games.values() for line in theirs}
    drawn = {match: draw_next_game(line, event) for match, line in lines.items()}
    return Finder(
        directory=Directory(weekend_of(event.id).roster, room.teams, room.other_games),
        with_a_bye={player.id for player in room.with_a_bye()},
        next_games={player.id: [drawn[line.match] for line in theirs] for player, theirs in next_games.items()},
        other_games={tile.game.id: draw_other_game(tile) for tile in room.other_games},
    )
