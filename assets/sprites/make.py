"""Draws the sprites, the logo and the icons as stacks of flat shapes. Units are pixels, y down."""

from pathlib import Path

import numpy as np
import shapely
from PIL import Image, ImageDraw
from shapely import Point, Polygon, affinity, box
from shapely.geometry.base import BaseGeometry as Shape

from assets.common import (
    AMBER,
    CYAN,
    EMBER,
    INDIGO,
    MINT,
    NIGHT,
    PLUM,
    ROSE,
    SILVER,
    SNOW,
    STEEL,
    Array,
    mix,
    save_png,
)
from assets.font.make import outline

HERE = Path(__file__).parent
SUPERSAMPLING = 6

# Shapes from back to front, each with the colours that fill it from top to bottom.
Drawing = list[tuple[Shape, list[Array]]]


def oval(x: float, y: float, rx: float, ry: float | None = None) -> Shape:
    """An ellipse, or a circle if there is one radius."""
    return affinity.scale(Point(x, y).buffer(1, quad_segs=24), rx, ry or rx)


def mirrored(axis: float, *half: tuple[float, float]) -> Shape:
    """A polygon and its mirror image, with x measured from the upright line at `axis`."""
    return shapely.union_all([Polygon([(axis + s * x, y) for x, y in half]) for s in (-1, 1)])


def silhouette(drawing: Drawing) -> Shape:
    """All that the drawing covers."""
    return shapely.union_all([shape for shape, _ in drawing])


def outlined(drawing: Drawing, width: float) -> Drawing:
    """Adds the dark edge that keeps a pale sprite clear of a bright horizon."""
    return [(silhouette(drawing).buffer(width), [NIGHT]), *drawing]


def placed(drawing: Drawing, scale: float, degrees: float, x: float, y: float) -> Drawing:
    """Scales and turns a drawing about the origin, and then moves it."""
    c, s = scale * np.cos(np.radians(degrees)), scale * np.sin(np.radians(degrees))
    return [(affinity.affine_transform(a, (c, -s, s, c, x, y)), b) for a, b in drawing]


def saucer(frame: int) -> Drawing:
    """One of 8 frames, in which a gold light chases round the rim."""
    deck = oval(64, 33, 59, 12.5) | oval(64, 29, 42, 12)
    deck = deck.convex_hull
    rim = (oval(64, 33, 59, 12.5) | oval(64, 39, 58, 14.5)).convex_hull
    dome = (oval(64, 26, 23, 21) & box(0, 0, 128, 26)) | oval(64, 26, 23, 5)
    drawing = [
        (oval(64, 49, 30, 10), [mix(PLUM, SILVER, 0.35)]),
        (oval(64, 53, 17, 5.2), [MINT]),
        (rim, [PLUM]),
        (rim - oval(50, 39, 58, 22), [mix(PLUM, INDIGO, 0.5)]),
        (deck, [mix(SILVER, PLUM, 0.25)]),
        (deck & oval(54, 27, 54, 16), [SILVER]),
        (deck & oval(44, 26, 35, 12.5), [SNOW]),
        (oval(64, 26.5, 27.5, 7.5), [INDIGO]),
        (dome, [mix(MINT, STEEL, 0.5)]),
        (dome & oval(59, 17, 22, 13), [MINT]),
        (affinity.rotate(oval(54, 14, 6.5, 3), -38), [SNOW]),
    ]
    for i in range(7):
        angle = (i - 3) * 0.37
        x, y = 64 + 57 * np.sin(angle), 36.3 + 13 * np.cos(angle)
        age, squeeze = (frame - i) % 4, np.cos(angle) ** 0.5
        paint = [AMBER, mix(AMBER, EMBER, 0.6), ROSE, ROSE][age]
        size = [3.9, 3.4, 3, 3][age]
        drawing.append((oval(x, y, 1.3 * size * squeeze, size), [paint]))
        if age == 0:
            drawing.append((oval(x, y, 2.4 * squeeze, 1.8), [SNOW]))
    return outlined(drawing, 2)


