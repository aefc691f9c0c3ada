"""An event's results as a static website, which also opens from a folder.

It is drawn with the room's own templates, so it can hold nothing that they do not. Those in templates/website come
first, and `url_for` gives the names of files.
"""

from collections.abc import Callable, Iterator
from typing import Any

from flask import current_app, g
from jinja2 import ChoiceLoader, FileSystemLoader

from sheets.desk.events.games import sheet_of
from sheets.desk.events.weekends import weekend_of
from sheets.presenters.room.fixtures import Overview
from sheets.presenters.room.results import hall_of_fame, page_of_player, results_of
from sheets.presenters.sheet.chart import chart_of
from sheets.presenters.sheet.of_game import paper_of_game
from sheets.resources import STATIC, TEMPLATES
from sheets.store.event_models import Event
from sheets.web.links import short_id
from sheets.weekend.champions import places_of

File = tuple[str, bytes]

_FILE_NAMES = {
    "brackets_page": "index.html",
    "bracket_page": "bracket-{tournament_id}.html",
    "standings_page": "standings.html",
    "player_page": "player-{player_id}.html",
    "hall_of_fame_page": "hall-of-fame.html",
}
_LIST_OF_SHEETS = "sheets.html"
_SHEETS_IN_A_REPORT = 25


class ResultsSite:
    def __init__(self, event: Event, report: Callable[[int], None]) -> None:
        """`report` is told now and then how many sheets are done."""
        self._report = report
        self._event = event
        self._results = results_of(event)
        # Not by a sheet's own id: some disks cannot tell upper case from lower.
        self._sheet_files = {game.sheet_id: f"sheet-{game.id}.html" for game in self._results.games}
        usual = current_app.jinja_env
        assert usual.loader
        self._templates = usual.overlay(loader=ChoiceLoader([FileSystemLoader(TEMPLATES / "website"), usual.loader]))
        self._templates.globals = {**usual.globals, "url_for": self._file_name, "is_website": True}
        self._context = {"event": event}
        current_app.update_template_context(self._context)
        g.event_of_page = event

    def files(self) -> Iterator[File]:
        for name in ("page.css", "printout-check.js"):
            yield name, (STATIC / "dist" / name).read_bytes()
        yield self._page("index.html", "winners.html", results=self._results)
        own = (self._event, weekend_of(self._event.id).placed)
        hall = [own, *((event, placed) for event, placed in hall_of_fame() if event is not self._event)]
        yield self._page("hall-of-fame.html", "room/hall_of_fame.html", hall=hall if own[1] else hall[1:])
        for podium in self._results.podiums:
            name = self._file_name("bracket_page", tournament_id=podium.tournament.id)
            yield self._page(name, "room/bracket.html", overview=Overview(podium.tournament, public=True))
        yield from self._player_pages()
        yield from self._sheet_pages()

    def _player_pages(self) -> Iterator[File]:
        records = self._results.records
        places = [place for place in places_of(weekend_of(self._event.id)) if place.team]
        yield self._page("standings.html", "room/standings.html", records=records, places=places)
        for record in records:
            name = self._file_name("player_page", player_id=record.player.id)
            yield self._page(name, "room/player.html", **page_of_player(record.player))

    def _sheet_pages(self) -> Iterator[File]:
        listed = []
        for game in self._results.games:
            sheet = sheet_of(game)
            paper = paper_of_game(game, sheet)
            name = self._sheet_files[game.sheet_id]
            chart = chart_of(sheet.play.game.setup, sheet.play.result)
            yield self._page(name, "one_sheet.html", game=game, paper=paper, chart=chart)
            listed.append({"file": name, "round": game.round, "id": short_id(game.sheet_id), "paper": paper})
            if len(listed) % _SHEETS_IN_A_REPORT == 0:
                self._report(len(listed))
        yield self._page(_LIST_OF_SHEETS, "all_sheets.html", sheets=listed)

    def _page(self, name: str, template: str, **values: object) -> File:
        return name, self._templates.get_template(template).render(**self._context, **values).encode()

    def _file_name(self, endpoint: str, **ids: Any) -> str:
        if endpoint == "sheet.page":
            return self._sheet_files.get(ids["sheet_id"], _LIST_OF_SHEETS)
        _blueprint, _dot, view = endpoint.rpartition(".")
        return _FILE_NAMES[view].format(**ids)
