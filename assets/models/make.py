"""Builds the 3D models from closed parts, and writes them as OBJ and MTL. +Y is up, -Z forward."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assets.common import (
    AMBER,
    CYAN,
    EMBER,
    INDIGO,
    MINT,
    PLUM,
    ROSE,
    SILVER,
    SNOW,
    STEEL,
    Array,
    mix,
)

HERE = Path(__file__).parent
# A material's colour, and how strongly it glows in that colour.
MATERIALS = {
    "snow": (SNOW, 0),
    "silver": (SILVER, 0),
    "indigo": (INDIGO, 0),
    # The lights come mostly from above, so a saucer overhead would be black without this glow.
    "belly": (mix(SILVER, PLUM, 0.3), 0.5),
    "rim": (mix(PLUM, SILVER, 0.12), 0.5),
    "steel": (STEEL, 0),
    "cyan": (CYAN, 0.3),
    "dome": (MINT, 0.5),
    "gold_light": (AMBER, 1),
    "rose_light": (ROSE, 1),
    "cyan_light": (CYAN, 1),
    "engine": (mix(CYAN, SNOW, 0.7), 1),
    "flame": (mix(EMBER, AMBER, 0.5), 1),
}

Vector = tuple[float, float, float]


class Triangle(NamedTuple):
    """Three corners, counter-clockwise from outside."""

    corners: Array
    material: str

    def normal(self) -> Array:
        """Points outwards, and is twice as long as the triangle's area."""
        a, b, c = self.corners
        return np.array(np.cross(b - a, c - a))


def loft(rings: list[Array], materials: list[str]) -> list[Triangle]:
    """Skins a row of rings, a material to each band. To be closed, it starts and ends in a point."""
    part = []
    for (a, b), material in zip(pairwise(rings), materials, strict=True):
        for i in range(len(a)):
            for corners in ([a[i - 1], a[i], b[i]], [a[i - 1], b[i], b[i - 1]]):
                part.append(Triangle(np.array(corners), material))
    part = [face for face in part if np.linalg.norm(face.normal()) > 1e-9]
    inside_out = sum(np.linalg.det(face.corners) for face in part) < 0
    return [Triangle(c[::-1] if inside_out else c, material) for c, material in part]


def tube(
    sides: int,
    profile: list[tuple[float, float]],
    materials: str,
    at: Vector = (0, 0, 0),
    squash: float = 1,
) -> list[Triangle]:
    """Turns a profile of (radius, z) round the Z axis, scaling its height by `squash`."""
    angles = np.arange(sides) * 2 * np.pi / sides
    x, y = np.sin(angles), np.cos(angles) * squash
    rings = [np.column_stack([r * x, r * y, np.full(sides, z)]) + at for r, z in profile]
    return loft(rings, materials.split())


def wing(ribs: list[tuple[float, float, float, float, float]], materials: str) -> list[Triangle]:
    """A blade through ribs of (x, y, front z, back z, thickness), with a blunt back edge."""
    dx, dy = np.subtract(ribs[-1][:2], ribs[0][:2])
    up = np.array([-dy, dx, 0]) / np.hypot(dx, dy) / 2
    rings = [np.array([(x, y, front), (x, y, back) + up * t, (x, y, back) - up * t]) for x, y, front, back, t in ribs]
    names = materials.split()
    return loft([rings[0][[0, 0, 0]], *rings, rings[-1][[0, 0, 0]]], [names[0], *names, names[-1]])


def turned(part: list[Triangle], axis: int, degrees: float) -> list[Triangle]:
    """The part, turned about axis 0 (X), 1 (Y) or 2 (Z)."""
    c, s = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    matrix = np.roll([[1, 0, 0], [0, c, s], [0, -s, c]], (axis, axis), (0, 1))
    return [Triangle(corners @ matrix, material) for corners, material in part]


def saucer() -> list[Triangle]:
    """A hull, a dome and ten running lights."""
    hull = [
        (0, -0.46),
        (0.3, -0.39),
        (0.52, -0.3),
        (0.95, -0.15),
        (0.98, 0.01),
        (0.7, 0.13),
        (0.46, 0.19),
    ]
    dome = [(0.42, 0.2), (0.39, 0.34), (0.3, 0.47), (0.16, 0.55), (0, 0.575)]
    materials = "dome belly belly rim silver snow indigo dome dome dome dome"
    model = turned(tube(22, hull + dome, materials), 0, -90)
    for i in range(10):
        paint = "rose_light " if i % 2 else "gold_light "
        light = tube(6, [(0, 0.9), (0.115, 0.955), (0, 1.03)], paint * 2, (0, -0.07, 0), 0.7)
        model += turned(light, 1, 36 * i)
    return model