def turret(recoil: float) -> Drawing:
    """The player's gun, with its barrel pushed back by `recoil`, from 0 to 1."""
    hot, shade = AMBER if recoil > 0.5 else CYAN, box(64, 0, 128, 128)
    barrel = [
        (box(57, 14, 71, 70), [SILVER]),
        (box(57, 14, 64, 70), [SNOW]),
        (box(62, 26, 66, 62), [STEEL]),
        (mirrored(64, (0, 5.5), (8, 5.5), (11, 10), (11, 21), (7, 25), (0, 25)), [SNOW]),
        (box(53, 12, 75, 18), [hot]),
        (box(54, 36, 74, 41), [CYAN]),
    ]
    hull = mirrored(64, (0, 74), (30, 76), (44, 86), (44, 98), (24, 108), (0, 110))
    cab = mirrored(64, (0, 52), (14, 52), (27, 70), (27, 86), (14, 99), (0, 99))
    pods = mirrored(64, (50, 58), (58, 82), (58, 99), (53, 105), (38, 105), (34, 99), (38, 80))
    body = [
        (mirrored(64, (38, 104), (53, 104), (52, 110), (39, 110)), [STEEL]),
        (hull, [STEEL]),
        (hull & box(0, 0, 128, 92), [CYAN]),
        (pods.buffer(2) & hull, [INDIGO]),
        (pods, [SNOW]),
        (pods - box(15, 0, 113, 128), [SILVER]),
        (pods & mirrored(64, (30, 84), (60, 92), (60, 99), (30, 91)), [CYAN]),
        (cab.buffer(2.5, join_style="mitre"), [INDIGO]),
        (cab, [SNOW]),
        (cab & shade, [SILVER]),
        (oval(64, 78, 14), [INDIGO]),
        (oval(64, 78, 10), [CYAN]),
        (oval(61, 75, 3.5 + 2 * recoil), [SNOW]),
    ]
    jets = [
        (oval(x, 111, rx, ry) & box(0, 111, 128, 128), [paint])
        for x in (18.5, 109.5)
        for rx, ry, paint in ((6.5, 13.5, CYAN), (3.2, 8, SNOW))
    ]
    return outlined(placed(barrel, 1, 0, 0, 17 * recoil) + body, 2.4) + jets


def missile(frame: int) -> Drawing:
    """One of 4 frames, whose flames differ in length and lean."""
    length, lean = [(21, 0), (15, 1.5), (20, -1.5), (17, 0.5)][frame]
    body = (oval(16, 21, 6, 16.6) | box(10, 21, 22, 38)) & box(0, 0, 32, 38)
    flames = [
        ((oval(16, 43 - 1 / k, 6 * k, 5 * k) | Point(16 + lean, 40 + length * k)).convex_hull, [c])
        for k, c in ((1, EMBER), (0.72, AMBER), (0.42, SNOW))
    ]
    return flames + outlined(
        [
            (mirrored(16, (5, 24), (11.6, 34), (11.6, 42), (5, 37)), [CYAN]),
            (body, [SNOW]),
            (body & box(18, 0, 32, 64), [SILVER]),
            (body & box(0, 0, 32, 15), [CYAN]),
            (box(10, 15, 22, 17), [INDIGO]),
            (box(12, 36, 20, 39), [STEEL]),
        ],
        1,
    )


