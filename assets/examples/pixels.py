"""The pixel art of `hop`. Small things are drawn as letters, one for each pixel, and the ground and the view by rule."""

import numpy as np

from assets.common import AMBER, CYAN, EMBER, INDIGO, MINT, NIGHT, PLUM, ROSE, SILVER, SNOW, Array, mix

TILE = 16
VIEW_WIDTH, VIEW_HEIGHT = 320, 208
TEAL = mix(mix(MINT, CYAN, 0.5), INDIGO, 0.42)
SOIL = mix(mix(INDIGO, NIGHT, 0.25), ROSE, 0.16)
INKS = {
    "k": NIGHT,
    "i": INDIGO,
    "p": PLUM,
    "P": mix(PLUM, SNOW, 0.25),
    "r": ROSE,
    "R": mix(ROSE, PLUM, 0.55),
    "e": EMBER,
    "a": AMBER,
    "m": MINT,
    "t": TEAL,
    "T": mix(TEAL, INDIGO, 0.55),
    "c": CYAN,
    "C": mix(CYAN, PLUM, 0.45),
    "w": SNOW,
    "s": SILVER,
}

HEAD = """
...aa.......
...aa.......
....C.......
...ccccccc..
..cwwcccccc.
..cwccwkcwk.
..ccccwkcwk.
..Ccccccccc.
...CCcccCC.."""
SCARVES = ["...rrrrrrr..\n..rRwwwww...", "rr.rrrrrrr..\n.RrRwwwww...", "..rrrrrrrr..\nrrR.wwwww..."]
LEGS = {
    "stand": "...cswwwsc..\n....ss.ss...\n....eee.ee..",
    "stride": "..c.swwws.c.\n..ess...sse.\n..e......ee.",
    "pass": "....scwws...\n.....sss....\n.....eee....",
    "kick": "...cswwwsc..\n..eess.ss...\n.......eee..",
    "rise": "..c.swwwsc..\n...ss..see..\n...ee.......",
}
BEETLE = """
....rrrrr.....
..rreerrrrr...
.rreerrRRrrr..
.rrrrrrRRrkkk.
rrRRrrrrrkpppp
rrRRrrRrrkpawp
Rrrrrrrrrkpakp
.RRRRRRRRkppp."""
BEETLE_LEGS = [".s..s...s..s..", "..s..s.s..s..."]
SPIKES = """
..w....w....w..
..w....w....w..
.wwr..wwr..wwr.
.wsr..wsr..wsr.
.wsr..wsr..wsr.
wwsrRwwsrRwwsrR
wssrRwssrRwssrR"""
TUFT = """
.....m.......
.m...t....m..
.t..tt...t...
..t.tT.t.t..m
..TtTT.TtT.t."""
FLOWERS = """
..a.........
.awa........
..a......r..
..t.....rwr.
..t.t....r..
t.tT...t.t..
.TT.....TT.."""
MUSHROOM = """
..eeaee.....
.eweeeee....
eeeeeweer...
rreeeerrr...
...ss...eae.
...ws..reeer
...ws....s..
..wwss...s.."""
SIGN = """
aaaaaaaaaaaa
aeeeeeeweeee
aeeeeeewweee
aewwwwwwwwee
aeeeeeewweee
aeeeeeeweeee
RRRRRRRRRRRR
.....eR.....
.....eR.....
.....eR....."""


def blank(width: int = TILE, height: int = TILE) -> Array:
    """A clear picture, as rows of red, green, blue and alpha."""
    return np.zeros((height, width, 4))


def solid(colour: Array) -> Array:
    """The colour with an alpha of 1."""
    return np.append(colour, 1)


def outlined(picture: Array) -> Array:
    """With a dark line round it, so that it stands out from any sky."""
    filled = np.pad(picture[..., 3] > 0, 1)
    beside = filled[:-2, 1:-1] | filled[2:, 1:-1] | filled[1:-1, :-2] | filled[1:-1, 2:]
    return np.where((beside & ~filled[1:-1, 1:-1])[..., None], solid(NIGHT), picture)


