"""Makes the pictures and sounds of the examples `hop`, `mines` and `sumo`. It needs `oggenc`, from vorbis-tools.

The smooth pictures are here. Each shape is a distance from its edge, negative inside, which gives soft edges for free.
"""

from pathlib import Path

import numpy as np
from PIL import Image

from assets.common import AMBER, CYAN, EMBER, INDIGO, MINT, NIGHT, PLUM, ROSE, SILVER, SNOW, Array, mix, save_png
from assets.examples import music, pixels

HERE = Path(__file__).parent


class Canvas:
    """A clear picture whose x and y are in pixels from its centre."""

    def __init__(self, width: int, height: int) -> None:
        self.picture = np.zeros((height, width, 4))
        self.picture[..., :3] = NIGHT
        rows, columns = np.indices((height, width), dtype=np.float64)
        self.x: Array = columns - (width - 1) / 2
        self.y: Array = rows - (height - 1) / 2

    def paint(self, shape: Array, colour: Array, opacity: float | Array = 1, blur: float = 1) -> None:
        """Lays a colour, or a picture of colours, over the shape."""
        cover = (np.clip(0.5 - shape / blur, 0, 1) * opacity)[..., None]
        alpha = cover + self.picture[..., 3:] * (1 - cover)
        self.picture[..., :3] += (colour - self.picture[..., :3]) * cover / np.maximum(alpha, 1e-9)
        self.picture[..., 3:] = alpha

    def disc(self, radius: float, x: float = 0, y: float = 0) -> Array:
        """A filled circle."""
        return np.array(np.hypot(self.x - x, self.y - y) - radius)

    def box(self, half_width: float, half_height: float, rounding: float, x: float = 0, y: float = 0) -> Array:
        """A rectangle with round corners."""
        across, down = np.abs(self.x - x) - half_width + rounding, np.abs(self.y - y) - half_height + rounding
        outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
        return np.array(outside + np.minimum(np.maximum(across, down), 0) - rounding)

    def polygon(self, *corners: tuple[float, float]) -> Array:
        """A shape with no dents, from its corners in clockwise order."""
        sides = zip(corners, [*corners[1:], corners[0]], strict=True)
        beyond = [
            ((self.x - a) * (d - b) - (self.y - b) * (c - a)) / np.hypot(c - a, d - b) for (a, b), (c, d) in sides
        ]
        return np.array(np.max(beyond, axis=0))


def shade(start: Array, end: Array, share: Array) -> Array:
    """A picture that goes from one colour to another as `share` goes from 0 to 1."""
    return np.array(start + (end - start) * np.clip(share, 0, 1)[..., None])


def mine_cells() -> list[Array]:
    """A lid, an open floor, a flag and a mine."""
    lid, floor, flag, mine = (Canvas(96, 96) for _ in range(4))
    lid.paint(lid.box(45, 45, 14), mix(PLUM, INDIGO, 0.45))
    lid.paint(lid.box(45, 41, 14, y=-4), mix(PLUM, SNOW, 0.5))
    lid.paint(lid.box(45, 39.5, 14, y=-2.5), shade(mix(PLUM, SILVER, 0.34), mix(PLUM, SILVER, 0.14), lid.y / 80 + 0.5))
    floor.paint(floor.box(45, 45, 12), mix(NIGHT, INDIGO, 0.75))

    cloth = flag.polygon((-12, -33), (28, -16), (-12, 1))
    stand = np.minimum(flag.box(3.5, 27, 3, -13, -6), flag.box(16, 4.5, 4, -9, 22))
    flag.paint(np.minimum(cloth, stand) - 3.5, NIGHT)
    flag.paint(cloth, shade(AMBER, EMBER, flag.y / 24 + 1.1))
    flag.paint(stand, SNOW)

    body = mine.disc(24)
    for angle in np.arange(8) * np.pi / 4:
        corners = [r * np.exp(1j * (angle + turn)) for r, turn in ((20, -0.36), (37, 0), (20, 0.36))]
        body = np.minimum(body, mine.polygon(*((corner.real, corner.imag) for corner in corners)))
    mine.paint(body - 3, NIGHT)
    mine.paint(body, SILVER)
    mine.paint(mine.disc(26), NIGHT)
    mine.paint(mine.disc(23.5), shade(mix(ROSE, EMBER, 0.4), mix(ROSE, PLUM, 0.6), mine.disc(0, -9, -10) / 34))
    mine.paint(mine.disc(9), NIGHT)
    mine.paint(mine.disc(6), AMBER)
    mine.paint(mine.disc(3.5, -12, -12), SNOW, 0.85)
    return [cell.picture for cell in (lid, floor, flag, mine)]


