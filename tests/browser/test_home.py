"""At home the app is a score pad."""

import re
import struct

from playwright.sync_api import expect

from tests.support.pdf import pages_of

CONVENTION_TALK = re.compile("host|recovery|not signed", re.IGNORECASE)


def table_rows(phone, title):
    return phone.page.get_by_role("table", name=title).locator("tbody tr")


def test_an_evening_of_games_with_no_word_of_a_host(phone):
    phone.wait_until_installed()
    phone.wifi.fault = "down"
    phone.start_game(rules={"hands": 1, "nil": 50}).sees_no(CONVENTION_TALK)
    phone.play(4, 3, 3, 2, 8)
    phone.sees("Ann & Cy win")
    phone.sees_no(CONVENTION_TALK)

    phone.tap("Share a picture")
    with phone.page.expect_download() as download:
        phone.tap("Save it")
    picture = download.value.path().read_bytes()
    assert (picture[1:4], struct.unpack(">II", picture[16:24])) == (b"PNG", (1080, 732))
    phone.page.evaluate("navigator.canShare = () => true; navigator.share = async (data) => window.shared = data")
    phone.tap("Back to the game", "Share a picture", "Share it")
    assert phone.page.evaluate("shared.files[0].size") == len(picture)

    phone.tap("Back to the game", "Rematch", "Di")
    phone.play(4, 3, 3, 2, 5)
    phone.tap("Swap partners")
    phone.sees_no(CONVENTION_TALK)
    phone.tap("Cy")
    phone.play(4, 3, 3, 2, 8)
    phone.sees("Ann & Bo win")
    phone.tap("More")
    phone.sees_no(CONVENTION_TALK)
    phone.tap("Print, save and settings")
    phone.sees(f"should this phone die: {phone.shown_code()}")

    phone.tap("Back to the game", "More", "All games")
    phone.sees_no(CONVENTION_TALK)
    phone.sees(re.compile("Ann & Bo beat Di & Cy.*Bo & Di beat Ann & Cy.*Ann & Cy beat Bo & Di", re.DOTALL))
    phone.tap("All games and records")
    players = ["Ann 2 1 – 1 2", "Bo 2 1 – 0 4", "Cy 1 2 – 1 1", "Di 1 2 – 0 3"]
    expect(table_rows(phone, "Players")).to_have_text(players, use_inner_text=True)
    teams = ["Ann & Bo 1 0 – 0 1", "Ann & Cy 1 1 – 1 1", "Bo & Di 1 1 – 0 3", "Di & Cy 0 1 – 0 0"]
    expect(table_rows(phone, "Teams")).to_have_text(teams, use_inner_text=True)
    phone.tap("Back")

    phone.tap("New game")
    last_used = phone.page.get_by_role("radio", name=re.compile(r"Last used.*: 1\..*: 50\."))
    expect(last_used).to_be_checked()
    phone.page.get_by_role("radio", name="Community").check()
    last_used.check()
    phone.tap("Next", "Ann")
    phone.sees("Hand 1 of 1")


def test_two_taps_start_a_game_to_500_between_us_and_them(phone):
    phone.tap("New game", "Start")
    phone.play(3, "Nil", 3, 4, "None", 7)
    phone.sees_totals(143, 60)
    phone.sees_no(" of 8")
    phone.tap("More", "All games")
    phone.sees(re.compile(r"Us\s+143\s+Them\s+60"))


def test_teams_can_have_names_blind_nil_is_a_switch_and_capitals_tell_nobody_apart(phone, server):
    phone.tap("New game")
    phone.fill_names(("Ace", "ace", "Trey", "Jack"))
    phone.fill({"Top and bottom: team name": "The Trumps"})
    phone.page.get_by_role("switch", name="Blind nil").check()
    phone.page.get_by_text("More rules", exact=True).click()
    phone.set_rules({"hands": 1})
    phone.tap("Next")
    phone.sees("Two players are called ace.")
    phone.fill({"Right seat": "Queenie"}).tap("Next", "Jack")
    phone.play("Blind nil", 3, 4, 3, "None", 4)
    phone.sees("The Trumps win")
    phone.sees_totals(240, 63)
    phone.agrees_with(server)
    assert "The Trumps win, 240 to 63" in pages_of(server.get(f"/sheet/{phone.stored()[0]['id']}.pdf"))[0]
    phone.tap("More", "All games", "All games and records")
    expect(table_rows(phone, "Teams").first).to_have_text("The Trumps 1 0 1/1 0 0", use_inner_text=True)


