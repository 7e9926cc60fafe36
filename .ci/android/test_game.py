"""Plays the APK's own library under qemu. `run` builds the phone in $WORK first."""

import os
import re
import subprocess
import tempfile
import time
import tomllib
import unittest
import wave
from pathlib import Path

from phone import BACK, ENDED, MOVED, PORTRAIT, STARTED, Phone

ROOT = Path(__file__).parents[2]
WORK = Path(os.environ["WORK"])
# Rows of the title screen.
PLAY_2D, PLAY_3D, REPLAYS = 0, 1, 3
# A row of the pause page.
SHARE = 3


def is_cyan(red: int, green: int, blue: int) -> bool:
    return red < 130 and green > 170 and blue > 170


def is_amber(red: int, green: int, blue: int) -> bool:
    return red > 240 and 195 < green < 230 and blue < 130


def is_mint(red: int, green: int, blue: int) -> bool:
    return green > 150 and green > red + 40 and green > blue + 40


def is_sunset(red: int, green: int, blue: int) -> bool:
    return red > 170 and red > green + 30 and red > blue + 30


def verdict(replay: Path) -> str:
    result = tomllib.loads(replay.read_text())["result"]
    return f"Replay verified: score {result['score']}, hash {result['hash']}"


def play_with_two_thumbs(phone: Phone) -> None:
    """Fires while it steers right and then left, too briefly for a saucer to arrive. The thumbs stay down."""
    phone.touch(0, STARTED, 0.25, 0.7)
    phone.touch(1, STARTED, 0.85, 0.8)
    for x in [0.4, 0.2]:
        phone.touch(0, MOVED, x, 0.7)
        # The game's time passes with the clock on a fast machine, and with the frames on a slow one.
        time.sleep(0.5)
        phone.pass_frames(6)


