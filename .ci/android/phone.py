"""Works the stand-in phone of phone/ as GameActivity.java would. Every wait is for a condition."""

import contextlib
import os
import queue
import subprocess
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

PATIENCE_S = 180
LANDSCAPE, PORTRAIT = (640, 360), (360, 640)
# Android's key codes and log priorities, and miniquad's phases of a touch.
BACK, DOWN, ENTER = 4, 20, 66
LOG_STATUS, LOG_NOTICE = "3", "4"
MOVED, ENDED, STARTED, CANCELLED = range(4)


@dataclass
class Picture:
    pixels: list[tuple[int, ...]]

    def count(self, matches: Callable[[int, int, int], bool]) -> int:
        """Leaves out the top sixth, where the HUD has colours of its own."""
        return sum(matches(*pixel) for pixel in self.pixels[len(self.pixels) // 6 :])


class Phone:
    """One life of the app's process. `work` holds the built phone, and `files` is the app's own folder."""

    def __init__(self, work: Path, files: Path, *, in_front: bool = True, speaker: bool = True, gles: str = "") -> None:
        self.work, self.in_front, self.size = work, in_front, LANDSCAPE
        self.frames, self.playing, self.loud_buffers = 0, False, 0
        self.statuses: list[str] = []
        self.notices: list[str] = []
        self.calls: list[str] = []
        self.shared: list[Path] = []
        self.photos: list[str] = []
        self.shared_folder = files / "cache" / "shared"
        environment = {
            "PATH": os.environ["PATH"],
            "GAME_FILES": str(files),
            "GAME_SHARED": str(self.shared_folder),
            "GAME_DENSITY": "1.0",
        }
        self.process = subprocess.Popen(
            [work / "start-phone"],
            env=environment
            | ({} if speaker else {"BROKEN_SPEAKER": "1"})
            | ({"MESA_GLES_VERSION_OVERRIDE": gles} if gles else {}),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.lines: queue.Queue[str] = queue.Queue()
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()
        self._send("surface", "size {} {}".format(*self.size))
        self._tell_whether_in_front()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """A forced stop: the game gets no warning."""
        self.process.kill()
        self.reader.join()
        for pipe in (self.process.stdin, self.process.stdout):
            with contextlib.suppress(BrokenPipeError):
                assert pipe
                pipe.close()

    def _read(self) -> None:
        assert self.process.stdout
        for line in self.process.stdout:
            self.lines.put(line.rstrip("\n"))
        self.lines.put(f"the process ended with status {self.process.wait()}")

    def _send(self, *commands: str) -> None:
        assert self.process.stdin
        print(*commands, sep="\n", file=self.process.stdin, flush=True)

    def _tell_whether_in_front(self) -> None:
        self._send("resume" if self.in_front else "pause", "wake")

    def poll(self) -> None:
        """Takes in all that has happened. Anything unexpected, such as a panic, fails the check."""
        time.sleep(0.02)
        self._send("status")
        while True:
            line = self.lines.get(timeout=PATIENCE_S)
            match line.split(" "):
                case ["status", frames, playing, peak]:
                    self.frames, self.playing = int(frames), playing == "1"
                    self.loud_buffers += float(peak) > 0.01
                    return
                case ["log", priority, *words] if priority in (LOG_STATUS, LOG_NOTICE):
                    (self.statuses if priority == LOG_STATUS else self.notices).append(" ".join(words))
                case ["call", method, argument]:
                    self.calls.append(method)
                    if method == "share":
                        self.shared.append(self.shared_folder / argument)
                    if method == "gameIsListening":
                        self._tell_whether_in_front()
                case ["photo", *words]:
                    self.photos.append(" ".join(words))
                case _:
                    time.sleep(1)
                    raise AssertionError("\n".join([line, *list(self.lines.queue)]))

    def wait_until(self, what: str, holds: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while not holds():
            assert time.monotonic() < deadline, f"waited in vain for {what}, after {self.statuses[-5:]}"
            self.poll()

    def shows(self, *starts: str) -> bool:
        return bool(self.statuses) and self.statuses[-1].startswith(starts)

    def wait_for(self, screen: str) -> None:
        self.wait_until(screen, lambda: self.shows(screen))

    def pass_frames(self, count: int) -> None:
        """A still screen draws only when something happens, so a finger that is not there keeps letting go."""
        self.poll()
        # The frame in progress has read its events already.
        goal = self.frames + 1 + count

        def nudged_enough() -> bool:
            self.touch(9, CANCELLED, 0, 0)
            return self.frames >= goal

        self.wait_until("frames", nudged_enough)

    def press(self, key: int, then: str | None = None) -> None:
        self._send(f"key {key}", "wake")
        if then:
            self.wait_for(then)
        else:
            self.pass_frames(2)

    def choose(self, row: int, then: str | None = None) -> None:
        """Chooses in a menu, counting down from the selected row."""
        for _ in range(row):
            self.press(DOWN)
        self.press(ENTER, then)

    def touch(self, finger: int, phase: int, x: float, y: float) -> None:
        """`x` and `y` are fractions of the screen."""
        self._send(f"touch {finger} {phase} {x * self.size[0]} {y * self.size[1]}", "wake")

    def pad(self, buttons: int, x: float) -> None:
        """The first gamepad's state, with a bit for each button that is down."""
        self._send(f"pad 0 {buttons} {x} 0", "wake")
        self.pass_frames(6)

    def turn(self, size: tuple[int, int]) -> None:
        self.size = size
        self._send("size {} {}".format(*size))
        self._tell_whether_in_front()
        self.pass_frames(2)

    def leave(self) -> None:
        self.in_front = False
        self._tell_whether_in_front()

    def come_back(self) -> None:
        self.in_front = True
        self._send("surface", "size {} {}".format(*self.size))
        self._tell_whether_in_front()

    def quit_by(self, key: int) -> None:
        self._send(f"key {key}", "wake")
        assert self.process.wait(PATIENCE_S) == 0
        assert self.lines.get(timeout=PATIENCE_S) == "call quit -"

    def is_idle(self) -> bool:
        """Whether two seconds pass with no frame and no work. On a busy machine, work that waits counts too."""

        def work() -> tuple[int, bool]:
            threads = Path(f"/proc/{self.process.pid}/task").glob("*/stat")
            fields = [thread.read_text().rpartition(")")[2].split() for thread in threads]
            return sum(int(f[11]) + int(f[12]) for f in fields), any(f[0] == "R" for f in fields)

        frames, (before, _) = self.frames, work()
        time.sleep(2)
        after, running = work()
        self.poll()
        return self.frames == frames and after - before <= 1 and not running

    def photograph(self, name: str) -> Picture:
        path = self.work / "pictures" / f"{name}.ppm"
        self._send(f"photo {path}")
        self.pass_frames(2)
        self.wait_until(name, lambda: str(path) in self.photos)
        data = path.read_bytes().split(b"\n", 3)[3]
        return Picture(list(zip(data[0::3], data[1::3], data[2::3], strict=True)))