def drawn(letters: str, lift: int = 0) -> Array:
    """A tile with the letters at its bottom centre, or `lift` pixels higher."""
    rows = letters.split()
    picture = blank()
    for y, row in enumerate(rows, TILE - len(rows) - lift):
        for x, letter in enumerate(row, (TILE - len(row)) // 2):
            if letter != ".":
                picture[y, x] = solid(INKS[letter])
    return picture


def hero() -> list[Array]:
    """Two frames of standing, four of running, then rising and falling. The hero faces right."""
    blink = HEAD.replace("cwccwkcwk", "cwccccccc").replace("ccccwkcwk", "cccckkckk")
    poses = [(HEAD, 0, "stand", 0), (blink, 0, "stand", 0)]
    poses += [(HEAD, 1, "stride", 1), (HEAD, 2, "pass", 0), (HEAD, 1, "kick", 1), (HEAD, 2, "pass", 0)]
    poses += [(HEAD, 2, "rise", 1), (HEAD, 1, "stride", 1)]
    return [outlined(drawn(f"{head}\n{SCARVES[scarf]}\n{LEGS[legs]}", lift)) for head, scarf, legs, lift in poses]


def ground(open_left: bool, open_right: bool, open_above: bool) -> Array:
    """Soil with stones in it, an edge on each open side, and grass if the sky is above."""
    tile = blank() + solid(SOIL)
    for x, y, width in ((2, 9, 3), (10, 12, 4), (9, 3, 3), (1, 1, 2), (5, 14, 1), (14, 7, 1)):
        tile[y : y + 2, x : x + width] = solid(mix(SOIL, PLUM, 0.6))
        tile[y, x : x + width - 1] = solid(mix(SOIL, ROSE, 0.22))
        tile[y + 2 : y + 3, x : x + width] = solid(mix(SOIL, NIGHT, 0.4))
    if open_left:
        tile[:, 1:3] = solid(mix(SOIL, NIGHT, 0.4))
    if open_right:
        tile[:, -2] = solid(mix(SOIL, EMBER, 0.4))
        tile[np.arange(TILE) % 8 < 5, -3] = solid(mix(SOIL, ROSE, 0.3))
    if open_above:
        for x, depth in enumerate((4, 5, 5, 4, 3, 4, 5, 6, 6, 5, 4, 4, 5, 5, 4, 3)):
            tile[: depth + 2, x] = solid(mix(SOIL, NIGHT, 0.6))
            tile[: depth + 1, x] = solid(INKS["T"])
            tile[:depth, x] = solid(TEAL)
            tile[: 1 + (depth > 4), x] = solid(MINT)
    for is_open, x in ((open_left, 0), (open_right, -1)):
        if is_open:
            tile[:, x] = solid(NIGHT)
            tile[: int(open_above), x] = 0
    return tile


def bricks() -> Array:
    """A block that floats."""
    rows = ["sssssssPssssss", *["sPPPPPPpsPPPPP"] * 2, "PPPPPPPpPPPPPp", "iiiiiiiiiiiiii"]
    rows += ["PPPpsPPPPPPpsP", *["PPPpPPPPPPPpPP"] * 2, "pppppppppppppp", "iiiiiiiiiiiiii"]
    rows += ["sPPPPPPpsPPPPP", *["PPPPPPPpPPPPPp"] * 2, "pppppppppppppp"]
    return outlined(drawn("\n".join(rows), 1))


def coin(half_width: float) -> Array:
    """A coin part way through its spin."""
    y, x = np.indices((TILE, TILE)) - 7.5
    reach = np.hypot(x / half_width, y / 5)
    picture = blank()
    picture[reach < 1] = solid(AMBER)
    picture[(reach < 1) & (np.hypot((x + 1) / half_width, (y + 1) / 5) > 0.95)] = solid(EMBER)
    picture[(reach < 0.95) & (reach > 0.6) & (x < 0) & (y < -1)] = solid(SNOW)
    if half_width > 3:
        picture[6:10, 7:9] = solid(EMBER)
    return outlined(picture)


def pole() -> Array:
    """The flag's pole, near the tile's left side."""
    picture = blank()
    picture[:, 1], picture[:, 2] = solid(SNOW), solid(INKS["P"])
    return picture


def flag(phase: float) -> Array:
    """A chequered flag on the top of its pole."""
    picture = pole()
    picture[0] = 0
    picture[1:3, 1:3] = solid(AMBER)
    for x in range(12):
        top = 4 + round(np.sin(x / 2 - phase) * min(x / 4, 1))
        for y in range(9):
            picture[top + y, 3 + x] = solid(SNOW if (x // 3 + y // 3) % 2 else ROSE)
    return outlined(picture)


def tiles() -> list[list[Array]]:
    """Four rows of eight. In the first, add 1 for an open left side, 2 for an open right and 4 for an open top."""
    beetles = [outlined(drawn(f"{BEETLE}\n{legs}")) for legs in BEETLE_LEGS]
    things = [outlined(drawn(SPIKES)), bricks(), outlined(pole()), outlined(drawn(SIGN))]
    plants = [drawn(TUFT), drawn(FLOWERS), drawn(TUFT)[:, ::-1], drawn(MUSHROOM)]
    return [
        [ground(bool(sides & 1), bool(sides & 2), bool(sides & 4)) for sides in range(8)],
        [*(coin(half_width) for half_width in (5, 3.6, 1.6, 3.6)), *(flag(step * np.pi / 2) for step in range(4))],
        [*plants, *things],
        [*beetles, *[blank()] * 6],
    ]


def sky() -> Array:
    """Bands of dusk with dithered edges, stars, and the striped sun."""
    y, x = np.indices((VIEW_HEIGHT, VIEW_WIDTH))
    band = np.floor(y / 9 + 0.24 * ((x + y) % 2)) * 9
    stops = np.array([mix(NIGHT, INDIGO, 0.5), INDIGO, PLUM, mix(PLUM, ROSE, 0.75), EMBER])
    picture = blank(VIEW_WIDTH, VIEW_HEIGHT) + 1
    for channel in range(3):
        picture[..., channel] = np.interp(band, [0, 24, 66, 100, 135], stops[:, channel])
    rng = np.random.default_rng(4)
    for star in range(70):
        left, top = rng.integers(2, VIEW_WIDTH - 2), 2 + int(70 * rng.random() ** 1.5)
        if star % 10 == 0:
            picture[top - 1 : top + 2, left] = picture[top, left - 1 : left + 2] = solid(INKS["P"])
        picture[top, left] = solid(mix(PLUM, SNOW, 1 if star % 10 == 0 else rng.uniform(0.2, 0.8)))
    from_sun = np.hypot(x - 205.5, y - 96.5)
    for radius in (50, 41):
        picture[from_sun < radius] = mix(picture[from_sun < radius], solid(EMBER), 0.12)
    sun = (from_sun < 33) & (y % 7 >= (y - 84) // 9)
    picture[sun] = solid(AMBER) + np.outer(np.clip((y[sun] // 4 * 4 - 76) / 60, 0, 1), solid(EMBER) - solid(AMBER))
    return picture


def ridge(seed: int, level: float, waves: dict[int, float]) -> Array:
    """A skyline's y at each x. It is a sum of zigzags that each fit a whole number of times, so it repeats."""
    rng = np.random.default_rng(seed)
    along = np.arange(VIEW_WIDTH) / VIEW_WIDTH
    zigzags = [height * (4 * np.abs((count * along + rng.random()) % 1 - 0.5) - 1) for count, height in waves.items()]
    return np.array(level + np.sum(zigzags, axis=0))


def mountains() -> Array:
    """Thin clouds over two ranges, whose slopes catch the sun."""
    y, x = np.indices((VIEW_HEIGHT, VIEW_WIDTH))
    picture = blank(VIEW_WIDTH, VIEW_HEIGHT)
    for left, top, width in ((40, 62, 34), (150, 44, 24), (232, 80, 38), (112, 88, 20), (290, 52, 18)):
        cloud = np.hypot((x - left) / width, (y - top) / 3.2) < 1
        cloud |= np.hypot((x - left + width / 4) / (width / 2), (y - top + 3) / 3.4) < 1
        picture[cloud] = solid(mix(PLUM, ROSE, top / 110))
        picture[cloud & ~np.roll(cloud, -1, axis=0)] = solid(mix(ROSE, EMBER, top / 90 - 0.3))
    for seed, level, colour in ((2, 120, mix(PLUM, ROSE, 0.42)), (7, 136, mix(PLUM, ROSE, 0.1))):
        crest = ridge(seed, level, {3: 9, 5: 7, 13: 2, 29: 0.8})
        picture[y > crest] = solid(colour)
        for depth in range(1, 12):
            lit = np.roll(crest, -depth) - np.roll(crest, depth // 2) > 0.6 * depth
            picture[(y > crest) & (y < crest + depth) & lit] = solid(mix(colour, EMBER, 0.2))
    return picture


def forest() -> Array:
    """Two rows of fir trees, with fireflies."""
    y, x = np.indices((VIEW_HEIGHT, VIEW_WIDTH))
    picture = blank(VIEW_WIDTH, VIEW_HEIGHT)
    rng = np.random.default_rng(5)
    for level, count, tallest, colour in ((158, 44, 24, mix(PLUM, INDIGO, 0.5)), (176, 19, 48, INDIGO)):
        top = ridge(level, level, {2: 3, 5: 2})
        wood = y > top
        for tree in range(count):
            trunk = int((tree + rng.random()) * VIEW_WIDTH / count)
            down = y - int(top[trunk] - rng.uniform(0.5, 1) * tallest)
            aside = np.abs((x - trunk + VIEW_WIDTH // 2) % VIEW_WIDTH - VIEW_WIDTH // 2)
            wood |= (down >= 0) & (aside <= 0.17 * down + 0.5 * (down % 6))
        picture[wood] = solid(colour)
    for _ in range(16):
        picture[rng.integers(146, 190), rng.integers(VIEW_WIDTH)] = solid(mix(INDIGO, AMBER, rng.uniform(0.3, 0.7)))
    return picture
