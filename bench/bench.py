"""Times the editor and its peers in turn, and prints Markdown tables of medians."""
import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from scenes import WIDE, Glb
from window import BUILD, EDITOR, Window

WORK = BUILD / "bench-scenes"
DRAGS = ("grab", "move all")  # they take as long as the hand does


def report_of(*command: object, **environment: str) -> dict[str, Any]:
    """The line of JSON that a timing program prints."""
    done = subprocess.run(list(map(str, command)), env=os.environ | environment, capture_output=True, text=True, timeout=600)
    for line in done.stdout.splitlines():
        if line.startswith("{"):
            return json.loads(line)
    raise RuntimeError(f"{command[0]} reported nothing:\n{done.stderr[-2000:]}")


def command_ms(*arguments: object, allowed: tuple[int, ...] = (0,)) -> float:
    cache = WORK / "cache"
    shutil.rmtree(cache, ignore_errors=True)  # so that fitting colliders is in each timing
    started = time.perf_counter()
    done = subprocess.run([EDITOR, *map(str, arguments)], env=os.environ | {"XDG_CACHE_HOME": str(cache)},
                          capture_output=True, text=True)
    if done.returncode not in allowed:
        raise RuntimeError(f"{arguments} ended with {done.returncode}:\n{done.stdout[-1000:]}{done.stderr}")
    return (time.perf_counter() - started) * 1e3


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 else f"{value:.2g}" if value < 10 else f"{value:.0f}"


def table(rows: list[list[str]]) -> None:
    for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]:
        print("| " + " | ".join(row) + " |")
    print(flush=True)


def reference_scene(reference: Path, kind: str, amount: int) -> Path:
    path = WORK / f"{kind}{amount}.glb"
    if not path.exists():
        subprocess.run([sys.executable, reference / "tools/make_scene.py", kind, str(amount), path], check=True)
    return path


def godot_ms(reference: Path, script: str, scene: Path) -> float:
    godot = shutil.copytree(reference / "peers/godot", WORK / "godot", dirs_exist_ok=True, copy_function=shutil.copyfile)
    return report_of("godot3", "--path", godot, "-s", script, "--video-driver", "GLES2", "--audio-driver", "Dummy",
                     SCENE=str(scene), SHADOWS="0")["frame_ms"]


def peer_round(reference: Path) -> dict[str, float]:
    small, field, large = (reference_scene(reference, "field", count) for count in (1000, 10_000, 50_000))
    pile = reference_scene(reference, "pile", 1000)
    with Window(field) as window:
        frames, cpu = window.idle()
        got = {"launch": window.launch_ms, "idle frames": frames, "idle cpu": cpu, "fly": window.fly_ms(),
               "memory": window.peak_mb(), "drag": window.drag_ms()}
    got["godot"] = godot_ms(reference, "peer.gd", field)
    for name, scene in (("drag small", small), ("drag large", large)):
        with Window(scene) as window:
            got[name] = window.drag_ms()
    blender = report_of("blender", "--factory-startup", "-p", 0, 0, 1600, 900, "-P", reference / "peers/blender_peer.py",
                        "--", field, T0=str(time.time()))
    got["blender launch"] = blender["first_frame_ms"] + blender["import_ms"] + blender["frame_ms"]
    got["blender convert"] = blender["import_ms"] + blender["export_ms"]
    got["blender memory"] = blender["peak_mb"]
    got["convert"] = command_ms("convert", field, "-o", WORK / "out.gltf")
    got["hold"] = report_of(BUILD / "bench-editor", "hold", large)["ms"]
    got["bullet hold"] = report_of(BUILD / "bench-bullet", "hold", large)["ms"]
    got["settle"] = command_ms("settle", pile, "-o", WORK / "out.glb")
    command_ms("check", WORK / "out.glb")
    got["bullet settle"] = report_of(BUILD / "bench-bullet", "settle", pile)["ms"]
    return got


