"""The PDFs that the app makes, and the data that each is set from."""

import json
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sheets.ledger.fingerprint import grouped
from sheets.presenters.qr import qr_svg
from sheets.presenters.rule_sheet import RuleSheet
from sheets.presenters.sheet.paper import Paper
from sheets.presenters.sheet.photo import ShownPhoto
from sheets.printing.child_process import run_in_child
from sheets.printing.parts import set_in_parts
from sheets.printing.tags import Stock, Tag
from sheets.printing.typesetting import Document, require_typst, typeset

PAPER_SIZES = {"letter": "us-letter", "a4": "a4"}
# Typst never gives memory back, so more blank sheets, cards, tags or teams than this are set in a child process.
_MOST_IN_THIS_PROCESS = 20


@dataclass(frozen=True, kw_only=True)
class PrintedDispute:
    hand: str | None
    """Its number as the sheet shows it."""
    lines: Sequence[str]
    """The first is a heading."""


@dataclass(frozen=True)
class Printout:
    """A score sheet to print, with the link for its QR code."""

    paper: Paper
    link: str
    disputes: Sequence[PrintedDispute] = ()
    """For a host's copy only."""
    photo: ShownPhoto | None = None
    """For a host's copy only."""


@dataclass(frozen=True, kw_only=True)
class BlankSheet:
    """A score sheet to fill in with a pencil. What is left out here is a gap to write in."""

    event: str
    rules: str
    hands: int
    spare_rows: int = 0
    team_bids: bool
    tricks: str = "Tricks"
    has_nils: bool = True
    round: str = ""
    game: int | None = None
    table: int | None = None
    players: Sequence[str] = ("", "", "", "")
    """One team's two, then the other's."""
    titles: Sequence[str | None] = (None, None)
    """The teams' own names."""
    qr: str | None = None


@dataclass(frozen=True)
class Card:
    """The card that stands on a table, with the code and the link that lead to its games."""

    number: int
    code: str
    link: str


def sheets_pdf(printouts: Iterable[Printout], size: str) -> bytes:
    """For a sheet or two. Many are a job for batch.py."""
    return typeset(sheets_document(printouts, size))


def sheets_document(printouts: Iterable[Printout], size: str) -> Document:
    return make_document("sheets.typ", [_sheet_data(printout) for printout in printouts], size)


def _sheet_data(printout: Printout) -> dict[str, object]:
    return {
        **vars(printout.paper),
        "fingerprint": grouped(printout.paper.fingerprint),
        "qr": qr_svg(printout.link),
        "disputes": printout.disputes,
        "photo": printout.photo and {"svg": printout.photo.as_svg(), "caption": printout.photo.caption},
    }


def blank_sheets_pdf(sheets: Sequence[BlankSheet], size: str) -> bytes:
    document_of_part = partial(make_document, "blank.typ", size=size)
    if len(sheets) <= _MOST_IN_THIS_PROCESS:
        return typeset(document_of_part(sheets))
    with tempfile.TemporaryDirectory() as folder:
        target = Path(folder) / "blank.pdf"
        set_in_parts(sheets, document_of_part, target)
        return target.read_bytes()


def pairing_slips_pdf(sheets: Sequence[BlankSheet], size: str) -> bytes:
    """Only the head of each named sheet: its game, its players and its QR code."""
    return typeset_many(make_document("slips.typ", sheets, size), len(sheets))


def rule_sheet_pdf(sheet: RuleSheet, size: str) -> bytes:
    return typeset(make_document("rules.typ", sheet, size))


def host_page_pdf(desk_address: str, size: str) -> bytes:
    return typeset(make_document("host_page.typ", {"desk": desk_address}, size))


def cards_pdf(event: str, address: str, cards: Sequence[Card], size: str) -> bytes:
    data = {"event": event, "address": address, "cards": [_card_data(card) for card in cards]}
    return typeset_many(make_document("cards.typ", data, size), len(cards))


def _card_data(card: Card) -> dict[str, str]:
    return {"number": str(card.number), "code": f"{card.code[:3]}-{card.code[3:]}", "qr": qr_svg(card.link)}


def tags_pdf(event: str, tags: Sequence[Tag], stock: Stock) -> bytes:
    data = {"event": event, "tags": tags, "stock": stock}
    return typeset_many(make_document("tags.typ", data, stock.paper), len(tags))


def make_document(template: str, data: object, size: str) -> Document:
    return Document(template=template, data=json.dumps(data, default=vars), paper=PAPER_SIZES[size])


def typeset_many(document: Document, count: int) -> bytes:
    if count <= _MOST_IN_THIS_PROCESS:
        return typeset(document)
    require_typst()
    return run_in_child(typeset, document)
