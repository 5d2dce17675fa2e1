"""The collector's time, pauses and need of room, and the cost of the write barrier."""

import re
import subprocess
from collections.abc import Callable
from functools import partial
from statistics import geometric_mean, median

from bench.measure import Command, compare, print_heading, print_row
from bench.programs import BENCHMARKS, Packed, Program, Tools, read_programs, single_file
from bench.results import Results
from bench.running import ROUNDS, RUN_COLUMNS, beside_java

# What these allocate fits in the heap's first size, so they can run without barriers.
QUIET_KERNELS = ("ArrayLoops", "AstInterpreter", "FloatKernels")


def time_loads(packed: Packed, loads: list[str], goal: float, results: Results) -> None:
    for load in loads:
        [run] = beside_java(packed, ["app"], load.split())
        label = f"{packed.program.name} {load}"
        print_row(label, *run.cells())
        results.add(f"{label}, time", "java", run.time_ratio, goal)


def median_pause(packed: Packed) -> float:
    """In milliseconds, over the collections after the heap has reached its largest."""
    log = packed.run_built("app", ["-verbose:gc", "map", "1000", "4000"]).output.decode()
    pauses = [(int(kept), float(time)) for kept, time in re.findall(r"->(\d+)M\S+ (\S+)ms", log)]
    most = max(kept for kept, _ in pauses)
    return median(time for kept, time in pauses if kept >= 0.9 * most)


def least_heap(command_for: Callable[[str], Command]) -> int:
    """In megabytes, for a load that keeps about 50."""
    fails, passes = 32, 1024
    while passes - fails > 2:
        middle = (fails + passes) // 2
        done = subprocess.run(command_for(f"-Xmx{middle}m"), capture_output=True, check=False)
        fails, passes = (fails, middle) if done.returncode == 0 else (middle, passes)
    return passes


def least_heaps(packed: Packed, results: Results) -> None:
    print_heading("The least -Xmx", ["load", "jaot", "java"])

    def command(start: Command, end: Command, limit: str) -> Command:
        return [*start, limit, *end, "50"]

    for mode in ("strings", "pages", "grow", "append"):
        java: Command = [packed.tools.jdk / "bin/java"]
        ours = least_heap(partial(command, [packed.work / "app"], [mode]))
        theirs = least_heap(partial(command, java, [*packed.arguments(), mode]))
        print_row(f"GcLoad {mode} 50", f"{ours} MB", f"{theirs} MB")
        results.add(f"GcLoad {mode} 50, the least -Xmx", "java", ours / theirs, 1.4)


def barrier_cost(kernels: list[Program], tools: Tools, results: Results) -> None:
    print_heading("Write barriers", ["kernel", "time, of that without them"])
    ratios = []
    for program in kernels:
        packed = Packed(program, tools)
        packed.build("app")
        packed.build("bare", JAOT_OMIT_BARRIERS="1")
        arguments = ["-Xms1g", *program.runs["long"]]
        bare, usual = (partial(packed.run_built, each, arguments) for each in ("bare", "app"))
        [run] = compare(program.name, bare, [usual], ROUNDS)
        print_row(program.name, f"{run.time_ratio:.2f}")
        ratios.append(run.time_ratio)
    label = "kernels that hardly allocate, time"
    results.add(label, "the same without barriers", geometric_mean(ratios), 1.03)


def loads(tools: Tools, results: Results) -> None:
    kernels = {program.name: program for program in read_programs()[0]}
    heaps, threads = (single_file(BENCHMARKS / f"{name}.java") for name in ("GcLoad", "Contention"))
    heaps.vm = ["-Xmx5g"]
    packs = [Packed(program, tools) for program in (heaps, threads, kernels["BinaryTrees"])]
    for packed in packs:
        packed.build("app")
    print_heading("The collector", ["load", *RUN_COLUMNS])
    time_loads(packs[0], ["map 100 4000", "map 1000 4000", "list 1000 4000"], 1, results)
    time_loads(packs[1], ["alloc64", "idle1000", "medium8", "weak"], 1.3, results)
    time_loads(packs[2], [" ".join(kernels["BinaryTrees"].runs["long"])], 1.2, results)
    results.add("the median pause with 1 GB live", "", median_pause(packs[0]), 20, "ms")
    least_heaps(packs[0], results)
    barrier_cost([kernels[name] for name in QUIET_KERNELS], tools, results)
