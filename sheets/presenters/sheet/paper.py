"""All that a score sheet says, ready to be set as a page, a PDF or plain text."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo

from sheets.ledger.absences import seated, substitutions
from sheets.ledger.conflicts import describe_conflict
from sheets.ledger.fingerprint import edition, fingerprint
from sheets.ledger.history import cell_labels, is_correction, notes_on_missed_hands, remarks_on, struck_in
from sheets.ledger.on_paper import is_signed_on_paper
from sheets.ledger.sheet import Sheet, Signature, current_number
from sheets.ledger.signing import is_signed, statement_of, unsigned_teams
from sheets.presenters.rules_summary import rules_text
from sheets.presenters.sheet.grid import Row, bid_headings, grid_rows
from sheets.presenters.times import clock_time, moment, zone_named
from sheets.rules.game import Game, Result, Setup
from sheets.rules.hand import has_begun
from sheets.rules.seats import PARTNERS, SEATS, TEAMS, Team, other_team, team_of
from sheets.rules.words import count_of, figure, hand_name, team_name, verdict


@dataclass(frozen=True)
class Autograph:
    """A signature as it is shown: typed, drawn as strokes, or in public neither."""

    name: str
    when: str
    typed: str | None
    strokes: Sequence[Sequence[int]]
    void: bool


@dataclass(frozen=True)
class Side:
    """One team's half of the sheet."""

    name: str
    headings: Sequence[str]
    """Of its six columns."""
    score: str
    bags: str
    won: bool
    signature: Autograph | None
    """The signature that stands, or else the last that was voided."""
    in_place_of_signature: str


@dataclass(frozen=True)
class Paper:
    """A whole score sheet, in the words and figures that are shown."""

    title: str
    event: str
    started: str
    facts: Sequence[tuple[str, str]]
    """The seats, the first dealer and the rules, each after its label."""
    team_bids: bool
    sides: Sequence[Side]
    rows: Sequence[Row]
    headline: str
    reason: str
    signed: bool
    signed_on_paper: bool
    result_only: bool
    """Its totals are from paper, and none of its hands was typed in."""
    signing_status: str
    notes: Sequence[str]
    fingerprint: str
    edition: str

    @property
    def rules(self) -> str:
        _label, text = self.facts[-1]
        return text


def lay_out(sheet_id: str, sheet: Sheet, remark: str = "") -> Paper:
    """`remark` follows the result. It is for what a draw has made of it."""
    setup = sheet.play.game.setup
    zone = zone_named(sheet.zone)
    headline, reason = _headline_and_reason(sheet)
    rows = grid_rows(sheet)
    result_only = bool(sheet.play.game.signed_totals and not rows)
    return Paper(
        title=" against ".join(team_name(seated(sheet), team) for team in TEAMS),
        event=f"{sheet.hosted.event}, {sheet.hosted.round}" if sheet.hosted else "",
        started=moment(sheet.started_at, zone),
        facts=[*([] if result_only else _seats(sheet, has_dealt=bool(rows))), ("Rules.", rules_text(setup.rules))],
        team_bids=bool(setup.rules.bidding),
        sides=[_side(sheet, team, zone) for team in TEAMS],
        rows=rows,
        headline=headline,
        reason=" ".join(filter(None, [reason, _hands_beside_totals(sheet.play.game, sheet.play.result), remark])),
        signed=is_signed(sheet),
        signed_on_paper=is_signed_on_paper(sheet),
        result_only=result_only,
        signing_status=signing_status_of(sheet),
        notes=_notes(sheet, zone),
        fingerprint=fingerprint(sheet_id, statement_of(sheet.play)),
        edition=edition(sheet),
    )


def without_ink(paper: Paper) -> Paper:
    """Leaves who signed and when. What they drew or typed is often their real name, which an event never publishes."""
    sides = [replace(side, signature=side.signature and _plain(side.signature)) for side in paper.sides]
    return replace(paper, sides=sides)


def _plain(autograph: Autograph) -> Autograph:
    return replace(autograph, typed=None, strokes=())


def _seats(sheet: Sheet, has_dealt: bool) -> list[tuple[str, str]]:
    setup = seated(sheet, 1)
    seats = ("Seats, clockwise:", f"{', '.join(setup.players[seat] for seat in SEATS)}.")
    return [seats, ("First dealer:", f"{setup.players[setup.first_dealer]}.")] if has_dealt else [seats]


def _headline_and_reason(sheet: Sheet) -> tuple[str, str]:
    play = sheet.play
    if ending := verdict(seated(sheet), play.result):
        return ending
    if play.game.hands or has_begun(play.current):
        return "The game is not over", f"{hand_name(play.game.setup, current_number(play))} is in play."
    return "The game has not begun", ""


