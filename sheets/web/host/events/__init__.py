"""An event: its details, rules, board, clock and typed games."""

from sheets.web.host.events import (  # noqa: F401 - adds their routes.
    board,
    clocks,
    club_words,
    details,
    given_tables,
    rule_sets,
    typed_games,
    undo,
    websites,
)
