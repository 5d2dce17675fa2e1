"""Long runs of whole programs."""

from pathlib import Path

from trust.tools import HERE, Tools, run

GUAVA = ":".join(f"/usr/share/java/{name}.jar" for name in ("guava-testlib", "guava", "junit4"))
# How much more the last quarter of a soak may use than the second.
LEVEL = 1.1


def guava(tools: Tools, folder: Path) -> int:
    tools.javac(
        "-Xlint:all,-path,-classfile", "-Werror", "-cp", GUAVA, "-d", folder, HERE / "Suites.java"
    )
    program = ("-cp", f"{folder}:{GUAVA}", "Suites")
    expected = tools.java(*program)
    tools.jaot("-o", folder / "app", *program)
    actual = run(folder / "app")
    print(actual + ("the same as java" if actual == expected else f"but java says:\n{expected}"))
    return int(actual != expected)


def soak(seconds: int, tools: Tools, folder: Path) -> int:
    tools.javac("-Xlint:all", "-Werror", "-d", folder, HERE / "Soak.java")
    tools.jaot("-o", folder / "app", "-cp", folder, "Soak")
    samples = [
        line.split()
        for line in run(folder / "app", str(seconds), timeout=2 * seconds + 60).splitlines()
    ]
    sizes = [int(size) / 1e6 for _, size in samples]
    print(
        f"{samples[-1][0]} tasks in {seconds} s; resident MB:", *(f"{size:.0f}" for size in sizes)
    )
    return int(max(sizes[15:]) > LEVEL * max(sizes[5:10]))
