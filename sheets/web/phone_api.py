"""The routes that phones call (docs/phone-api.md). Old phones keep calling them: add, and never change."""

from collections.abc import Mapping
from dataclasses import asdict

from flask import Blueprint, Response, g, jsonify, request

from sheets.actions import access, cards, disputes
from sheets.actions.common import now_ms
from sheets.actions.events import CARD_CODE_LENGTH
from sheets.actions.record import watch
from sheets.actions.sync import Claim, Delivery, recovery_code_of, sync
from sheets.files.json_input import parse_json
from sheets.ledger.entries import MAX_TIME, read_id
from sheets.printing.qr import qr_image
from sheets.rules.reading import InvalidError, read_choice, read_list, read_number, read_object, read_text, shown
from sheets.rules.seats import TEAMS
from sheets.rules.settings import MAX_HANDS
from sheets.store.log import Tail
from sheets.web.assets import release
from sheets.web.links import code_path, public_link, sheet_path, writing_path
from sheets.web.safety import limiter

blueprint = Blueprint("phone_api", __name__, url_prefix="/api/v1")

MAX_ENTRIES_A_REQUEST = 200
POLL_MS = 1500
WRONG_CODES = "30 per minute"


def _guessed_wrong(response: Response) -> bool:
    return response.status_code in (403, 404)


# Generous, because the room may share one address. A card's code has a thousand million values.
_card_guesses = limiter.shared_limit(
    "120 per minute", scope="cards", deduct_when=lambda response: response.status_code == 404
)


@blueprint.get("/status")
def status() -> Response:
    return jsonify(api=1, app=release().version)


@blueprint.post("/sync")
@limiter.limit(
    WRONG_CODES,
    # By sheet, not by address: a whole ballroom may share one, and its honest tables must never be stopped.
    key_func=lambda: claim.sheet_id if (claim := _delivery().claim) else "",
    exempt_when=lambda: _delivery().claim is None,
    deduct_when=_guessed_wrong,
)
def sync_sheet() -> Response:
    grant, tail = sync(_key(), _delivery())
    return _news(
        grant.sheet_id,
        tail,
        code=recovery_code_of(grant),
        signs_for=grant.signs_for,
        room=cards.room_of(grant.sheet_id),
    )


@blueprint.get("/sheets/<sheet_id>")
def watch_sheet(sheet_id: str) -> Response:
    return _news(sheet_id, watch(sheet_id, request.args.get("cursor", "")))


@blueprint.post("/codes")
@limiter.limit(WRONG_CODES, deduct_when=_guessed_wrong)
def redeem_code() -> Response:
    grant = access.redeem_code(_key(), access.read_code(_body("code").get("code")))
    return jsonify(api=1, sheet=grant.sheet_id, signs_for=grant.signs_for)


@blueprint.post("/invitations")
def invite_signer() -> Response:
    code = access.invite_signer(_key(), read_choice(_body("team").get("team"), "team", TEAMS))
    return jsonify(api=1, code=code, **_link(code_path(code)))


@blueprint.get("/links")
def links() -> Response:
    grant = access.require_writing_key(_key())
    return jsonify(api=1, watch=_link(sheet_path(grant.sheet_id)), write=_link(writing_path(_key())))


@blueprint.post("/cards")
@_card_guesses
def read_card() -> Response:
    return jsonify(api=1, **asdict(cards.what_is_on(_card_code(_body("code")))))


@blueprint.post("/claims")
@_card_guesses
def claim_game() -> Response:
    body = _body("code", "game", "phone", "playing")
    game_id, phone = read_number(body.get("game"), "game", 1, 2**31 - 1), read_id(body.get("phone"), "phone")
    grant = cards.claim(_key(), _card_code(body), game_id, phone, waiting=not body.get("playing"))
    return jsonify(api=1, sheet=grant.sheet_id)


@blueprint.post("/release")
def release_game() -> Response:
    cards.wrong_game(_key())
    return jsonify(api=1)


@blueprint.post("/calls")
def call_host() -> Response:
    body = _body("reason", "hand", "cancel")
    hand = None if body.get("hand") is None else read_number(body["hand"], "hand", 1, MAX_HANDS)
    if body.get("cancel"):
        sheet_id = disputes.cancel_call(_key())
    else:
        sheet_id = disputes.call_host(
            _key(), read_choice(body.get("reason") or "other", "reason", list(disputes.KINDS)), hand
        )
    return jsonify(api=1, room=cards.room_of(sheet_id))


def _card_code(body: Mapping[str, object]) -> str:
    return access.read_code(body.get("code"), CARD_CODE_LENGTH)


def _link(path: str) -> dict[str, str]:
    url = public_link(path)
    return {"url": url, "qr": qr_image(url)}


def _news(sheet_id: str, tail: Tail, **more: object) -> Response:
    return jsonify(
        api=1,
        sheet=sheet_id,
        start=tail.start,
        entries=tail.entries,
        cursor=tail.cursor,
        now=now_ms(),
        wait=POLL_MS,
        **more,
    )


def _key() -> str:
    return access.read_secret(request.headers.get("Authorization", "").removeprefix("Bearer "), "The game's key")


def _body(*keys: str) -> dict[str, object]:
    try:
        value = parse_json(request.get_data())
    except InvalidError as error:
        raise InvalidError(f"The request cannot be read: {error}") from error
    return read_object(value, "the request", keys)


def _delivery() -> Delivery:
    if "delivery" not in g:
        body = _body("entries", "cursor", "now", "claim", "phone")
        cursor, now, claim = body.get("cursor"), body.get("now"), body.get("claim")
        g.delivery = Delivery(
            [_with_id(entry) for entry in read_list(body.get("entries", []), "entries", MAX_ENTRIES_A_REQUEST)],
            read_text(cursor, "cursor", 40) if cursor else "",
            None if now is None else read_number(now, "now", 0, MAX_TIME),
            None if claim is None else _claim(read_object(claim, "claim", ("sheet", "code"))),
            None if body.get("phone") is None else read_id(body["phone"], "phone"),
        )
    delivery: Delivery = g.delivery
    return delivery


def _with_id(entry: object) -> Mapping[str, object]:
    if not isinstance(entry, dict):
        raise InvalidError(f"each of entries must be an object, not {shown(entry)}")
    read_id(entry.get("id"), "an entry's id")
    return entry


def _claim(given: Mapping[str, object]) -> Claim:
    return Claim(access.read_secret(given.get("sheet"), "claim.sheet"), access.read_code(given.get("code")))
