"""Who is at the weekend. Every spelling of a name begins with the person's handle, so the checks know who is meant."""

from itertools import product

PLAYERS = ["Ace", "Deuce", "Trey", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King"]
STRANGERS = ["Club", "Heart", "Diamond", "Spade"]
"""Never on the roster."""


def roster_file():
    """Ace partners Deuce, Trey partners Four, and so on. King has no partner."""
    lines = ["Name,Nickname,Partner"]
    for index, handle in enumerate(PLAYERS):
        partner = "" if handle == "King" else f"{PLAYERS[index ^ 1]} Private"
        lines.append(f"{handle} Private,{handle},{partner}")
    return "\n".join(lines).encode()


def person(name):
    return name.split()[0]


def people_in(team_name):
    return frozenset(person(name) for name in team_name.split(" & ") if name)


def respelt(dice, name):
    return f"{person(name)} {dice.one_of('BCD')}"


def latecomers():
    """Gives new handles. One is never used twice, even once its owner is off the roster."""
    handles = ["Joker", "Trump", "Ruff", "Slam", "Kitty", "Boston"]
    return (handle + ending for ending, handle in product(["", *"abcdefghijklmnopqrstuvwxyz"], handles))
