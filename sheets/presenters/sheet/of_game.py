"""The sheet of an event's game, as that event shows it."""

from dataclasses import replace

from sheets.desk.events.weekends import game_of
from sheets.ledger.absences import seated
from sheets.ledger.sheet import Sheet
from sheets.presenters.credit import credit_for
from sheets.presenters.sheet.paper import Paper, lay_out, without_ink
from sheets.presenters.wording import wording_of
from sheets.rules.game import ENDING_SENTENCES
from sheets.store.event_models import ScheduledGame
from sheets.weekend.vocabulary import with_title

_PUBLIC_WORDS = {
    ENDING_SENTENCES["disqualification"]: "The losers were ruled out.",
    "by disqualification": "by a ruling",
    "are disqualified": "are ruled out",
}


def paper_of_game(game: ScheduledGame, sheet: Sheet) -> Paper:
    """Lays it out for anyone to see."""
    paper = without_ink(hosts_paper_of_game(game, sheet))
    notes = [_in_public(note) for note in paper.notes]
    return replace(paper, headline=_in_public(paper.headline), reason=_in_public(paper.reason), notes=notes)


def _in_public(text: str) -> str:
    """Words a disqualification as the public bracket does."""
    for private, public in _PUBLIC_WORDS.items():
        text = text.replace(private, public)
    return text


def hosts_paper_of_game(game: ScheduledGame, sheet: Sheet) -> Paper:
    paper = lay_out(game.sheet_id, sheet, credit_for(game, sheet).remark)
    worded = wording_of(game.event, [*sheet.play.game.setup.players.values(), *seated(sheet).players.values()])
    table = f", table {game.table.number}" if game.table else ""
    return replace(
        paper,
        event=f"{paper.event}, game {game.number}{table}",
        sides=[
            replace(side, name=with_title(title, side.name), headings=[*map(worded, side.headings)])
            for title, side in zip(game_of(game).titles, paper.sides, strict=True)
        ],
        facts=[(label, worded(text)) for label, text in paper.facts],
        reason=worded(paper.reason),
        notes=[worded(note) for note in paper.notes],
    )
