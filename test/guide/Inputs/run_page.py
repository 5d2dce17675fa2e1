"""Runs the sessions that a page of the manual shows, and checks their output.

usage: run_page.py PAGE.md

It reads two kinds of fenced block, in order, and works in the current folder.

```java file=Main.java      is written to that file.
```console                  has commands after "$ ", each followed by what it prints.
```console fails            is the same, but its last command must fail. All others must succeed.

One shell runs all commands, so `cd` and `export` last. Standard error counts as output. A line of
"..." stands for any lines, and "..." within a line for any text.
"""

import re
import shlex
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

BLOCK = re.compile(r"^```(\w+) ?([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
ELLIPSIS = "..."
# The size of a build changes a little with each update of the JDK and of jaot. A page has to be
# edited only when it has become misleading.
FIGURE = re.compile(r"(\d[\d,]*(?:\.\d+)?)(?= (?:classes|methods|MB)\b)")
FIGURE_TOLERANCE = 0.2
# Follows the output of each command, with its exit status. No command prints this character.
END_OF_OUTPUT = "\x1e"


@dataclass
class Step:
    command: str
    expected: list[str] = field(default_factory=list)
    fails: bool = False


def read_session(text: str) -> list[Step]:
    steps: list[Step] = []
    for line in text.splitlines():
        if line.startswith("$ "):
            steps.append(Step(line.removeprefix("$ ")))
        else:
            steps[-1].expected.append(line)
    return steps


def read_page(page: Path) -> list[Step]:
    steps: list[Step] = []
    for language, attribute, text in BLOCK.findall(page.read_text()):
        if attribute.startswith("file="):
            name = attribute.removeprefix("file=")
            steps.append(Step(f"printf %s {shlex.quote(text)} > {shlex.quote(name)}"))
        elif language == "console":
            steps += read_session(text)
            steps[-1].fails = attribute == "fails"
    return steps


def line_matches(expected: str, actual: str) -> bool:
    parts = FIGURE.split(expected)
    texts = [re.escape(text).replace(re.escape(ELLIPSIS), ".*") for text in parts[::2]]
    match = re.fullmatch(r"([\d,.]+)".join(texts), actual)
    return match is not None and all(
        abs(float(found.replace(",", "")) / float(shown.replace(",", "")) - 1) <= FIGURE_TOLERANCE
        for shown, found in zip(parts[1::2], match.groups(), strict=True)
    )


def lines_match(expected: list[str], actual: list[str]) -> bool:
    if not expected:
        return not actual
    if expected[0].strip() == ELLIPSIS:
        return any(lines_match(expected[1:], actual[skip:]) for skip in range(len(actual) + 1))
    return (
        bool(actual)
        and line_matches(expected[0], actual[0])
        and lines_match(expected[1:], actual[1:])
    )


def run(steps: list[Step]) -> list[tuple[str, int]]:
    """Gives the output and the exit status of each step."""
    report = f"printf '{END_OF_OUTPUT}%d{END_OF_OUTPUT}' $?"
    script = "".join(f"{step.command}\n{report}\n" for step in steps)
    shell = subprocess.run(
        ["bash", "-o", "pipefail", "-c", script],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=True,
    )
    parts = shell.stdout.split(END_OF_OUTPUT)[:-1]
    return list(zip(parts[::2], map(int, parts[1::2]), strict=True))


def main() -> int:
    page = Path(sys.argv[1])
    steps = read_page(page)
    if not any(step.expected for step in steps):
        print(f"{page}: it shows no output to check")
        return 1
    faults = 0
    for step, (output, status) in zip(steps, run(steps), strict=True):
        if (status != 0) != step.fails or not lines_match(step.expected, output.splitlines()):
            faults += 1
            print(f"{page}: $ {step.command}")
            print(f"--- should {'fail' if step.fails else 'succeed'}, and print:")
            print(*step.expected, sep="\n")
            print(f"--- exited with {status}, and printed:\n{output}")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
