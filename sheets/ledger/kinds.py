"""The table of entry kinds: what each holds, who may write it and when, and what it does.

The phone's copy is generated: run `python -m scripts.twin_tables` after a change. It names the twin of each function.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from sheets.ledger import (
    absences,
    approvals,
    changes,
    conflicts,
    hands,
    missed_hand,
    on_paper,
    pen,
    revisions,
    rulings,
    setups,
    signing,
    timing,
)
from sheets.ledger.sheet import Entry, Sheet
from sheets.ledger.vocabulary import EntryKind, When, Writer
from sheets.rules.gamefile import SETUP_KEYS
from sheets.rules.hand import Hand


@dataclass(frozen=True)
class Kind:
    fields: tuple[str, ...]
    writer: Writer
    when: When
    apply: Callable[[Sheet, Entry], Sheet]
    """Gives the sheet after the entry, or raises InvalidError, and the entry is then held."""
    read_values: Callable[[Mapping[str, object], str], Hand] | None = None
    """For an entry about one hand: reads what it writes into that hand."""
    is_redundant: Callable[[Sheet, Entry], bool] | None = None
    """Whether the sheet already says what a held entry says, so that nobody need look at it.

    Entries about a hand are compared by their values instead. Any other kind without this is never a conflict.
    """
    summary: str | Callable[[Entry], str] = ""
    """What a conflict calls a held entry. Needed with `is_redundant`."""


KINDS: dict[EntryKind, Kind] = {
    EntryKind.START: Kind(
        fields=(*SETUP_KEYS, "zone"),
        writer=Writer.ANY_PHONE,
        when=When.ALWAYS,
        apply=setups.refuse_second_start,
        is_redundant=setups.is_same_setup,
        summary="a second start of this game",
    ),
    EntryKind.SETUP: Kind(
        fields=SETUP_KEYS,
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=setups.apply_setup,
        is_redundant=setups.is_same_setup,
        summary="a change of names or rules",
    ),
    EntryKind.BID: Kind(
        fields=("hand", "seat", "bid"),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=hands.apply_bid,
        read_values=hands.read_bid_values,
    ),
    EntryKind.NIL_TRICKS: Kind(
        fields=("hand", "seat", "took"),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=hands.apply_nil_tricks,
        read_values=hands.read_nil_tricks_values,
    ),
    EntryKind.TRICKS: Kind(
        fields=("hand", "tricks"),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=hands.apply_tricks,
        read_values=hands.read_tricks_values,
    ),
    EntryKind.RENEGE: Kind(
        fields=("hand", "seat"),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=hands.apply_renege,
        read_values=hands.read_renege_values,
    ),
    EntryKind.MISBID: Kind(
        fields=("hand", "seat"),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=hands.apply_misbid,
        read_values=hands.read_misbid_values,
    ),
    EntryKind.MISDEAL: Kind(
        fields=("hand", "count"),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=hands.apply_misdeal,
        read_values=hands.read_misdeal_values,
    ),
    EntryKind.REDEAL: Kind(
        fields=("hand", "count"),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=hands.apply_redeal,
        read_values=hands.read_redeal_values,
    ),
    EntryKind.TRICK_PENALTY: Kind(
        fields=("hand", "seat", "count"),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=hands.apply_trick_penalty,
        read_values=hands.read_trick_penalty_values,
    ),
    EntryKind.CORRECT: Kind(
        fields=("hand", "to"),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=hands.apply_correction,
        read_values=hands.read_correction_values,
    ),
    EntryKind.PUT_IN: Kind(
        fields=("before", "hand_id", "to", "settles"),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=missed_hand.apply_put_in,
        is_redundant=missed_hand.is_already_put_in,
        summary="a missed hand",
    ),
    EntryKind.TIME: Kind(
        fields=("after",),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=timing.apply_table_time_call,
        is_redundant=timing.is_same_time_call,
        summary="time called",
    ),
    EntryKind.UNDO: Kind(
        fields=("target",),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_SIGNED,
        apply=changes.apply_undo,
        is_redundant=changes.is_already_undone,
        summary="an Undo",
    ),
    # A signature needs no pen: its statement ties it to the sheet.
    EntryKind.SIGN: Kind(
        fields=("seat", "statement", "typed", "strokes"),
        writer=Writer.ANY_PHONE,
        when=When.ALWAYS,
        apply=signing.apply_signature,
        is_redundant=signing.has_team_signed,
        summary="a signature",
    ),
    EntryKind.REOPEN: Kind(
        fields=(),
        writer=Writer.SCOREKEEPER,
        when=When.UNTIL_TURNED_IN,
        apply=signing.apply_reopening,
        is_redundant=signing.is_already_open,
        summary="reopening the sheet",
    ),
    EntryKind.PEN: Kind(
        fields=(),
        writer=Writer.SCOREKEEPER,
        when=When.ALWAYS,
        apply=pen.apply_takeover,
    ),
    EntryKind.SETTLE: Kind(
        fields=("target",),
        writer=Writer.SCOREKEEPER_AT_HOME,
        when=When.ALWAYS,
        apply=conflicts.apply_settlement,
    ),
    EntryKind.HOSTED: Kind(
        fields=("event", "round", "zone"),
        writer=Writer.HOST,
        when=When.ALWAYS,
        apply=setups.apply_hosted,
    ),
    EntryKind.RULING: Kind(
        fields=("words", "effect", "about", "to", "team", "points", "mends"),
        writer=Writer.HOST,
        when=When.IN_AN_EVENT,
        apply=rulings.apply_ruling,
        is_redundant=rulings.is_already_ruled,
        summary=rulings.describe_ruling,
    ),
    EntryKind.CLOCK: Kind(
        fields=("started_at", "minutes", "extra"),
        writer=Writer.HOST,
        when=When.IN_AN_EVENT,
        apply=timing.apply_clock,
    ),
    EntryKind.CALL_TIME: Kind(
        fields=("after",),
        writer=Writer.HOST,
        when=When.IN_AN_EVENT,
        apply=timing.apply_host_time_call,
    ),
    EntryKind.AWAY: Kind(
        fields=("seat",),
        writer=Writer.SCOREKEEPER,
        when=When.IN_AN_EVENT,
        apply=absences.apply_away,
    ),
    EntryKind.BACK: Kind(
        fields=("seat",),
        writer=Writer.SCOREKEEPER,
        when=When.IN_AN_EVENT,
        apply=absences.apply_back,
    ),
    EntryKind.SUBSTITUTE: Kind(
        fields=("seat", "name"),
        writer=Writer.HOST,
        when=When.IN_AN_EVENT,
        apply=absences.apply_substitute,
    ),
    EntryKind.SAT_IN: Kind(
        fields=("seat", "name", "first", "back"),
        writer=Writer.HOST,
        when=When.IN_AN_EVENT,
        apply=absences.apply_sat_in,
    ),
    EntryKind.HAND_OVER: Kind(
        fields=("to",),
        writer=Writer.SCOREKEEPER,
        when=When.IN_AN_EVENT,
        apply=pen.apply_hand_over,
    ),
    EntryKind.KEEP_PEN: Kind(
        fields=(),
        writer=Writer.SCOREKEEPER,
        when=When.IN_AN_EVENT,
        apply=pen.apply_keep_pen,
    ),
    EntryKind.TURN_IN: Kind(
        fields=(),
        writer=Writer.SCOREKEEPER,
        when=When.IN_AN_EVENT,
        apply=approvals.apply_turn_in,
    ),
    EntryKind.PAPER_TOTALS: Kind(
        fields=("totals",),
        writer=Writer.HOST,
        when=When.IN_AN_EVENT,
        apply=on_paper.apply_paper_totals,
        is_redundant=on_paper.has_same_totals,
        summary=on_paper.describe_paper_totals,
    ),
    EntryKind.CERTIFY: Kind(
        fields=("reason",),
        writer=Writer.HOST,
        when=When.IN_AN_EVENT,
        apply=approvals.apply_certification,
    ),
    EntryKind.ACCEPT: Kind(
        fields=("statement",),
        writer=Writer.HOST,
        when=When.IN_AN_EVENT,
        apply=approvals.apply_acceptance,
    ),
    EntryKind.REVISE: Kind(
        fields=("skip", "count", "words"),
        writer=Writer.HOST,
        when=When.ALWAYS,
        apply=revisions.apply_revision,
    ),
}
