import argparse
import tempfile
from pathlib import Path

from bench import building, chart, collector, interpreting, ledger, running, sizes, steady
from bench.programs import Packed, Tools, read_group, read_programs
from bench.results import Results

SECTIONS = {
    "hello": running.hello,
    "kernels": running.kernels,
    "apps": running.apps,
    "steady-kernels": steady.kernels,
    "steady-apps": steady.apps,
    "held-out": steady.held_out,
    "builds": building.builds,
    "sizes": sizes.programs,
    "service": sizes.service,
    "load": running.load,
    "collector": collector.loads,
    "ledger": ledger.throughput,
    "open-kernels": interpreting.kernels,
    "open-apps": interpreting.apps,
}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="tools/dev bench", description="Measures jaot beside its peers, and prints Markdown."
    )
    parser.add_argument("sections", nargs="*", help=f"of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--soak", type=int, metavar="MINUTES", help="only soak the ledger")
    parser.add_argument("--chart", type=Path, help="draw the kernels and apps in this SVG file")
    parser.add_argument("--jaot", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--jdk", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--packages", action="store_true", help="list what the apps need")
    parser.add_argument("--lint", action="store_true", help="only run javac on the programs")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"no section is called {', '.join(sorted(unknown))}")
    options.sections = options.sections or list(SECTIONS)
    if options.chart and not any(name.endswith(("kernels", "apps")) for name in options.sections):
        parser.error("--chart needs a section of kernels or apps")
    return options


def main() -> None:
    options = parse_options()
    kernels, apps = read_programs()
    everything = kernels + apps + read_group("small")
    compiled = [program for program in everything if program.sources and not program.maven]
    if options.packages:
        programs = compiled if options.lint else apps
        packages = [package for program in programs for package in program.packages]
        print(*packages, *([] if options.lint else ["wrk"]), sep="\n")
        return
    with tempfile.TemporaryDirectory() as scratch:
        tools = Tools(options.jaot.absolute(), options.jdk, Path(scratch))
        if options.lint:
            for program in compiled:
                Packed(program, tools)
            return
        if options.soak:
            ledger.soak(tools, options.soak)
            return
        results = Results()
        for name in options.sections:
            SECTIONS[name](tools, results)
    results.print_summary()
    if options.chart:
        options.chart.write_text(chart.draw(results.panels))


main()
