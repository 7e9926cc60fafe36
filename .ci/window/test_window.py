"""Plays the real binary in a real window, and checks the picture and the sound."""

import json
import math
import os
import signal
import subprocess
import tempfile
import time
import tomllib
import unittest
import wave
from itertools import pairwise
from pathlib import Path

from desk import UFO, Desk, Game, until
from Xlib import X, display, protocol

ASSETS = Path(__file__).parents[2] / "assets"
CYAN, MINT, AMBER = (0x5C, 0xE1, 0xE6), (0x8C, 0xFF, 0x9B), (0xFF, 0xD6, 0x6B)
MENU_COLUMN = "40x600+280+0"
# The game's part of the inspector.
STAGE = "512x384+0+0"
CROWD = ("play", "2d", "--size", "320x240", "--record", "run.toml", "--set", "2d.enemies=30", "2d.invulnerable=true")
# So that the effects can be told apart.
NO_MUSIC = "format = 1\n[settings]\nmusic_volume = 0.0\n"
BEST_OF_1 = NO_MUSIC + '[[scores]]\ngame = "2d"\npoints = 1\ndate = "2027-01-01"\nseed = 1\n'


def heard(samples, name):
    """Whether a piece of a sound's file is in the mix. The mixer starts sounds at multiples of 4,096 samples."""
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        sound = [byte - 128 for byte in file.readframes(file.getnframes())]
    # Another sound may cover one piece of a long sound, but not three.
    for piece in [sound[start : start + 1700] for start in (0, 4096, 8192) if start + 3400 < len(sound) or start == 0]:
        for start in range(0, len(samples) - len(piece), 4096):
            mix = samples[start : start + len(piece)]
            if sum(a * b for a, b in zip(piece, mix, strict=True)) > 0.9 * math.hypot(*piece) * math.hypot(*mix):
                return True
    return False


def recorded(game):
    subprocess.run([UFO, "verify", game.folder / "run.toml"], check=True, capture_output=True)
    return tomllib.loads((game.folder / "run.toml").read_text())


def score_a_while(game):
    """In a game of CROWD, where hardly a shot can miss."""
    until(lambda: game.hold("space", 0.5) or any(heard(game.sound(), f"boom{n}") for n in (1, 2, 3)), "a hit")


def drop(game, path, as_link=False):
    """Drags a file onto the window, by X's drag-and-drop protocol."""
    server = display.Display(game.desk.env["DISPLAY"])
    atom, target = server.intern_atom, server.create_resource_object("window", int(game.window, 16))
    source = server.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
    form = atom("text/uri-list" if as_link else "UTF8_STRING")
    corner = server.screen().root.translate_coords(target, 50, 50)
    place = [0, corner.x << 16 | corner.y, X.CurrentTime, atom("XdndActionCopy")]
    for kind, data in [("XdndEnter", [5 << 24, form, 0, 0]), ("XdndPosition", place), ("XdndDrop", [0, 0, 0, 0])]:
        message = protocol.event.ClientMessage(window=target, client_type=atom(kind), data=(32, [source.id, *data]))
        target.send_event(message)
    server.flush()
    until(lambda: server.pending_events(), "an answer to the drop")
    while (asked := server.next_event()).type != X.SelectionRequest:
        pass
    text = f"{path.as_uri()}\r\n" if as_link else path
    asked.requestor.change_property(asked.property, asked.target, 8, os.fsencode(text))
    fields = {name: getattr(asked, name) for name in ("time", "requestor", "selection", "target", "property")}
    asked.requestor.send_event(protocol.event.SelectionNotify(**fields))
    server.sync()
    server.close()


