"""Runs a command, and takes its time and peak memory."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

Command = list[str | Path]


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: bytes
    messages: str
    files: dict[Path, bytes] = field(default_factory=dict)


@dataclass
class Comparison:
    """Medians: our own figures, and their ratios to the peer's run next to each."""

    seconds: float
    megabytes: float
    time_ratio: float
    memory_ratio: float

    def cells(self) -> list[str]:
        return [
            f"{self.seconds:.3f} s",
            f"{self.time_ratio:.2f}",
            f"{self.megabytes:.0f} MB",
            f"{self.memory_ratio:.2f}",
        ]


def measure(command: Command, folder: Path, **variables: str | Path) -> Run:
    # GNU time, because a child forked from here would inherit this script's peak memory.
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    start = time.perf_counter()
    done = subprocess.run(
        ["/usr/bin/time", "-f", "\n%M", *command],
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
    )
    seconds = time.perf_counter() - start
    messages, _, kilobytes = done.stderr.decode(errors="replace").rstrip().rpartition("\n")
    if done.returncode != 0:
        sys.exit(f"bench: {' '.join(map(str, command))} failed:\n{messages}")
    return Run(seconds, int(kilobytes) / 1024, done.stdout, messages)


def time_briefly(executable: Path) -> float:
    """With no other process in between, for a program that takes about a millisecond."""
    quiet = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    environment = dict(os.environ)
    start = time.perf_counter()
    child = os.posix_spawn(executable, (executable,), environment, file_actions=quiet)
    _, status = os.waitpid(child, 0)
    seconds = time.perf_counter() - start
    if status != 0:
        sys.exit(f"bench: {executable} failed")
    return seconds


def compare(
    label: str, peer: Callable[[], Run], subjects: list[Callable[[], Run]], rounds: int
) -> list[Comparison]:
    """Runs all in turn, so that a slow spell of the machine falls on each alike."""
    pairs: list[list[tuple[Run, Run]]] = [[] for _ in subjects]
    for _ in range(rounds):
        theirs = peer()
        for subject, own_pairs in zip(subjects, pairs, strict=True):
            ours = subject()
            if (ours.output, ours.files) != (theirs.output, theirs.files):
                sys.exit(f"bench: {label} gives something else under java")
            own_pairs.append((ours, theirs))
    return [
        Comparison(
            statistics.median(ours.seconds for ours, _ in each),
            statistics.median(ours.megabytes for ours, _ in each),
            statistics.median(ours.seconds / theirs.seconds for ours, theirs in each),
            statistics.median(ours.megabytes / theirs.megabytes for ours, theirs in each),
        )
        for each in pairs
    ]


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def print_heading(title: str, columns: Iterable[str]) -> None:
    columns = list(columns)
    print(f"\n## {title}\n")
    print_row(*columns)
    print("|" + "---|" * len(columns))
