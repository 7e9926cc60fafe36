"""Copies of Pong in a crate of their own: one renamed, and two with a beginner's faults."""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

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
    (crate / "Cargo.toml").write_text(manifest.replace("../ufo-arcade", str(ROOT)))
    shutil.copy(ROOT / "Cargo.lock", crate)
    shutil.copytree(ROOT / "assets/sounds", crate / "src/assets/sounds", dirs_exist_ok=True)
    for name, fault in FAULTS.items():
        source = (ROOT / "examples/pong.rs").read_text().replace('"pong"', f'"{name}"')
        (crate / f"src/bin/{name}.rs").write_text(source.replace("self.wait_s -= dt;", f"self.wait_s -= dt; {fault}"))
    shutil.copyfile(RELEASED / "pong.rs", crate / "src/bin/released.rs")
    shutil.copyfile(ROOT / "examples/flight.rs", crate / "src/bin/flight.rs")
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
            game.press("Return")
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
            until(lambda: game.hold("space", 0.2) or "A rewind would give a different game" in game.notices(), "the warning")
            self.assertRegex(game.notices(), r"differs in `(wait_s|ball).*reads the keys")
            self.assertIn("it reads the keys or the clock", run(game.folder, KEYS, "sim").stderr)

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
