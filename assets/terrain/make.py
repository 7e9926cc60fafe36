"""Makes valley.png, a height map: a winding valley between ridges that rain has cut into."""

from pathlib import Path

import numpy as np
from PIL import Image

from assets.common import Array, save_png

SIZE = 257
FLOOR_HALF_WIDTH = 22
HILL_HEIGHT = 70


def noise(x: Array, y: Array, wavelength: float, seed: int) -> Array:
    """Gradient noise, from about -1 to 1."""
    angles = np.random.default_rng(seed).uniform(0, 2 * np.pi, (128, 128))
    x, y = (0.8 * x + 0.6 * y) / wavelength, (0.8 * y - 0.6 * x) / wavelength
    total = np.zeros_like(x)
    for i in (np.floor(x), np.floor(x) + 1):
        for j in (np.floor(y), np.floor(y) + 1):
            angle = angles[i.astype(int) % 128, j.astype(int) % 128]
            slope = np.cos(angle) * (x - i) + np.sin(angle) * (y - j)
            total += slope * smooth(1 - abs(x - i)) * smooth(1 - abs(y - j))
    return total * 1.6


def smooth(t: Array) -> Array:
    """An S-curve from 0 to 1."""
    t = t.clip(0, 1)
    return t * t * (3 - 2 * t)


def stretch(values: Array) -> Array:
    """The values, scaled to run from 0 to 1."""
    return np.array((values - values.min()) / np.ptp(values))


def erode(height: Array) -> Array:
    """One shower: each cell drains to its steepest neighbour, and much water cuts deep."""
    steps = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]
    cells = np.arange(SIZE * SIZE).reshape(SIZE, SIZE)
    padded = np.pad(cells, 1, mode="edge")
    around = np.array([padded[1 + i : 1 + i + SIZE, 1 + j : 1 + j + SIZE].ravel() for i, j in steps])
    flat = height.ravel()
    slopes = (flat - flat[around]) / np.linalg.norm(steps, axis=1)[:, None]
    outlet, slope = around[slopes.argmax(axis=0), cells.ravel()], slopes.max(axis=0).clip(0)
    water = np.ones(SIZE * SIZE)
    for cell in np.argsort(-flat, kind="stable"):
        water[outlet[cell]] += water[cell] * (slope[cell] > 0)
    cut = slope * (0.028 * np.sqrt(water)).clip(0, 0.7)
    creep = 0.14 * (flat[around].mean(axis=0) - flat)
    return np.array(flat - cut + creep).reshape(SIZE, SIZE)


def stones() -> Array:
    """Grey stones with dark cracks, for lesson 10. Distances go round the edges, so the picture repeats."""
    rng = np.random.default_rng(7)
    centres, shades = rng.uniform(0, 128, (26, 2)), rng.uniform(0.8, 1, 26)
    gaps = np.abs(np.indices((128, 128)).T[:, :, None] - centres)
    distances = np.linalg.norm(np.minimum(gaps, 128 - gaps), axis=-1)
    nearest = np.sort(distances)
    return np.array(255 * shades[distances.argmin(-1)] * (0.6 + 0.4 * smooth((nearest[..., 1] - nearest[..., 0]) / 4)))


def main() -> None:
    """Writes the map."""
    y, x = np.indices((SIZE, SIZE), dtype=np.float64)
    across = x - SIZE // 2
    # Cosines lie level at the top and bottom edges, where the game reflects the map.
    bend = 7 * np.cos(y * np.pi * 3 / 256) + 3 * np.cos(y * np.pi * 7 / 256)
    hills = stretch(noise(x, y, 24, 1) + 0.4 * noise(x, y, 11, 2))
    floor = HILL_HEIGHT * hills * (0.3 + 0.7 * smooth(abs(across - bend) / 15))

    warped_x, warped_y = x + 7 * noise(x, y, 40, 3), y + 7 * noise(x, y, 40, 4)
    ridges = sum(
        (
            weight * (1 - abs(noise(warped_x, warped_y, wavelength, wavelength))) ** 2
            for wavelength, weight in ((47, 1), (23, 0.6), (12, 0.2))
        ),
        np.zeros_like(x),
    )
    spurs = abs(noise(x * 0.3, y, 21, 5))
    setback = 0.4 * bend * np.sign(across) + 16 * spurs - 5
    outside = abs(across) - FLOOR_HALF_WIDTH
    rise = np.sin(((outside - setback) / 23).clip(0, 1) * np.pi / 2) * smooth(outside / 9)
    side_valleys = 0.45 + 0.55 * smooth(abs(noise(warped_x * 0.25, warped_y, 52, 8)) / 0.17)
    peaks = (125 + 160 * stretch(ridges)) * side_valleys
    height = floor * (1 - 0.7 * rise) + rise * peaks
    for _ in range(14):
        height = erode(height)

    # The floor is kept as it was drawn, since the ship's clearance depends on it.
    height = 255 * stretch(floor + (height - floor) * smooth(outside / 4))
    save_png(Image.fromarray(height.round().astype(np.uint8)), Path(__file__).parent / "valley.png")
    save_png(Image.fromarray(stones().round().astype(np.uint8)), Path(__file__).parent / "stones.png")


if __name__ == "__main__":
    main()
