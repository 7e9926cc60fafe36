"""Runs each of the course's eleven steps in a window, and checks the idea that it adds."""

import json
import os
import subprocess
import time
import unittest
from pathlib import Path

from desk import Desk, Game, until
from test_window import AMBER, CYAN, MINT, heard

ROOT = Path(__file__).resolve().parents[2]
BUILT = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "debug/examples"
STEPS = [path.stem for path in sorted(ROOT.glob("examples/step*.rs"))]
ABOVE_THE_TURRET = "40x400+380+20"
NIGHT = (0x0B, 0x08, 0x26)
HEADLINE = "800x80+0+190"


def setUpModule():
    subprocess.run(["cargo", "build", "--quiet", *[f"--example={name}" for name in STEPS]], cwd=ROOT, check=True)


def program(number):
    return str(BUILT / STEPS[number - 1])


def places(game, colour, top, height):
    """The x of each pixel of that colour in a band of the window."""
    pixels = game.pixels(f"800x{height}+0+{top}")
    return [
        at % 800 for at, pixel in enumerate(pixels) if sum(abs(a - b) for a, b in zip(pixel, colour, strict=True)) < 45
    ]


def turret_x(game):
    found = places(game, CYAN, 450, 60)
    return (min(found) + max(found)) / 2


def end_of(number, folder, inputs):
    """The last state, after typed inputs."""
    (folder / "typed.toml").write_text(f'format = 1\ngame = "flyer"\nseed = 1\ninputs = {inputs}')
    return json.loads(subprocess.check_output([program(number), "sim", "--replay", folder / "typed.toml"]))


class Steps(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desk = Desk()
        cls.addClassCleanup(cls.desk.close)

    def step(self, number, *args):
        return Game(self.desk, *args, program=program(number))

    def test_01_the_loop_redraws_a_moving_sky(self):
        with self.step(1) as game:
            self.assertGreater(game.count(AMBER, "140x80+510+470"), 3000)
            sky = game.pixels("800x200+0+0")
            until(lambda: game.pixels("800x200+0+0") != sky, "the stars to fall")

    def test_02_the_keys_move_a_sprite_as_far_as_the_edge(self):
        with self.step(2) as game:
            self.assertAlmostEqual(turret_x(game), 400, delta=3)
            until(lambda: game.hold("Left", 0.5) or turret_x(game) < 35, "the edge")
            game.hold("Left", 0.3)
            self.assertAlmostEqual(turret_x(game), 28, delta=3)

    def test_03_no_frame_rate_makes_it_faster_than_the_clock(self):
        with self.step(3) as game:
            began = time.monotonic()
            game.hold("Left", 0.5)
            most_px = 300 * (time.monotonic() - began + 0.1)
            self.assertTrue(0 < 400 - turret_x(game) <= most_px)

    def test_04_a_tap_fires_and_the_slots_come_back(self):
        with self.step(4) as game:
            for _ in range(2):
                until(lambda: game.count(CYAN, ABOVE_THE_TURRET) == 0, "an empty sky")
                until(lambda: game.press("space " * 3) or game.count(CYAN, ABOVE_THE_TURRET), "a missile")
                game.xdotool("key", "--delay", 40, *["space"] * 8)

    def test_05_saucers_come_down_and_bounce_back(self):
        with self.step(5) as game:
            until(lambda: game.count(MINT, "800x100+0+500"), "a saucer at the bottom")
            until(lambda: not game.count(MINT, "800x100+0+0"), "the top to empty")
            until(lambda: game.count(MINT, "800x100+0+0"), "a saucer to come back")

    def test_06_a_title_a_game_with_sound_and_an_end(self):
        with self.step(6) as game:
            self.assertGreater(game.count(AMBER, HEADLINE), 3000)
            game.press("Return space")
            self.assertLess(game.count(AMBER, HEADLINE), 1000)
            until(lambda: heard(game.sound(), "fire1"), "a shot")

            def sweep():
                for keys in ("Left Up", "Right", "Down", "Left"):
                    game.hold(keys, 0.7)
                return game.count(AMBER, HEADLINE) > 3000

            until(sweep, "game over")
            game.press("space")
            self.assertGreater(game.count(AMBER, HEADLINE), 3000)

    def test_07_it_rewinds_and_its_replay_verifies(self):
        with self.step(7, "play", "--seed", "1", "--record", "run.toml") as game:
            game.press("Tab Home")
            start = game.pixels("512x350+0+0")
            game.press("t")
            game.hold("a space", 0.5)
            game.press("p")
            self.assertNotEqual(game.pixels("512x350+0+0"), start)
            game.press("Home")
            until(lambda: game.pixels("512x350+0+0") == start, "the first tick's picture")
            game.close()
            subprocess.run([program(7), "verify", game.folder / "run.toml"], check=True, capture_output=True)

    def test_08_saucers_grow_as_they_come(self):
        with self.step(8, "play", "--seed", "1") as game:
            game.press("Tab Home")
            far = game.count(MINT, "512x350+0+0")
            game.press("t")
            until(lambda: game.count(MINT, "512x350+0+0") > 4 * max(far, 5), "a near saucer")

    def test_09_the_shader_lights_the_left_of_the_ship(self):
        with self.step(9, "play", "--seed", "1") as game:
            left, right = (sum(map(sum, game.pixels(f"20x50+{x}+395"))) for x in (380, 400))
            self.assertGreater(left, 1.1 * right)

    def test_10_hills_stand_against_the_sky_and_are_solid(self):
        skylines = []
        for number in (9, 10):
            with self.step(number, "play", "--seed", "1") as game:
                skylines.append(game.count((0xF4, 0x68, 0x60), "60x60+0+200"))
                crashed = end_of(number, game.folder, [[120, -100, -100, 0]])["over"]
                self.assertEqual(crashed, number == 10)
        self.assertGreater(skylines[0], 1000 + skylines[1])

    def test_11_the_cave_scrolls_while_the_mouse_is_held(self):
        with self.step(11, "play", "--seed", "1") as game:
            self.assertGreater(game.count(CYAN, "48x48+376+276"), 100, "the hero in the middle")
            beside_it = game.count(NIGHT, "150x300+0+100")
            game.xdotool("mousemove", "--window", game.window, 600, 200, "mousedown", 1, "sleep", 1, "mouseup", 1)
            self.assertNotEqual(game.count(NIGHT, "150x300+0+100"), beside_it)
            self.assertGreater(game.count(CYAN, "48x48+376+276"), 100)
