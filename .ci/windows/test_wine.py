"""Plays the Windows program under Wine, on a display at 150%. `build` makes it."""

import re
import shutil
import subprocess
import tempfile
import tomllib
import unittest
from pathlib import Path

from desk import UFO, Desk, Game, until
from test_window import drop

ROOT = Path(__file__).resolve().parents[2]
BUILT = ROOT / "target/windows"


class Wine(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.desk = Desk()
        cls.addClassCleanup(cls.desk.close)
        cls.addClassCleanup(cls.desk.run, "wineserver", "--kill")
        prefix = cls.folder / "prefix"
        cls.desk.env |= {"WINEPREFIX": str(prefix), "WINEDLLOVERRIDES": "mscoree,mshtml=", "WINEDEBUG": "-all"}
        cls.desk.env["LC_ALL"] = "C.UTF-8"
        cls.wine("reg", "add", r"HKCU\Control Panel\Desktop", "/v", "LogPixels", "/t", "REG_DWORD", "/d", "144", "/f")
        cls.desk.run("wineserver", "--wait")
        shutil.copy(BUILT / "bcryptprimitives.dll", prefix / "drive_c/windows/system32")
        # The program is copied by itself.
        cls.ufo = shutil.copy(BUILT / "ufo.exe", cls.folder)
        subprocess.run(["wineserver", "--persistent"], env=cls.desk.env, check=True)
        cls.wine("wineboot")

    @classmethod
    def wine(cls, *command, **env):
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.run(["wine", *map(str, command)], env=cls.desk.env | env, check=False, **quiet).returncode

    def explorer(self, verb, path, **env):
        return self.wine(BUILT / "explorer-stand-in.exe", verb, "Z:" + str(path).replace("/", "\\"), **env)

    def play(self, *args):
        return Game(self.desk, *args, "--mute", through="wine", program=self.ufo)

    def titles(self):
        return self.desk.run("wmctrl", "-l").decode()

    def test_the_file_has_an_icon_and_needs_only_what_windows_has(self):
        self.assertEqual(self.explorer("icons", self.ufo), 1)
        imports = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", self.ufo], text=True)
        libraries = re.findall(r"DLL Name: (\S+)", imports)
        self.assertIn("kernel32.dll", map(str.lower, libraries))
        self.assertEqual([name for name in libraries if name.startswith(("lib", "vcruntime"))], [])

    def test_the_released_replays_verify(self):
        self.assertEqual(
            self.wine(
                self.ufo,
                "verify",
                ROOT / "tests/released/0.1.0/replays",
                ROOT / "tests/released/0.1.0/hills.raw",
                "--out",
                self.folder / "marks.csv",
            ),
            0,
        )
        self.assertEqual((self.folder / "marks.csv").read_text().count(",verified"), 7)

    def test_the_window_is_scaled_and_comes_back_from_full_screen(self):
        with self.play("lab", "loop") as game:
            until(lambda: game.size() == (1200, 900), "a window of 150%")
            game.press("F11")
            until(lambda: game.size() == (2600, 1200), "the full screen")
            game.press("F11")
            until(lambda: game.size() == (1200, 900), "the window again")

    def test_a_large_window_stays_on_the_screen(self):
        with self.play("lab", "loop", "--size", "1000x1000") as game:
            until(lambda: 1000 < game.size()[1] < 1200, "a window that fits")

    def test_drops_are_taken_each_time_and_a_folder_is_no_crash(self):
        with self.play("--size", "320x240") as game:
            replay = shutil.copy(ROOT / "assets/replays/demo-3d.toml", game.folder / "王小明.txt")
            for times in (1, 2):
                drop(game, Path(replay), as_link=True)
                until(lambda times=times: game.notices().count("Replay verified") == times, "the replay")
            drop(game, game.folder, as_link=True)
            until(lambda: "it is a folder" in game.notices(), "the refusal")
            game.close()

    def test_a_button_that_is_let_go_outside_stops_the_gun(self):
        with self.play("play", "2d", "--size", "320x240", "--record", "run.toml", "--set", "2d.enemies=0") as game:
            until(lambda: game.size() == (480, 360), "the window to settle")
            game.xdotool("mousemove", "--window", game.window, 100, 200, "sleep", 0.3, "mousedown", 1, "sleep", 0.5)
            game.xdotool("mousemove", 5, 5, "sleep", 0.3, "mouseup", 1, "sleep", 1)
            game.hold("a", 0.5)
            game.close()
            subprocess.run([UFO, "verify", game.folder / "run.toml"], check=True, capture_output=True)
            inputs = tomllib.loads((game.folder / "run.toml").read_text())["inputs"]
            self.assertEqual((max(fire for *_, fire in inputs), inputs[-1][3]), (1, 0))

    def test_a_double_click_leaves_only_the_game(self):
        self.explorer("open", self.ufo)
        until(lambda: "UFO Arcade" in self.titles() and len(self.titles().splitlines()) == 1, "the console to close")
        self.desk.run("wmctrl", "-c", "UFO Arcade")
        until(lambda: not self.titles(), "the game to close")

    def test_after_a_double_click_an_error_waits_in_a_box(self):
        self.explorer("open", self.ufo, WINEDLLOVERRIDES="mscoree,mshtml=", MESA_GL_VERSION_OVERRIDE="2.1")
        box = until(lambda: re.search(r"^(\S+) .* ufo$", self.titles(), re.MULTILINE), "the box")[1]
        self.desk.run("wmctrl", "-i", "-c", box)
        until(lambda: not self.titles(), "the game to close")
