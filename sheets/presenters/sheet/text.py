"""A game's sheet as plain text, for the terminal."""

from sheets.ledger.sheet import Play, Sheet
from sheets.presenters.sheet.grid import Cell
from sheets.presenters.sheet.paper import Paper, lay_out
from sheets.rules.game import Game, Result
from sheets.rules.hand import Hand


def game_text(game: Game, result: Result) -> str:
    """A game file has no times, signatures or fingerprint, so those parts of a sheet are left off."""
    play = Play(game=game, current=Hand())
    paper = lay_out("", Sheet(play=play, zone="UTC", started_at=0, pen="", pen_phone=None))
    lines = [paper.title, *(f"{label} {text}" for label, text in paper.facts), "", *_table(paper), ""]
    lines += [f"{side.name}: {', '.join(filter(None, [side.score, side.bags]))}" for side in paper.sides]
    return "\n".join([*lines, f"{paper.headline}. {paper.reason}".strip(), *paper.notes])


def _table(paper: Paper) -> list[str]:
    table = [["Hand", "Dealer", *(heading for side in paper.sides for heading in side.headings)]]
    for row in paper.rows:
        figures = [_text_of(cell) for cells in row.teams for cell in cells]
        table.append([_text_of(Cell(row.hand, note=row.note)), row.dealer, *figures])
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return ["  ".join(map(str.ljust, cells, widths)).rstrip() for cells in table]


def _text_of(cell: Cell) -> str:
    return f"{cell.text} ({cell.note})".strip() if cell.note else cell.text
