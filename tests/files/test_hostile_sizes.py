"""Small files that claim to hold a great deal. Each is taken or refused in words, in a process with little memory."""

import io
import struct
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from sheets.files.photo import read_photo
from tests.support.photos import dark_corners, marked_paper, saved
from tests.support.server import ROOT

READ_UNDER_A_CAP = """
import sys
from sheets.files.photo import read_photo
from sheets.lists.reading import reading_of
from sheets.rules.reading import InvalidError
if sys.platform == "linux":
    import resource
    resource.setrlimit(resource.RLIMIT_DATA, (400_000_000, 400_000_000))
try:
    {"photo": read_photo, "list": reading_of}[sys.argv[1]](sys.stdin.buffer.read())
    print("taken")
except InvalidError as error:
    print(error)
"""


def repeated_cells():
    cell = '<t:table-cell t:number-columns-repeated="200"><x:p>' + "Ace " * 200 + "</x:p></t:table-cell>"
    names = "urn:oasis:names:tc:opendocument:xmlns"
    rows = f'<t:table><t:table-row t:number-rows-repeated="3000">{cell}</t:table-row></t:table>' * 10
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as ods:
        ods.writestr("content.xml", f'<a xmlns:t="{names}:table:1.0" xmlns:x="{names}:text:1.0">{rows}</a>')
    return file.getvalue()


def vast_webp():
    small = saved(Image.new("RGB", (1, 1)), "WEBP", lossless=True)
    return small[:21] + struct.pack("<I", 8299 | 8299 << 14) + small[25:]


@pytest.mark.parametrize(
    ("kind", "make", "answer"),
    [
        ("photo", vast_webp, "picture"),
        ("photo", lambda: saved(Image.new("1", (1, 12_000_000)), "PNG"), "pixels long"),
        ("photo", lambda: saved(Image.new("1", (8300, 8300)), "PNG"), "more than 13 megapixels"),
        ("photo", lambda: saved(Image.new("RGBA", (3600, 3600)), "PNG"), "taken"),
        ("photo", lambda: saved(Image.new("L", (19_000, 3000))), "taken"),
        ("list", repeated_cells, "its cells hold more than the limit"),
    ],
)
def test_it_is_answered_in_words(kind, make, answer):
    done = subprocess.run([sys.executable, "-c", READ_UNDER_A_CAP, kind], input=make(), capture_output=True, cwd=ROOT)
    assert answer in done.stdout.decode(), done.stderr


def test_a_turned_photo_with_a_mistyped_tag_is_set_upright():
    # Two tags: the orientation, and a resolution that is given as text.
    tags = struct.pack("<HHHIHHHHI4sI", 2, 0x112, 3, 1, 6, 0, 0x11A, 2, 4, b"abc\0", 0)
    photo = saved(marked_paper(), exif=b"Exif\0\0II*\0\x08\0\0\0" + tags)
    assert dark_corners(read_photo(photo)) == ["top right"]
