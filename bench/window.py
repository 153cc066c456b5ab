"""Drives the built editor from outside, with xdotool, and reads its trace."""
import json
import math
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

BUILD = Path(__file__).resolve().parent.parent / "build"
EDITOR = BUILD / "sandbox-editor"
Frame = dict[str, Any]


def xdotool(*words: object) -> None:
    subprocess.run(["xdotool", *map(str, words)], check=True)


class Window:
    """The editor on a scene, with default settings and a 1280×720 view."""

    def __init__(self, scene: Path) -> None:
        self.folder = tempfile.TemporaryDirectory()
        self.trace = Path(self.folder.name, "trace.jsonl")
        self.trace.touch()
        started = time.perf_counter()
        self.process = subprocess.Popen([EDITOR, scene, "--viewport", "1280x720", "--trace", self.trace,
                                         "--settings", Path(self.folder.name, "settings.ini")])
        while not any(frame["objects"] for frame in self.frames()):
            if self.process.poll() is not None or time.perf_counter() - started > 120:
                raise RuntimeError(f"the editor did not show {scene}")
            time.sleep(0.005)
        self.launch_ms = (time.perf_counter() - started) * 1e3
        self.wait_for_quiet()

    def __enter__(self) -> "Window":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.folder.cleanup()

    def frames(self) -> list[Frame]:
        return [json.loads(line) for line in self.trace.read_text().split("\n")[:-1]]

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    def wait_for_quiet(self) -> None:
        used = -1.0
        while used != (used := self.cpu_seconds()):
            time.sleep(0.5)

    def peak_mb(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def idle(self, seconds: float = 4) -> tuple[int, float]:
        """Frames drawn, and the percentage of a core used."""
        frames, used = len(self.frames()), self.cpu_seconds()
        time.sleep(seconds)
        return len(self.frames()) - frames, (self.cpu_seconds() - used) / seconds * 100

    def point(self, x: float, y: float) -> None:
        left, top, _, _ = self.frames()[0]["viewport"]
        xdotool("mousemove", round(left + x), round(top + y))

    def fly_ms(self) -> float:
        return self.flight()[0]

    def flight(self) -> tuple[float, float]:
        """Milliseconds from one presented frame to the next while sliding sideways and back, and of work in each."""
        self.point(640, 360)
        first = len(self.frames())
        xdotool("key", "1", "keydown", "d", "sleep", 1, "keyup", "d", "keydown", "a", "sleep", 1, "keyup", "a")
        frames = self.frames()[first + 1:]
        self.wait_for_quiet()
        return (statistics.median(b["t"] - a["t"] for a, b in zip(frames, frames[1:])) * 1e3,
                statistics.median(frame["frame_ms"] for frame in frames))

    def drag_ms(self) -> float:
        """The work of a frame with a prop in the hand. Frames are paced at 60 Hz, so their spacing would hide it."""
        xdotool("key", "4")
        left, top, _, _ = self.frames()[-1]["viewport"]
        for attempt in range(60):
            x, y = 640 + attempt * 3, 420 + attempt * 2
            first = len(self.frames())
            self.point(x, y)
            xdotool("mousedown", 1, "sleep", 0.05, "mousemove_relative", "--", 0, -30, "sleep", 0.5)
            if any(frame["drag"] for frame in self.frames()[first:]):
                break
            xdotool("key", "Escape", "mouseup", 1)
        xdotool(*(word for i in range(180) for word in (
            "mousemove", round(left + x + 60 * math.sin(i / 15)), round(top + y - 110 + 60 * math.cos(i / 15)), "sleep", 0.012)))
        held = [frame["frame_ms"] for frame in self.frames()[first:] if frame["drag"]]
        xdotool("key", "Escape", "mouseup", 1)
        return statistics.median(held)
