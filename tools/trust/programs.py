"""Compares java, -O0, the optimised build and the interpreter on generated programs."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from trust.generator.program import Program, write_main
from trust.tools import HERE, QUICK_START, Failure, Tools, run

# In a larger program, jaot would optimise less of the code.
BATCH = 50


def differences_in(seeds: range, tools: Tools, folder: Path, on_arm: bool = False) -> list[str]:
    """The folder stays if there are any."""
    folder.mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        (folder / f"P{seed}.java").write_text(Program(seed).write(), encoding="utf-8")
    (folder / "Main.java").write_text(write_main(seeds))
    classes = folder / "classes"
    tools.javac("-nowarn", "-g", "-d", classes, HERE / "generator/Run.java", *folder.glob("*.java"))
    expected = tools.java(*QUICK_START, "-cp", classes, "Main").splitlines()
    found = []
    target = ["--target=aarch64-linux-gnu"] if on_arm else []
    emulator = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"] if on_arm else []
    half = {"JAOT_INTERPRET": f"50,{seeds[0]}"}
    stress = {"JAOT_GC_STRESS": "200"}
    # One with no level runs the executable of the one before it.
    for name, level, variables in (
        ("-O0", "-O0", None),
        ("-O2", "-O2", None),
        ("-O2 under stress", None, stress),
        ("half interpreted", "-O0", half),
        ("half interpreted under stress", None, stress),
    ):
        try:
            if level:
                app = folder / name
                tools.jaot(
                    level, *target, "-j1", "-o", app, "-cp", classes, "Main", variables=variables
                )
            actual = run(*emulator, app, variables=variables, timeout=300).splitlines()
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


def compare(seeds: range, tools: Tools, folder: Path, on_arm: bool = False) -> int:
    batches = [seeds[start : start + BATCH] for start in range(0, len(seeds), BATCH)]
    count = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for found in pool.map(
            lambda batch: differences_in(batch, tools, folder / str(batch[0]), on_arm), batches
        ):
            count += len(found)
            for line in found:
                print(line, flush=True)
    print(f"{len(seeds)} programs, {count} differences")
    return count
