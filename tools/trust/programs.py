"""Compares java, -O0 and the optimised build on generated programs."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from trust.generator.program import Program, write_main
from trust.tools import HERE, QUICK_START, Failure, Tools, run

# In a larger program, jaot would optimise less of the code.
BATCH = 50


def differences_in(seeds: range, tools: Tools, folder: Path) -> list[str]:
    """The folder stays if there are any."""
    folder.mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        (folder / f"P{seed}.java").write_text(Program(seed).write(), encoding="utf-8")
    (folder / "Main.java").write_text(write_main(seeds))
    classes = folder / "classes"
    tools.javac("-nowarn", "-g", "-d", classes, HERE / "generator/Run.java", *folder.glob("*.java"))
    expected = tools.java(*QUICK_START, "-cp", classes, "Main").splitlines()
    found = []
    for level, stress in (("-O0", None), ("-O2", None), ("-O2", {"JAOT_GC_STRESS": "200"})):
        name = level + (" under stress" if stress else "")
        try:
            if not stress:
                tools.jaot(level, "-j1", "-o", folder / f"app{level}", "-cp", classes, "Main")
            actual = run(folder / f"app{level}", variables=stress, timeout=300).splitlines()
        except Failure as failure:
            found.append(f"{folder}: {name}: {failure}")
            break
        found += [
            f"{folder}: {name}: seed {line.split()[0]} differs"
            for line in expected
            if line not in actual
        ]
    if not found:
        shutil.rmtree(folder)
    return found


def compare(seeds: range, tools: Tools, folder: Path) -> int:
    batches = [seeds[start : start + BATCH] for start in range(0, len(seeds), BATCH)]
    count = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for found in pool.map(
            lambda batch: differences_in(batch, tools, folder / str(batch[0])), batches
        ):
            count += len(found)
            for line in found:
                print(line, flush=True)
    print(f"{len(seeds)} programs, {count} differences")
    return count
