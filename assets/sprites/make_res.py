"""Packs icon.png as the resource that gives a Windows program its icon."""

import io
import struct
from pathlib import Path

from PIL import Image

HERE = Path(__file__).parent
SIDES = (16, 32, 48, 128)
ICON, GROUP_OF_ICONS = 3, 14


def resource(kind: int, number: int, data: bytes) -> bytes:
    """A header of 32 bytes, and the data up to a multiple of four."""
    header = struct.pack("<IIHHHH16x", len(data), 32, 0xFFFF, kind, 0xFFFF, number)
    return header + data + bytes(-len(data) % 4)


def main() -> None:
    icon = Image.open(HERE / "icon.png").convert("RGBA")
    # The file starts with an empty resource.
    file = resource(0, 0, b"")
    group = struct.pack("<HHH", 0, 1, len(SIDES))
    for number, side in enumerate(SIDES, 1):
        png = io.BytesIO()
        icon.resize((side, side), Image.Resampling.LANCZOS).save(png, "PNG", optimize=True)
        file += resource(ICON, number, png.getvalue())
        group += struct.pack("<BBxxHHIH", side, side, 1, 32, png.tell(), number)
    (HERE / "icon.res").write_bytes(file + resource(GROUP_OF_ICONS, 1, group))


if __name__ == "__main__":
    main()