def test_picking_up_a_game_that_would_be_over_is_questioned(phone):
    phone.tap("New game")
    phone.fill_names()
    phone.open_folds()
    for ours, theirs, doubt in (
        (500, 120, "Ann & Cy have 500 in a game to 500"),
        (40, -200, "Bo & Di have −200 and −200 loses"),
        (450, -50, "The teams are 500 apart"),
    ):
        phone.set_fields({"Ann & Cy: score": ours, "Bo & Di: score": theirs})
        phone.tap("Next")
        phone.sees(doubt)
    phone.tap("Yes, they are", "Di", "More", "Correct names, dealer or rules", "Save")
    phone.sees_totals(450, -50)
    phone.tap("More", "Correct names, dealer or rules")
    phone.open_folds()
    phone.set_fields({"Ann & Cy: score": 4500})
    phone.tap("Save")
    phone.sees("have 4500 in a game to 500")
    phone.tap("Yes, save")
    phone.sees_totals(4500, -50)


def test_a_phone_that_says_books_says_so_everywhere_but_in_a_name(phone):
    phone.start_game(("Hat Trick", "Bo", "Cy", "Di"))
    phone.tap("More", "Print, save and settings", "Say “books”", "Back to the game", "More", "Rules")
    phone.sees("Each extra book is a bag")
    phone.sees_no("trick")
    phone.tap("Back to the game", 4, 3, 3, 2)
    phone.stored()  # Waits for the last tap to reach the disk.
    phone.page.reload()
    phone.sees("Books: Hat Trick & Cy")
    phone.sees_no("trick")
    phone.tap("7 | 6", "More", "Print, save and settings", "Print the sheet")
    phone.sees("Books")
    phone.sees_no("Tricks")


def test_a_first_name_of_trick_is_not_called_book(phone):
    phone.start_game(("Trick Daddy", "Bo", "Cy", "Di"), rules={"hands": 1})
    phone.tap("More", "Print, save and settings", "Say “books”")
    phone.page.go_back()
    phone.tap(4, 3, 3, 2)
    phone.sees("Daddy & Cy win with 7 books")


def test_scores_from_paper_that_were_left_in_the_form_are_said_before_the_next_game(phone):
    phone.tap("New game")
    phone.open_folds()
    phone.fill_names()
    phone.set_fields({"Ann & Cy: score": 250, "Hands already played": 4})
    phone.tap("All games")
    phone.page.reload()
    for tap in ("New game", "Next"):
        phone.tap(tap)
        phone.sees("This game starts from 250 to 0, after 4 hands on paper.")


def test_the_community_rules_drop_an_alt_format_and_question_a_game_lost_by_sets(phone):
    phone.tap("New game")
    phone.fill_names()
    phone.set_rules({"alt": "suicide"})
    phone.page.get_by_role("radio", name="Community").check()
    phone.open_folds()
    phone.set_fields({"Ann & Cy: sets": 2, "Hands already played": 3})
    phone.tap("Next")
    phone.sees("Ann & Cy have 2 sets and 2 loses")


def test_on_a_narrow_phone_the_winners_score_comes_first_and_the_signers_names_are_whole(phone):
    phone.page.set_viewport_size({"width": 320, "height": 568})
    names = ("Margaret Johnson", "Robert Williams", "Margaret Jones", "Roberta Williamson")
    scores = {"Margaret Johnson & Margaret Jones: score": -150, "Robert Williams & Roberta Williamson: score": 300}
    phone.start_game(names, fields=scores)
    phone.play(3, 3, 3, 3, 3)
    won, lost = (phone.place_of(phone.page.get_by_text(score, exact=True)) for score in ("364", "−210"))
    assert (won["y"], won["x"]) < (lost["y"], lost["x"])
    phone.tap("Check the sheet and sign")
    for name in names:
        assert phone.button(name).evaluate("button => button.scrollWidth <= button.clientWidth")
