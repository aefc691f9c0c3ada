"""The photo of a game's signed paper."""

from flask import Response, render_template, request

from sheets.common.errors import RefusedError
from sheets.desk.events.games import sheet_of, title_of
from sheets.desk.events.paper import photos
from sheets.desk.events.paper.paper_result import next_on_paper
from sheets.files.photo import MAX_UPLOAD_BYTES, read_photo, turned
from sheets.presenters.sheet.photo import shown_photo
from sheets.presenters.tiles import tiles_of
from sheets.web.host.action import Done, NoFields, back_to, button_action, form_action, form_for, submitted
from sheets.web.host.games.page import get_game
from sheets.web.host.gate import blueprint, host_name, takes_uploads

_FORM_OVERHEAD_BYTES = 10_000


@blueprint.get("/games/<int:game_id>/photo")
def photo_page(game_id: int) -> str:
    game = get_game(game_id)
    sheet = sheet_of(game)
    [tile] = tiles_of([game])
    return render_template(
        "host/games/photo.html",
        event=game.event,
        game=game,
        tile=tile,
        form=form_for(NoFields),
        photo=shown_photo(game),
        is_over=sheet.play.result.outcome is not None,
        awaits_signatures=photos.awaits_signatures(game, sheet),
        following=next_on_paper(game),
    )


@blueprint.get("/games/<int:game_id>/photo.jpg")
def photo_file(game_id: int) -> Response:
    photo = photos.photo_of(get_game(game_id))
    if photo is None:
        raise RefusedError("unknown", "This game has no photo.")
    return Response(photo.jpeg, mimetype="image/jpeg")


def _photo_sent(game_id: int) -> bytes:
    submitted(NoFields)
    file = request.files.get("photo")
    return read_photo(file.read() if file else b"")


@blueprint.post("/games/<int:game_id>/photo")
@takes_uploads(MAX_UPLOAD_BYTES + _FORM_OVERHEAD_BYTES)
@form_action(photo_page, prepare=_photo_sent)
def attach_photo(jpeg: bytes, game_id: int) -> Done:
    game = get_game(game_id)
    did = "replaced the" if photos.photo_of(game) else "added a"
    photos.attach_photo(game, host_name(), jpeg)
    return Done(f"{did} photo of the paper of {title_of(game)}.", notice="The photo is saved. Can you read it?")


def _photo_turned(game_id: int) -> bytes:
    return turned(photos.require_photo(get_game(game_id)).jpeg)


@blueprint.post("/games/<int:game_id>/photo/turn")
@form_action(photo_page, prepare=_photo_turned)
def turn_photo(jpeg: bytes, game_id: int) -> Done:
    game = get_game(game_id)
    photos.redraw_photo(game, jpeg)
    return Done(f"turned the photo of {title_of(game)}.", notice="The photo is turned.")


@blueprint.post("/games/<int:game_id>/photo/remove")
@button_action(back_to(".photo_page"))
def remove_photo(game_id: int) -> Done:
    game = get_game(game_id)
    photos.remove_photo(game)
    return Done(f"removed the photo of {title_of(game)}.")
