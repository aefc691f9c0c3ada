"""The rulings on a sheet that its table may not have heard of, as one on paper or out of reach has not."""

from sheets.desk.events.games import hosted_part
from sheets.ledger.absences import seated
from sheets.ledger.rulings import effect_text
from sheets.ledger.sheet import Sheet
from sheets.ledger.vocabulary import Effect


def effects_in_force(sheet: Sheet, hand: int | None = None) -> list[str]:
    """In words, what the rulings that stand do to the score: all of them, or those on one hand."""
    rulings = [
        ruling for ruling in hosted_part(sheet).rulings if not ruling.mended and ruling.effect is not Effect.NONE
    ]
    return [effect_text(seated(sheet, ruling.hand), ruling) for ruling in rulings if hand in (None, ruling.hand)]