def _hands_beside_totals(game: Game, result: Result) -> str:
    """Empty unless the hands are missing, or add up differently. The winners' figure comes first, as in a verdict."""
    if game.signed_totals is None:
        return ""
    if not result.lines:
        return "The hands have not been typed in."
    by_hands = {team: result.lines[-1].teams[team].after.score for team in TEAMS}
    if by_hands == game.signed_totals.scores:
        return ""
    first = (result.outcome and result.outcome.winner) or "NS"
    scores = f"{figure(by_hands[first])} to {figure(by_hands[other_team(first)])}"
    return f"After the {count_of(len(result.lines), 'hand')} here the score is {scores}, but the signed totals stand."


def _side(sheet: Sheet, team: Team, zone: tzinfo) -> Side:
    setup = sheet.play.game.setup
    result = sheet.play.result
    tally = result.tallies[team]
    by_hands = sheet.play.game.signed_totals is None
    signatures = [signature for signature in sheet.signatures if team_of(signature.seat) == team]
    names = " & ".join(_seat_name(setup.players[seat], seated(sheet).players[seat]) for seat in PARTNERS[team])
    return Side(
        name=setup.teams.get(team, names),
        headings=[*bid_headings(_who_bid(sheet), team), "Tricks", "Bags", "Points", "Total"],
        score=figure(tally.score),
        bags=f"{count_of(tally.total_bags, 'bag')} in all, {tally.bags} carried" if by_hands else "",
        won=result.outcome is not None and result.outcome.winner == team,
        signature=_autograph(signatures[-1], zone) if signatures else None,
        in_place_of_signature="Signed on paper" if is_signed_on_paper(sheet) else "Not signed",
    )


def _who_bid(sheet: Sheet) -> Setup:
    """Those who began, unless a substitute had a seat from first to last."""
    return seated(sheet) if seated(sheet, 1) == seated(sheet) else sheet.play.game.setup


def _seat_name(began: str, ended: str) -> str:
    """Who sits in a seat, and for whom if they are a substitute."""
    return began if began == ended else f"{ended} (for {began})"


def _autograph(signature: Signature, zone: tzinfo) -> Autograph:
    details = [moment(signature.at, zone)]
    if signature.typed:
        details.append("typed")
    if signature.own_phone:
        details.append("on their own phone")
    return Autograph(
        name=signature.name,
        when=", ".join(details),
        typed=signature.typed,
        strokes=signature.strokes,
        void=signature.voided_at is not None,
    )


def signing_status_of(sheet: Sheet) -> str:
    """Who has signed, certified and accepted the sheet, as its stamp says it."""
    unsigned = unsigned_teams(sheet)
    certified = sheet.hosted.certified if sheet.hosted else None
    accepted = sheet.hosted.accepted if sheet.hosted else None
    if is_signed_on_paper(sheet):
        sentences = ["Signed on paper"]
    elif len(unsigned) == len(TEAMS):
        sentences = [f"Certified by {certified.host} in place of signatures" if certified else "Not signed"]
    else:
        sentences = [f"Not signed by {team_name(seated(sheet), unsigned[0])}" if unsigned else "Signed by both teams"]
        if certified:
            sentences.append(f"Certified by {certified.host}")
    if accepted:
        sentences.append(f"Accepted by {accepted.host}")
    return ". ".join(sentences)


def _notes(sheet: Sheet, zone: tzinfo) -> list[str]:
    """The lines below the grid."""
    notes = substitutions(sheet)
    for number in range(1, current_number(sheet.play) + 1):
        as_seated = replace(sheet.play, game=replace(sheet.play.game, setup=seated(sheet, number)))
        remarks = remarks_on(as_seated, number) + _corrections(sheet, number, zone)
        if remarks:
            notes.append(f"{hand_name(sheet.play.game.setup, number)}: {'; '.join(remarks)}.")
    for note in (*notes_on_missed_hands(sheet), *sheet.notes):
        notes.append(f"{clock_time(note.at, zone)}: {note.text}")
    for signature in sheet.signatures:
        if signature.voided_at is not None:
            notes.append(f"Void: the signature of {signature.name}, made at {clock_time(signature.at, zone)}.")
    for conflict in sheet.conflicts:
        notes.append(f"Not counted, and not settled: {describe_conflict(sheet, conflict)}.")
    return notes


def _corrections(sheet: Sheet, number: int, zone: tzinfo) -> list[str]:
    setup = seated(sheet, number)
    return [
        f"{cell_labels(setup)[struck.cell]} corrected from {struck.was} at {clock_time(struck.at, zone)}"
        for struck in struck_in(sheet, number)
        if is_correction(struck)
    ]
