"""QR codes as SVG."""

import segno


def qr_svg(link: str) -> str:
    return segno.make_qr(link, error="m").svg_inline(omitsize=True, border=0)


def qr_image(link: str) -> str:
    """A data URL for an <img>, with the white margin that a dark screen lacks."""
    return segno.make_qr(link, error="m").svg_data_uri(omitsize=True, light="#fff")
