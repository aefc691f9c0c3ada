"""Putting in a hand that never reached the sheet."""

from flask import render_template
from wtforms import Form, FormField, SelectField

from sheets.desk.events import missed_hand
from sheets.desk.events.games import sheet_of, title_of
from sheets.ledger.absences import seated
from sheets.ledger.missed_hand import places_for_missed_hand
from sheets.ledger.sheet import Sheet
from sheets.rules.words import hand_name
from sheets.web.host.action import Done, FormData, confirmation, form_action, form_for, submitted
from sheets.web.host.forms.fields import choices
from sheets.web.host.forms.hand import HandForm
from sheets.web.host.games.page import game_address, get_game
from sheets.web.host.gate import blueprint, host_name


class MissedHandForm(Form):
    place = SelectField("It was played before")
    hand = FormField(HandForm)

    def __init__(self, sent: FormData, sheet: Sheet) -> None:
        super().__init__(sent)
        self.setup = seated(sheet)
        self.place.choices = choices(
            {number: hand_name(self.setup, number) for number in places_for_missed_hand(sheet)}
        )


@blueprint.get("/games/<int:game_id>/missed-hand")
def missed_hand_page(game_id: int) -> str:
    game = get_game(game_id)
    form = form_for(MissedHandForm, sheet_of(game))
    return render_template("host/games/missed_hand.html", event=game.event, game=game, title=title_of(game), form=form)


@blueprint.post("/games/<int:game_id>/missed-hand")
@form_action(missed_hand_page)
def put_in_missed_hand(game_id: int) -> Done:
    game = get_game(game_id)
    form = submitted(MissedHandForm, sheet_of(game))
    number = int(form.place.data)
    missed = form.hand.form.read(form.setup, number)
    missed_hand.put_in(game, host_name(), number, missed, confirmation())
    hand = hand_name(form.setup, number).lower()
    return Done(f"put in the missed {hand} of {title_of(game)}.", then=game_address(game_id))
