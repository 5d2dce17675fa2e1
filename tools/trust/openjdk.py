"""Runs OpenJDK's own tests. One fails only if `java` passes it.

The source, the verdicts and the logs stay in the check's folder, so a run goes on where the last
one stopped.
"""

import hashlib
import json
import shutil
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path

from trust.jtreg import batches, sandbox, source
from trust.jtreg.selection import Test, find_tests
from trust.tools import Failure, Tools

AREAS = (
    *(f"jdk/java/{name}" for name in ("lang", "util", "io", "nio", "math", "text", "security")),
    "hotspot/jtreg/compiler",
    "hotspot/jtreg/runtime",
)
LARGE_BATCH = 400
SMALL_BATCH = 50
PASSED = "passed"
FAILED = "failed"
NOT_COUNTED = "not counted"


class Verdicts:
    """For each test, one of the three outcomes and its reason."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.entries: dict[str, list[str]] = json.loads(file.read_text()) if file.exists() else {}

    def outcome(self, test: Test) -> str | None:
        return self.entries[test.name][0] if test.name in self.entries else None

    def reason(self, test: Test) -> str:
        return self.entries[test.name][1]

    def record(self, test: Test, outcome: str, reason: str = "") -> None:
        self.entries[test.name] = [outcome, reason]
        draft = self.file.with_suffix(".new")
        draft.write_text(json.dumps(self.entries))
        draft.replace(self.file)


@dataclass(frozen=True)
class Runner:
    tools: Tools
    folder: Path
    verdicts: Verdicts
    level: str
    seconds: int
    is_unforeseen: bool
    # Many of HotSpot's tests loop for as long as its optimiser needs to start on them.
    need_optimising: list[Test] = field(default_factory=list)

    def log(self, test: Test, program: str) -> Path:
        return self.folder / "logs" / Path(test.name).with_suffix(f".{program}.txt")

    def run_all(self, tests: list[Test], batch_size: int) -> None:
        # A class of one test can hide one of the JDK from another, so javac gets a second look.
        while tests:
            packed = batches.pack(tests, batch_size)
            refused = [test for batch in packed for test in self.run_batch(batch)]
            if len(refused) == len(tests):
                break
            tests = refused
        for test in tests:
            if not self.verdicts.outcome(test):
                self.verdicts.record(test, NOT_COUNTED, "javac refuses it")

    def run_batch(self, tests: list[Test]) -> list[Test]:
        """Gives the tests that javac refuses."""
        names = " ".join(test.name for test in tests)
        batch = self.folder / "batches" / hashlib.sha256(names.encode()).hexdigest()[:8]
        shutil.rmtree(batch, ignore_errors=True)
        batch.mkdir(parents=True)
        print(f"building {len(tests)} tests in {batch}", flush=True)
        compiled = batches.compile_classes(tests, self.tools, batch)
        refused = [test for test in tests if test not in compiled]
        if not compiled:
            return refused
        app = batch / "app"
        main = batches.LAUNCHER if self.is_unforeseen else batches.MAIN
        try:
            self.tools.jaot(self.level, "-j1", "-o", app, "-cp", batch / "classes", main)
        except Failure as failure:
            print(failure, flush=True)
            if half := len(compiled) // 2:
                return refused + self.run_batch(compiled[:half]) + self.run_batch(compiled[half:])
            self.judge(compiled[0], batch, "jaot refuses it")
            return refused
        for test in compiled:
            log = self.log(test, "jaot")
            self.judge(test, batch, sandbox.execute([app], test, batch, log, self.seconds))
        return refused

    def judge(self, test: Test, batch: Path, failure: str | None) -> None:
        if not failure:
            self.verdicts.record(test, PASSED)
            self.log(test, "jaot").unlink()
        elif failure == sandbox.TOO_SLOW and self.is_unforeseen:
            self.verdicts.record(test, NOT_COUNTED, "too long to interpret")
        elif failure == sandbox.TOO_SLOW and self.level == "-O0":
            self.need_optimising.append(test)
        elif self.verdicts.outcome(test) != FAILED and (excuse := self.run_java(test, batch)):
            self.verdicts.record(test, NOT_COUNTED, f"java: {excuse}")
        else:
            self.verdicts.record(test, FAILED, failure)
            print(f"{test.name}: {failure}", flush=True)

    def run_java(self, test: Test, batch: Path) -> str | None:
        java = self.tools.jdk / "bin/java"
        options = ("-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", batch / "classes")
        log = self.log(test, "java")
        return sandbox.execute([java, *options, batches.MAIN], test, batch, log, self.seconds)


def print_counts(tests: list[Test], verdicts: Verdicts) -> None:
    print(f"\n{'':24}{'tests':>12}{PASSED:>12}{FAILED:>12}{NOT_COUNTED:>12}")
    for area in (*AREAS, ""):
        counts = Counter(verdicts.outcome(test) for test in tests if test.name.startswith(area))
        row = (counts.total(), counts[PASSED], counts[FAILED], counts[NOT_COUNTED])
        if counts:
            print(f"{area or 'all':24}" + "".join(f"{count:12}" for count in row))


def check(prefixes: list[str], failed_again: bool, runner: Runner) -> int:
    """Runs the tests that have no verdict, or those that have failed. Counts the failures."""
    tree = runner.folder / "test"
    if not tree.exists():
        source.fetch(AREAS, tree)
    sandbox.require_access(tree, runner.tools.jdk)
    tests = [test for area in AREAS for test in find_tests(tree, area)]
    if prefixes:
        tests = [test for test in tests if test.name.startswith(tuple(prefixes))]
    if not tests:
        raise Failure(f"no test in {tree} that can run alone starts with {' or '.join(prefixes)}")
    verdicts = runner.verdicts
    due = [test for test in tests if verdicts.outcome(test) == (FAILED if failed_again else None)]
    runner.run_all(due, SMALL_BATCH if failed_again else LARGE_BATCH)
    replace(runner, level="-O2").run_all(runner.need_optimising, SMALL_BATCH)
    failures = [test for test in tests if verdicts.outcome(test) == FAILED]
    print("\nfailed:" if failures else "\nno test failed")
    for test in failures:
        print(f"  {test.name}: {verdicts.reason(test)}")
    print_counts(tests, verdicts)
    return len(failures)
