import io

import pypdfium2
import zxingcpp
from pypdf import PdfReader


def pages_of(pdf):
    """Each page's text, with its spacing evened out."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def picture_of(pdf, page=0):
    """A page as it is printed, at 216 dots to the inch."""
    return pypdfium2.PdfDocument(pdf)[page].render(scale=3, grayscale=True).to_pil()


def qr_codes_in(picture):
    return zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)


def box_of(words, pdf):
    """Left, bottom, right and top of the first place where these words are, on the first page."""
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    start, count = text.search(words).get_next()
    lefts, bottoms, rights, tops = zip(*map(text.get_charbox, range(start, start + count)), strict=True)
    return min(lefts), min(bottoms), max(rights), max(tops)


def sizes_of(words, pdf):
    """The size in points at which these words are printed, each time that they are."""
    sizes = []

    def note(text, placed, matrix, _font, size):
        if words in text:
            sizes.append(round(size * abs(placed[3] * matrix[3]), 1))

    for page in PdfReader(io.BytesIO(pdf)).pages:
        page.extract_text(visitor_text=note)
    return sizes
