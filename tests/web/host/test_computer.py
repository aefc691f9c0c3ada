"""Whether phones can reach the desk, at which address, and who may stop it."""

import pytest

from sheets.web import chores
from sheets.web.laptop import Welcome
from tests.support.desk import PASSWORD, HostDesk

WIFI = "http://192.168.1.20:5213"
CABLE = "http://10.0.0.9:5213"
PHONE = {"REMOTE_ADDR": "192.168.1.77"}


@pytest.fixture
def join(app):
    """Gives the laptop these addresses, and lets the server notice."""

    def join(*addresses):
        app.extensions["laptop"].addresses = lambda: list(addresses)
        with app.app_context():
            chores.follow_address()

    return join


def test_it_turns_green_for_a_phone_and_not_for_the_laptop_itself(weekend, client, join):
    join(WIFI)
    for own in ("127.0.0.1", "192.168.1.20"):
        assert "Open this on a phone" in client.get("/hello", environ_base={"REMOTE_ADDR": own}).text
    page = weekend.get("/host/phones")
    assert f"{WIFI}/hello" in page
    assert [name[:2] for name in page.names("heading") if name[0].isdigit()] == ["1.", "2.", "3.", "4."]
    assert "It works" in client.get("/hello", environ_base=PHONE).text
    assert "a phone has reached" in weekend.get("/host/phones")
    assert f"{WIFI}/hello" in weekend.page.press("Try again")


def test_it_is_a_step_of_setting_up_until_it_has_been_passed_at_todays_address(desk, client, join):
    join(WIFI)
    desk.post("/host/events", name="Second", starts_on="2030-01-01", ends_on="2030-01-02", zone="UTC", tables=2)
    board = "/host/events/2"
    assert "Can phones reach me?" in desk.get(board)
    client.get("/hello", environ_base=PHONE)
    assert "Can phones reach me?" not in desk.get(board)
    join(CABLE)
    assert "Can phones reach me?" in desk.get(board)


def test_a_chosen_address_is_kept_for_as_long_as_the_laptop_has_it(weekend, join):
    join(CABLE, WIFI)
    assert f"{WIFI}/hello" in weekend.get("/host/phones").press(f"Use {WIFI}")
    join(CABLE, WIFI)
    assert f"{WIFI}/hello" in weekend.get("/host/phones")
    join(CABLE)
    assert f"{CABLE}/hello" in weekend.get("/host/phones")
    assert "no longer has" in weekend.post("/host/phones/address", value=WIFI)


def test_the_board_warns_when_the_laptop_wakes_with_another_address(weekend, join):
    join(WIFI)
    weekend.post("/host/events/1/cards", address=WIFI)
    join(CABLE, WIFI)
    assert "The cards say" not in weekend.board()
    join(CABLE)
    assert f"The cards say {WIFI}, but this computer is now at {CABLE}." in weekend.board()
    weekend.page.follow("print the cards again").press("Put the new address on the cards")
    assert "The cards say" not in weekend.board()


def test_only_a_double_clicked_program_is_stopped_and_only_on_its_own_laptop(desk, app):
    laptop = app.extensions["laptop"]
    assert "only on the computer" in desk.post("/host/stop")
    laptop.has_no_terminal = True
    assert "Games are still open" in desk.get("/host/more").press("Stop Spades Sheets")
    app.config["PREFERRED_URL_SCHEME"] = "https"
    desk.client.environ_base.update(PHONE)
    assert "only on the computer" in desk.go_on()
    assert "Stop Spades Sheets" not in desk.page
    assert not laptop.stopping.is_set()


@pytest.mark.parametrize("how", ["never opened", "a wrong link", "signed in since", "used already", "a phone"])
def test_no_other_browser_chooses_a_new_password(desk, app, how):
    tokens = []
    laptop = app.extensions["laptop"]
    laptop.has_no_terminal = True
    laptop.welcome = Welcome(on_new_token=tokens.append)
    link = f"/host/welcome/{'wrong' if how == 'a wrong link' else tokens[0]}"
    other = HostDesk(app)
    if how == "used already":
        assert "New password" in HostDesk(app).get(link).follow("Forgotten your password?")
    if how == "a phone":
        app.config["PREFERRED_URL_SCHEME"] = "https"
        other.client.environ_base.update(PHONE)
    if how != "never opened":
        other.get(link)
    if how == "signed in since":
        other.sign_in("Pat", PASSWORD)
    assert "double-click the program again" in other.get("/host/forgotten")
    other.get("/host/sign-in")
    assert "No password was changed" in other.post("/host/forgotten", name="Pat", password="another one")
    assert desk.get("/host/hosts").path == "/host/hosts"
