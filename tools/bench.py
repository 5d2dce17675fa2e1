"""Measures programs built by jaot beside `java`, in one run, and prints Markdown tables."""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HELLO = ROOT / "examples/hello/Hello.java"
SCALE = ROOT / "tools/benchmarks/Scale.java"
# Each runs at this size and at ten times it.
USUAL_SIZES = {"threads": 200, "virtual-threads": 10_000, "sockets": 500, "live-heap": 500_000}


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: bytes


@dataclass
class Program:
    native: list[str]
    java: list[str]
    summary: str


def measure(command: list[str]) -> Run:
    # GNU time, because a child forked from here would inherit this script's peak memory.
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], capture_output=True, check=False)
    seconds = time.perf_counter() - start
    if done.returncode != 0:
        sys.exit(f"bench: {' '.join(command)} failed:\n{done.stderr.decode()}")
    return Run(seconds, int(done.stderr.split()[-1]) / 1024, done.stdout)


def build(source: Path, jaot: Path, jdk: Path, work: Path) -> Program:
    subprocess.run([jdk / "bin/javac", "-d", work, source], check=True)
    program = ["-cp", str(work), source.stem]
    binary = work / source.stem
    built = subprocess.run(
        [str(jaot), "--jdk", str(jdk), "-o", str(binary), *program],
        check=True,
        capture_output=True,
        text=True,
    )
    summary = built.stderr.splitlines()[-1].rpartition(": ")[2]
    return Program([str(binary)], [str(jdk / "bin/java"), *program], summary)


def compare(label: str, program: Program, arguments: list[str], repeats: int) -> None:
    pairs = [
        (measure(program.native + arguments), measure(program.java + arguments))
        for _ in range(repeats)
    ]
    if any(ours.output != theirs.output for ours, theirs in pairs):
        sys.exit(f"bench: {label} prints something else under java")
    seconds = statistics.median(ours.seconds for ours, _ in pairs)
    megabytes = statistics.median(ours.megabytes for ours, _ in pairs)
    time_ratio = statistics.median(ours.seconds / theirs.seconds for ours, theirs in pairs)
    memory_ratio = statistics.median(ours.megabytes / theirs.megabytes for ours, theirs in pairs)
    cells = f"{seconds:.3f} s | {time_ratio:.2f} | {megabytes:.0f} MB | {memory_ratio:.2f}"
    print(f"| {label} | {cells} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jaot", type=Path, required=True)
    parser.add_argument("--jdk", type=Path, required=True)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as work:
        hello = build(HELLO, options.jaot, options.jdk, Path(work))
        scale = build(SCALE, options.jaot, options.jdk, Path(work))
        print(f"Hello world: {hello.summary}\n")
        print("| program | time | of java's | peak memory | of java's |\n|---|---|---|---|---|")
        compare("hello world", hello, [], repeats=51)
        for workload, usual in USUAL_SIZES.items():
            for size in (usual, 10 * usual):
                compare(f"{workload}, {size:,}", scale, [workload, str(size)], repeats=5)


if __name__ == "__main__":
    main()
