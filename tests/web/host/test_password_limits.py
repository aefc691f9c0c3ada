from sqlalchemy.exc import OperationalError

from tests.support.desk import PASSWORD, HostDesk


def guess(guesser, names):
    return [guesser.post("/host/sign-in", name=name, password="a guess").status for name in names]


def at(app, address):
    app.config["PREFERRED_URL_SCHEME"] = "https"
    guesser = HostDesk(app)
    guesser.client.environ_base["REMOTE_ADDR"] = address
    return guesser


def test_one_address_cannot_go_on_guessing_under_new_names(app, desk):
    names = [f"Guess {number}" for number in range(21)]
    assert guess(at(app, "192.0.2.1"), names) == [400] * 20 + [429]
    at(app, "192.0.2.2").sign_in("Pat", PASSWORD)


def test_an_ipv6_network_is_one_address(app, desk):
    statuses = [guess(at(app, f"2001:db8::{number}"), ["Pat"])[0] for number in range(1, 7)]
    assert statuses == [400] * 5 + [429]
    at(app, "2001:db8:0:1::1").sign_in("Pat", PASSWORD)


def test_a_guesser_at_the_same_address_does_not_stop_a_host_who_is_signed_in(app, desk):
    assert guess(HostDesk(app), [*[""] * 5, *["Pat"] * 5, *"ABCDEFGHIJK"])[-1] == 429
    assert "Sample Open" in desk.board()
    assert "Your password is changed" in desk.post("/host/hosts", password=PASSWORD, new_password="another password")


def test_a_signed_in_browser_cannot_guess_its_hosts_password_under_new_names(desk):
    statuses = [desk.post("/host/hosts", name=name, password="a guess").status for name in "ABCDEF"]
    assert statuses == [400] * 5 + [429]


def test_the_limit_holds_while_nothing_can_be_written(app, desk, monkeypatch):
    def full_disk(*_):
        raise OperationalError(None, None, OSError("database or disk is full"))

    monkeypatch.setattr("sheets.web.guesses.add_guess", full_disk)
    assert guess(HostDesk(app), ["Pat"] * 6) == [400] * 5 + [429]
