"""Closing a game: accepting its sheet, or ending it against a team. And opening it again."""

from itertools import dropwhile

from sheets.desk.events.games import fingerprint_of, hosted_part, new_entry, revision, sheet_of, write_as_host
from sheets.ledger.hosted import Ruling
from sheets.ledger.sheet import Sheet
from sheets.ledger.signing import statement_of
from sheets.ledger.vocabulary import Effect, EntryKind
from sheets.rules.reading import InvalidError
from sheets.store.event_models import ScheduledGame
from sheets.store.queries.disputes import disputes_of_game
from sheets.store.vocabulary import KIND_NAMES

HAS_CHANGED = "The sheet has changed. Look at it again before accepting it."
ENDED_BY_A_HOST = "A host ended the game."
_ENDINGS = {Effect.FORFEIT: "forfeit", Effect.DISQUALIFY: "disqualification"}


def require_unchanged(game: ScheduledGame, seen: str) -> None:
    """`seen` is the fingerprint of the sheet that the host was looking at."""
    if seen != fingerprint_of(game, sheet_of(game)):
        raise InvalidError(HAS_CHANGED)


def matters_left_open(game: ScheduledGame) -> list[str]:
    """Says what a host should know before accepting a sheet."""
    still_open = [dispute for dispute in disputes_of_game(game.id) if not dispute.closed_at]
    matters = [f"A call or dispute at this table is still open: {KIND_NAMES[one.kind].lower()}." for one in still_open]
    if hosted_part(sheet_of(game)).taken_over:
        matters.append("Another phone took over this score. Ask the table whether the sheet has every hand.")
    return matters


def accept(game: ScheduledGame, host: str) -> None:
    statement = statement_of(sheet_of(game).play)
    write_as_host(game, host, new_entry(EntryKind.ACCEPT, statement=statement))


def certify_and_accept(game: ScheduledGame, host: str, reason: str) -> None:
    """For a sheet that lacks a signature."""
    write_as_host(game, host, new_entry(EntryKind.CERTIFY, reason=reason))
    accept(game, host)


def reopen(game: ScheduledGame, host: str) -> None:
    """A sheet that a host ended without a dispute is opened for play."""
    if undisputed_ending(game, sheet_of(game)):
        lift_ending(game, host)
    else:
        write_as_host(game, host, new_entry(EntryKind.REOPEN))


def undisputed_ending(game: ScheduledGame, sheet: Sheet) -> Ruling | None:
    """Gives the ruling of `end_against`, if one stands. A ruling in a dispute is final, so it is never that."""
    endings = [ruling for ruling in hosted_part(sheet).rulings if ruling.effect in _ENDINGS and not ruling.mended]
    disputes = disputes_of_game(game.id) if endings else []
    disputed = {row.entry_id for dispute in disputes for row in dispute.rulings}
    return next((ruling for ruling in reversed(endings) if ruling.id not in disputed), None)


def lift_ending(game: ScheduledGame, host: str) -> None:
    sheet = sheet_of(game)
    ending = undisputed_ending(game, sheet)
    assert ending
    since = list(dropwhile(lambda entry: entry["id"] != ending.id, sheet.log))
    closing = [entry["id"] for entry in since if entry.get("kind") in (EntryKind.CERTIFY, EntryKind.ACCEPT)]
    write_as_host(game, host, revision(f"{host} took back the {_ENDINGS[ending.effect]}.", [ending.id, *closing]))


def may_record_no_show(sheet: Sheet) -> bool:
    return not (sheet.play.game.hands or sheet.play.result.outcome)


def record_no_show(game: ScheduledGame, host: str, team: str) -> None:
    """`team` may be "both"."""
    if not may_record_no_show(sheet_of(game)):
        raise InvalidError("This game has been played in. Open a dispute, and rule a forfeit there.")
    end_against(game, host, team, Effect.FORFEIT, "They did not come to the table.")


def end_against(game: ScheduledGame, host: str, team: str, effect: Effect, words: str) -> None:
    """A ruling that nobody disputes, on a sheet that nobody is there to sign."""
    write_as_host(game, host, new_entry(EntryKind.RULING, words=words, effect=effect, team=team))
    certify_and_accept(game, host, ENDED_BY_A_HOST)
