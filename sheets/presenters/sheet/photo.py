"""The photo of a signed paper, as a page or a PDF shows it."""

import base64
from dataclasses import dataclass

from sheets.desk.events.paper.photos import photo_of
from sheets.files.photo import size_of
from sheets.presenters.times import moment, zone_named
from sheets.store.event_models import ScheduledGame


@dataclass(frozen=True, kw_only=True)
class ShownPhoto:
    jpeg: bytes
    caption: str

    def as_svg(self) -> str:
        """A PDF's data is text. In an SVG the JPEG goes as text, and Typst still embeds it as it is."""
        width, height = size_of(self.jpeg)
        size = f'width="{width}" height="{height}"'
        address = f"data:image/jpeg;base64,{base64.b64encode(self.jpeg).decode()}"
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{address}"/></svg>'


def shown_photo(game: ScheduledGame) -> ShownPhoto | None:
    photo = photo_of(game)
    if photo is None:
        return None
    when = moment(photo.at, zone_named(game.event.zone))
    return ShownPhoto(jpeg=photo.jpeg, caption=f"Added by {photo.host}, {when}")
