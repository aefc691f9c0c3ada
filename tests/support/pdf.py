import io

from pypdf import PdfReader


def pages_of(pdf):
    """Each page's text, with its spacing evened out."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]
