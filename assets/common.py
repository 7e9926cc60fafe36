"""What the asset scripts share: the game's palette, and a way to write small PNG files."""

import io
import re
from pathlib import Path

import numpy as np
import oxipng
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[np.float64]

PALETTE_SOURCE = Path(__file__).parent.parent / "engine/gfx/palette.rs"


def colour(name: str) -> Array:
    """The game's colour of that name, as red, green and blue from 0 to 1."""
    found = re.search(rf"const {name}: .*0x(\w{{6}})", PALETTE_SOURCE.read_text())
    if found is None:
        raise LookupError(f"{PALETTE_SOURCE} has no colour {name}")
    return np.array([byte / 255 for byte in bytes.fromhex(found[1])])


def mix(a: Array, b: Array, t: float) -> Array:
    """The colour that lies the fraction `t` of the way from `a` to `b`."""
    return a + (b - a) * t


NIGHT, INDIGO, PLUM = colour("NIGHT"), colour("INDIGO"), colour("PLUM")
ROSE, EMBER, AMBER = colour("ROSE"), colour("EMBER"), colour("AMBER")
MINT, CYAN, SNOW = colour("MINT"), colour("CYAN"), colour("SNOW")
SILVER = mix(SNOW, PLUM, 0.2)
STEEL = mix(INDIGO, CYAN, 0.42)


def save_png(image: Image.Image, path: Path) -> None:
    """Writes the image without loss, keeping the colours of its transparent pixels."""
    plain = io.BytesIO()
    image.save(plain, "PNG")
    zopfli = oxipng.Deflaters.zopfli(8)
    path.write_bytes(oxipng.optimize_from_memory(plain.getvalue(), level=3, deflate=zopfli))
