"""The time and memory that built programs take."""

from functools import cache, partial
from statistics import geometric_mean, median

from bench.measure import Comparison, Run, compare, measure, print_heading, print_row, time_briefly
from bench.programs import BENCHMARKS, ROOT, Packed, Tools, read_programs, single_file
from bench.results import Panel, Results

HELLO = single_file(ROOT / "examples/hello/Hello.java")
ROUNDS = 3
RUN_COLUMNS = ["time", "of java's", "peak memory", "of java's"]
# Scale.java runs each at this size and at ten times it.
USUAL_SIZES = {"threads": 200, "virtual-threads": 10_000, "sockets": 500, "live-heap": 500_000}


def beside_java(packed: Packed, outputs: list[str], arguments: list[str]) -> list[Comparison]:
    return compare(
        packed.program.name,
        partial(packed.run_java, arguments),
        [partial(packed.run_built, output, arguments) for output in outputs],
        ROUNDS,
    )


def hello(tools: Tools, results: Results) -> None:
    packed = Packed(HELLO, tools)
    packed.build("app")
    measure(["clang-22", "-O2", "-o", "c", BENCHMARKS / "hello.c"], packed.work)
    ratio = median(
        time_briefly(packed.work / "app") / time_briefly(packed.work / "c") for _ in range(2000)
    )
    [run] = beside_java(packed, ["app"], [])
    print_heading("Hello world", RUN_COLUMNS)
    print_row(*run.cells())
    results.add("hello world, time", "the same in C", ratio, 2)
    results.add("hello world, size", "", packed.megabytes_of("app"), 2, "MB")
    results.add("hello world, peak memory", "", run.megabytes, 6, "MB")


def kernels(tools: Tools, results: Results) -> None:
    print_heading("Kernels", ["kernel", *RUN_COLUMNS, "time with a profile, of java's"])
    panel = Panel("Kernels: time", ["no profile", "with a profile"])
    for program in read_programs()[0]:
        packed = Packed(program, tools)
        arguments, profile = program.runs["long"], packed.work / "profile"
        packed.build("plain")
        packed.build("counting", "--pgo-instrument")
        packed.run_built("counting", arguments, JAOT_PROFILE=profile)
        packed.build("guided", f"--pgo={profile}")
        plain, guided = beside_java(packed, ["plain", "guided"], arguments)
        print_row(program.name, *plain.cells(), f"{guided.time_ratio:.2f}")
        panel.ratios[program.name] = [plain.time_ratio, guided.time_ratio]
    plain_ratios, guided_ratios = zip(*panel.ratios.values(), strict=True)
    results.add("kernels, time", "java", geometric_mean(plain_ratios), 1)
    results.add("kernels, time of the worst", "java", max(plain_ratios), 2)
    results.add("kernels, time with a profile", "java", geometric_mean(guided_ratios), 0.85)
    results.panels.append(panel)


@cache
def build_app(name: str, tools: Tools) -> tuple[Packed, Run]:
    """Two sections run the apps, and each takes a minute to build."""
    packed = Packed(next(app for app in read_programs()[1] if app.name == name), tools)
    packed.prepare_input()
    return packed, packed.build("app")


def apps(tools: Tools, results: Results) -> None:
    lengths = ["short", "long"]
    print_heading("Apps", ["app", "size", "run", *RUN_COLUMNS])
    times = Panel("Apps: time", [f"{length} run" for length in lengths])
    memories = Panel("Apps: peak memory", times.series)
    for program in read_programs()[1]:
        if program.defines_classes:
            continue
        packed, _ = build_app(program.name, tools)
        size = f"{packed.megabytes_of('app'):.0f} MB"
        for length in lengths:
            [run] = beside_java(packed, ["app"], program.runs[length])
            print_row(program.name, size, length, *run.cells())
            times.ratios.setdefault(program.name, []).append(run.time_ratio)
            memories.ratios.setdefault(program.name, []).append(run.memory_ratio)
    short, long = zip(*times.ratios.values(), strict=True)
    memory = geometric_mean(ratio for both in memories.ratios.values() for ratio in both)
    results.add("apps, time of long runs", "java", geometric_mean(long), 0.6)
    results.add("apps, time of short runs", "java", geometric_mean(short), 0.1)
    results.add("apps, peak memory", "java", memory, 0.35)
    results.panels += [times, memories]


def load(tools: Tools, results: Results) -> None:
    packed = Packed(single_file(BENCHMARKS / "Scale.java"), tools)
    packed.build("app")
    print_heading("Many threads, connections and objects", ["held at once", *RUN_COLUMNS])
    for workload, usual in USUAL_SIZES.items():
        for size in (usual, 10 * usual):
            [run] = beside_java(packed, ["app"], [workload, str(size)])
            print_row(f"{workload}, {size:,}", *run.cells())
