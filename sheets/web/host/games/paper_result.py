"""Result: the two final scores of a game that was scored on paper."""

from flask import abort, redirect, render_template, request, url_for
from wtforms import Form, RadioField

from sheets.common.errors import CautionError, require_confirmation
from sheets.desk.events.games import sheet_of
from sheets.desk.events.paper import paper_result
from sheets.desk.events.weekends import game_of
from sheets.ledger.absences import seated
from sheets.ledger.on_paper import totals_text
from sheets.ledger.sheet import Sheet
from sheets.rules.game import SignedTotals
from sheets.rules.gamefile import MAX_BAGS, MAX_POINTS
from sheets.rules.paper_totals import may_be_lost_by_a_rule, signed_totals
from sheets.rules.reading import InvalidError
from sheets.rules.seats import TEAMS, Team
from sheets.rules.words import team_name
from sheets.store.event_models import ScheduledGame
from sheets.web.host.action import (
    Done,
    FormData,
    Preview,
    confirmation,
    form_action,
    form_for,
    submitted,
)
from sheets.web.host.forms.fields import FigureField, choices
from sheets.web.host.games.page import game_address, get_game
from sheets.web.host.gate import blueprint, host_name

# The pages that a button named "then" can lead to. Each is also open to a game with no result yet.
_PAGES_AFTER = {"hands": ".next_hand_page", "photo": ".photo_page"}


def _boxes_of(sheet: Sheet) -> dict[str, object]:
    """A winner who followed from the scores is asked for again, since new scores may mean another."""
    totals = sheet.play.game.signed_totals
    if totals is None:
        return {}
    bags = {f"{team}_bags": count for team, count in (totals.bags or {}).items()}
    return {"winner": totals.winner, "NS": totals.scores["NS"], "EW": totals.scores["EW"], **bags}


class ResultForm(Form):
    NS = FigureField("", -MAX_POINTS, MAX_POINTS)
    EW = FigureField("", -MAX_POINTS, MAX_POINTS)
    NS_bags = FigureField("", 0, MAX_BAGS)
    EW_bags = FigureField("", 0, MAX_BAGS)
    winner = RadioField("Who won, by the paper?", validate_choice=False)

    def __init__(self, sent: FormData, sheet: Sheet) -> None:
        self._rules = sheet.play.game.setup.rules
        super().__init__(sent, data=_boxes_of(sheet) if sent is None else {})
        self.winner.choices = choices({team: team_name(seated(sheet), team) for team in TEAMS})
        for team in TEAMS:
            name = team_name(seated(sheet), team)
            self[team].label.text = name
            self[f"{team}_bags"].label.text = f"{name}'s bags"

    @property
    def is_blank(self) -> bool:
        return self.NS.number is None and self.EW.number is None

    @property
    def is_level(self) -> bool:
        """Whether the page must ask for the bags."""
        has_bags = any(self[f"{team}_bags"].data not in (None, "") for team in TEAMS)
        is_tied = self.NS.number is not None and self.NS.number == self.EW.number
        return self._rules.tiebreak_bags is not None and (has_bags or is_tied)

    def totals(self) -> SignedTotals:
        scores = _pair(self.NS, self.EW)
        if scores is None:
            raise InvalidError("Type both teams' final scores.")
        winner = next((team for team in TEAMS if team == self.winner.data), None)
        return signed_totals(self._rules, scores, _pair(self.NS_bags, self.EW_bags), winner)


def _pair(first: FigureField, second: FigureField) -> dict[Team, int] | None:
    if first.number is None or second.number is None:
        return None
    return {"NS": first.number, "EW": second.number}


@blueprint.get("/games/<int:game_id>/result")
def result_page(game_id: int, preview: CautionError | None = None) -> str:
    """`preview` has the doubts about what was typed."""
    game = get_game(game_id)
    sheet = sheet_of(game)
    rules = sheet.play.game.setup.rules
    return render_template(
        "host/games/result.html",
        event=game.event,
        game=game,
        match=game_of(game).match,
        titles=game_of(game).titles,
        rules=rules,
        form=form_for(ResultForm, sheet),
        doubts=preview,
        obstacle=paper_result.obstacle_to_result(game, sheet),
        has_result=sheet.play.game.signed_totals is not None,
        has_next=paper_result.next_on_paper(game) is not None,
        may_be_lost_by_a_rule=may_be_lost_by_a_rule(rules),
    )


@blueprint.post("/games/<int:game_id>/result")
@form_action(result_page)
def save_result(game_id: int) -> Done | Preview:
    game = get_game(game_id)
    sheet = sheet_of(game)
    form = submitted(ResultForm, sheet)
    page_after = _PAGES_AFTER.get(request.form.get("then", ""))
    if page_after and form.is_blank:
        abort(redirect(url_for(page_after, game_id=game_id), 303))
    totals = form.totals()
    earlier = sheet.play.game.signed_totals
    try:
        if totals != earlier:
            require_confirmation(paper_result.doubts_about_result(game, sheet, totals), confirmation())
    except CautionError as doubts:
        return Preview(doubts)
    paper_result.record_result(game, host_name(), totals)

    did = "saved" if earlier is None else "kept" if totals == earlier else "corrected"
    scores = totals_text(seated(sheet), totals)
    if page_after:
        then = url_for(page_after, game_id=game_id)
    else:
        then = game_address(game_id) if earlier else address_after(game)
    return Done(
        f"{did} the result of game {game.number} ({game.round}) from paper: {scores}.",
        then=then,
        notice=f"{did.capitalize()}: {scores}.",
    )


def address_after(game: ScheduledGame) -> str:
    """Of the round's next game on paper, or else the board. With `saved`, its notice offers a photo of this one."""
    if following := paper_result.next_on_paper(game):
        return url_for(".result_page", game_id=following.id, saved=game.id)
    return url_for(".board_page", event_id=game.event_id, saved=game.id)
