"""Drawing on an A4 page in millimetres from the top left, in the embedded font."""

from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Literal

import segno
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

_FONTS = Path(__file__).with_name("fonts")


@cache
def _font(bold: bool) -> TTFont:
    name = "SourceSans3-Bold" if bold else "SourceSans3-Regular"
    font = TTFont(name, str(_FONTS / f"{name}.ttf"))
    registerFont(font)
    return font


def printable(text: str) -> str:
    """Return the text without the characters that the font lacks, which would print as boxes."""
    glyphs = _font(False).face.charToGlyph
    return " ".join("".join(each for each in text if ord(each) in glyphs).split())


class Pen:
    """A PDF that is being drawn, page by page."""

    def __init__(self, title: str) -> None:
        self._output = BytesIO()
        self._canvas = Canvas(self._output, A4, initialFontName=_font(False).fontName)  # type: ignore[arg-type]
        self._canvas.setTitle(title)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = 9,
        *,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "left",
        fit: float | None = None,
    ) -> None:
        """Write on baseline `y`, smaller if it would be wider than `fit`."""
        text = printable(text)
        width = self.width(text, size, bold)
        if fit and width > fit:
            size, width = size * fit / width, fit
        x -= width * {"left": 0, "centre": 0.5, "right": 1}[align]
        self._canvas.setFont(_font(bold).fontName, size)
        self._canvas.drawString(x * mm, A4[1] - y * mm, text)

    def width(self, text: str, size: float, bold: bool = False) -> float:
        return _font(bold).stringWidth(text, size) / mm

    def wrap(self, text: str, size: float, width: float) -> list[str]:
        return list(simpleSplit(text, _font(False).fontName, size, width * mm))

    def line(self, x1: float, y1: float, x2: float, y2: float, weight: float = 0.3) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.line(x1 * mm, A4[1] - y1 * mm, x2 * mm, A4[1] - y2 * mm)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        weight: float = 0.5,
        *,
        radius: float = 0.5,
        filled: bool = False,
    ) -> None:
        self._canvas.setLineWidth(weight)
        bottom = A4[1] - (y + height) * mm
        self._canvas.roundRect(x * mm, bottom, width * mm, height * mm, radius * mm, fill=filled)

    def code(self, x: float, y: float, size: float, address: str) -> None:
        """Draw a QR code of the address. The caller must leave some white around it."""
        matrix = segno.make_qr(address, error="m").matrix
        dot, path = size * mm / len(matrix), self._canvas.beginPath()
        for row, dots in enumerate(matrix, 1):
            for column, dark in enumerate(dots):
                if dark:
                    path.rect(x * mm + column * dot, A4[1] - y * mm - row * dot, dot, dot)
        self._canvas.drawPath(path, stroke=False, fill=True)

    def end_page(self) -> None:
        self._canvas.showPage()

    def pdf(self) -> bytes:
        self._canvas.save()
        return self._output.getvalue()
