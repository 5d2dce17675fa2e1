"""Time beside a `java` that has warmed up, which is how a service lives."""

import re
import shlex
import sys
from dataclasses import replace
from statistics import geometric_mean

from bench.measure import Run, print_heading, print_row
from bench.programs import BENCHMARKS, Packed, Program, Tools, read_group, read_programs
from bench.results import Panel, Results

WARM_UP_SECONDS = 8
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


def seconds_of(run: Run) -> float:
    return float(re.findall(r"^steady: (.+)$", run.messages, re.M)[-1])


def compare(program: Program, tools: Tools) -> list[float]:
    """Gives the ratios to java, without a profile and with one."""
    packed, arguments = pack(program, tools), program.runs["long"]
    packed.build("plain")
    once = ["../guided", *(f"-J{option}" for option in program.vm), "once", *arguments]
    packed.build("guided", "--train", f"cp -R input training && cd training && {shlex.join(once)}")
    warm_up = f"-DwarmUp={WARM_UP_SECONDS}"
    java = packed.run_java(arguments, warm_up)
    runs = [packed.run_built(built, [f"-J{warm_up}", *arguments]) for built in ("plain", "guided")]
    if len({run.output.partition(END_OF_ROUND)[0] for run in (java, *runs)}) > 1:
        sys.exit(f"bench: {program.name} gives something else under java")
    ratios = [seconds_of(run) / seconds_of(java) for run in runs]
    rounds = str(java.output.count(END_OF_ROUND))
    print_row(program.name, rounds, f"{seconds_of(java):.2f} s", *(f"{x:.2f}" for x in ratios))
    return ratios


def measure_all(kind: str, programs: list[Program], tools: Tools, results: Results) -> Panel:
    print_heading(f"{kind} in the steady state", ["program", "java's rounds", "a round", *SERIES])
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
