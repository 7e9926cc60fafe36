"""A virtual desktop on which to play the real binary with real keys."""

import array
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

UFO = os.path.abspath(os.environ.get("UFO", "target/release/ufo"))
# quad-snd writes as fast as it is read, so this reader plays the part of a sound card.
SOUND_CARD = """import sys, time
with open(sys.argv[1], "wb", buffering=0) as out:
    while data := sys.stdin.buffer.read(4096):
        out.write(data)
        time.sleep(len(data) / 352800)
"""


def until(condition: Callable[[], Any], what: str, seconds: float = 90) -> Any:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.1)
    return result


class Desk:
    """An X server with a window manager."""

    def __init__(self, *server_options: str) -> None:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2600x1200x24", *server_options]
        self.server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.server.stdout
        self.env = {**os.environ, "DISPLAY": ":" + self.server.stdout.readline().strip()}
        self.manager = subprocess.Popen(["openbox"], env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        until(lambda: self.run("wmctrl", "-m"), "the window manager")

    def run(self, *command: str) -> bytes:
        return subprocess.run(command, env=self.env, capture_output=True, check=False).stdout

    def close(self) -> None:
        for process in (self.manager, self.server):
            process.terminate()
            process.communicate()


class Game:
    """The game in a window, with a data folder of its own. Its sound goes to a file, unless `sound` is false.

    `through` is a command that starts it, such as `nohup`. `save` is the text of a save to start with.
    """

    def __init__(
        self, desk: Desk, *args: str, sound: bool = True, through: str = "", program: str = UFO, save: str = ""
    ) -> None:
        self.desk = desk
        self.temporary = tempfile.TemporaryDirectory()
        self.folder = Path(self.temporary.name)
        if save:
            (self.folder / "ufo-arcade").mkdir()
            (self.folder / "ufo-arcade/save.toml").write_text(save)
        (self.folder / "card.py").write_text(SOUND_CARD)
        reader = f"|{sys.executable} {self.folder}/card.py {self.folder}/sound.raw"
        card = f'pcm.!default {{ type file; slave.pcm {{ type null }}; file "{reader}"; format "raw" }}'
        (self.folder / "alsa.conf").write_text(card if sound else "")
        env = {**desk.env, "XDG_DATA_HOME": str(self.folder), "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf")}
        before = self.windows()
        with open(self.folder / "out", "w") as out, open(self.folder / "err", "w") as err:
            command = [*through.split(), program, *args, "--stats"]
            self.process = subprocess.Popen(command, cwd=self.folder, env=env, stdout=out, stderr=err)
        self.window: str = until(lambda: self.windows() - before, "the window").pop()
        self.focus()
        until(lambda: len(set(self.pixels())) > 2, "the first frame")

    def windows(self) -> set[str]:
        return {line.split()[0] for line in self.desk.run("wmctrl", "-l").decode().splitlines()}

    def xdotool(self, *args: object) -> None:
        self.desk.run("xdotool", *map(str, args))

    def focus(self) -> None:
        self.xdotool("windowactivate", "--sync", self.window)

    def press(self, keys: str) -> None:
        for key in keys.split():
            self.xdotool("key", key, "sleep", 0.25)

    def hold(self, keys: str, seconds: float) -> None:
        self.xdotool("keydown", *keys.split(), "sleep", seconds, "keyup", *keys.split())

    def click(self, x: int, y: int) -> None:
        self.xdotool("mousemove", "--window", self.window, x, y, "sleep", 0.2, "click", 1, "sleep", 0.3)

    def resize(self, width: int, height: int) -> None:
        self.xdotool("windowsize", self.window, width, height)

    def size(self) -> tuple[int, int]:
        width, height = self.desk.run("import", "-window", self.window, "ppm:-").split(maxsplit=3)[1:3]
        return int(width), int(height)

    def pixels(self, crop: str = "100%") -> list[tuple[int, int, int]]:
        data = self.desk.run("import", "-window", self.window, "-crop", crop, "-depth", "8", "rgb:-")
        return list(zip(data[0::3], data[1::3], data[2::3], strict=True))

    def count(self, colour: tuple[int, int, int], crop: str = "100%") -> int:
        """How many pixels have about this colour."""
        r, g, b = colour
        return sum(abs(x - r) + abs(y - g) + abs(z - b) < 45 for x, y, z in self.pixels(crop))

    def sound(self) -> "array.array[float]":
        """The left channel so far."""
        data = (self.folder / "sound.raw").read_bytes()
        return array.array("f", data[: len(data) // 8 * 8])[::2]

    def runs(self) -> list[Path]:
        """The replays that the game has kept."""
        return sorted(self.folder.glob("ufo-arcade/runs/*.toml"))

    def notices(self) -> str:
        return (self.folder / "err").read_text()

    def close(self) -> dict[str, float]:
        """Closes the window as a person does, and returns `--stats`."""
        self.desk.run("wmctrl", "-i", "-c", self.window)
        assert self.process.wait(60) == 0, self.notices()
        stats: dict[str, float] = json.loads((self.folder / "out").read_text().splitlines()[-1])
        return stats

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.temporary.cleanup()
