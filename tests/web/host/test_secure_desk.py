"""Off the laptop, the desk is served only over HTTPS."""

import re

import pytest

from sheets.cli.certificate import certificate_in
from sheets.web import create_app
from sheets.web.guesses import sealed
from tests.support import inside
from tests.support.desk import PASSWORD, HostDesk
from tests.support.routes import host_routes

PLAIN = "http://192.168.1.20:5213"
SECURE = "https://192.168.1.20:5214"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Safari/604.1"


@pytest.fixture
def phone(app, desk):
    app.extensions["laptop"].https_port = 5214
    inside.store_address(app, PLAIN)
    phone = HostDesk(app)
    phone.client.environ_base.update(REMOTE_ADDR="192.168.1.77", HTTP_USER_AGENT=IPHONE)
    return phone


def sign_in_by_code(desk, phone):
    link = desk.get("/host/more").press("Sign in my phone").word_after("minutes.")
    form = phone.get(link).button("Sign in as Pat").submission()
    answer = phone.client.post(link, data=form.as_posted())
    assert answer.status_code == 303
    return link, answer


def test_a_copied_cookie_opens_nothing_over_plain_http(app, desk, phone):
    cookie = desk.client.get_cookie("spades_host", path="/host").value
    phone.client.set_cookie("spades_host", cookie, path="/host", domain="192.168.1.20")
    rows = inside.all_rows(app)
    for method, path in host_routes(app):
        answer = phone.client.open(PLAIN + path, method=method, data={"csrf_token": desk.token, "once": "any"})
        assert "Set-Cookie" not in answer.headers
        assert "This page is for hosts" in answer.text or answer.location.startswith("/#/card/"), path
    assert inside.all_rows(app) == rows


@pytest.mark.parametrize(
    ("origin", "address", "headers", "has_the_form"),
    [
        ("http://127.0.0.1:5213", "127.0.0.1", {}, True),
        ("http://localhost:5213", "::1", {}, True),
        ("http://localhost:5213", "192.168.1.77", {}, False),
        ("http://hostile.example", "127.0.0.1", {}, False),
        ("http://localhost:5213", "127.0.0.1", {"X-Forwarded-For": "192.168.1.77"}, False),
        (SECURE, "192.168.1.77", {}, True),
    ],
)
def test_who_may_type_a_password(client, origin, address, headers, has_the_form):
    page = client.get(f"{origin}/host/sign-in", headers=headers, environ_base={"REMOTE_ADDR": address})
    assert ('type="password"' in page.text) == has_the_form


def test_a_wsgi_server_behind_a_proxy_serves_the_desk_at_its_public_address_alone(tmp_path):
    client = create_app(tmp_path, public_url="https://scores.example").test_client()
    assert "Secure" in client.get("http://scores.example/host/sign-in").headers["Set-Cookie"]
    assert "This page is for hosts" in client.get(f"{PLAIN}/host/sign-in").text


def test_a_phone_signs_in_by_a_code_that_works_once(app, desk, phone):
    link, answer = sign_in_by_code(desk, phone)
    assert link.startswith(f"{SECURE}/host/enter/")
    cookies = {cookie.partition("=")[0]: "Secure" in cookie for cookie in answer.headers.getlist("Set-Cookie")}
    assert cookies == {"spades_host": True, "spades_hosts_device": False}
    assert "Round 1" in phone.get(f"{SECURE}/host/events/1")
    assert "has been used" in HostDesk(app).get(link)
    assert "A phone has signed in" in desk.get("/host/my-phone")


def test_the_code_comes_with_the_warning_and_lasts_ten_minutes(desk, phone, wait):
    page = desk.get("/host/hosts").press("Sign in my phone")
    assert all(words in page for words in ("Not Private", "iPhone: tap Show Details", "Android: tap Advanced"))
    wait(11)
    assert "too old" in phone.get(page.word_after("minutes."))


def test_both_ports_are_tested(desk, phone):
    phone.get(f"{PLAIN}/hello")
    assert "Now test the desk" in desk.get("/host/phones")
    sign_in_by_code(desk, phone)
    assert "Yes: a host's phone has reached the desk" in desk.get("/host/phones")


def test_a_named_sheets_code_takes_only_a_host_to_https(app, desk, phone):
    with app.app_context():
        scanned = f"/host/scan/{sealed(inside.all_rows(app)['games'][0].code)}"
    assert phone.client.get(PLAIN + scanned).location.startswith("/#/card/")
    sign_in_by_code(desk, phone)
    assert phone.client.get(PLAIN + scanned).location == SECURE + scanned
    assert phone.client.get(SECURE + scanned).location == "/host/games/1/result"


def test_a_host_ends_a_devices_sign_in(desk, phone):
    sign_in_by_code(desk, phone)
    desk.get("/host/hosts").press("Sign it out", near="iPhone, Safari")
    assert phone.get(f"{SECURE}/host/events/1").path == "/host/sign-in"
    assert "iPhone" not in desk.get("/host/hosts")


def test_a_new_password_ends_a_code_that_is_on_show(desk, phone):
    link = desk.get("/host/more").press("Sign in my phone").word_after("minutes.")
    desk.post("/host/hosts", password=PASSWORD, new_password="another password")
    assert "has been used" in phone.get(link)


def test_an_invitation_leads_to_https(desk, phone):
    assert re.search(f"{SECURE}/host/join/", desk.get("/host/hosts").press("Invite another host").text)


def test_the_certificate_is_kept_unless_it_is_spoilt(tmp_path):
    first = certificate_in(tmp_path).read_bytes()
    assert certificate_in(tmp_path).read_bytes() == first
    certificate_in(tmp_path).write_bytes(first[:300])
    assert certificate_in(tmp_path).read_bytes() not in (first, first[:300])
