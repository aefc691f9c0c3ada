"""The routes that phones call (docs/phone-api.md). Old phones keep calling them: add, and never change."""

from dataclasses import asdict

from flask import Blueprint, Response, jsonify, request

from sheets.common.codes import read_code
from sheets.desk.events.details import CARD_CODE_LENGTH, MAX_TABLES
from sheets.desk.events.setup import cards
from sheets.disputes import calls
from sheets.ledger.entries import read_id
from sheets.ledger.fingerprint import CODE_LENGTH
from sheets.presenters.qr import qr_image
from sheets.presenters.room.what_next import what_is_next
from sheets.rules.reading import read_choice, read_number
from sheets.rules.seats import TEAMS
from sheets.rules.settings import MAX_HANDS
from sheets.store.database import db, writing
from sheets.store.queries.rows import MAX_ID
from sheets.store.sheet_status import status_of_sheet
from sheets.store.vocabulary import DisputeKind
from sheets.sync import keys
from sheets.sync.delivery import Delivery
from sheets.sync.rights import KeyKind, Right, may
from sheets.web.api import news
from sheets.web.assets import release
from sheets.web.guesses import Limit, address_of_client, is_sealed, limited, sealed, unsealed
from sheets.web.links import code_path, public_link, sheet_path, writing_path

blueprint = Blueprint("phone_api", __name__, url_prefix="/api/v1")

# The right that each route needs (sync/rights.py). One that is left out answers nobody.
RIGHT_NEEDED = {
    "phone_api.status": Right.WATCH,
    "phone_api.watch_sheet": Right.WATCH,
    "phone_api.sync_sheet": Right.JOIN,  # The right to each entry, and to each part of the answer, is checked in turn.
    "phone_api.redeem_code": Right.JOIN,
    "phone_api.read_card": Right.JOIN,
    "phone_api.claim_game": Right.JOIN,
    "phone_api.call_host": Right.CALL,
    "phone_api.next_games": Right.GO_ON,
    "phone_api.invite_signer": Right.SHARE,
    "phone_api.links": Right.SHARE,
    "phone_api.release_game": Right.GIVE_BACK,
}

_CLAIM_KEYS = ("code", "game", "phone", "playing", "table")


def _typed_code() -> str | None:
    was_scanned = is_sealed(_body(*_CLAIM_KEYS).get("code"))
    return None if was_scanned else f"a code, from {address_of_client()}"


def _recovery_code() -> str | None:
    """Counted by sheet, not by address: a whole ballroom may share one, and its honest tables must never be stopped."""
    claim = _delivery().claim
    return f"the recovery code of {claim.sheet_id}" if claim else None


# Generous, because the room may share one address. The shortest code has a thousand million values.
_limit_wrong_codes = limited(Limit(120, 1, _typed_code), wrong_statuses=(403, 404))
_limit_wrong_claims = limited(Limit(30, 1, _recovery_code), wrong_statuses=(403, 404))


@blueprint.before_request
def _require_right() -> None:
    right = RIGHT_NEEDED[str(request.endpoint)]
    if not may(KeyKind.NONE, right):
        keys.require_right(_key(), right)


@blueprint.get("/status")
def status() -> Response:
    return jsonify(api=1, app=release().version)


@blueprint.post("/sync")
@_limit_wrong_claims
def sync_sheet() -> Response:
    return jsonify(news.news_for_table(db.engine, _key(), _delivery()))


@blueprint.get("/sheets/<sheet_id>")
def watch_sheet(sheet_id: str) -> Response:
    return jsonify(news.news_for_watcher(db.engine, sheet_id, request.args.get("cursor", "")))


@blueprint.post("/codes")
@_limit_wrong_codes
def redeem_code() -> Response:
    key = _key()
    code = read_code(unsealed(_body("code").get("code")))
    with writing():
        grant = keys.redeem_code(key, code)
    return jsonify(api=1, sheet=grant.sheet_id, signs_for=grant.signs_for)


@blueprint.post("/invitations")
def invite_signer() -> Response:
    key = _key()
    team = read_choice(_body("team").get("team"), "team", TEAMS)
    with writing():
        code = keys.invite_signer(key, team)
    return jsonify(api=1, code=code, **_link(code_path(code)))


@blueprint.get("/links")
def links() -> Response:
    grant = keys.require_key(_key())
    return jsonify(api=1, watch=_link(sheet_path(grant.sheet_id)), write=_link(writing_path(_key())))


@blueprint.post("/cards")
@_limit_wrong_codes
def read_card() -> Response:
    code = _card_code(_body("code").get("code"))
    offers = cards.offers_at(code) if len(code) == CARD_CODE_LENGTH else cards.offers_on_paper(code)
    return jsonify(api=1, **asdict(offers))


@blueprint.post("/claims")
@_limit_wrong_codes
def claim_game() -> Response:
    body = _body(*_CLAIM_KEYS)
    game_id = read_number(body.get("game"), "game", 1, MAX_ID)
    phone = read_id(body.get("phone"), "phone")
    table = None if body.get("table") is None else read_number(body["table"], "The table's number", 1, MAX_TABLES)
    code = _card_code(body.get("code"))
    waiting = not body.get("playing")
    with writing():
        if len(code) == CARD_CODE_LENGTH:
            grant = cards.claim(_key(), code, game_id, phone, waiting)
        else:
            grant = cards.claim_from_paper(_key(), code, game_id, phone, waiting, table)
    return jsonify(api=1, sheet=grant.sheet_id)


@blueprint.get("/next")
def next_games() -> Response:
    teams = what_is_next(keys.require_key(_key()).sheet_id, as_scanned=sealed)
    return jsonify(api=1, teams=[asdict(team) for team in teams])


@blueprint.post("/release")
def release_game() -> Response:
    with writing():
        cards.give_back(_key())
    return jsonify(api=1)


@blueprint.post("/calls")
def call_host() -> Response:
    body = _body("reason", "hand", "cancel")
    hand = None if body.get("hand") is None else read_number(body["hand"], "hand", 1, MAX_HANDS)
    with writing():
        game = calls.game_of_key(_key())
        if body.get("cancel"):
            calls.cancel_calls(game)
        else:
            kind = read_choice(body.get("reason") or DisputeKind.OTHER, "reason", list(DisputeKind))
            calls.call_host(game, kind, hand)
    return jsonify(api=1, room=news.room_of(status_of_sheet(db.session.connection(), game.sheet_id)))


def _card_code(given: object) -> str:
    """A table's, or the longer one of a paper sheet, which is only ever scanned."""
    code = unsealed(given)
    is_from_paper = code != given and len(str(code)) == CODE_LENGTH
    return read_code(code, CODE_LENGTH if is_from_paper else CARD_CODE_LENGTH)


def _link(path: str) -> dict[str, str]:
    url = public_link(path)
    return {"url": url, "qr": qr_image(url)}


def _key() -> str:
    return news.read_key(request.headers.get("Authorization", ""))


def _body(*allowed_keys: str) -> dict[str, object]:
    return news.read_body(request.get_data(), *allowed_keys)


def _delivery() -> Delivery:
    """Read once, since the rate limit looks at it too."""
    if "sheets.delivery" not in request.environ:
        request.environ["sheets.delivery"] = news.read_delivery(request.get_data())
    delivery: Delivery = request.environ["sheets.delivery"]
    return delivery
