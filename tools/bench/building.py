"""The time and memory that jaot itself takes."""

import re
import sys
import zipfile
from pathlib import Path
from statistics import median

from bench.measure import Command, Run, measure, print_heading, print_row
from bench.programs import Packed, Program, Tools, read_programs
from bench.results import Results
from bench.running import HELLO

PEER = "javac Hello.java"
COLUMNS = ["build", "methods", "time", "peak memory", "size"]
# One number in the main method of apps/jackson.
EDIT = ("hash * 31", "hash * 37")
USUAL_CLASS_COUNT = 300

GENERATED_CLASS = """
final class Part{n} implements Part {{
    private final int[] counts = new int[{size}];
    private final java.util.List<String> notes = new java.util.ArrayList<>();

    @Override
    public long work(int depth) {{
        for (int i = 0; i < counts.length; i++) counts[i] += i * depth + {n};
        return depth <= 0 ? counts[1] : new Part{left}().work(depth - 1) + next(depth).work(0);
    }}

    @Override
    public Part next(int choice) {{
        return choice % 3 == 0 ? new Part{right}() : this;
    }}

    @Override
    public String describe(String text) {{
        try {{
            notes.add("part {n}: " + Integer.parseInt(text));
        }} catch (NumberFormatException e) {{
            notes.add(text.trim());
        }}
        return String.join(", ", notes);
    }}
}}
"""
GENERATED_MAIN = """
interface Part {
    long work(int depth);
    Part next(int choice);
    String describe(String text);
}

public class Main {
    public static void main(String[] args) {
        Part part = new Part0().next(args.length);
        System.out.println(part.describe(Long.toString(part.work(args.length))));
    }
}
"""


def app_named(name: str) -> Program:
    return next(program for program in read_programs()[1] if program.name == name)


def build(label: str, packed: Packed, *options: str, cache: str | None = None) -> Run:
    """The cache is empty, unless an earlier build has named it."""
    folder = packed.work / "caches" / (cache or label)
    run = packed.build("app", *options, XDG_CACHE_HOME=folder)
    size = packed.megabytes_of("app")
    methods = f"{methods_in(run):,}"
    print_row(label, methods, f"{run.seconds:.1f} s", f"{run.megabytes:.0f} MB", f"{size:.1f} MB")
    return run


def methods_in(run: Run) -> int:
    return int(re.findall(r"([\d,]+) methods,", run.messages)[-1].replace(",", ""))


def time_javac(tools: Tools) -> float:
    javac: Command = [tools.jdk / "bin/javac", "-d", tools.scratch / "peer", HELLO.sources[0]]
    return median(measure(javac, tools.scratch).seconds for _ in range(5))


def shade(jars: list[Path], joined: Path) -> None:
    """As Maven's shade plugin does: the first entry of each name wins."""
    with zipfile.ZipFile(joined, "w", zipfile.ZIP_DEFLATED) as out:
        written = set()
        for jar in jars:
            with zipfile.ZipFile(jar) as source:
                for name in source.namelist():
                    if name not in written and not name.endswith("module-info.class"):
                        written.add(name)
                        out.writestr(name, source.read(name))


def beside_javac(tools: Tools, results: Results) -> None:
    for label, program, goals in [
        ("hello world", HELLO, (12, 3)),
        ("javac", app_named("javac"), (150, 30)),
    ]:
        packed = Packed(program, tools)
        peer = time_javac(tools)
        optimised = build(label, packed)
        quick = build(f"{label}, -O0", packed, "-O0")
        results.add(f"{label}, build", PEER, optimised.seconds / peer, goals[0])
        results.add(f"{label}, build with -O0", PEER, quick.seconds / peer, goals[1])
    results.add("javac, build's peak memory", "", optimised.megabytes, 2048, "MB")


def edit_one_method(packed: Packed) -> None:
    [source] = packed.program.sources
    if EDIT[0] not in source.read_text():
        sys.exit(f"bench: {source} no longer has '{EDIT[0]}'")
    edited = packed.work / source.name
    edited.write_text(source.read_text().replace(*EDIT))
    packed.compile([edited])


def shaded(tools: Tools, results: Results) -> None:
    packed = Packed(app_named("jackson"), tools)
    separate = build("jackson", packed)
    separate_size = packed.megabytes_of("app")
    shade(packed.class_path, packed.work / "shaded.jar")
    packed.class_path = [packed.work / "shaded.jar"]
    joined = build("jackson, shaded", packed)
    size_ratio = packed.megabytes_of("app") / separate_size
    results.add("jackson shaded, build", "separate jars", joined.seconds / separate.seconds, 1.1)
    results.add("jackson shaded, size", "separate jars", size_ratio, 1.1)


def generate(count: int, tools: Tools) -> Program:
    """Classes that make each other, in a tree."""
    source = tools.scratch / f"source{count}/Main.java"
    source.parent.mkdir()
    parts = (
        GENERATED_CLASS.format(
            n=n, size=2 + n % 30, left=(2 * n + 1) % count, right=(2 * n + 2) % count
        )
        for n in range(count)
    )
    source.write_text(GENERATED_MAIN + "".join(parts))
    return Program(f"generated{count}", [source])


def growth(tools: Tools, results: Results) -> None:
    # What a single class costs is the library's share.
    base, usual, large = (
        build(f"generated classes: {count:,}", Packed(generate(count, tools), tools))
        for count in (1, USUAL_CLASS_COUNT, 10 * USUAL_CLASS_COUNT)
    )
    time_ratio = (large.seconds - base.seconds) / (usual.seconds - base.seconds)
    memory_ratio = (large.megabytes - base.megabytes) / (usual.megabytes - base.megabytes)
    results.add("ten times the classes, added build time", "a tenth of them", time_ratio, 12)
    results.add("ten times the classes, added memory", "a tenth of them", memory_ratio, 12)


def builds(tools: Tools, results: Results) -> None:
    print_heading("Builds", COLUMNS)
    beside_javac(tools, results)
    shaded(tools, results)
    growth(tools, results)