class Window(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desk = Desk()
        cls.addClassCleanup(cls.desk.close)

    def test_2d_steers_fires_and_sounds(self):
        with Game(
            self.desk, "play", "2d", "--record", "run.toml", "--set", "2d.invulnerable=true", save=NO_MUSIC
        ) as game:
            until(lambda: game.count(CYAN, "60x60+270+370") > 30, "the turret at its start")
            until(lambda: game.count(MINT) > 60, "the saucers")
            until(lambda: game.hold("Right s", 0.5) or game.count(CYAN, "60x60+740+540") > 30, "the turret's move")
            self.assertEqual(game.count(CYAN, "60x60+270+370"), 0)
            for name in ("fire1", "fire2", "fire3"):
                until(lambda name=name: heard(game.sound(), name) or game.hold("space", 0.3), name)
            game.close()
            inputs = [row[1:] for row in recorded(game)["inputs"]]
            self.assertIn([100, -100, 0], inputs)
            self.assertIn([0, 0, 1], inputs)

    def test_3d_flies_fires_and_ends(self):
        with Game(self.desk, "play", "3d", "--record", "run.toml", "--set", "3d.grace_s=2", save=NO_MUSIC) as game:
            until(lambda: game.count(AMBER, "400x300+0+0") > 2000, "the sun")
            self.assertGreater(len(set(game.pixels("800x100+0+470"))), 1000, "the ground")
            self.assertGreater(game.count(CYAN, "240x140+280+400"), 20, "the ship")
            game.hold("Left space", 0.6)
            until(lambda: game.hold("Down", 1) or (game.folder / "run.toml").exists(), "the end")
            until(lambda: heard(game.sound(), "over"), "the sound of the end")
            self.assertTrue(heard(game.sound(), "shield"))
            self.assertFalse(heard(game.sound(), "best"), "a sound that never played")
            self.assertIn([-100, 0, 1], [row[1:] for row in recorded(game)["inputs"]])

    def test_high_quality_has_detailed_ground_and_smooth_edges(self):
        def look(*options, through=""):
            """How many changes of shade the nearest ground has, and how sharply the sky ends at a ridge."""
            idle = ("play", "3d", "--size", "400x300", "--set", "3d.speed_units_per_s=0", "3d.enemies=0")
            with Game(self.desk, *idle, *options, through=through) as game:
                ground, ridge = ([red for red, _, _ in game.pixels(crop)] for crop in ("400x20+0+255", "60x30+85+135"))
            detail = sum(abs(a - b) > 2 for a, b in pairwise(ground))
            return detail, sum((a - b) ** 2 for a, b in pairwise(ridge) if b > a)

        # Mesa gives this false name only once the window is open, which is too late for multisampling.
        gpu_detail, stepped = look(through="env force_gl_renderer=Radeon")
        high_detail, smooth = look("--quality", "high")
        software_detail, _ = look()
        self.assertGreater(min(gpu_detail, high_detail), 1.3 * software_detail)
        self.assertLess(smooth, 0.9 * stepped)

    def test_from_the_title_to_a_new_best_and_again(self):
        with Game(self.desk, save=BEST_OF_1) as game:
            save = game.folder / "ufo-arcade" / "save.toml"
            game.press("Down Up")
            until(lambda: heard(game.sound(), "menu"), "the menu's blip")
            game.click(400, 255)
            # After letting go, Enter starts another game if one has ended with too low a score.
            until(
                lambda: (
                    game.hold("Left space", 0.7)
                    or game.hold("Right Up space", 0.7)
                    or time.sleep(1.5)
                    or tomllib.loads(save.read_text())["scores"][0]["points"] > 1
                    or game.press("Return")
                ),
                "a score",
                300,
            )
            until(lambda: heard(game.sound(), "best"), "the fanfare")
            until(lambda: game.count(AMBER, MENU_COLUMN) > 1000, "the result page")
            self.assertIn("_ranked", game.runs()[-1].name)
            game.press("Return")
            until(lambda: game.count(CYAN, "60x60+270+370") > 30, "the next game")

    def test_mashing_through_death_leaves_the_result_up(self):
        quick_death = ["2d.enemies=40", "2d.pace_start=3", "2d.calm_start_s=0"]
        with Game(self.desk, "play", "2d", "--record", "run.toml", "--set", *quick_death) as game:
            game.xdotool("mousemove", "--window", game.window, 400, 320, "keydown", "Down")
            mash = ["click", 1, "sleep", 0.1, "key", "space", "sleep", 0.1]
            until(lambda: game.xdotool(*mash) or (game.folder / "run.toml").exists(), "the end")
            first = recorded(game)
            game.xdotool(*mash * 35, "keyup", "Down")
            until(lambda: game.count(AMBER, "40x30+220+305") > 1000, "the first row, once the player has let go")
            game.close()
            self.assertEqual(recorded(game), first)

    def check_kept(self, game):
        self.assertGreater(recorded(game)["result"]["score"], 0)
        self.assertEqual([run.read_text() for run in game.runs()], [(game.folder / "run.toml").read_text()])

    def test_a_signal_closes_the_game_and_keeps_the_run(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # These tests may themselves be running under nohup.
            with self.subTest(number), Game(self.desk, *CROWD, save=NO_MUSIC, through="env --default-signal") as game:
                score_a_while(game)
                game.process.send_signal(number)
                game.process.send_signal(number)
                self.assertEqual(game.process.wait(60), 0)
                self.check_kept(game)

    def test_under_nohup_it_outlives_its_terminal(self):
        with Game(self.desk, *CROWD, save=NO_MUSIC, through="nohup") as game:
            game.process.send_signal(signal.SIGHUP)
            score_a_while(game)
            game.close()

    def test_a_lost_display_keeps_the_run(self):
        for keys in ("", "Escape"):
            desk = Desk()
            self.addCleanup(desk.close)
            with self.subTest(keys), Game(desk, *CROWD, save=NO_MUSIC) as game:
                score_a_while(game)
                game.press(keys)
                desk.server.terminate()
                self.assertEqual(game.process.wait(60), 2)
                self.assertIn("the display was lost", game.notices())
                self.check_kept(game)

    def test_a_notice_leaves_a_still_screen_by_itself(self):
        with Game(self.desk, "play", "2d", "--set", "2d.enemies=0") as game:
            game.press("Escape")
            game.xdotool("key", "m")
            until(lambda: game.count(AMBER, "800x4+0+26") > 700, "the notice")
            until(lambda: game.count(AMBER, "800x4+0+26") == 0, "its end")

    def test_a_muted_start_opens_the_sound_device_only_when_unmuted(self):
        with Game(self.desk, "play", "2d", "--bot", "--mute", "--size", "200x150") as game:
            self.assertFalse((game.folder / "sound.raw").exists())
            game.press("m")
            until(lambda: (game.folder / "sound.raw").exists() and max(game.sound(), default=0) > 0.01, "a sound")

    def test_a_screenshot_replaces_an_older_one_in_each_format(self):
        with Game(self.desk, "--size", "200x150") as holder:
            for name in ("shot.png", "shot.jpg", "shot.bmp", "shot.tga", "shot"):
                for size in ("64x48", "80x60"):
                    command = [UFO, "--mute", "--size", size, "--frames", "2", "--screenshot", holder.folder / name]
                    subprocess.run(command, env=self.desk.env, check=True)
                    self.assertIn(size.encode(), self.desk.run("identify", str(holder.folder / name)))

    def test_many_explosions_at_once_do_not_clip(self):
        crowd = ["2d.enemies=3000", "2d.missiles=200", "2d.fire_repeat_s=0.001", "2d.invulnerable=true"]
        with Game(self.desk, "play", "2d", "--size", "200x150", "--record", "run.toml", "--set", *crowd) as game:
            until(lambda: game.hold("space", 2) or max(game.sound(), default=0) > 0.25, "loud explosions")
            game.hold("space", 3)
            game.close()
            self.assertGreater(recorded(game)["result"]["score"], 20)
            self.assertLess(max(map(abs, game.sound())), 0.8, "the most that the default volume allows")

    def test_the_title_and_a_game_have_music_and_a_pause_has_none(self):
        with Game(self.desk, "--size", "200x150") as game:
            for keys, is_heard in [("", True), ("Return", False), ("Left", True), ("Escape", False)]:
                game.press(keys)
                until(lambda is_heard=is_heard: (max(game.sound()[-9000:], default=0) > 0) == is_heard, keys, 15)

    def test_each_explosion_is_heard(self):
        with Game(self.desk, "play", "2d", "--bot", "--size", "200x150", save=NO_MUSIC) as game:
            for name in ("boom1", "boom2", "boom3"):
                until(lambda name=name: heard(game.sound(), name), name)

    def test_losing_focus_pauses_rests_and_leaves_no_key_stuck(self):
        with Game(self.desk, "play", "2d", "--record", "run.toml", "--set", "2d.enemies=0") as game:
            game.xdotool("keydown", "Left", "sleep", 0.3)
            with Game(self.desk, "--size", "200x150") as other:
                other.xdotool("keyup", "Left", "windowmove", other.window, 0, 0)
                until(lambda: game.count(AMBER, MENU_COLUMN) > 1000, "the pause page")
                time.sleep(6)
            game.focus()
            game.press("Escape")
            until(lambda: game.count(AMBER, MENU_COLUMN) < 100, "play to resume")
            stats = game.close()
            self.assertEqual([row[1] for row in recorded(game)["inputs"]], [0, -100, 0])
            self.assertLess(stats["frames"], stats["ticks"] + 60, "it drew while it was paused")

    def test_saving_the_rules_wakes_a_paused_game(self):
        with Game(self.desk) as holder:
            rules = holder.folder / "rules.toml"
            rules.write_text("[2d]\nenemies = 0\n")
            with Game(self.desk, "play", "2d", "--rules", str(rules)) as game:
                game.press("Tab")
                rules.write_text("[2d]\nenemies = 40\n")
                until(lambda: "Reloaded the rules" in game.notices(), "the reload")

    def test_it_resizes_freely_and_toggles_full_screen(self):
        with Game(self.desk, "play", "3d", "--inspect") as game:
            for size in [(1, 1), (360, 640), (1400, 30), (800, 600)]:
                game.resize(*size)
                until(lambda size=size: game.size() == size, f"the size {size}")
                time.sleep(0.3)
            for size in [(2600, 1200), (800, 600)]:
                game.press("F11")
                until(lambda size=size: game.size() == size, f"the size {size}")
            game.close()

    def test_dropped_files_are_taken(self):
        with Game(self.desk) as game:
            (game.folder / "山 谷.RAW").write_bytes(bytes([0, 90, 200, 30]))
            drop(game, game.folder / "山 谷.RAW")
            until(lambda: "Flying over 山 谷.RAW" in game.notices(), "the map")
            drop(game, ASSETS / "replays" / "demo-2d.toml")
            until(lambda: "Replay verified" in game.notices(), "the replay")

    def test_a_name_in_any_script_shows_as_itself(self):
        pictures = []
        for name in ("山谷", "河流"):
            with Game(self.desk, "--size", "400x300") as game:
                (game.folder / name).touch()
                drop(game, game.folder / name)
                until(lambda game=game: "is empty" in game.notices(), "the error")
                game.press("x")
                pictures.append(game.pixels("300x20+0+0"))
        self.assertNotEqual(*pictures)

    def test_keys_steer_by_their_places_and_command_by_their_letters_in_any_layout(self):
        # X11 numbers the keys by their places: 25 is a US keyboard's W, and 38 its A.
        self.addCleanup(self.desk.run, "setxkbmap", "us")
        for layout, mute_key in [("fr", 47), ("ru", 58), ("de", 58)]:
            with (
                self.subTest(layout),
                Game(self.desk, "play", "2d", "--record", "run.toml", "--set", "2d.enemies=0") as game,
            ):
                game.press("shift")
                self.desk.run("setxkbmap", layout)
                game.hold("25 38", 0.3)
                game.press(str(mute_key))
                until(lambda game=game: "Sound off" in game.notices(), "the mute key")
                game.close()
                inputs = recorded(game)["inputs"]
                self.assertIn([-100, 100], [[x, y] for _, x, y, _ in inputs])
                self.assertEqual(inputs[-1][1:], [0, 0, 0])

    def test_it_opens_under_wayland_alone(self):
        with tempfile.TemporaryDirectory() as folder:
            env = self.desk.env | {"XDG_RUNTIME_DIR": folder, "XDG_DATA_HOME": folder}
            command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=ours", "--no-config"]
            with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as weston:
                try:
                    until((Path(folder) / "ours").exists, "weston")
                    del env["DISPLAY"]
                    command = [UFO, "play", "3d", "--mute", "--frames", "5", "--stats"]
                    stats = subprocess.check_output(command, env=env | {"WAYLAND_DISPLAY": "ours"}, timeout=90)
                finally:
                    weston.terminate()
        self.assertEqual(json.loads(stats)["frames"], 5)

    def test_every_row_of_every_lab_and_inspector_tab_draws(self):
        rows = "Down Right " * 17
        tabs = ("Down Right " * 9 + "Down Right ") * 6
        for args, keys in [(["lab", name], rows) for name in ("loop", "lighting", "terrain")] + [
            (["lab", "collision"], "Right Down Right Right Down Right Right Right Up Up Right Right"),
            (["watch", str(ASSETS / "replays" / "demo-2d.toml"), "--at", "900"], tabs),
            (["watch", str(ASSETS / "replays" / "demo-3d.toml"), "--at", "900"], tabs),
        ]:
            with self.subTest(args), Game(self.desk, *args) as game:
                game.xdotool("key", "--delay", 70, *keys.split())
                game.close()
                self.assertNotIn("panicked", game.notices())

    def test_a_tick_has_one_picture_however_it_is_reached(self):
        for name in ("2d", "3d"):
            with self.subTest(name), Game(self.desk, "--size", "200x150") as holder:
                replay = str(holder.folder / "run.toml")
                options = [name, "--bot", "--seed", "7", "--ticks", "400"]
                trace = subprocess.check_output([UFO, "sim", *options, "--trace"], text=True).splitlines()
                hit = next(state["tick"] for state in map(json.loads, trace) if "hit" in state["events"])
                # The replay ends in mid-explosion, so that playing and dragging both stop on that very tick.
                subprocess.run(
                    [UFO, "sim", *options[:-1], str(hit + 8), "--record", replay], check=True, capture_output=True
                )
                with Game(self.desk, "watch", replay, "--at", str(hit + 8)) as game:
                    until(lambda: game.count(AMBER, "500x4+0+26") < 400, "the notice to go")
                    opened_on = game.pixels(STAGE)
                    drag = ["mousemove", "--window", game.window, 100, 444, "mousedown", 1, "sleep", 0.3]
                    drag += ["mousemove", "--window", game.window, 520, 444, "sleep", 0.3, "mouseup", 1]
                    for route in (
                        ["key", "Next"],
                        ["key", "Prior", "Prior", "sleep", 0.5, "key", "End"],
                        ["key", "Home", "sleep", 0.5, "key", "p"],
                        drag,
                    ):
                        game.press("Prior")
                        until(lambda picture=opened_on: game.pixels(STAGE) != picture, "the tick before")
                        game.xdotool(*route)
                        until(
                            lambda picture=opened_on: game.pixels(STAGE) == picture, f"the same picture by {route}", 30
                        )

    def test_hidden_layers_show_again_when_the_inspector_closes(self):
        with Game(self.desk, "play", "2d", "--set", "2d.enemies=0") as game:
            game.press("Tab Right Right Right Down Down Down Down")
            with_turret = game.count(CYAN, STAGE)
            game.press("Return")
            until(lambda: game.count(CYAN, STAGE) < with_turret, "the turret to go")
            game.press("Tab")
            until(lambda: game.count(CYAN, "60x60+270+370") > 30, "the turret")

    def test_resume_opens_the_run_that_ctrl_c_ended(self):
        with Game(self.desk, "play", "2d", "--set", "2d.enemies=0") as first:
            first.hold("Right", 0.5)
            first.process.send_signal(signal.SIGINT)
            first.process.wait(60)
            same_folder = f"env XDG_DATA_HOME={first.folder}"
            for changes, news in [([], "the same as before"), (["--set", "2d.missiles=2"], "now different")] * 2:
                with Game(self.desk, "play", "--resume", *changes, through=same_folder) as game:
                    until(lambda news=news: news in game.notices(), news)
                    self.assertEqual(game.close()["ticks"], 0)

    def test_with_no_sound_device_it_plays_after_one_notice(self):
        with Game(self.desk, "play", "2d", sound=False) as game:
            game.hold("space", 1)
            self.assertGreater(game.close()["ticks"], 0)
            self.assertEqual(game.notices(), "ufo: no sound device works, so the game is silent\n")
            json.loads((game.folder / "out").read_text())

    def test_with_no_opengl_it_says_what_to_try(self):
        for missing in [
            {"LIBGL_DRIVERS_PATH": "/nowhere", "__GLX_VENDOR_LIBRARY_NAME": "none", "MESA_GL_VERSION_OVERRIDE": "1.4"},
            {"MESA_GL_VERSION_OVERRIDE": "2.1"},
        ]:
            result = subprocess.run(
                [UFO, "--mute", "--frames", "2"],
                env=self.desk.env | missing,
                capture_output=True,
                text=True,
                check=False,
            )
            self.assertEqual(result.returncode, 2, result.stderr)
            self.assertIn("OpenGL", result.stderr.partition("cannot open a window")[2].splitlines()[0])
            self.assertNotIn("panic", result.stderr)


if __name__ == "__main__":
    unittest.main()
