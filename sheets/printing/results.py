"""An event's winners and standings as a PDF."""

from sheets.presenters.exports import ranking_rows
from sheets.presenters.room.results import Results
from sheets.printing.pdf import make_document, typeset_many
from sheets.rules.words import figure
from sheets.weekend.standings import PlayerRecord


def results_pdf(results: Results, size: str) -> bytes:
    data = {
        "event": results.event.name,
        "dates": results.dates,
        "size": results.size,
        "address": results.event.results_address,
        "podiums": [{"name": podium.tournament.name, "sentence": podium.sentence} for podium in results.podiums],
        "rankings": [[str(cell) for cell in row] for row in ranking_rows(results.event)],
        "records": [_record_cells(record) for record in results.records],
    }
    return typeset_many(make_document("results.typ", data, size), len(results.records))


def _record_cells(record: PlayerRecord) -> list[str]:
    cells = (record.rank, record.player.shown_as, figure(record.points), record.games, record.won)
    return [*map(str, cells), *record.figures_as_text]