def starry(seed: int, top: Array, bottom: Array) -> Canvas:
    """A sky that is 20 pixels larger than the field on each side, so that a shake shows no edge."""
    sky = Canvas(840, 640)
    sky.paint(sky.disc(999), shade(top, bottom, (sky.y / 640 + 0.5) ** 1.6))
    rng = np.random.default_rng(seed)
    for _ in range(150):
        star = sky.disc(0.4 + 1.3 * rng.random() ** 4, rng.uniform(-420, 420), rng.uniform(-320, 320))
        sky.paint(star, [SNOW, SNOW, CYAN, AMBER][rng.integers(4)], rng.uniform(0.35, 1), 1.4)
    return sky


def dunes() -> Array:
    """A desert under a new moon, behind the minefield."""
    view = starry(1, NIGHT, mix(PLUM, INDIGO, 0.2))
    view.paint(view.disc(999), shade(ROSE, EMBER, (view.y - 40) / 160), np.clip((view.y + 160) / 340, 0, 1) ** 2)
    view.paint(np.maximum(view.disc(26, -356, -170), -view.disc(23, -345, -178)), AMBER)
    for row, colour in enumerate((mix(PLUM, ROSE, 0.45), PLUM, mix(PLUM, INDIGO, 0.65), mix(INDIGO, NIGHT, 0.5))):
        crest = 115 + 38 * row + 18 * np.sin(view.x / 95 + 2.3 * row) + 7 * np.sin(view.x / 47 + 4 * row)
        view.paint(crest - view.y, mix(colour, EMBER, 0.3))
        view.paint(crest + 2 - view.y, colour)
    return view.picture


