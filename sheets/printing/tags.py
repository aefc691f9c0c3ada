"""Name tags, and the sheets that they are sold on."""

from dataclasses import dataclass

from sheets.weekend.inputs import Player


@dataclass(frozen=True)
class Stock:
    """A sheet of labels or inserts: two tags across, centred on the page."""

    label: str
    paper: str
    rows: int
    size: tuple[float, float]
    """A tag's width and height, in millimetres."""
    pitch: tuple[float, float]
    """From one tag's corner to the next one's, across and down, in millimetres."""


STOCKS = {
    "5395": Stock(
        label="Letter: 8 labels of 3⅜ × 2⅓ in (Avery 5395)",
        paper="letter",
        rows=4,
        size=(85.725, 59.267),
        pitch=(95.25, 63.5),
    ),
    "5392": Stock(
        label="Letter: 6 inserts of 4 × 3 in (Avery 5392)",
        paper="letter",
        rows=3,
        size=(101.6, 76.2),
        pitch=(101.6, 76.2),
    ),
    "90x54": Stock(
        label="A4: 10 inserts of 90 × 54 mm",
        paper="a4",
        rows=5,
        size=(90, 54),
        pitch=(90, 54),
    ),
}


@dataclass(frozen=True)
class Tag:
    """What one person's name tag says."""

    called: str
    """The large name: their nickname, if they have one."""
    name: str
    """Their full name, below a nickname. Otherwise empty."""
    role: str


def tag_of(player: Player) -> Tag:
    return Tag(
        called=player.nickname or player.name,
        name=player.name if player.nickname else "",
        role=f"{'Guest' if player.guest else 'Player'} {player.number}",
    )
