import csv
import io

import pytest
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from sheets.files.spreadsheet import as_xlsx


def test_a_name_like_a_formula_stays_text_and_a_score_stays_a_number(weekend):
    weekend.post("/host/players/1", name="=SUM(A1)", nickname="=1+1", partner="Bo Private")
    cup = weekend.make("@Cup", ["Ann", "Cy"])
    cup.draw("=1+1")
    cup.publish(1)
    weekend.rule_on(1, effect="renege", **{f"hand-{seat}": 3 for seat in "NESW"}, team="EW")
    rows = list(csv.reader(io.StringIO(weekend.client.get("/host/events/1/export/results.csv").text)))
    assert rows[1][1:10] == ["'@Cup, Final", "", "'=1+1 & Bo", "60", "0", "Cy & Di", "-60", "0", "'=1+1 & Bo"]
    book = load_workbook(io.BytesIO(weekend.client.get("/host/events/1/export/event.xlsx").data))
    assert book.sheetnames == ["Results", "Hands", "Standings", "Rankings", "Disputes"]
    assert [cell.value for cell in book["Standings"][2]][:6] == [1, "=SUM(A1)", "=1+1", 1, 1, 1]
    reneged = [cell.value for cell in book["Hands"][3]][4:]
    assert reneged == ["Cy", 3, "Di", 3, 6, None, "renege", "no", 0, 0, -60, -60, "no"]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}


@pytest.mark.parametrize("text", ["<r>Ace &</r>", "{=A1}", "#N/A", "_x0041_", "mailto:ace", "007"])
def test_text_that_a_workbook_could_take_for_something_else_is_read_back_as_it_was(text):
    cell = load_workbook(io.BytesIO(as_xlsx({"Names": [["Name"], [text]]})))["Names"]["A2"]
    assert (unescape(cell.value), cell.data_type, cell.hyperlink) == (text, "s", None)
