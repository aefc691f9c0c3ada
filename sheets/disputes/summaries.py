"""Disputes in words, for hosts only."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import tzinfo

from sheets.desk.events.games import with_sheets
from sheets.disputes.calls import hand_of, is_cancelled, is_later_note
from sheets.disputes.casebook import Case
from sheets.ledger.absences import seated
from sheets.ledger.sheet import Sheet
from sheets.presenters.sheet.paper import Paper
from sheets.presenters.times import clock_time, moment, zone_named
from sheets.rules.seats import TEAMS
from sheets.rules.words import hand_name, team_name
from sheets.store.event_models import Dispute, Event, RulingRow, Testimony
from sheets.store.queries.disputes import disputes_of_event
from sheets.store.vocabulary import KIND_NAMES

_WERE_HEARD = " were heard."


@dataclass(frozen=True, kw_only=True)
class DisputeSummary:
    dispute: Dispute
    opened: str
    table: str
    teams: str
    hand: str | None
    """Its number as the sheet shows it."""
    about: str
    state: str
    testimonies: list[str]
    rulings: list[str]
    notes: list[str]
    """Added once it was over."""

    @property
    def case(self) -> Case:
        return Case(self.dispute)

    @property
    def in_brief(self) -> list[str]:
        """Gives what a sheet's own notes lack, under a heading. Those have the rulings' words."""
        quoted = [line for line in self.testimonies if not line.endswith(_WERE_HEARD)]
        return [f"{self.about}, {self.opened}: {self.case.decided}", *quoted, *self.notes]


@dataclass(frozen=True)
class DisputesByHand:
    """A game's disputes, to be shown beside the rows of its sheet."""

    summaries: Sequence[DisputeSummary]
    paper: Paper

    def of_hand(self, hand: str) -> list[DisputeSummary]:
        return [summary for summary in self.summaries if summary.hand == hand]

    @property
    def others(self) -> list[DisputeSummary]:
        """Those about no one hand, or about one that the sheet has no row for."""
        hands = {row.hand for row in self.paper.rows}
        return [summary for summary in self.summaries if summary.hand not in hands]


def summaries_of(event: Event) -> list[DisputeSummary]:
    disputes = disputes_of_event(event.id)
    games = with_sheets([dispute.game for dispute in disputes])
    return [summary_of(dispute, loaded.sheet) for dispute, loaded in zip(disputes, games, strict=True)]


def summary_of(dispute: Dispute, sheet: Sheet) -> DisputeSummary:
    number = hand_of(dispute)
    setup = seated(sheet, number)
    zone = zone_named(sheet.zone)
    teams: dict[str, str] = {team: team_name(setup, team) for team in TEAMS}
    hand = f", {hand_name(setup, number).lower()}" if number else ""
    notes = [said for said in dispute.testimonies if is_later_note(dispute, said)]
    return DisputeSummary(
        dispute=dispute,
        opened=moment(dispute.opened_at, zone),
        table=str(dispute.game.table.number) if dispute.game.table else "",
        teams=" against ".join(teams.values()),
        hand=str(setup.paper_hands + number) if number else None,
        about=KIND_NAMES[dispute.kind] + hand,
        state=_state_of(dispute),
        testimonies=[_testimony_line(said, teams[said.team]) for said in dispute.testimonies if said not in notes],
        rulings=[_ruling_line(ruling, zone) for ruling in dispute.rulings],
        notes=[_note_line(note, teams.get(note.team), zone) for note in notes],
    )


def _state_of(dispute: Dispute) -> str:
    source = f"Opened by {dispute.opened_by}" if dispute.opened_by else "Called by the table"
    if dispute.rulings:
        return f"{source}; ruled on"
    if is_cancelled(dispute):
        return f"{source}; cancelled"
    return f"{source}; closed with no ruling" if dispute.closed_at else f"{source}; open"


def _testimony_line(testimony: Testimony, team: str) -> str:
    if testimony.text is None:
        return f"{team} declined to make a statement."
    return f"{team}: “{testimony.text}”" if testimony.text else team + _WERE_HEARD


def _note_line(note: Testimony, team: str | None, zone: tzinfo) -> str:
    source = f", from {team}" if team else ""
    return f"Noted afterwards by {note.host} at {clock_time(note.at, zone)}{source}: “{note.text}”"


def _ruling_line(ruling: RulingRow, zone: tzinfo) -> str:
    title = "Further ruling, mending the one before," if ruling.sequence > 1 else "Ruling"
    return f"{title} by {ruling.host} at {clock_time(ruling.at, zone)}: “{ruling.words}” {ruling.effect}"
