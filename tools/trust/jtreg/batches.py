"""Puts many tests into one executable, since most of a build is the JDK's code."""

import re
import subprocess
from pathlib import Path

from trust.jtreg.selection import Test
from trust.tools import QUICK_START, Failure, Tools

MAIN = "JtregDispatcher"
# As under jtreg, a test ends when its main method does, and fails if any thread throws.
DISPATCHER = """public class JtregDispatcher {
  public static void main(String[] all) throws Throwable {
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {
      thrown.printStackTrace();
      Runtime.getRuntime().halt(1);
    });
    String[] arguments = java.util.Arrays.copyOfRange(all, 1, all.length);
    switch (all[0]) {
%s
      default -> throw new IllegalArgumentException(all[0]);
    }
    System.exit(0);
  }
}
"""
LAUNCHER = "launcher.Unforeseen"
# jaot cannot tell what this runs, so it compiles no test, and none of the JDK for a test's sake.
LAUNCHER_SOURCE = """package launcher;

public class Unforeseen {
  public static void main(String[] all) throws Throwable {
    Class<?> dispatcher = Class.forName(String.join("", "Jtreg", "Dispatcher"));
    dispatcher.getMethod("main", String[].class).invoke(null, (Object) all);
  }
}
"""


def pack(tests: list[Test], size: int) -> list[list[Test]]:
    """No batch declares a class twice."""
    batches: list[tuple[list[Test], set[str]]] = []
    for test in tests:
        for members, classes in batches:
            if len(members) < size and classes.isdisjoint(test.classes):
                members.append(test)
                classes.update(test.classes)
                break
        else:
            batches.append(([test], set(test.classes)))
    return [members for members, _ in batches]


def compile_classes(tests: list[Test], tools: Tools, folder: Path) -> list[Test]:
    """Gives the tests that javac accepts, which are then in `classes` with their dispatcher."""
    dispatcher = folder / f"{MAIN}.java"
    launcher = folder / "Unforeseen.java"
    launcher.write_text(LAUNCHER_SOURCE, encoding="utf-8")
    while tests:
        cases = [f'      case "{test.main}" -> {test.main}.main(arguments);' for test in tests]
        dispatcher.write_text(DISPATCHER % "\n".join(cases), encoding="utf-8")
        javac = subprocess.run(
            [
                tools.jdk / "bin/javac",
                *(f"-J{each}" for each in QUICK_START),
                *("-nowarn", "-Xmaxerrs", "99999", "-XDshould-stop.ifError=FLOW"),
                *("-encoding", "UTF-8", "-d", folder / "classes", dispatcher, launcher),
                *(test.source for test in tests),
            ],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if javac.returncode == 0:
            break
        refused = set(re.findall(r"^(.+):\d+: error", javac.stderr, re.M))
        accepted = [
            test
            for test, case in zip(tests, cases, strict=True)
            if str(test.source) not in refused and case not in javac.stderr
        ]
        if accepted == tests:
            raise Failure(f"javac fails in {folder}:\n{javac.stderr[:3000]}")
        tests = accepted
    return tests
