"""Brackets and pairings, to pin on a wall."""

from collections.abc import Sequence

from sheets.presenters.qr import qr_svg
from sheets.presenters.room.bracket import Band, Box, bracket_pages
from sheets.presenters.room.fixtures import Overview
from sheets.presenters.room.team_lists import TeamList
from sheets.presenters.times import clock_time, event_dates, zone_named
from sheets.printing.pdf import make_document, typeset_many
from sheets.store.event_models import Event
from sheets.weekend.vocabulary import Finish

# The longer the names, the fewer games a page holds.
_ROWS_ON_A_PAGE = (16, 8, 4, 2)


def bracket_pdf(overview: Overview, size: str) -> bytes:
    tournament = overview.tournament
    data = {
        "event": overview.event.name,
        "dates": event_dates(overview.event.starts_on, overview.event.ends_on),
        "tournament": tournament.name,
        "placed": [
            *(
                f"{'Winners' if team.finish is Finish.WINNERS else 'Runners-up'}: {team.name}"
                for team in overview.placed
            ),
            *(f"{label}: {team.name}" for label, team in overview.also_placed),
            *filter(None, [overview.departures]),
        ],
        "ways": [
            {"most_rows": rows, "pages": [list(map(_band_data, page)) for page in bracket_pages(overview, rows)]}
            for rows in _ROWS_ON_A_PAGE
        ],
    }
    return typeset_many(make_document("bracket.typ", data, size), len(overview.teams))


def _band_data(band: Band) -> dict[str, object]:
    return {
        "title": band.title,
        "rows": band.rows,
        "joins": band.joins,
        "columns": [
            {"title": column.round.title, "games": [_game_data(box) for box in column.boxes]} for column in band.columns
        ],
    }


def _game_data(box: Box) -> dict[str, object]:
    slots = [
        {
            "name": slot.name,
            "known": slot.team is not None,
            "won": slot.won,
            "result": f"{slot.mark} {slot.points}".strip(),
        }
        for slot in box.line.slots
    ]
    return {"number": str(box.line.match.label or ""), "row": box.row, "slots": slots}


def pairings_pdf(event: Event, team_lists: Sequence[TeamList], link: str, size: str) -> bytes:
    data = {
        "event": event.name,
        "link": link,
        "qr": qr_svg(link),
        "lists": [_list_data(event, team_list) for team_list in team_lists],
    }
    teams = sum(len(team_list.lines) for team_list in team_lists)
    return typeset_many(make_document("pairings.typ", data, size), teams)


def _list_data(event: Event, team_list: TeamList) -> dict[str, object]:
    start = team_list.starts_at
    return {
        "title": team_list.title,
        "rounds": team_list.rounds,
        "start": f"Starts at {clock_time(start, zone_named(event.zone))}" if start else "",
        "lines": [
            {"name": line.name, "detail": line.detail, "table": line.table, "status": line.status}
            for line in team_list.lines
        ],
    }
