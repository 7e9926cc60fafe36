"""Games in a crate of their own: a renamed Pong, two with a beginner's faults, and `probe.rs`."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import numpy as np
from desk import UFO, Desk, Game, until

ROOT = Path(__file__).resolve().parents[2]
RELEASED = ROOT / "tests/released/bdb78de"
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "own-game"
CYAN, ROSE, AMBER, SNOW = (0x5C, 0xE1, 0xE6), (0xE0, 0x45, 0x7B), (0xFF, 0xD6, 0x6B), (0xF4, 0xF1, 0xFF)
FAULTS = {
    "mine": "",
    "keys": "if is_key_down(KeyCode::Space) { self.wait_s += dt; }",
    "panics": 'assert!(!input.fire, "no firing in Pong");',
}
MINE, KEYS, PANICS = (str(TARGET / "debug" / name) for name in FAULTS)


def setUpModule():
    crate = TARGET / "crate"
    (crate / "src/bin").mkdir(parents=True, exist_ok=True)
    (manifest,) = re.findall(r"```toml\n(\[package\].*?)```", (ROOT / "docs/your-game.md").read_text(), re.DOTALL)
    manifest = manifest.replace("[dependencies]", '[dependencies]\nmacroquad = "0.4"')  # For `probe.rs` alone.
    (crate / "Cargo.toml").write_text(manifest.replace("../ufo-arcade", str(ROOT)))
    shutil.copy(ROOT / "Cargo.lock", crate)
    shutil.copytree(ROOT / "assets/sounds", crate / "src/assets/sounds", dirs_exist_ok=True)
    for name, fault in FAULTS.items():
        source = (ROOT / "examples/pong.rs").read_text().replace('"pong"', f'"{name}"')
        (crate / f"src/bin/{name}.rs").write_text(source.replace("self.wait_s -= dt;", f"self.wait_s -= dt; {fault}"))
    shutil.copyfile(RELEASED / "pong.rs", crate / "src/bin/released.rs")
    shutil.copyfile(ROOT / "examples/flight.rs", crate / "src/bin/flight.rs")
    shutil.copyfile(ROOT / ".ci/window/probe.rs", crate / "src/bin/probe.rs")
    shutil.copytree(ROOT / "tests/common/media", crate / "src/bin/media", dirs_exist_ok=True)
    shutil.copytree(ROOT / "assets/font", crate / "src/assets/font", dirs_exist_ok=True)
    shader = (ROOT / "examples/step09_light.rs").read_text()
    (crate / "src/bin/misnamed.rs").write_text(shader.replace("color0", "colour0").replace("Projection", "projection"))
    (crate / "src/bin/miswritten.rs").write_text(shader.replace("to_sun), 0.0);", "to_moon), 0.0);"))
    # From outside the checkout, so that its Cargo settings do not help.
    build = ["cargo", "build", "--quiet", "--manifest-path", crate / "Cargo.toml", "--target-dir", TARGET]
    unoptimised = ["--config", "profile.dev.opt-level=0"]
    subprocess.run(build + unoptimised, cwd=tempfile.gettempdir(), check=True)


def run(folder, *command):
    env = {**os.environ, "XDG_DATA_HOME": str(folder)}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)


class OwnGame(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desk = Desk()
        cls.addClassCleanup(cls.desk.close)

    def test_the_released_pong_builds_and_opens_what_it_stored(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(RELEASED / "pong-data", folder / "ufo-arcade-pong")
        pong = str(TARGET / "debug/released")
        verified = run(folder, pong, "verify", RELEASED / "pong.toml", "ufo-arcade-pong/runs")
        self.assertIn("2 of 2 verified", verified.stdout)
        with Game(self.desk, "play", "--resume", through=f"env XDG_DATA_HOME={folder}", program=pong) as game:
            until(lambda: "the same as before: score 2" in game.notices(), "the resumed run")

    def test_its_commands_need_no_games_name(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        state = json.loads(run(folder, MINE, "sim", "--seed", "3", "--ticks", "300", "--record", "run.toml").stdout)
        self.assertEqual((state["tick"], state["state"]["player"]["position"]), (300, [40, 300]))
        self.assertEqual(json.loads(run(folder, MINE, "verify", "run.toml", "--json").stdout)["hash"], state["hash"])
        self.assertIn("needs the game `mine`", run(folder, UFO, "watch", "run.toml").stderr)
        won, lost = (json.loads(run(folder, MINE, "sim", *bot).stdout) for bot in [["--bot"], []])
        self.assertEqual((won["over"], won["score"], lost["over"], lost["state"]["lost"]), (True, 7, True, 7))

    def test_it_plays_sounds_rewinds_and_has_a_save_of_its_own(self):
        with Game(self.desk, program=MINE) as game:
            game.press("Return Up")
            until(lambda: max(game.sound(), default=0) > 0.15, "a bounce or a goal")
            game.hold("Up", 1.5)
            until(lambda: game.count(CYAN, "30x100+25+0") > 1400, "the paddle at the top")
            self.assertGreater(game.count(ROSE, "60x600+730+0"), 1000)
            game.press("Tab Home Tab Escape m")
            game.close()
            self.assertEqual([path.parent.name for path in game.folder.glob("*/save.toml")], ["ufo-arcade-mine"])
            self.assertEqual(game.notices(), "mine: Sound off\n")

    def test_a_3d_game_shows_its_sky_and_its_text(self):
        with Game(self.desk, "play", program=str(TARGET / "debug/flight")) as game:
            until(lambda: game.count(AMBER, "400x300+0+0") > 3000, "the sun")
            self.assertGreater(game.count(SNOW, "200x40+300+20"), 200)

    def test_reading_the_keys_is_noticed(self):
        with Game(self.desk, "play", program=KEYS) as game:
            until(
                lambda: game.hold("space", 0.2) or "A rewind would give a different game" in game.notices(),
                "the warning",
            )
            self.assertRegex(game.notices(), r"differs in `(wait_s|ball).*reads the keys")
            self.assertIn("reads the keys or the clock, and there is no window", run(game.folder, KEYS, "sim").stderr)

    def test_a_panics_command_opens_the_tick_before(self):
        with Game(self.desk, "play", "--record", "run.toml", program=PANICS) as game:
            game.press("space")
            found = until(lambda: re.search(r"in tick (\d+): no firing.*before: (.*)", game.notices()), "the message")
            game.close()
            kept = json.loads(run(game.folder, PANICS, "verify", "run.toml", "--json").stdout)
            self.assertEqual((kept["ok"], kept["ticks"] + 1), (True, int(found[1])))
            program, *arguments = shlex.split(found[2])
            with Game(self.desk, *arguments, program=program) as again:
                until(lambda: f"in tick {found[1]}: no firing" in again.notices(), "the same panic")
                again.close()


class Library(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desk = Desk()
        cls.addClassCleanup(cls.desk.close)

    def probe(self, seed):
        return self.enterContext(Game(self.desk, "play", "--seed", str(seed), program=str(TARGET / "debug/probe")))

    def box(self, game, colour):
        """The left, top, width and height of all that has this colour."""
        width, height = game.size()
        picture = np.array(game.pixels()).reshape(height, width, 3)
        rows, columns = np.nonzero(np.abs(picture - colour).sum(axis=2) < 20)
        return np.array([columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1])

    def test_macroquads_cameras_mean_the_field_in_any_window_and_in_the_inspector(self):
        game = self.probe(1)
        for size, keys in [((800, 600), ""), ((1500, 500), ""), ((500, 900), ""), ((1200, 700), "Tab")]:
            game.resize(*size)
            until(lambda size=size: game.size() == size, "the new size")
            game.press(keys)
            time.sleep(1)
            left, top, width, height = self.box(game, (0, 0, 255))
            self.assertAlmostEqual(width / height, 4 / 3, delta=0.01)
            for colour, on_field in [((0, 255, 0), (300, 200, 200, 200)), ((255, 0, 255), (0, 250, 100, 100))]:
                found = (self.box(game, colour) - (left, top, 0, 0)) * 800 / width
                np.testing.assert_allclose(found, on_field, atol=8)
            flash = f"4x4+{left + width * 7 // 8 - 2}+{top + height // 2 - 2}"
            self.assertEqual(game.count(SNOW, flash), 16)
        self.assertGreater(game.count(CYAN, f"{width // 3}x{height // 2}+{left + width // 3}+{top + height // 4}"), 300)

    def test_scrolled_tiles_have_no_seams(self):
        game = self.probe(2)
        for width, height in [(800, 600), (1013, 677), (517, 389), (1531, 1149)]:
            game.resize(width, height)
            for _ in range(4):
                time.sleep(0.4)
                middle = f"{width // 2}x{height // 2}+{width // 4}+{height // 4}"
                self.assertEqual(set(game.pixels(middle)), {(0, 255, 0)})

    def test_music_loops_with_no_gap_and_is_silent_in_a_pause(self):
        game = self.probe(3)
        self.assertGreater(game.count((255, 128, 0)), 200_000, "the JPEG")
        self.assertGreater(game.count(SNOW, "400x100+200+250"), 5000, "the font")
        until(lambda: len(game.sound()) > 20 * 44100, "the loop's end")
        sound = np.array(game.sound())
        sound = sound[np.argmax(sound > 0.01) :]
        loudness = np.abs(sound[: len(sound) // 147 * 147]).reshape(-1, 147).max(axis=1)
        self.assertGreater(len(sound), 16 * 44100)
        self.assertGreater(loudness.min(), 0.7 * np.median(loudness))
        for keys, is_heard in [("Escape", False), ("Escape", True), ("Tab", False), ("p", True)]:
            game.press(keys)
            until(lambda is_heard=is_heard: (max(game.sound()[-4000:]) > 0) == is_heard, f"the music after {keys}", 10)

    def test_each_bad_file_is_named_and_the_game_plays_on(self):
        game = self.probe(4)
        for message in [
            r"sound in \S+probe.rs, line \d+: it is not a whole WAV",
            r"Sprite in \S+probe.rs, line \d+: 8000x1 is too large for this GPU",
            r"Model in \S+probe.rs, line \d+: its texture brick.png is not drawn",
        ]:
            until(lambda message=message: re.search(message, game.notices()), message, 10)
        self.assertGreater(game.close()["ticks"], 0)

    def test_a_mistake_in_a_shader_is_explained(self):
        with Game(self.desk, "play", program=str(TARGET / "debug/misnamed")) as game:
            until(lambda: re.search("attribute `colour0`.*color0.*uniform `projection`", game.notices()), "both names")
            command = [TARGET / "debug/miswritten", "play", "--mute"]
            env = {**self.desk.env, "XDG_DATA_HOME": str(game.folder), "RUST_BACKTRACE": "0"}
            said = subprocess.run(command, env=env, capture_output=True, text=True, check=False).stderr
            self.assertRegex(said, "to_moon.*Look at `float facing")
            self.assertLess(max(map(len, said.splitlines())), 300)

    def test_an_endless_loop_is_told_of_and_ctrl_c_ends_it(self):
        game = self.probe(5)
        game.press("space")
        until(lambda: "`update` has not returned" in game.notices(), "the message")
        game.process.send_signal(signal.SIGINT)
        self.assertEqual(game.process.wait(5), 130)
