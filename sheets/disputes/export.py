"""Disputes as a table for a spreadsheet."""

from collections.abc import Iterable

from sheets.disputes.summaries import DisputeSummary, summaries_of
from sheets.presenters.exports import Row, withdrawn_cell
from sheets.store.event_models import Event

_DISPUTE_HEADINGS: Row = ["Opened", "Round", "Table", "Teams", "About", "State", "Statements", "Rulings", "Withdrawn"]


def dispute_rows(event: Event) -> list[Row]:
    return rows_of_disputes(summaries_of(event))


def rows_of_disputes(summaries: Iterable[DisputeSummary]) -> list[Row]:
    return [_DISPUTE_HEADINGS, *(_dispute_row(summary) for summary in summaries)]


def _dispute_row(summary: DisputeSummary) -> Row:
    return [
        summary.opened,
        summary.dispute.game.round,
        summary.table,
        summary.teams,
        summary.about,
        summary.state,
        "\n".join([*summary.testimonies, *summary.notes]),
        "\n".join(summary.rulings),
        withdrawn_cell(summary.dispute.game),
    ]
