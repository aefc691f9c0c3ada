"""The link that opens the app on its own at one game. All is in the fragment, which a browser sends to nobody."""

import base64
import json

from sheets.desk.events.games import GameSheet
from sheets.desk.events.setup.club_words import TOPICS, club_words_of
from sheets.desk.events.weekends import game_of
from sheets.ledger.absences import seated
from sheets.rules.seats import SEATS
from sheets.rules.settings import Rules, write_rules
from sheets.store.event_models import Event

# More would make the QR code too fine to read from a slip.
_MOST_BYTES_OF_CLUB_WORDS = 300


def slip_link(loaded: GameSheet) -> str | None:
    """None unless a host has given the app's address. static/app/screens/slip.js reads it."""
    game = loaded.game
    event = game.event
    if not event.app_address:
        return None
    setup = seated(loaded.sheet)
    usual = write_rules(Rules())
    choices = {"says_books": event.says_books, "needs_hidden": event.needs_hidden}
    slip = {
        "code": game.code,
        "event": event.name,
        "round": game.round,
        "game": game.number,
        "players": [setup.players[seat] for seat in SEATS],
        "rules": {key: value for key, value in write_rules(setup.rules).items() if value != usual.get(key)},
        **{name: True for name, is_chosen in choices.items() if is_chosen},
    }
    if any(titles := game_of(game).titles):
        slip["titles"] = titles
    if club_words := _club_words_that_fit(event):
        slip["club_words"] = club_words
    text = json.dumps(slip, ensure_ascii=False, separators=(",", ":"))
    return f"{event.app_address}#/slip/{base64.urlsafe_b64encode(text.encode()).decode().rstrip('=')}"


def _club_words_that_fit(event: Event) -> dict[str, str]:
    """Words that do not fit give way to a pointer, so that the phone does not show the convention's rule instead."""
    room = _MOST_BYTES_OF_CLUB_WORDS
    fitting = {}
    for topic, words in club_words_of(event).items():
        size = len(words.encode())
        if size <= room:
            fitting[topic] = words
            room -= size
        else:
            fitting[topic] = f"{TOPICS[topic]}: see the rule sheet."
    return fitting
