"""The pages that anyone in the room may see."""

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from sheets.common.errors import RefusedError
from sheets.common.now import now_ms
from sheets.desk.events.current import current_event
from sheets.desk.events.weekends import get_player, get_tournament, weekend_of
from sheets.presenters.qr import qr_image
from sheets.presenters.room.bracket import bracket_of
from sheets.presenters.room.fixtures import Overview
from sheets.presenters.room.pairings import Room, tournaments_to_come
from sheets.presenters.room.projector import clocks_of, slides_of, tables_calling
from sheets.presenters.room.results import hall_of_fame, page_of_player
from sheets.printing import wall
from sheets.rules.registration import MAX_FULL_NAME
from sheets.store.event_models import Event
from sheets.store.queries.rows import get_row
from sheets.web.downloads import paper_size, pdf_response
from sheets.web.links import public_link
from sheets.web.public.finder import finder_of
from sheets.weekend.champions import places_of
from sheets.weekend.vocabulary import Finish

blueprint = Blueprint("room", __name__)
blueprint.add_app_template_global(bracket_of)

SLIDE_MS = 12_000


@blueprint.get("/room")
def current_room() -> ResponseReturnValue:
    event = current_event()
    if event is None:
        raise RefusedError("unknown", "No event has been set up yet. You can still score a game from the front page.")
    return redirect(url_for(".pairings_page", event_id=event.id))


@blueprint.get("/room/<int:event_id>")
def pairings_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    name = request.args.get("name", "").strip()[:MAX_FULL_NAME]
    return render_template(
        "room/pairings.html",
        event=event,
        name=name,
        to_come=tournaments_to_come(event),
        finder=finder_of(event) if name else None,
        team_lists=None if name else Room(event).team_lists,
    )


@blueprint.get("/room/<int:event_id>/pairings.pdf")
def pairings_pdf(event_id: int) -> Response:
    event = get_row(Event, event_id)
    team_lists = Room(event).team_lists
    if not team_lists:
        raise RefusedError("unknown", "There are no pairings to print, because no round is published or announced.")
    link = public_link(url_for(".pairings_page", event_id=event_id))
    return pdf_response(wall.pairings_pdf(event, team_lists, link, paper_size()), "pairings")


@blueprint.get("/room/<int:event_id>/brackets")
def brackets_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    return render_template(
        "room/brackets.html",
        event=event,
        tournaments=[tournament for tournament in weekend_of(event_id).tournaments.values() if tournament.published],
        winners={team.tournament.id: team for team in weekend_of(event_id).placed if team.finish == Finish.WINNERS},
    )


@blueprint.get("/room/tournaments/<int:tournament_id>")
def bracket_page(tournament_id: int) -> str:
    overview = _published_overview(tournament_id)
    return render_template("room/bracket.html", event=overview.event, overview=overview)


@blueprint.get("/room/tournaments/<int:tournament_id>.pdf")
def bracket_pdf(tournament_id: int) -> Response:
    overview = _published_overview(tournament_id)
    if not bracket_of(overview):
        abort(redirect(url_for(".bracket_page", tournament_id=tournament_id)))  # Its tables print from the browser.
    return pdf_response(wall.bracket_pdf(overview, paper_size()), "bracket")


def _published_overview(tournament_id: int) -> Overview:
    tournament = get_tournament(tournament_id)
    if not tournament.published:
        raise RefusedError("unknown", "That draw is not published yet.")
    return Overview(tournament, public=True)


@blueprint.get("/room/<int:event_id>/standings")
def standings_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    places = [place for place in places_of(weekend_of(event_id)) if place.team]
    return render_template("room/standings.html", event=event, records=weekend_of(event_id).standings, places=places)


@blueprint.get("/room/players/<int:player_id>")
def player_page(player_id: int) -> str:
    player = get_player(player_id)
    if player.guest:
        raise RefusedError("unknown", "There is no player at this address.")
    event = get_row(Event, player.event_id)
    games = finder_of(event).next_games.get(player.id)
    return render_template("room/player.html", event=event, games=games, **page_of_player(player))


@blueprint.get("/room/<int:event_id>/screen")
def projector_page(event_id: int) -> str:
    """The server's clock turns the slides, so the page has only to keep itself fresh. `slide` holds one still."""
    event = get_row(Event, event_id)
    slides = slides_of(Room(event))
    index = request.args.get("slide", now_ms() // SLIDE_MS, int) % len(slides)
    link = public_link(url_for(".pairings_page", event_id=event_id))
    return render_template(
        "room/screen.html",
        event=event,
        slide=slides[index],
        index=index,
        count=len(slides),
        clocks=clocks_of(event),
        calls=tables_calling(event),
        link=link,
        qr=qr_image(link),
    )


@blueprint.get("/hall-of-fame")
def hall_of_fame_page() -> str:
    return render_template("room/hall_of_fame.html", event=current_event(), hall=hall_of_fame())
