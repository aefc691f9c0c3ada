"""Opening a dispute, hearing it, and ruling on it."""

from collections.abc import Mapping
from dataclasses import dataclass

from flask import render_template, request, url_for

from sheets.desk.events.games import sheet_of, title_of
from sheets.desk.events.setup.club_words import club_words_of
from sheets.desk.events.weekends import game_of
from sheets.disputes import calls, casebook, rulings
from sheets.disputes.calls import hand_of
from sheets.disputes.consequences import Consequences, consequences
from sheets.disputes.hand_history import hand_history
from sheets.disputes.hearing import clauses_that_apply, offers_for, turn_to_clause
from sheets.disputes.rulings import FIXES_THE_HAND, NEEDS_A_TEAM
from sheets.disputes.summaries import summary_of
from sheets.ledger.rulings import NO_EFFECT
from sheets.presenters.clauses import Book, book_of
from sheets.rules.reading import InvalidError
from sheets.rules.rule_book import ON_THEIR_RECORD
from sheets.rules.seats import Seat
from sheets.store.event_models import Dispute
from sheets.store.queries.rows import get_row
from sheets.store.vocabulary import KIND_NAMES
from sheets.sync.record import entries_of
from sheets.web.host.action import Done, Preview, as_sent, button_action, button_value, form_action, form_for, submitted
from sheets.web.host.disputes.forms import AboutForm, HearingForm, NoteForm, PrecedentForm
from sheets.web.host.events.board import board_address
from sheets.web.host.games.page import game_page, get_game
from sheets.web.host.gate import blueprint, host_name


@dataclass(frozen=True, kw_only=True)
class RulingPreview:
    words: str
    consequences: Consequences
    was_outdated: bool
    """Whether the host had confirmed it already, for a sheet that has changed since."""


@blueprint.get("/disputes/<int:dispute_id>")
def dispute_page(dispute_id: int, preview: RulingPreview | None = None) -> str:
    dispute = get_row(Dispute, dispute_id)
    sheet = sheet_of(dispute.game)
    summary = summary_of(dispute, sheet)
    if preview:
        return render_template(
            "host/disputes/ruling_preview.html", event=dispute.game.event, summary=summary, preview=preview
        )
    form = form_for(HearingForm, sheet, dispute)
    if "typed" in request.args:
        form.start_typing("")
    players = {seat: game_of(dispute.game).person(name) for seat, name in form.setup.players.items()}
    is_mending = bool(dispute.rulings and form.is_typed)
    return render_template(
        "host/disputes/dispute.html",
        event=dispute.game.event,
        dispute=dispute,
        summary=summary,
        clauses=clauses_that_apply(dispute, form.setup.rules, club_words_of(dispute.game.event)),
        book=_book_for(dispute),
        precedents=casebook.precedents_by_clause(),
        times_ruled=casebook.times_ruled(dispute),
        histories=dict(zip(players, casebook.histories_of(dispute.game.event, players.values()), strict=True)),
        # A form that was refused is shown whatever has become of the dispute, so that nothing typed is lost.
        is_hearing=not dispute.closed_at or is_mending or bool(form.errors),
        offers=[] if form.is_typed or dispute.rulings else offers_for(dispute, sheet, host_name()),
        history=hand_history(sheet, entries_of(dispute.game.sheet_id), number) if (number := hand_of(dispute)) else [],
        unheard=calls.unheard_teams(dispute),
        is_from_paper=sheet.play.game.signed_totals is not None,
        kinds=KIND_NAMES,
        needs_a_team=NEEDS_A_TEAM,
        fixes_the_hand=FIXES_THE_HAND,
        form=form,
        about_form=form_for(AboutForm, sheet, dispute),
        note_form=form_for(NoteForm, sheet),
        precedent_form=form_for(PrecedentForm, dispute),
    )


def _book_for(dispute: Dispute) -> Book:
    return book_of(sheet_of(dispute.game).play.game.setup.rules, club_words_of(dispute.game.event))


@blueprint.get("/disputes/<int:dispute_id>/rules")
def clauses_page(dispute_id: int) -> str:
    dispute = get_row(Dispute, dispute_id)
    return render_template(
        "host/disputes/clauses.html",
        event=dispute.game.event,
        dispute=dispute,
        book=_book_for(dispute),
        precedents=casebook.precedents_by_clause(),
    )


def _dispute_address(dispute_id: int) -> str:
    return url_for(".dispute_page", dispute_id=dispute_id)


def _board_of_dispute(dispute_id: int) -> str:
    return board_address(get_row(Dispute, dispute_id).game.event_id)


def _described(dispute: Dispute) -> str:
    return f"the dispute ({KIND_NAMES[dispute.kind].lower()}) at {title_of(dispute.game)}"


@blueprint.post("/games/<int:game_id>/dispute")
@form_action(game_page)
def open_dispute(game_id: int) -> Done:
    game = get_game(game_id)
    form = submitted(AboutForm, sheet_of(game))
    dispute = calls.open_dispute(game, host_name(), form.chosen_kind, form.chosen_hand)
    return Done(f"opened {_described(dispute)}.", then=_dispute_address(dispute.id))