class Game(unittest.TestCase):
    def setUp(self) -> None:
        self.files = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *, in_front: bool = True, speaker: bool = True) -> Phone:
        phone = self.enterContext(Phone(WORK, self.files, in_front=in_front, speaker=speaker))
        phone.wait_for("Title screen")
        return phone

    def saved(self, name: str) -> Path:
        (path,) = self.files.glob(f"*/{name}")
        return path

    def share(self, phone: Phone, row: int) -> Path:
        phone.choose(row)
        phone.wait_until("the share sheet", lambda: phone.shared)
        self.assertIn("public void share(final String ", (ROOT / "assets/android/GameActivity.java").read_text())
        return phone.shared.pop()

    def check_run(self, phone: Phone) -> None:
        """It steered both ways while it fired, and the desktop plays it to the same end."""
        replay = self.share(phone, SHARE)
        inputs = tomllib.loads(replay.read_text())["inputs"]
        self.assertEqual({x > 0 for _, x, _, fire in inputs if x and fire}, {True, False})
        subprocess.run([os.environ["UFO"], "verify", replay], check=True, stdout=subprocess.DEVNULL)

    def test_the_golden_replays_give_the_same_hashes(self) -> None:
        for row, game in enumerate(["2d", "3d"]):
            with self.subTest(game), self.start() as phone:
                phone.choose(REPLAYS, "Replays")
                phone.choose(row)
                phone.wait_until("a verdict", lambda: phone.notices)
                self.assertEqual(phone.notices[0], verdict(ROOT / f"assets/replays/demo-{game}.toml"))

    def test_a_gamepad_steers_and_fires(self) -> None:
        phone = self.start()
        phone.choose(PLAY_2D, "Playing 2D")
        for x in [1, -1]:
            phone.pad(1, x)
        phone.pad(0, 0)
        phone.press(BACK, "Paused")
        self.check_run(phone)

    def test_a_phone_with_too_old_an_opengl_is_told_so(self) -> None:
        with Phone(WORK, self.files, gles="2.0") as phone:
            phone.wait_until("the refusal", lambda: "refuseOldGraphics" in phone.calls)
        self.assertIn("public void refuseOldGraphics()", (ROOT / "assets/android/GameActivity.java").read_text())

    def test_2d_draws_sounds_and_obeys_two_thumbs(self) -> None:
        phone = self.start()
        phone.turn(PORTRAIT)
        self.assertGreater(phone.photograph("title").count(is_amber), 1000, "the selected row")
        phone.wait_until("the title's music", lambda: phone.loud_buffers)
        phone.choose(PLAY_2D, "Playing 2D")
        play_with_two_thumbs(phone)
        picture = phone.photograph("2d")
        self.assertGreater(picture.count(is_cyan), 10, "the turret")
        self.assertGreater(picture.count(is_mint), 10, "the saucers")
        phone.press(BACK, "Paused")
        with wave.open(str(ROOT / "assets/sounds/menu.wav")) as blip:
            blip_buffers = blip.getnframes() // 1024 + 2
        phone.wait_until("more sound than the menu's blip", lambda: phone.loud_buffers > blip_buffers)
        self.check_run(phone)

    def test_3d_draws_and_obeys_two_thumbs(self) -> None:
        phone = self.start()
        phone.choose(PLAY_3D, "Playing 3D")
        play_with_two_thumbs(phone)
        picture = phone.photograph("3d")
        self.assertGreater(picture.count(is_sunset), 2000, "the sky")
        self.assertGreater(picture.count(is_cyan), 10, "the ship's engines")
        phone.press(BACK, "Paused")
        self.check_run(phone)

    def test_touches_do_not_queue_up_frames(self) -> None:
        """With a frame or more for each touch, later input would wait behind them."""
        phone = self.start()
        phone.choose(PLAY_3D, "Playing 3D")
        first_frame, touches = phone.frames, 500
        phone.touch(0, STARTED, 0.5, 0.5)
        for step in range(touches):
            phone.touch(0, MOVED, step / touches, 0.5)
        phone.press(BACK, "Paused")
        phone.wait_until("rest", phone.is_idle)
        self.assertLess(phone.frames - first_frame, touches)

    def test_back_pauses_and_then_leaves(self) -> None:
        phone = self.start()
        phone.choose(PLAY_3D, "Playing 3D")
        phone.press(BACK, "Paused")
        phone.press(BACK, "Title screen")
        activity = (ROOT / "assets/android/GameActivity.java").read_text()
        for method in [*phone.calls, "quit"]:
            self.assertIn(f"public void {method}(", activity)
        phone.quit_by(BACK)

    def test_in_the_background_it_rests_and_then_returns_intact(self) -> None:
        phone = self.start()
        phone.choose(PLAY_2D, "Playing 2D")
        play_with_two_thumbs(phone)
        pictures = []
        # The first time it leaves in mid-flight, and the second from a still screen.
        for name in ["returned", "returned-again"]:
            phone.wait_until("sound", lambda: phone.playing)
            phone.leave()
            phone.wait_until("silence", lambda: not phone.playing)
            phone.wait_until("rest", phone.is_idle)
            phone.come_back()
            pictures.append(phone.photograph(name))
            self.assertTrue(phone.shows("Paused"))
        self.assertGreater(pictures[0].count(is_amber), 1000, "the selected row")
        self.assertTrue(pictures[0] == pictures[1], "the picture changed in the background")

        phone.choose(0, "Playing 2D")
        phone.pass_frames(10)
        phone.press(BACK, "Paused")
        inputs = tomllib.loads(self.share(phone, SHARE).read_text())["inputs"]
        self.assertTrue(any(fire for *_, fire in inputs), "the run lost its start")
        self.assertEqual(inputs[-1][1:], [0, 0, 0], "a thumb is stuck")

    def test_it_rests_if_the_player_leaves_while_it_loads(self) -> None:
        phone = self.start(in_front=False)
        phone.wait_until("rest", lambda: phone.is_idle() and not phone.playing)

    def test_a_score_survives_a_forced_stop(self) -> None:
        with self.start() as phone:
            # Blind fire nearly always hits something. If not, the first row of the result plays again.
            for _ in range(5):
                phone.choose(PLAY_2D, "Playing 2D")
                play_with_two_thumbs(phone)
                phone.wait_until("the end", lambda: phone.shows("New best!", "Game over"))
                if phone.shows("New best!"):
                    break
        (score,) = re.findall(r"^New best!\. Score (\d+)", phone.statuses[-1])

        phone = self.start()
        scores = tomllib.loads(self.saved("save.toml").read_text())["scores"]
        self.assertEqual([entry["points"] for entry in scores], [int(score)])
        phone.choose(REPLAYS, "Replays")
        phone.choose(0, f"2D run. Score {score}.")
        self.assertEqual(self.share(phone, 1).read_text(), self.saved("runs/*.toml").read_text())

    def test_a_notice_leaves_a_still_screen_by_itself(self) -> None:
        phone = self.start()
        phone.choose(PLAY_2D, "Playing 2D")
        phone.press(BACK, "Paused")
        self.share(phone, SHARE)
        # By then the frames that the key itself brings are over, and the notice still has seconds to go.
        late = time.monotonic() + 2.5
        phone.wait_until("time to pass", lambda: time.monotonic() > late)
        frames = phone.frames
        phone.wait_until("a frame that no event asked for", lambda: phone.frames > frames)

    def test_a_tap_works_the_menu(self) -> None:
        phone = self.start()
        # Down the middle of the screen, until a tap finds a row.
        for y in range(5, 95, 5):
            phone.touch(0, STARTED, 0.5, y / 100)
            phone.touch(0, ENDED, 0.5, y / 100)
            phone.pass_frames(2)
            if not phone.shows("Title screen"):
                break
        self.assertEqual(phone.statuses[-1], "Playing 2D")

    def test_it_plays_on_when_the_sound_fails(self) -> None:
        phone = self.enterContext(Phone(WORK, self.files, speaker=False))
        phone.wait_until("the notice", lambda: phone.notices and phone.statuses)
        self.assertIn("the game is silent", phone.notices[0])
        phone.choose(PLAY_2D, "Playing 2D")
        play_with_two_thumbs(phone)
        phone.leave()
        phone.wait_for("Paused")
