import argparse
import shutil
import sys
from pathlib import Path

from trust import fuzzing, loader, openjdk, planting, programs, suites, verifier
from trust.tools import Failure, Tools


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="tools/dev trust",
        description="Hunts for faults in jaot. See docs/internals/testing.md.",
    )
    parser.add_argument("--build", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--jdk", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, help=argparse.SUPPRESS)
    checks = parser.add_subparsers(dest="check", required=True)
    for name, count, text in (
        ("programs", 20_000, "compare java, -O0 and -O2 on generated programs"),
        ("planted", 200, "show that they catch faults planted in three passes"),
    ):
        check = checks.add_parser(name, help=text)
        check.add_argument("--seed", type=int, default=0, help="that of the first program")
        check.add_argument("--count", type=int, default=count)
        if name == "programs":
            check.add_argument("--arm", action="store_true", help="build for ARM, and run in qemu")
    for name, text in (
        ("verifier", "compare the compiler's verifier with the JVM's"),
        ("loader", "compare the class loader of a compiled program with the JVM's"),
    ):
        check = checks.add_parser(name, help=text)
        check.add_argument("jars", nargs="*", type=Path, help="by default, all in /usr/share/java")
        check.add_argument(
            "--damaged", type=int, default=200, help="how many jars of each kind to make"
        )
    checks.add_parser("guava", help="run Guava's suites for the JDK's collections")
    check = checks.add_parser("openjdk", help="run OpenJDK's own tests; goes on where it stopped")
    check.add_argument("prefixes", nargs="*", help="of the tests' paths, as in jdk/java/util/zip")
    check.add_argument("--failed", action="store_true", help="run again those that have failed")
    check.add_argument("--unforeseen", action="store_true", help="hide the tests from the analysis")
    check.add_argument("--level", choices=("0", "s", "2"), default="0", help="as in jaot's -O0")
    check.add_argument("--seconds", type=int, default=10, help="of processor time, for each test")
    checks.add_parser("soak", help="watch the memory of a long run").add_argument(
        "--seconds", type=int, default=600
    )
    checks.add_parser("fuzz", help="fuzz the parsers").add_argument(
        "--seconds", type=int, default=120, help="for each"
    )
    return parser.parse_args()


def count_faults(options: argparse.Namespace, folder: Path) -> int:
    tools = Tools(options.build.absolute(), options.jdk)
    match options.check:
        case "programs":
            return programs.compare(
                range(options.seed, options.seed + options.count), tools, folder, options.arm
            )
        case "planted":
            return planting.check(range(options.seed, options.seed + options.count), tools, folder)
        case "verifier" | "loader":
            jars = options.jars or sorted(
                {path.resolve() for path in Path("/usr/share/java").glob("*.jar") if path.exists()}
            )
            compare = verifier.compare if options.check == "verifier" else loader.compare
            return compare(jars, options.damaged, tools, folder)
        case "guava":
            return suites.guava(tools, folder)
        case "openjdk":
            name = "verdicts-unforeseen.json" if options.unforeseen else "verdicts.json"
            verdicts, level = openjdk.Verdicts(folder / name), f"-O{options.level}"
            runner = openjdk.Runner(
                tools, folder, verdicts, level, options.seconds, options.unforeseen
            )
            return openjdk.check(options.prefixes, options.failed, runner)
        case "soak":
            return suites.soak(options.seconds, tools, folder)
        case _:
            return fuzzing.fuzz(options.seconds, tools, folder)


def main() -> None:
    options = parse_options()
    folder = ((options.folder or options.build / "trust") / options.check).absolute()
    resumes = options.check == "openjdk"
    if not resumes:
        shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        if faults := count_faults(options, folder):
            sys.exit(f"trust: {faults} faults; the files are in {folder}")
    except Failure as failure:
        sys.exit(f"trust: {failure}")
    if not resumes:
        shutil.rmtree(folder)


main()