def explosion(frame: int) -> Drawing:
    """One of 8 frames: a flash, a fireball, and puffs that are eaten away from the middle."""

    def star(long: float, short: float) -> Shape:
        radii = np.tile([long, short, long * 0.72, short], 5)
        angles = np.arange(20) * np.pi / 10 + 0.3
        return Polygon(64 + np.column_stack([radii * np.cos(angles), radii * np.sin(angles)]))

    if frame == 0:
        return [(star(50, 21), [AMBER]), (star(41, 17), [SNOW])]
    reach = [19, 26, 32, 37, 41, 45, 48][frame - 1]
    size = [14, 17, 18, 17, 14.5, 11, 7][frame - 1]
    hole = [0, 0, 0, 0.3, 0.55, 0.7, 0.8][frame - 1]
    heat = [SNOW, AMBER, EMBER, ROSE, mix(ROSE, PLUM, 0.55), PLUM]
    light, middle, dark = heat[[0, 0, 1, 1, 2, 3, 3][frame - 1] :][:3]
    drawing = [(star(60, 26), [AMBER])] if frame == 1 else []
    if 2 <= frame <= 4:
        radius, width = [(52, 5), (57, 3), (60.5, 1.3)][frame - 2]
        drawing.append((oval(64, 64, radius) - oval(64, 64, radius - width), [heat[frame - 2]]))
    rng = np.random.default_rng(5)
    puffs, bites = [], []
    for i in range(9):
        angle, far = (i + rng.uniform(-0.2, 0.2)) * np.pi / 4.5, reach * rng.uniform(0.82, 1.05)
        r, dx, dy = size * rng.uniform(0.75, 1.15), np.cos(angle), np.sin(angle)
        puffs.append((64 + far * dx, 64 + far * dy, r, dx, dy))
        if hole:
            near = far - r * (1.9 - 1.5 * hole)
            bites.append(oval(64 + near * dx, 64 + near * dy, r * 0.85))
    gone = shapely.union_all([*bites, oval(64, 64, reach * hole + 0.01)])
    for paint, k in ((dark, 1), (middle, 0.72), (light, 0.4)):
        inward = (1 - k) * (0.2 if hole else 0.9)
        parts = [oval(x - r * inward * dx, y - r * (inward * dy + 0.15 * (1 - k)), r * k) for x, y, r, dx, dy in puffs]
        core = [] if hole else [oval(64, 64, reach * (0.3 + 0.7 * k))]
        drawing.append((shapely.union_all(parts + core) - gone, [paint]))
    return drawing


def logo() -> Drawing:
    """The title in a heavy, slanted cut of the game's typeface, with a saucer streaking over it."""
    letters, x = [], 0.0
    for char in "UFO ARCADE":
        if char == " ":
            x += 170
            continue
        ink = outline(char).buffer(30, join_style="mitre", mitre_limit=3) & box(-999, -30, 999, 730)
        letters.append(affinity.translate(ink, x - ink.bounds[0]))
        x = letters[-1].bounds[2] + (52 if char in "FRCA" else 88)
    k = 945 / x
    text = affinity.affine_transform(shapely.union_all(letters), (k, 0.036, 0, -0.164, 22, 209))
    depth = shapely.union_all([affinity.translate(text, i * 0.5, i) for i in range(11)])
    slits = shapely.union_all([box(0, 163 + 12 * i, 1024, 165 + 13 * i) for i in range(3)])
    lit_edge = text - affinity.translate(text, 0, 3)
    streak = Polygon([(40, 239), (972, 235), (970, 244)])
    trails = [
        (Polygon([(start, y), (800, y - 3), (800, y + 3)]), [paint])
        for start, y, paint in ((520, 32, MINT), (250, 46, CYAN), (440, 60, ROSE))
    ]
    return [
        *trails,
        (streak, [CYAN]),
        (depth.buffer(4, join_style="mitre", mitre_limit=2), [NIGHT]),
        (depth, [PLUM]),
        (text, [mix(AMBER, SNOW, 0.5), AMBER, EMBER, ROSE, ROSE]),
        (text & slits, [PLUM]),
        (lit_edge, [SNOW]),
        *placed(saucer(1), 1.45, 7, 790, -10),
    ]


def icon() -> Drawing:
    """A saucer over the setting sun, 192 pixels square."""
    tile = box(42, 42, 150, 150).buffer(38)
    slits = shapely.union_all([box(0, 128 + 11 * i, 192, 130 + 12 * i) for i in range(3)])
    ridge = [(0, 140), (22, 128), (50, 158), (64, 153), (92, 172), (124, 156), (138, 160)]
    hills = Polygon([*ridge, (168, 130), (192, 146), (192, 192), (0, 192)])
    stars = [oval(x, y, 1.8) for x, y in ((32, 34), (62, 18), (140, 22), (166, 42))]
    return [
        (tile, [NIGHT, INDIGO, PLUM, ROSE, EMBER, EMBER]),
        (shapely.union_all(stars), [SNOW]),
        ((oval(96, 146, 48) - slits) & tile, [AMBER, AMBER, EMBER]),
        (hills & tile, [INDIGO, NIGHT]),
        *placed(saucer(1), 1.36, -10, 3, 46),
    ]


def sun() -> Drawing:
    """The low sun, with slits that widen towards its foot."""
    slits = [shapely.box(0, 118 + 22 * i, 256, 120 + 24.25 * i) for i in range(6)]
    return [(oval(128, 128, 126.5) - shapely.union_all(slits), [AMBER, AMBER, EMBER])]


