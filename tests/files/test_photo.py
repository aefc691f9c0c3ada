import random

import pytest
from PIL import ExifTags, Image, ImageOps

from sheets.files.photo import MAX_STORED_BYTES, MAX_UPLOAD_BYTES, read_photo, require_stored_form
from sheets.rules.reading import InvalidError
from tests.support.photos import PHOTO, dark_corners, marked_paper, opened, saved


def test_a_phones_photo_is_scaled_turned_upright_and_stripped():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Model] = "private camera"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "private place"
    on_its_side = marked_paper(1500, 2000).transpose(Image.Transpose.ROTATE_90)
    sent = saved(on_its_side, exif=exif, comment="private remark", xmp=b"private data")
    assert sent.count(b"private") == 4
    kept = read_photo(sent)
    assert (opened(kept).size, dark_corners(kept)) == ((1200, 1600), ["top left"])
    assert b"private" not in kept
    assert not opened(kept).getexif()


def ink_on_nothing():
    image = Image.new("RGBA", (60, 80), "black")
    image.putalpha(ImageOps.invert(marked_paper().convert("L")))
    return image


SAVED_OTHERWISE = {
    "webp": lambda: saved(marked_paper(), "WEBP"),
    "two frames": lambda: saved(marked_paper(), "MPO", save_all=True, append_images=[Image.new("RGB", (6, 8))]),
    "cmyk": lambda: saved(marked_paper().convert("CMYK")),
    "palette": lambda: saved(marked_paper().convert("P"), "PNG"),
    "one bit": lambda: saved(marked_paper().convert("1"), "PNG"),
    "transparent": lambda: saved(ink_on_nothing(), "PNG"),
    "16 bits": lambda: saved(marked_paper().convert("I").point(lambda grey: grey * 200 + 5000).convert("I;16"), "PNG"),
}


@pytest.mark.parametrize("kind", SAVED_OTHERWISE)
def test_other_pictures_come_out_the_same(kind):
    kept = read_photo(SAVED_OTHERWISE[kind]())
    require_stored_form(kept)
    assert dark_corners(kept) == ["top left"]


def test_the_grainiest_picture_is_kept_within_the_limit():
    grain = Image.frombytes("L", (900, 900), random.Random(1).randbytes(900 * 900))
    assert len(saved(grain, quality=60)) > MAX_STORED_BYTES >= len(read_photo(saved(grain)))


def claiming_size(side):
    """The photo, with another width and height in its header."""
    size = PHOTO.index(b"\xff\xc0") + 5
    return PHOTO[:size] + side.to_bytes(2) * 2 + PHOTO[size + 4 :]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "Take or choose a photo"),
        (b"%PDF-1.7", "not a JPEG, PNG or WebP"),
        (PHOTO[:-40], "did not all arrive"),
        (claiming_size(9000), "megapixels"),
        (claiming_size(60_000), "megapixels"),
    ],
    ids=["empty", "pdf", "cut short", "large", "huge"],
)
def test_what_cannot_be_kept_is_refused_with_its_cause(data, cause):
    with pytest.raises(InvalidError, match=cause):
        read_photo(data)


def test_a_file_past_the_limit_is_refused():
    with pytest.raises(InvalidError, match="limit of 25,000,000 bytes"):
        read_photo(PHOTO.ljust(MAX_UPLOAD_BYTES + 1))