def peers(reference: Path, rounds: int) -> None:
    samples = [peer_round(reference) for _ in range(rounds)]
    median = {key: statistics.median(sample[key] for sample in samples) for key in samples[0]}
    rows = [["Work", "Editor", "Peer", "Ratio", "Target"]]
    for work, ours, peer, theirs, unit, target in [
            ("Frame, flying over 10,000 props", "fly", "Godot", "godot", "ms", 2),
            ("Frame, dragging among them", "drag", "Godot", "godot", "ms", 6),
            ("Physics for 1/60 s, one of 50,000 held", "hold", "Stock Bullet", "bullet hold", "ms", 500),
            ("`settle` a pile of 1,000, passing `check`", "settle", "Stock Bullet", "bullet settle", "ms", 3),
            ("Launch to first frame of 10,000", "launch", "Blender", "blender launch", "ms", 8),
            ("`convert` of 10,000", "convert", "Blender", "blender convert", "ms", 20),
            ("Peak memory with 10,000", "memory", "Blender", "blender memory", "MB", 3)]:
        ratio = median[theirs] / median[ours]
        rows.append([work, f"{figure(median[ours])} {unit}", f"{peer} {figure(median[theirs])} {unit}", f"{ratio:.2f}×" if ratio < 3 else f"{figure(ratio)}×",
                     f"{target}×" + ("" if ratio >= target else ", missed")])
    growth = median["drag large"] / median["drag small"]
    rows.append(["Frame, dragging among 50,000", f"{figure(median['drag large'])} ms",
                 f"Among 1,000: {figure(median['drag small'])} ms", f"{figure(growth)}× as long",
                 "at most 1.5×" + ("" if growth <= 1.5 else ", missed")])
    is_idle = median["idle frames"] == 0 and median["idle cpu"] < 0.5
    rows.append(["Idle", f"{median['idle frames']:.0f} frames, {median['idle cpu']:.1f}% of a core", "", "",
                 "0, under 0.5%" + ("" if is_idle else ", missed")])
    table(rows)


def hall(reference: Path, rounds: int) -> None:
    rows = [["Frame, flying among real props", "Editor", "Godot", "Ratio", "Target", "Editor's work", "Ratio by that"]]
    for count, target in ((100, 1.3), (3000, 2.5), (30_000, 5)):
        scene = WORK / f"hall{count}.glb"
        if not scene.exists():
            subprocess.run([sys.executable, reference / "tools/make_hall.py", str(count), scene], check=True)
        samples = []
        for _ in range(rounds):
            with Window(scene) as window:
                flight = window.flight()
            samples.append((*flight, godot_ms(reference, "hall.gd", scene)))
        ours, work, theirs = map(statistics.median, zip(*samples))
        rows.append([f"`hall {count}`", f"{figure(ours)} ms", f"{figure(theirs)} ms", f"{theirs / ours:.2f}×",
                     f"{target}×" + ("" if theirs / ours >= target else ", missed"), f"{figure(work)} ms", f"{theirs / work:.2f}×"])
    table(rows)


def wide_scenes(reference: Path) -> dict[str, Path]:
    scenes = {f"{count:,} props": reference_scene(reference, "field", count) for count in (10_000, 50_000, 100_000)}
    for name, build in WIDE.items():
        scenes[name] = WORK / f"{build.__name__}.glb"
        if not scenes[name].exists():
            build(glb := Glb())
            glb.save(scenes[name])
    scenes["300 concave"] = WORK / "heap.glb"
    return scenes


def subcommand_round(scene: Path) -> dict[str, float]:
    out = WORK / "out.glb"
    arguments: dict[str, tuple[object, ...]] = {
        "info": (), "convert": ("-o", out), "render": ("-o", WORK / "out.png"), "simulate": ("--seconds", 1, "-o", out),
        "settle": ("-o", out), "check": ()}
    return {f"`{name}`": command_ms(name, scene, *rest, allowed=(0, 1)) for name, rest in arguments.items()}


