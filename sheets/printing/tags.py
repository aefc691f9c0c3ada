"""Name tags, and the sheets that they are sold on."""

from dataclasses import dataclass

from sheets.store.tournament_models import Player


@dataclass(frozen=True)
class Stock:
    """Two tags across, centred on the page. Lengths are in millimetres."""

    label: str
    paper: str
    rows: int
    size: tuple[float, float]
    pitch: tuple[float, float]


STOCKS = {
    "5395": Stock("Letter: 8 labels of 3⅜ × 2⅓ in (Avery 5395)", "letter", 4, (85.725, 59.267), (95.25, 63.5)),
    "5392": Stock("Letter: 6 inserts of 4 × 3 in (Avery 5392)", "letter", 3, (101.6, 76.2), (101.6, 76.2)),
    "90x54": Stock("A4: 10 inserts of 90 × 54 mm", "a4", 5, (90, 54), (90, 54)),
}


@dataclass(frozen=True)
class Tag:
    called: str
    name: str
    """Empty if that is what they are called."""
    role: str


def tag_of(player: Player) -> Tag:
    role = f"{'Guest' if player.guest else 'Player'} {player.number}"
    return Tag(player.nickname or player.name, player.name if player.nickname else "", role)
