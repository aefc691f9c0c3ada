"""Typing in all of a paper sheet's hands at once."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import render_template, request, url_for
from wtforms import BooleanField, FieldList, Form, FormField, SelectField, StringField

from sheets.desk.events.games import sheet_of, title_of
from sheets.desk.events.paper import paper_sheet
from sheets.desk.events.paper.paper_sheet import PaperGame
from sheets.ledger.sheet import Sheet
from sheets.rules.game import SignedTotals
from sheets.rules.hand import without_rulings
from sheets.rules.reading import InvalidError
from sheets.rules.seats import TEAMS, Team
from sheets.rules.settings import MAX_HANDS
from sheets.rules.words import count_of, hand_name
from sheets.web.host.action import Done, FormData, Preview, as_sent, confirmation, form_action, form_for, require_valid
from sheets.web.host.forms.fields import choices
from sheets.web.host.forms.hand import HandForm, boxes_of
from sheets.web.host.games.page import game_address, get_game
from sheets.web.host.gate import blueprint, host_name

_ROWS_WITH_NO_LIMIT = 12
_SPARE_ROWS = 2
_MORE_ROWS = 8


@dataclass(frozen=True)
class Differences:
    """Between the paper's arithmetic and ours."""

    slips: Sequence[str] = ()
    result_if_kept: str = ""
    """Empty if the paper has no totals that could stand."""
    result_by_hands: str = ""
    is_tie: bool = False
    """The paper's totals are level, and so are the hands' bags."""


class PaperRow(HandForm):
    NS_total = StringField()
    EW_total = StringField()

    def totals(self, place: str) -> dict[Team, int]:
        typed = {team: self.figure(f"{team}_total", f"{place}: a total") for team in TEAMS}
        return {team: total for team, total in typed.items() if total is not None}


class PaperForm(Form):
    first_dealer = SelectField("First dealer")
    swapped = BooleanField()
    rows = FieldList(FormField(PaperRow), max_entries=MAX_HANDS)
    time_called = BooleanField("Time was called after the last hand here")
    signed = BooleanField("Both teams signed the paper: certify and accept it")

    def __init__(self, sent: FormData, sheet: Sheet) -> None:
        self._setup = sheet.play.game.setup
        self.has_signed_totals = sheet.play.game.signed_totals is not None
        players = self._setup.players
        rows = [boxes_of(without_rulings(hand)) for hand in sheet.play.game.hands]
        super().__init__(sent, first_dealer=self._setup.first_dealer, rows=rows)
        self.first_dealer.choices = choices(players)
        self.swapped.label.text = f"{players['W']}, not {players['E']}, sat to the left of {players['N']}"

    def fill_to(self, rows: int) -> None:
        while len(self.rows) < min(rows, MAX_HANDS):
            self.rows.append_entry()

    def game(self) -> PaperGame:
        rows = [row.form for row in self.rows]
        while rows and rows[-1].is_blank:
            rows.pop()
        if not rows:
            raise InvalidError("Type at least one hand.")
        hands = []
        totals = []
        for number, row in enumerate(rows, 1):
            hands.append(row.read(self._setup, number))
            totals.append(row.totals(hand_name(self._setup, number)))
        return PaperGame(
            first_dealer=self.first_dealer.data,
            hands=tuple(hands),
            totals=tuple(totals),
            time_called=self.time_called.data and not self.has_signed_totals,
            signed=self.signed.data and not self.has_signed_totals,
            swapped=self.swapped.data,
        )


def _differences(slips: Sequence[str], sheet: Sheet, paper: PaperGame, kept: SignedTotals | None) -> Differences:
    if kept is None:
        last = paper.totals[-1]
        return Differences(slips, is_tie=len(last) == len(TEAMS) and last["NS"] == last["EW"])
    by_hands = paper_sheet.result_text(sheet, paper, None)
    return Differences(slips, result_if_kept=paper_sheet.result_text(sheet, paper, kept), result_by_hands=by_hands)


@blueprint.get("/games/<int:game_id>/paper")
def paper_page(game_id: int, preview: Differences | None = None) -> str:
    game = get_game(game_id)
    sheet = sheet_of(game)
    setup = sheet.play.game.setup
    form = form_for(PaperForm, sheet)
    form.fill_to(max(setup.rules.hands or _ROWS_WITH_NO_LIMIT, len(sheet.play.game.hands)) + _SPARE_ROWS)
    return render_template(
        "host/games/paper.html",
        event=game.event,
        game=game,
        setup=setup,
        form=form,
        differences=preview,
    )


@blueprint.post("/games/<int:game_id>/paper")
@form_action(paper_page)
def type_in_paper(game_id: int) -> Done | Preview:
    game = get_game(game_id)
    sheet = sheet_of(game)
    form = as_sent(PaperForm, sheet)
    if "more" in request.form:
        form.fill_to(len(form.rows) + _MORE_ROWS)
        return Preview()
    require_valid(form)
    paper = form.game()
    slips = paper_sheet.arithmetic_slips(sheet, paper)
    signed_totals = paper_sheet.totals_to_keep(sheet, paper)
    # Either button carries the slips that the host has read.
    keeps_totals = bool(slips and signed_totals) and request.form.get("keep_totals") == " ".join(slips)
    if slips and not keeps_totals and " ".join(slips) not in confirmation():
        return Preview(_differences(slips, sheet, paper, signed_totals))
    paper_sheet.type_in(game, host_name(), paper, kept=signed_totals if keeps_totals else None)
    accepted = ", and accepted the sheet" if paper.signed or keeps_totals else ""
    hands = count_of(len(paper.hands), "hand")
    then = url_for(".hands_page", game_id=game_id) if form.has_signed_totals else game_address(game_id)
    return Done(f"typed in {hands} of {title_of(game)}{accepted}.", then=then)