def ship() -> list[Triangle]:
    """A fuselage with a canopy and a barrel, and on each side a wing, a fin and an engine."""
    body = [(0, -0.78), (0.09, -0.66), (0.19, -0.1), (0.21, 0.35), (0.12, 0.66), (0, 0.7)]
    model = tube(6, body, "cyan snow snow silver steel", squash=0.65)
    model += tube(4, [(0, -0.48), (0.095, -0.2), (0.1, 0), (0, 0.36)], "indigo indigo cyan", (0, 0.11, 0))
    barrel = [(0, -0.98), (0.045, -1), (0.045, -0.88), (0.028, -0.87), (0, -0.3)]
    model += tube(4, barrel, "indigo cyan_light steel steel", (0, 0.035, 0))
    engine = [(0, -0.05), (0.115, 0.15), (0.125, 0.6), (0.105, 0.74), (0.06, 0.75), (0, 0.8)]
    side = tube(6, engine, "indigo silver indigo cyan_light engine", (0.23, 0, 0))
    ribs = [
        (0.12, 0, -0.32, 0.5, 0.09),
        (0.58, -0.04, 0.16, 0.53, 0.05),
        (0.68, -0.05, 0.26, 0.57, 0.04),
        (0.82, -0.06, 0.4, 0.63, 0.03),
    ]
    side += wing(ribs, "snow cyan snow")
    side += wing(
        [
            (0.24, 0.08, 0.2, 0.6, 0.05),
            (0.35, 0.3, 0.52, 0.71, 0.03),
            (0.39, 0.39, 0.65, 0.76, 0.02),
        ],
        "snow cyan",
    )
    side += tube(3, [(0, 0.08), (0.04, 0.58), (0, 0.68)], "steel cyan_light", (0.82, -0.06, 0))
    return model + side + [Triangle(c[::-1] * (-1, 1, 1), material) for c, material in side]


def missile() -> list[Triangle]:
    """A body with a flame and three fins."""
    profile = [(0, -1), (0.16, -0.58), (0.16, 0.5), (0.12, 0.56), (0, 1)]
    model = tube(6, profile, "cyan snow indigo flame")
    base = np.array([(0, 0.13, -0.05), (0.04, 0.13, 0.48), (-0.04, 0.13, 0.48)])
    fin = loft([base[[0, 0, 0]], base, np.array([(0, 0.46, 0.68)] * 3)], ["cyan", "cyan"])
    return model + [face for i in range(3) for face in turned(fin, 2, 120 * i)]


def numbers(values: Array) -> str:
    """The values to three decimals, as briefly as they can be written."""
    return " ".join(f"{round(value, 3) + 0:g}" for value in values)


def save(name: str, model: list[Triangle], smooth_degrees: float) -> None:
    """Writes a model at radius 1. Faces that meet at under `smooth_degrees` share their normals."""
    corners = np.array([face.corners for face in model])
    corners /= np.linalg.norm(corners, axis=2).max()
    flat = np.array([face.normal() / np.linalg.norm(face.normal()) for face in model])
    points: dict[str, int] = {}
    normals: dict[str, int] = {}
    faces: dict[str, list[str]] = {}
    for face, own, normal in zip(model, corners, flat, strict=True):
        alike = flat @ normal > np.cos(np.radians(smooth_degrees))
        line = "f"
        for corner in own:
            touching = (abs(corners - corner).max(axis=2) < 1e-6).any(axis=1)
            # A quad's two halves count once, or the normals would lean towards its diagonal.
            mean = np.unique(flat[alike & touching].round(6), axis=0).sum(axis=0)
            v = points.setdefault(f"v {numbers(corner)}", len(points) + 1)
            n = normals.setdefault(f"vn {numbers(mean / np.linalg.norm(mean))}", len(normals) + 1)
            line += f" {v}//{n}"
        faces.setdefault(face.material, []).append(line)
    obj, mtl = [f"mtllib {name}.mtl", f"o {name}", *points, *normals], []
    for material, lines in faces.items():
        paint, glow = MATERIALS[material]
        obj += [f"usemtl {material}", *lines]
        # The three lights add up to more than white, so a surface returns only part of them.
        mtl += [f"newmtl {material}", f"Kd {numbers(paint * 0.82)}"]
        mtl += [f"Ke {numbers(paint * glow)}"] if glow else []
    (HERE / f"{name}.obj").write_text("\n".join(obj) + "\n", newline="\n")
    (HERE / f"{name}.mtl").write_text("\n".join(mtl) + "\n", newline="\n")


if __name__ == "__main__":
    save("saucer", saucer(), smooth_degrees=42)
    save("ship", ship(), smooth_degrees=1)
    save("missile", missile(), smooth_degrees=1)
