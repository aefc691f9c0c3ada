"""What a club says in its own words, in place of the convention's rule book. It changes no score."""

import json
from collections.abc import Mapping

from sheets.rules.reading import read_object, read_text
from sheets.store.event_models import Event

MAX_CLUB_WORDS = 600
TOPICS = {
    "deck": "The deck and jokers",
    "deal": "Who deals first",
    "misdeal": "Misdeals",
    "conduct": "Conduct",
    "other": "Anything else",
}


def club_words_of(event: Event) -> dict[str, str]:
    """By topic, for those that the club has words on."""
    return _checked(read_object(json.loads(event.club_words or "{}"), "the club's words", list(TOPICS)))


def set_club_words(event: Event, words: Mapping[str, str]) -> None:
    checked = _checked(words)
    event.club_words = json.dumps(checked) if checked else None


def _checked(words: Mapping[str, object]) -> dict[str, str]:
    return {topic: read_text(words[topic], TOPICS[topic], MAX_CLUB_WORDS) for topic in TOPICS if words.get(topic)}
