"""The hands under a result from paper, typed a hand at a time, and set beside the signed totals."""

from flask import abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from wtforms import Form, FormField, SelectField

from sheets.desk.events.games import sheet_of, title_of
from sheets.desk.events.paper import paper_sheet
from sheets.desk.events.paper.paper_result import next_on_paper, result_by_hands, set_totals_aside, totals_by_hands
from sheets.desk.events.rulings_in_force import effects_in_force
from sheets.ledger.absences import seated
from sheets.ledger.sheet import Sheet, current_number, hand_at
from sheets.rules.hand import without_rulings
from sheets.rules.words import hand_name
from sheets.web.host.action import Done, FormData, button_action, form_action, form_for, submitted
from sheets.web.host.forms.fields import choices
from sheets.web.host.forms.hand import HandForm, boxes_of
from sheets.web.host.games.page import game_address, get_game
from sheets.web.host.games.paper_result import address_after
from sheets.web.host.gate import blueprint, host_name


class OneHandForm(Form):
    first_dealer = SelectField("First dealer")
    hand = FormField(HandForm)

    def __init__(self, sent: FormData, sheet: Sheet, number: int) -> None:
        self.setup = seated(sheet, number)
        boxes = boxes_of(without_rulings(hand_at(sheet.play, number)))
        super().__init__(sent, first_dealer=self.setup.first_dealer, hand=boxes)
        self.first_dealer.choices = choices(sheet.play.game.setup.players)


def _address_of_next_step(game_id: int, sheet: Sheet) -> str:
    """The next hand's page, until the hands end the game or reach the signed totals."""
    signed = sheet.play.game.signed_totals
    if signed is None:
        return url_for(".paper_page", game_id=game_id)
    if result_by_hands(sheet).outcome or (sheet.play.game.hands and totals_by_hands(sheet).scores == signed.scores):
        return url_for(".hands_page", game_id=game_id)
    return url_for(".hand_page", game_id=game_id, number=current_number(sheet.play))


@blueprint.get("/games/<int:game_id>/hands/next")
def next_hand_page(game_id: int) -> ResponseReturnValue:
    return redirect(_address_of_next_step(game_id, sheet_of(get_game(game_id))))


@blueprint.get("/games/<int:game_id>/hands")
def hands_page(game_id: int) -> ResponseReturnValue:
    game = get_game(game_id)
    sheet = sheet_of(game)
    if not (sheet.play.game.signed_totals and sheet.play.game.hands):
        return redirect(_address_of_next_step(game_id, sheet))
    by_hands = totals_by_hands(sheet)
    return render_template(
        "host/games/hands.html",
        event=game.event,
        game=game,
        setup=seated(sheet),
        signed=sheet.play.game.signed_totals,
        by_hands=by_hands,
        result=result_by_hands(sheet),
        has_next=next_on_paper(game) is not None,
        onward=address_after(game),
    )


@blueprint.post("/games/<int:game_id>/by-hands")
@button_action(game_address)
def use_the_hands(game_id: int) -> Done:
    game = get_game(game_id)
    question = set_totals_aside(game, host_name())
    return Done(f"set aside the signed totals of {title_of(game)}, for those of its hands.", to_confirm=[question])


@blueprint.get("/games/<int:game_id>/hands/<int:number>")
def hand_page(game_id: int, number: int) -> str:
    game = get_game(game_id)
    sheet = sheet_of(game)
    _require_within_reach(sheet, number)
    form = form_for(OneHandForm, sheet, number)
    lines = sheet.play.result.lines[: number - 1]
    return render_template(
        "host/games/hand.html",
        event=game.event,
        game=game,
        form=form,
        number=number,
        name=hand_name(form.setup, number),
        last_line=lines[-1] if lines else None,
        ruled=effects_in_force(sheet, number),
        is_new=number == current_number(sheet.play),
    )


def _require_within_reach(sheet: Sheet, number: int) -> None:
    if not 1 <= number <= current_number(sheet.play):
        abort(404)


@blueprint.post("/games/<int:game_id>/hands/<int:number>")
@form_action(hand_page)
def type_hand(game_id: int, number: int) -> Done:
    game = get_game(game_id)
    sheet = sheet_of(game)
    _require_within_reach(sheet, number)
    form = submitted(OneHandForm, sheet, number)
    hand = form.hand.form.read(form.setup, number)
    paper_sheet.type_hand(game, host_name(), number, hand, form.first_dealer.data)
    name = hand_name(form.setup, number)
    is_new = number == current_number(sheet.play)
    then = _address_of_next_step(game_id, sheet_of(game)) if is_new else url_for(".hands_page", game_id=game_id)
    return Done(f"typed in {name.lower()} of {title_of(game)}.", then=then, notice=f"{name} is saved.")
