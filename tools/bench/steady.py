"""Time beside a `java` that has warmed up, which is how a service lives."""

import shlex
import subprocess
import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import geometric_mean, median

from bench.measure import Command, print_heading, print_row
from bench.programs import BENCHMARKS, Packed, Program, Tools, read_group, read_programs
from bench.results import Panel, Results

WARM_UP_SECONDS = 8
TURNS = 5
END_OF_ROUND = b"end of the round\n"
SERIES = ["no profile", "with a profile"]
MAIN = """public class Steady {
    public static void main(String[] all) throws Exception {
        if (all[0].equals("once")) {
            run(java.util.Arrays.copyOfRange(all, 1, all.length));
        } else {
            Rounds.repeat(all, Steady::run);
        }
    }

    private static void run(String[] arguments) throws Exception {
        %s
    }
}
"""


def pack(program: Program, tools: Tools) -> Packed:
    main = tools.scratch / "Steady.java"
    main.write_text(MAIN % (program.round or f"{program.main}.main(arguments);"))
    sources = [*program.sources, main, BENCHMARKS / "Rounds.java"]
    packed = Packed(replace(program, sources=sources, main="Steady", outputs=[]), tools)
    packed.prepare_input()
    return packed


class WarmProcess:
    """A program under Rounds.java, which has warmed up and waits for its turn."""

    def __init__(self, command: Command, folder: Path, cleanup: ExitStack) -> None:
        self.output = folder.with_suffix(".out")
        self.process = cleanup.enter_context(
            subprocess.Popen(
                command,
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=cleanup.enter_context(self.output.open("wb")),
                stderr=subprocess.PIPE,
            )
        )
        self.await_round()

    def await_round(self) -> float:
        assert self.process.stderr
        messages = b""
        for line in self.process.stderr:
            if line.startswith(b"steady: "):
                return float(line.split()[1])
            messages += line
        sys.exit(f"bench: {self.process.args!r} failed:\n{messages.decode(errors='replace')}")

    def time_round(self) -> float:
        assert self.process.stdin
        self.process.stdin.write(b"\n")
        self.process.stdin.flush()
        return self.await_round()


def take_turns(packed: Packed, commands: list[Command], turns: int) -> list[list[float]]:
    """Gives the seconds of each command in each turn, so a slow spell falls on all alike."""
    arguments = packed.program.runs["long"]
    with ExitStack() as cleanup:
        processes = [
            WarmProcess([*command, *arguments], packed.copy_input(f"run{index}"), cleanup)
            for index, command in enumerate(commands)
        ]
        seconds = [[each.time_round() for each in processes] for _ in range(turns)]
    if len({each.output.read_bytes().partition(END_OF_ROUND)[0] for each in processes}) > 1:
        sys.exit(f"bench: {packed.program.name} gives something else under java")
    return seconds


def compare(program: Program, tools: Tools) -> list[float]:
    """Gives the ratios to java, without a profile and with one."""
    packed, arguments = pack(program, tools), program.runs["long"]
    packed.build("plain")
    once = ["../guided", *(f"-J{option}" for option in program.vm), "once", *arguments]
    packed.build("guided", "--train", f"cp -R input training && cd training && {shlex.join(once)}")
    warm_up = f"-DwarmUp={WARM_UP_SECONDS}"
    built = [[*packed.built_command(name), f"-J{warm_up}"] for name in ("plain", "guided")]
    turns = take_turns(packed, [packed.java_command(warm_up), *built], TURNS)
    ratios = [median(turn[ours] / turn[0] for turn in turns) for ours in (1, 2)]
    seconds = median(turn[0] for turn in turns)
    print_row(program.name, f"{seconds:.2f} s", *(f"{ratio:.2f}" for ratio in ratios))
    return ratios


def measure_all(kind: str, programs: list[Program], tools: Tools, results: Results) -> Panel:
    print_heading(f"{kind} in the steady state", ["program", "java's round", *SERIES])
    ratios = {program.name: compare(program, tools) for program in programs}
    results.panels.append(Panel(f"{kind}: steady state", SERIES, ratios))
    return results.panels[-1]


def kernels(tools: Tools, results: Results) -> None:
    pairs = measure_all("Kernels", read_programs()[0], tools, results).ratios.values()
    plain, guided = zip(*pairs, strict=True)
    results.add("kernels, steady state", "java", geometric_mean(plain), 0.9)
    results.add("kernels, steady state with a profile", "java", geometric_mean(guided), 0.75)
    harm = max(with_one / without for without, with_one in pairs)
    results.add("kernels, the worst effect of a profile", "no profile", harm, 1.05)


def apps(tools: Tools, results: Results) -> None:
    programs = [program for program in read_programs()[1] if not program.defines_classes]
    plain, guided = zip(*measure_all("Apps", programs, tools, results).ratios.values(), strict=True)
    results.add("apps, steady state", "java", geometric_mean(plain), 1)
    results.add("apps, steady state of the worst", "java", max(plain), 1.5)
    results.add("apps, steady state with a profile", "java", geometric_mean(guided), 0.8)


def held_out(tools: Tools, results: Results) -> None:
    pairs = measure_all("Held-out libraries", read_group("held-out"), tools, results).ratios
    plain, guided = zip(*pairs.values(), strict=True)
    results.add("held-out libraries, steady state", "java", geometric_mean(plain), 1)
    results.add("held-out libraries, with a profile", "java", geometric_mean(guided), 0.8)