def render(drawing: Drawing, width: int, height: int) -> Array:
    """Paints a drawing, giving RGBA with premultiplied alpha."""
    n = SUPERSAMPLING
    canvas = Image.new("RGBA", (width * n, height * n))
    for shape, paints in drawing:
        if shape.is_empty:
            continue
        mask = Image.new("1", canvas.size)
        polygons = [part for part in shapely.get_parts(shape) if isinstance(part, Polygon)]
        for polygon in sorted(polygons, key=lambda part: -part.envelope.area):
            for i, ring in enumerate([polygon.exterior, *polygon.interiors]):
                ImageDraw.Draw(mask).polygon([(x * n, y * n) for x, y in ring.coords], int(i == 0))
        stops = np.linspace(shape.bounds[1], shape.bounds[3], len(paints))
        rows = [np.interp(np.arange(height), stops, channel) for channel in np.transpose(paints)]
        column = Image.fromarray((np.stack(rows, 1)[:, None] * 255).round().astype(np.uint8))
        canvas.paste(column.resize(canvas.size, Image.Resampling.NEAREST), mask=mask)
    return np.asarray(canvas.convert("RGBa").reduce(n), dtype=np.float64) / 255


def save(name: str, frames: list[Array], colours: int, matte: Array) -> None:
    """Writes frames in a row. Clear pixels get the colour `matte`, which filtering blends in."""
    sheet = np.hstack(frames)
    shades, where, counts = np.unique(sheet.reshape(-1, 4), axis=0, return_inverse=True, return_counts=True)
    # The palette grows by the shade that it serves worst, so flat colours come out exact.
    chosen, errors = [0], np.full(len(shades), np.inf)
    nearest = np.zeros(len(shades), np.uint8)
    for i in range(colours):
        distances = np.linalg.norm(shades - shades[chosen[i]], axis=1)
        nearest[distances < errors] = i
        errors = np.minimum(errors, distances)
        chosen.append(int(np.argmax(errors * np.sqrt(counts))))
    palette = shades[chosen[:colours]]
    palette[:, :3] = [rgba[:3] / rgba[3] if rgba[3] else matte for rgba in palette]
    image = Image.fromarray(nearest[where].reshape(sheet.shape[:2]))
    image.putpalette((palette.clip(0, 1) * 255).round().astype(np.uint8).tobytes(), "RGBA")
    save_png(image, HERE / f"{name}.png")


def save_dot(name: str, size: int, soft: bool) -> None:
    """Writes a white dot, for the game to tint."""
    radius = size / 2 - 3
    r = np.hypot(*(np.indices((size, size)) - (size - 1) / 2)) / radius
    glow = (0.6 * np.exp(-((r / 0.27) ** 2)) + 0.5 * (1 - r * r).clip(0) ** 3).clip(0, 1)
    alpha = glow if soft else ((1 - r) * radius + 0.5).clip(0, 1)
    pixels = np.dstack([np.ones_like(r), alpha]) * 255
    save_png(Image.fromarray(pixels.round().astype(np.uint8)), HERE / f"{name}.png")


def main() -> None:
    """Writes every picture."""
    save("saucer", [render(saucer(i), 128, 64) for i in range(8)], 64, INDIGO)
    save("turret", [render(turret(r), 128, 128) for r in (0, 1, 0.6, 0.25)], 48, INDIGO)
    save("missile", [render(missile(i), 32, 64) for i in range(4)], 48, mix(INDIGO, EMBER, 0.4))
    save("explosion", [render(explosion(i), 128, 128) for i in range(8)], 40, mix(ROSE, EMBER, 0.5))
    save("sun", [render(sun(), 256, 256)], 96, mix(AMBER, EMBER, 0.5))
    save("logo", [render(logo(), 1024, 256)], 100, INDIGO)
    save("icon", [render(icon(), 192, 192)], 256, PLUM)
    save("icon64", [render(placed(icon(), 1 / 3, 0, 0, 0), 64, 64)], 128, PLUM)
    save_dot("glow", 64, soft=True)
    save_dot("disc", 128, soft=False)


if __name__ == "__main__":
    main()
