"""Runs clang-tidy on the given sources, those of one folder as one unit.

Nearly all of its time goes into Qt's headers, so this is several times quicker than file by file. In return, a name
in an unnamed namespace must be unique within its folder.
"""
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUILD = Path("build").resolve()
COMMANDS: dict[str, str] = {
    entry["file"]: entry["command"] for entry in json.loads((BUILD / "compile_commands.json").read_text())}


def tidy(sources: list[Path]) -> bool:
    options = dict.fromkeys(option for source in sources
                            for option in re.findall(r" (-I\S+|-D\S+|-isystem \S+|-std=\S+)", COMMANDS[str(source)]))
    unit = BUILD / "lint" / f"{sources[0].parent.parent.name}-{sources[0].parent.name}.cpp"
    unit.parent.mkdir(exist_ok=True)
    unit.write_text("".join(f'#define main main{index}\n#include "{source}" // NOLINT\n#undef main\n'
                            for index, source in enumerate(sources)))
    done = subprocess.run(["clang-tidy", "--quiet", "--config-file=.clang-tidy", unit, "--", "-fPIC",
                           *shlex.split(" ".join(options))], capture_output=True, text=True)
    print(done.stdout + (done.stderr if done.returncode else ""), end="", flush=True)
    return done.returncode == 0


def main() -> int:
    folders: dict[Path, list[Path]] = defaultdict(list)
    for source in map(Path.resolve, map(Path, sys.argv[1:])):
        if source.suffix == ".cpp":
            folders[source.parent].append(source)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all([*pool.map(tidy, folders.values())]) else 1


if __name__ == "__main__":
    sys.exit(main())
