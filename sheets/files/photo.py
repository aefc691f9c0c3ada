"""A picture from a camera: as a small upright JPEG that holds nothing but its pixels, or for the QR codes in it."""

import io
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

import zxingcpp
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from sheets.rules.reading import InvalidError

MAX_UPLOAD_BYTES = 25_000_000
MAX_PIXELS = 70_000_000
MAX_OTHER_PIXELS = 13_000_000
MAX_SIDE = 20_000
# Every backup holds every photo. This is about 145 dots to the inch on Letter paper, at which pencil is clear.
LONGEST_SIDE = 1600
MAX_STORED_BYTES = 200_000

_FORMATS = ("JPEG", "PNG", "WEBP")
_LONGEST_SIDE_TO_READ = 3000
_QUALITY = 60
_SHRINK_BY = 0.85
_SMALLER = "Take it at the usual size, or save it as an ordinary JPEG."
_START_OF_SCAN = b"\xff\xda"
_MOST_SCANS = 40  # Programs write about ten, and each is a pass over the whole picture.
# What sets a picture upright, by its EXIF orientation.
_TURNS = {
    "2": Image.Transpose.FLIP_LEFT_RIGHT,
    "3": Image.Transpose.ROTATE_180,
    "4": Image.Transpose.FLIP_TOP_BOTTOM,
    "5": Image.Transpose.TRANSPOSE,
    "6": Image.Transpose.ROTATE_270,
    "7": Image.Transpose.TRANSVERSE,
    "8": Image.Transpose.ROTATE_90,
}

_one_at_a_time = threading.Lock()


def read_photo(data: bytes) -> bytes:
    with _uploaded(data) as image:
        paper = _on_white_paper(image)
        # Not ImageOps.exif_transpose, which also writes the other tags back, and fails on one that is mistyped.
        turn = _TURNS.get(str(image.getexif().get(ExifTags.Base.Orientation)))
        return _small_jpeg(paper if turn is None else paper.transpose(turn))


def qr_texts_in(data: bytes) -> list[str]:
    with _uploaded(data) as image:
        found = zxingcpp.read_barcodes(_on_white_paper(image, _LONGEST_SIDE_TO_READ))
    return [code.text for code in found]


@contextmanager
def _uploaded(data: bytes) -> Iterator[Image.Image]:
    if not data:
        raise InvalidError("Take or choose a photo first.")
    if len(data) > MAX_UPLOAD_BYTES:
        raise InvalidError(f"That file is larger than the limit of {MAX_UPLOAD_BYTES:,} bytes.")
    with _one_at_a_time, _opened(data) as image:
        _require_quick_to_unpack(image, data)
        scale = LONGEST_SIDE / max(image.size)
        # A JPEG is then unpacked at a fraction of its size.
        image.draft("RGB", (ceil(image.width * scale), ceil(image.height * scale)))
        yield image


def _require_quick_to_unpack(image: Image.Image, data: bytes) -> None:
    """Only a camera's kind of JPEG can be unpacked a little at a time, so it alone may be very large."""
    is_from_camera = image.format in ("JPEG", "MPO") and image.mode != "CMYK" and not image.info.get("progressive")
    most = MAX_PIXELS if is_from_camera else MAX_OTHER_PIXELS
    if image.width * image.height > most:
        raise InvalidError(f"That picture has more than {most // 1_000_000} megapixels. {_SMALLER}")
    if max(image.size) > MAX_SIDE:
        raise InvalidError(f"That picture is more than {MAX_SIDE:,} pixels long. {_SMALLER}")
    if image.info.get("progressive") and data.count(_START_OF_SCAN) > _MOST_SCANS:
        raise InvalidError(f"That picture is saved in a way that takes too long to read. {_SMALLER}")


def turned(jpeg: bytes) -> bytes:
    """A quarter turn clockwise. A phone that is held flat over a table often guesses wrongly which way is up."""
    with _opened(jpeg) as image:
        return _small_jpeg(_on_white_paper(image.transpose(Image.Transpose.ROTATE_270)))


def size_of(jpeg: bytes) -> tuple[int, int]:
    with _opened(jpeg) as image:
        return image.size


def require_stored_form(jpeg: bytes) -> None:
    """For a photo in an archive, which pages and PDFs will show as it is."""
    with _opened(jpeg) as image:
        is_small = len(jpeg) <= MAX_STORED_BYTES and max(image.size) <= LONGEST_SIDE
        if not (is_small and image.format == "JPEG" and image.mode == "RGB"):
            raise InvalidError("That is not a photo as this app keeps them.")
        image.load()


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            yield image
    except InvalidError:
        raise
    except UnidentifiedImageError:
        raise InvalidError("That is not a JPEG, PNG or WebP picture. Save it as a JPEG, or use the camera.") from None
    except (Image.DecompressionBombError, MemoryError):
        raise InvalidError(f"That picture has too many megapixels. {_SMALLER}") from None
    except (OSError, ValueError, SyntaxError, struct.error) as error:  # Pillow's words for a broken file.
        raise InvalidError("That picture is damaged, or did not all arrive. Take it again.") from error


def _on_white_paper(image: Image.Image, longest_side: int = LONGEST_SIDE) -> Image.Image:
    """A new picture, so that the place, the time and the camera's name are left behind with the old one."""
    if image.mode == "I;16":  # A scanner's 16-bit greys would all be clipped to white.
        image = image.point(lambda grey: grey / 256)
    scaled = image.convert("RGBA")
    scaled.thumbnail((longest_side, longest_side))
    paper = Image.new("RGB", scaled.size, "white")
    paper.paste(scaled, mask=scaled)
    return paper


def _small_jpeg(image: Image.Image) -> bytes:
    while True:
        file = io.BytesIO()
        image.save(file, "JPEG", quality=_QUALITY, optimize=True)
        if file.tell() <= MAX_STORED_BYTES:
            return file.getvalue()
        image = ImageOps.scale(image, _SHRINK_BY)