def wide(reference: Path, rounds: int, only: str) -> None:
    scenes = {name: path for name, path in wide_scenes(reference).items() if only in name}
    titles = ("Window, ms", "Until shown, ms", "Longest block, ms", "Subcommand, ms")
    samples: dict[str, dict[str, dict[str, list[float]]]] = {title: defaultdict(lambda: defaultdict(list)) for title in titles}
    for name, scene in [*scenes.items()] * rounds:
        commands: dict[str, float] = {}
        if scene.name == "heap.glb":
            commands["`scatter`"] = command_ms("scatter", "builtin:crate", "--over", "Crate", "--prop", "builtin:mug",
                                               "--prop", "builtin:bowl", "--size", 0.07, "--count", 300, "--seed", 1,
                                               "-o", scene)
        with Window(scene) as window:
            outside = {"Launch": window.launch_ms, "Frame, flying": window.fly_ms(), "Peak memory, MB": window.peak_mb()}
        actions = report_of(BUILD / "bench-editor", "actions", scene)
        shown = {action.capitalize(): times["done"] for action, times in actions.items() if action not in DRAGS}
        blocked = {action.capitalize(): times["blocked"] for action, times in actions.items()}
        for title, got in zip(titles, (outside, shown, blocked, commands | subcommand_round(scene))):
            for row, value in got.items():
                samples[title][row][name].append(value)
    for title, rows in samples.items():
        table([[title, *scenes]] + [[row] + [figure(statistics.median(cells[name])) if name in cells else "" for name in scenes]
                                    for row, cells in rows.items()])


def edits(reference: Path, rounds: int) -> None:
    counts = (1000, 200_000, 1_000_000)
    scenes = [reference_scene(reference, "field", count) for count in counts]
    runs = [[report_of(BUILD / "bench-editor", "edits", scene) for scene in scenes] for _ in range(rounds)]

    def medians(key: str) -> list[float]:
        return [statistics.median(run[key] for run in of_scene) for of_scene in zip(*runs)]

    rows = [["From key to picture, ms", *(f"{count:,} props" for count in counts), "200,000 to 1,000"]]
    for edit in ("add", "duplicate", "delete", "hide", "scale", "undo"):
        times = medians(edit)
        growth = times[1] / times[0]
        rows.append([edit.capitalize(), *map(figure, times), f"{growth:.2f}×" + ("" if growth <= 2 else ", over 2×")])
    for title, key in (("Longest block", "blocked"), ("Peak memory once open, MB", "open memory"),
                       ("Peak memory with autosave, MB", "memory")):
        rows.append([title, *map(figure, medians(key)), ""])
    table(rows)


def collapse(reference: Path, rounds: int) -> None:
    rows = [["Flying as it collapses, ms", "Median frame", "Longest frame", "Longest block"]]
    for count in (1000, 3000):
        runs = [report_of(BUILD / "bench-editor", "collapse", reference_scene(reference, "pile", count)) for _ in range(rounds)]
        rows.append([f"A pile of {count:,}", *(figure(statistics.median(run[key] for run in runs))
                                               for key in ("median", "longest", "blocked"))])
    table(rows)


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("part", nargs="?", choices=["peers", "hall", "edits", "wide", "collapse"], help="only this part")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", default="", metavar="TEXT", help="only the wide scenes with this in their name")
    parser.add_argument("--reference", type=Path, default=BUILD / "../../shared",
                        help="the folder with tools/make_scene.py and peers/")
    options = parser.parse_args()
    if not (options.reference / "tools/make_scene.py").exists():
        parser.error(f"{options.reference.resolve()} has no tools/make_scene.py; name its folder with --reference")
    WORK.mkdir(exist_ok=True)
    if options.part in (None, "peers"):
        peers(options.reference, options.rounds)
    if options.part in (None, "hall"):
        hall(options.reference, options.rounds)
    if options.part in (None, "edits"):
        edits(options.reference, options.rounds)
    if options.part in (None, "wide"):
        wide(options.reference, options.rounds, options.only)
    if options.part in (None, "collapse"):
        collapse(options.reference, options.rounds)


if __name__ == "__main__":
    main()