def space() -> Array:
    """A planet's edge and a moon, far below the ring."""
    view = starry(2, NIGHT, INDIGO)
    planet = view.disc(900, 0, 1060)
    view.paint(view.disc(999), ROSE, 0.6 * np.exp(-np.maximum(planet, 0) // 2 / 26))
    view.paint(planet, AMBER)
    for depth, colour in ((2, EMBER), (7, ROSE), (17, mix(ROSE, PLUM, 0.6)), (34, PLUM), (56, mix(PLUM, INDIGO, 0.6))):
        view.paint(planet + depth + depth / 9 * np.sin(view.x / 38 + depth), colour)
    view.paint(planet + 86 + 7 * np.sin(view.x / 52), INDIGO)
    moon = view.disc(30, -325, 40)
    view.paint(moon, mix(PLUM, SILVER, 0.55))
    for radius, x, y in ((6, -316, 52), (4, -334, 58), (3.5, -305, 38)):
        view.paint(view.disc(radius, x, y), mix(PLUM, SILVER, 0.35))
    view.paint(np.maximum(moon, view.disc(32, -335, 26)), INDIGO, 0.8)
    return view.picture


def ring() -> Array:
    """The floor of the ring, seen from above. Its rim touches the picture's sides but for a margin of 3 pixels."""
    floor = Canvas(640, 640)
    radius, angle = floor.disc(0), np.arctan2(floor.y, floor.x)

    def spokes(count: int) -> Array:
        return np.array(np.abs((angle * count / (2 * np.pi)) % 1 - 0.5) * 2 * np.pi / count * radius)

    floor.paint(radius - 317, AMBER)
    floor.paint(radius - 312, NIGHT)
    floor.paint(np.maximum(np.abs(radius - 301) - 6, spokes(36) - 15), EMBER)
    floor.paint(radius - 290, mix(PLUM, SNOW, 0.3))
    for step, edge in enumerate((287, 215, 143, 71)):
        floor.paint(radius - edge, mix(INDIGO, NIGHT, 0.4))
        floor.paint(radius - edge + 3, mix(INDIGO, PLUM, 0.25 + 0.2 * step))
        if edge > 71:
            floor.paint(np.maximum(radius - edge + 1, spokes(24 >> step) - 1.2), mix(INDIGO, NIGHT, 0.4), 0.7)
    floor.paint(np.abs(radius - 40) - 3, AMBER, 0.5)
    floor.paint(radius - 9, AMBER, 0.5)
    return floor.picture


def saucer(colour: Array, mark: str, dashing: bool) -> Array:
    """Seen from above, with its bumper to the right. The hull is half as wide as the picture."""
    top = Canvas(256, 256)
    if dashing:
        for length, width, flame in ((124, 34, ROSE), (108, 25, EMBER), (90, 15, AMBER)):
            top.paint(top.polygon((-length, 0), (-45, -width), (-45, width)), flame)
    top.paint(top.box(14, 23, 7, -58), NIGHT)
    top.paint(top.box(10, 19, 4, -58), mix(PLUM, SILVER, 0.4))
    top.paint(top.disc(66), NIGHT)
    top.paint(top.disc(62), mix(colour, INDIGO, 0.3))
    top.paint(top.disc(58), colour)
    top.paint(np.maximum(top.disc(62), 0.75 * np.abs(top.y) + 18 - top.x), SNOW)
    for angle in np.radians([70, 114, 158, 202, 246, 290]):
        light = top.disc(4.5, 52 * np.cos(angle), 52 * np.sin(angle))
        top.paint(light - 2, NIGHT)
        top.paint(light, AMBER)
    top.paint(top.disc(43), NIGHT)
    top.paint(top.disc(40), shade(SNOW, mix(SILVER, colour, 0.5), top.disc(-26) / 14))
    top.paint(top.disc(29), NIGHT)
    top.paint(top.disc(26), shade(mix(INDIGO, colour, 0.45), INDIGO, top.disc(0) / 26))
    # The pilots differ in shape as well as in colour.
    top.paint(top.disc(18), MINT if mark == "two eyes" else AMBER)
    for size, y in ((6.5, -8), (6.5, 8)) if mark == "two eyes" else ((10.5, 0),):
        top.paint(top.disc(size + 1.5, 7, y), NIGHT)
        top.paint(top.disc(size, 7, y), SNOW)
        top.paint(top.disc(size / 2, 7 + size / 3, y), NIGHT)
    return top.picture


def save(name: str, rows: list[list[Array]], gap: int = 0) -> None:
    """Writes frames as one sheet, with `gap` clear pixels between them."""
    sheet = np.vstack([np.hstack([np.pad(frame, ((0, gap), (0, gap), (0, 0))) for frame in row]) for row in rows])
    sheet = sheet[: sheet.shape[0] - gap, : sheet.shape[1] - gap]
    save_png(Image.fromarray(np.round(sheet * 255).astype(np.uint8)), HERE / f"{name}.png")


def main() -> None:
    """Writes every picture and sound."""
    save("hop-hero", [pixels.hero()])
    save("hop-tiles", pixels.tiles(), gap=1)
    save("hop-sky", [[pixels.sky()]])
    save("hop-hills", [[pixels.mountains()]])
    save("hop-forest", [[pixels.forest()]])
    save("mines-cells", [mine_cells()])
    save("mines-view", [[dunes()]])
    pilots = ((CYAN, "two eyes"), (ROSE, "one eye"))
    save("sumo-saucers", [[saucer(colour, mark, dashing) for dashing in (False, True)] for colour, mark in pilots])
    save("sumo-ring", [[ring()]])
    save("sumo-view", [[space()]])
    music.make_all()


if __name__ == "__main__":
    main()
