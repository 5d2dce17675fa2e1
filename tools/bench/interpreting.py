"""What an open build costs: the interpreter's speed, and how little of it programs need."""

import re
import sys
from functools import partial
from statistics import geometric_mean, median

from bench.measure import compare, print_heading, print_row
from bench.programs import Packed, Tools, read_programs
from bench.results import Results
from bench.running import ROUNDS, beside_java, build_app


def kernels(tools: Tools, results: Results) -> None:
    print_heading("Kernels in open builds", ["kernel", "interpreted, of -Xint", "open, of closed"])
    ratios = []
    for program in read_programs()[0]:
        packed = Packed(program, tools)
        packed.build("interpreted", JAOT_INTERPRET="own")
        packed.build("open", "--reflect=all")
        packed.build("closed")
        short, long = program.runs["short"], program.runs["long"]
        [interpreted] = compare(
            program.name,
            partial(packed.run_java, short, "-Xint"),
            [partial(packed.run_built, "interpreted", short)],
            ROUNDS,
        )
        [opened] = compare(
            program.name,
            partial(packed.run_built, "closed", long),
            [partial(packed.run_built, "open", long)],
            ROUNDS,
        )
        ratios.append((interpreted.time_ratio, opened.time_ratio))
        print_row(program.name, *(f"{each:.2f}" for each in ratios[-1]))
    interpreted_ratios, open_ratios = zip(*ratios, strict=True)
    results.add("kernels, interpreted", "java -Xint", geometric_mean(interpreted_ratios), 1)
    results.add("kernels, built open", "built closed", geometric_mean(open_ratios), 1.1)


def interpreted_percentage(packed: Packed) -> float:
    arguments = ["-J-Djaot.profileInterpreter", *packed.program.runs["long"]]
    found = re.search(r"^jaot: ([\d.]+)% of", packed.run_built("app", arguments).messages, re.M)
    if not found:
        sys.exit(f"bench: {packed.program.name} gave no profile of the interpreter")
    return float(found[1])


def apps(tools: Tools, results: Results) -> None:
    print_heading("Apps in open builds", ["app", "short run, of java's", "long run, interpreted"])
    shares, times = [], []
    for program in read_programs()[1]:
        packed, build = build_app(program.name, tools)
        if "open build" not in build.messages:
            continue
        [run] = beside_java(packed, ["app"], program.runs["short"])
        share = median(interpreted_percentage(packed) for _ in range(ROUNDS))
        print_row(program.name, f"{run.time_ratio:.2f}", f"{share:.1f}%")
        if program.defines_classes:
            results.add(f"{program.name}, time of a short run", "java", run.time_ratio, 0.5)
        else:
            shares.append(share)
            times.append(run.time_ratio)
    results.add("open apps, time in the interpreter, the worst", "", max(shares), 2, "%")
    results.add("open apps, time of short runs", "java", geometric_mean(times), 0.12)
