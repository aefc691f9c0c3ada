"""What is lost, or changed, when a sheet that a table kept by itself takes the place of a game's own."""

from sheets.desk.events.rulings_in_force import effects_in_force
from sheets.ledger.absences import seated
from sheets.ledger.on_paper import totals_text
from sheets.ledger.sheet import Sheet
from sheets.rules.hand import has_begun


def what_replacing_does(own: Sheet, other: Sheet) -> list[str]:
    game = own.play.game
    sentences = []
    if game.signed_totals:
        totals = totals_text(seated(own), game.signed_totals)
        sentences.append(f"This game has a result from paper, which would be put aside: {totals}.")
    elif game.hands or has_begun(own.play.current):
        sentences.append("This game's own sheet has play on it too, which would be put aside.")
    for seat, name in seated(own).players.items():
        absent = game.setup.players[seat]
        if name != absent and name not in other.play.game.setup.players.values():
            sentences.append(
                f"{name} was seated for {absent} at the desk, but is not on this sheet, and would get no credit. "
                "Have the table correct the name and sign again, or save the totals as a result from paper."
            )
    for effect in effects_in_force(own):
        sentences.append(f"A ruling would be applied to this sheet, and void its signatures: {effect}")
    return sentences
