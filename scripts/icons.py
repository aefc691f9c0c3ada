"""Remakes the PNG icons from static/icons/icon.svg, whose spade keeps within a maskable icon's safe zone."""

import typst

from sheets.resources import STATIC

ICONS = STATIC / "icons"
PAGE = b'#set page(width: 1in, height: 1in, margin: 0pt)\n#image("icon.svg", width: 100%)'

for size in (180, 192, 512):
    png = typst.Compiler(root=ICONS).compile(PAGE, format="png", ppi=size)
    assert isinstance(png, bytes)
    (ICONS / f"icon-{size}.png").write_bytes(png)
