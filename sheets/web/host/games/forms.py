"""The forms on a game's page."""

from wtforms import Form, HiddenField, SelectField

from sheets.desk.events.details import MAX_TABLES
from sheets.desk.events.results import ENDED_BY_A_HOST
from sheets.ledger.absences import away_now, seated
from sheets.ledger.fields import MAX_MINUTES
from sheets.ledger.rulings import MAX_WORDS
from sheets.ledger.sheet import Sheet
from sheets.rules.gamefile import MAX_NAME
from sheets.rules.seats import SEATS, Seat
from sheets.rules.settings import MAX_HANDS
from sheets.store.event_models import ScheduledGame
from sheets.web.host.action import FormData
from sheets.web.host.forms.fields import FigureField, choices, line


class CertifyForm(Form):
    seen = HiddenField()
    reason = line("Why it is not signed", MAX_WORDS, description="This is printed on the sheet.")

    def __init__(self, sent: FormData, sheet: Sheet) -> None:
        is_offered = sent is None and sheet.play.game.ended
        super().__init__(sent, reason=ENDED_BY_A_HOST if is_offered else "")


class MoveForm(Form):
    table = FigureField("Table", 1, MAX_TABLES, description="Empty: any table.")

    def __init__(self, sent: FormData, game: ScheduledGame) -> None:
        super().__init__(sent, table=game.table.number if game.table else None)


class MoreTimeForm(Form):
    minutes = FigureField("More minutes for this table", 1, MAX_MINUTES, required=True, default=5)


class LastHandForm(Form):
    after = FigureField("The last hand that counts", 0, MAX_HANDS, required=True)


class SubstituteForm(Form):
    seat = SelectField("In place of")
    name = line("Substitute's name", MAX_NAME)
    first = FigureField("Their first hand", 1, MAX_HANDS, description="Empty: from now.")
    last = FigureField("Their last hand", 1, MAX_HANDS, description="Empty: to the end.")

    def __init__(self, sent: FormData, sheet: Sheet) -> None:
        super().__init__(sent)
        empty_seats = [absence.seat for absence in away_now(sheet) if not absence.substitute]
        players = seated(sheet).players
        self.seat.choices = choices({seat: players[seat] for seat in (*empty_seats, *SEATS)})


class NamesForm(Form):
    N = line("First team", MAX_NAME)
    S = line("and partner", MAX_NAME)
    E = line("Second team", MAX_NAME)
    W = line("and partner", MAX_NAME)

    def __init__(self, sent: FormData, sheet: Sheet) -> None:
        super().__init__(sent, data={seat: sheet.play.game.setup.players[seat] for seat in SEATS})

    @property
    def players(self) -> dict[Seat, str]:
        return {seat: self[seat].data for seat in SEATS}
