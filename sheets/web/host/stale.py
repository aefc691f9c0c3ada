"""Sent from a page that no longer shows the truth, a host's action changes nothing, and says what has happened.

A form says what its page had seen: the last decision and, for a game's form, how far that game's table had got. The
page is out of date if anything since then is about the same subject as the decision that the action would make.
"""

from collections.abc import Collection, Mapping
from typing import Any

from flask import current_app, g, request

from sheets.desk.events.draft import subject_of_entry
from sheets.desk.events.games import sheet_of
from sheets.ledger.absences import seated
from sheets.ledger.vocabulary import EntryKind
from sheets.rules.reading import InvalidError
from sheets.rules.seats import SEATS, TEAMS
from sheets.rules.words import count_of, figure, team_name
from sheets.store.event_models import ScheduledGame
from sheets.store.queries.decisions import decisions_after, last_decision_id, subjects_of
from sheets.store.queries.rows import MAX_ID, get_row
from sheets.web.host.gate import blueprint

News = dict[str, str]
"""A sentence about each subject that has changed."""

_MOST_SENTENCES = 4
# A table writes these all the time, and no action of a host's rests on them.
_IN_PASSING = (
    *(EntryKind.BID, EntryKind.NIL_TRICKS, EntryKind.MISDEAL, EntryKind.REDEAL, EntryKind.TRICK_PENALTY),
    *(EntryKind.AWAY, EntryKind.TIME, EntryKind.TURN_IN),
)


class StalePageError(InvalidError):
    """The page that sent an action was out of date."""


@blueprint.app_template_global()
def page_had_seen(address: str) -> str:
    """Gives the field for a form that posts to `address`."""
    _endpoint, ids = current_app.url_map.bind("").match(address.partition("?")[0], "POST")
    game_id = ids.get("game_id")
    found: dict[object, str] = g.setdefault("page_had_seen", {})
    if None not in found:
        found[None] = str(last_decision_id())
    if game_id not in found:
        game = get_row(ScheduledGame, game_id or 0)
        found[game_id] = f"{found[None]}.{len(sheet_of(game).log)}.{game.claimed_at or 0}"
    return found[game_id]


def news_since_page(event_id: int, ids: Mapping[str, Any]) -> News:
    parts = request.form.get("had_seen", "").split(".")
    decision_id, entries, claimed_at, *_ = [
        int(part) if part.isdecimal() and len(part) < 16 else 0 for part in (*parts, "", "")
    ]
    news = _news_of_table(get_row(ScheduledGame, ids["game_id"]), entries, claimed_at) if "game_id" in ids else {}
    for row in decisions_after(event_id, min(decision_id, MAX_ID)):
        news |= dict.fromkeys(subjects_of(row), f"{row.host} {row.did}")
    return news


def _news_of_table(game: ScheduledGame, entries_seen: int, claim_seen: int) -> News:
    sheet = sheet_of(game)
    setup = seated(sheet)
    scores = ", ".join(f"{team_name(setup, team)} {figure(sheet.play.result.tallies[team].score)}" for team in TEAMS)
    hands = count_of(len(sheet.play.game.hands), "hand")
    sentences = {
        "play": f"The table has written on the sheet. After {hands} it has {scores}.",
        "seats": f"The players are now, clockwise, {', '.join(setup.players[seat] for seat in SEATS)}.",
        "phone": "Another phone keeps the score now, or asks to.",
    }
    news = {}
    for entry in sheet.log[entries_seen:]:
        if entry.get("held") and entry.get("kind") != EntryKind.PEN:
            for part in ("play", "differences"):
                news[f"sheet {game.sheet_id} {part}"] = "The differences on this sheet have changed."
        elif not entry.get("host") and entry["kind"] not in _IN_PASSING:
            subject = subject_of_entry(game.sheet_id, entry["kind"])
            news[subject] = sentences.get(subject.rpartition(" ")[2], sentences["play"])
    if (game.claimed_at or 0) != claim_seen:
        place = f"at table {game.table.number}" if game.table else "at some table"
        claim = f"A phone {place} has taken this game since." if game.claimed_at else "No phone has this game now."
        subjects = (f"sheet {game.sheet_id} play", f"games {game.code} sheet_id", f"games {game.code} table_id")
        news |= dict.fromkeys(subjects, claim)
    return news


def require_current(news: News, relies_on: Collection[str]) -> None:
    sentences = list(dict.fromkeys(sentence for subject, sentence in news.items() if subject in relies_on))
    if sentences:
        told = " ".join(sentences[-_MOST_SENTENCES:])
        raise StalePageError(
            f"Nothing was done, because that page was out of date. {told} Look again before you go on."
        )
