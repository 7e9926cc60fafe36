"""Makes arcade.ttf by drawing along the centre lines in glyphs.txt with a broad pen."""

from pathlib import Path

import numpy as np
import shapely
from fontTools.fontBuilder import FontBuilder  # type: ignore[import-untyped]
from fontTools.pens.ttGlyphPen import TTGlyphPen  # type: ignore[import-untyped]
from shapely import LineString, Point, Polygon, affinity, box
from shapely.geometry.base import BaseGeometry

from assets.common import Array

HERE = Path(__file__).parent
PEN = 100
RADII = {"R": 150, "r": 105}
DIGIT_WIDTH, SPACE_WIDTH = 610, 290
ASCENT, DESCENT = 800, 200
LINES = (HERE / "glyphs.txt").read_text(encoding="utf-8").splitlines()
STROKES = {line[0]: line[2:].split("|") for line in LINES if not line.startswith("--")}


def round_corners(points: Array, radii: list[int]) -> Array:
    """Replaces each corner that has a radius with a curve, sharing out short sides."""
    path = []
    for i, corner in enumerate(points):
        if not radii[i]:
            path.append(corner)
            continue
        ends = []
        for j in (i - 1, (i + 1) % len(points)):
            side = points[j] - corner
            ends.append(side * min(radii[i] / np.hypot(*side), radii[i] / (radii[i] + radii[j])))
        for angle in np.linspace(0, np.pi / 2, 8):
            path.append(corner + ends[0] * (1 - np.sin(angle)) + ends[1] * (1 - np.cos(angle)))
    return np.array(path).round(3)


def stroke(text: str, pen: float) -> BaseGeometry:
    """The ink of one stroke."""
    words = text.split()
    nodes = [word for word in words if "," in word]
    points = np.array([node.rstrip("Rr").split(",") for node in nodes], dtype=float) * 10
    half = pen * (0.4 if "t" in words else 0.5)
    if len(points) == 1:
        return Point(points[0]).buffer(30, cap_style="square").buffer(half - 16, quad_segs=3)
    if "f" in words:
        return Polygon(points)
    path = round_corners(points, [RADII.get(node[-1], 0) for node in nodes])
    if "z" in words:
        path = np.vstack([path, path[:1]])
    # A steep stroke is drawn too long and then cut level, so that it sits flat on the line.
    limits = [-2000.0, 2000.0]
    for end, inner in ((0, 1), (-1, -2)):
        dx, dy = way = path[end] - path[inner]
        outermost = path[end, 1] in (path[:, 1].min(), path[:, 1].max())
        if outermost and "z" not in words and abs(dy) > abs(dx) * 1.05:
            limits[int(dy > 0)] = path[end, 1]
            path[end] += way / np.hypot(dx, dy) * pen
    ink = LineString(path).buffer(half, cap_style="flat", join_style="mitre")
    return ink & box(-2000, limits[0], 2000, limits[1])


def outline(char: str, pen: float = PEN) -> BaseGeometry:
    """The ink of a character, without overlaps."""
    ink = shapely.union_all([stroke(text, pen) for text in STROKES[char]])
    return shapely.set_precision(ink, 1).simplify(1)


def bearings(char: str, ink: BaseGeometry) -> tuple[float, float]:
    """The space to each side. It stands in for kerning: an open side, as of T or r, gets less."""
    left, _, right, _ = ink.bounds
    if char.isdigit():
        return ((DIGIT_WIDTH - right + left) / 2,) * 2
    if not char.isalpha():
        return 58, 58
    heights = np.linspace(5, 525 if char.islower() else 695, 24)
    rows = np.array([(ink & box(left, y, right, y + 1)).bounds for y in heights])
    gaps = np.minimum([rows[:, 0] - left, right - rows[:, 2]], 150).mean(axis=1)
    return 68 - 0.44 * gaps[0], 68 - 0.44 * gaps[1]


def main() -> None:
    """Writes the font."""
    names = {ord(char): f"uni{ord(char):04X}" for char in sorted([" ", *STROKES])}
    shapes = {names[ord(char)]: (char, outline(char)) for char in STROKES}
    shapes[".notdef"] = ("?", box(0, 0, 400, 700) - box(60, 60, 340, 640))
    glyphs, metrics = {names[32]: TTGlyphPen(None).glyph()}, {names[32]: (SPACE_WIDTH, 0)}
    for name, (char, ink) in shapes.items():
        before, after = bearings(char, ink)
        ink = affinity.translate(ink, round(before) - ink.bounds[0])
        pen = TTGlyphPen(None)
        for ring in shapely.get_rings(shapely.get_parts(shapely.normalize(ink))):
            pen.moveTo(ring.coords[0])
            for point in ring.coords[1:-1]:
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.glyph()
        width = DIGIT_WIDTH if char.isdigit() else round(ink.bounds[2] + after)
        metrics[name] = (width, round(before))

    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder([".notdef", *names.values()])
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    font.setupNameTable({"familyName": "Arcade", "styleName": "Regular"}, mac=False)
    font.setupOS2(usWinAscent=ASCENT, usWinDescent=DESCENT, sCapHeight=700, sxHeight=530, fsType=0)
    font.setupPost(keepGlyphNames=False)
    # A fixed date (in seconds since 1904) keeps the file the same from run to run.
    font.updateHead(created=3_800_000_000, modified=3_800_000_000)
    font.save(HERE / "arcade.ttf")


if __name__ == "__main__":
    main()