@blueprint.post("/disputes/<int:dispute_id>/answer")
@button_action(_dispute_address)
def answer_call(dispute_id: int) -> Done:
    dispute = get_row(Dispute, dispute_id)
    calls.answer(dispute, host_name())
    return Done(f"answered the call from {title_of(dispute.game)}.", notice="The table knows that you are coming.")


@blueprint.post("/disputes/<int:dispute_id>/about")
@form_action(dispute_page)
def change_subject(dispute_id: int) -> Done:
    dispute = get_row(Dispute, dispute_id)
    form = submitted(AboutForm, sheet_of(dispute.game), dispute)
    if said := as_sent(HearingForm, sheet_of(dispute.game), dispute).said():
        calls.record_testimonies(dispute, host_name(), said)
    calls.change_subject(dispute, host_name(), form.chosen_kind, form.chosen_hand)
    return Done(f"changed the kind or the hand of {_described(dispute)}.")


@blueprint.post("/disputes/<int:dispute_id>/rules")
@button_action(_dispute_address)
def choose_clause(dispute_id: int) -> Done:
    dispute = get_row(Dispute, dispute_id)
    clauses = {clause.key: clause for section in _book_for(dispute).values() for clause in section}
    if button_value() not in clauses:
        raise InvalidError("That rule is not one of this game's.")
    clause = clauses[button_value()]
    turn_to_clause(dispute, host_name(), clause)
    return Done(f"{'gave' if dispute.rulings else 'turned to'} the rule “{clause.title}” at {title_of(dispute.game)}.")


@blueprint.post("/disputes/<int:dispute_id>/precedent")
@form_action(dispute_page)
def mark_precedent(dispute_id: int) -> Done:
    dispute = get_row(Dispute, dispute_id)
    calls.mark_precedent(dispute, submitted(PrecedentForm, dispute).precedent.data)
    return Done(f"marked {_described(dispute)} as {'a' if dispute.precedent else 'no'} precedent.")


@blueprint.post("/disputes/<int:dispute_id>/statements")
@form_action(dispute_page)
def record_testimonies(dispute_id: int) -> Done:
    dispute = get_row(Dispute, dispute_id)
    said = submitted(HearingForm, sheet_of(dispute.game), dispute).said()
    calls.record_testimonies(dispute, host_name(), said)
    return Done(f"heard {'both sides' if len(said) > 1 else 'one side'} in {_described(dispute)}.")


@blueprint.post("/disputes/<int:dispute_id>/ruling")
@form_action(dispute_page)
def make_ruling(dispute_id: int) -> Done | Preview:
    """Records the testimonies and the ruling together, once the host has seen what the ruling does."""
    dispute = get_row(Dispute, dispute_id)
    sheet = sheet_of(dispute.game)
    if "start" in request.form:
        as_sent(HearingForm, sheet, dispute).start_typing(request.form["start"])
        return Preview()
    if "change" in request.form:
        as_sent(HearingForm, sheet, dispute)
        return Preview()

    form = submitted(HearingForm, sheet, dispute)
    decision = form.decision()
    said = form.said()
    rulings.require_ready(dispute, decision, just_heard=said)
    result = consequences(decision, sheet, rulings.sheet_after(dispute, sheet, host_name(), decision))
    shown = request.form.getlist("shown")
    if result.digest not in shown:
        return Preview(RulingPreview(words=decision.words, consequences=result, was_outdated=bool(shown)))

    if said:
        calls.record_testimonies(dispute, host_name(), said)
    ruling = rulings.rule(dispute, host_name(), decision)
    return Done(
        f"ruled on {_described(dispute)}: “{ruling.words}” {ruling.effect.replace(NO_EFFECT, '')}".strip(),
        notice="Your ruling is made.",
        then=_conduct_address(dispute, form.setup.players, decision.who)
        if decision.verdict == ON_THEIR_RECORD.key
        else None,
    )


def _conduct_address(dispute: Dispute, players: Mapping[Seat, str], who: str | None) -> str:
    name = next((name for seat, name in players.items() if seat == who), None)
    return url_for(".conduct_page", event_id=dispute.game.event_id, player=name)


@blueprint.post("/disputes/<int:dispute_id>/notes")
@form_action(dispute_page)
def add_note(dispute_id: int) -> Done:
    dispute = get_row(Dispute, dispute_id)
    form = submitted(NoteForm, sheet_of(dispute.game))
    calls.add_note(dispute, host_name(), form.whose.data, form.note.data)
    return Done(f"added a note to {_described(dispute)}.")


@blueprint.post("/disputes/<int:dispute_id>/close")
@button_action(_board_of_dispute)
def close_dispute(dispute_id: int) -> Done:
    dispute = get_row(Dispute, dispute_id)
    calls.close_without_ruling(dispute, host_name())
    return Done(f"closed {_described(dispute)} with no ruling.")


blueprint.add_app_template_global(hand_of)
