"""The programs of benchmarks/programs.toml: packing, building and running them."""

import shutil
import tempfile
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from bench.measure import Command, Run, measure

ROOT = Path(__file__).resolve().parents[2]
BENCHMARKS = ROOT / "benchmarks"
DEBIAN_JARS = Path("/usr/share/java")


@dataclass(frozen=True)
class Tools:
    jaot: Path
    jdk: Path
    scratch: Path


@dataclass
class Program:
    name: str
    sources: list[Path]
    main: str = "Main"
    folder: Path | None = None
    packages: list[str] = field(default_factory=list)
    jars: list[str] = field(default_factory=list)
    maven: list[str] = field(default_factory=list)
    defines_classes: bool = False
    prepare: str = ""
    round: str = ""
    vm: list[str] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)
    runs: dict[str, list[str]] = field(default_factory=dict)


def single_file(source: Path) -> Program:
    return Program(source.stem, [source], source.stem)


def read_programs() -> tuple[list[Program], list[Program]]:
    """Gives the kernels and the apps."""
    tables = tomllib.loads((BENCHMARKS / "programs.toml").read_text())
    kernels = [
        Program(name, [BENCHMARKS / f"kernels/{name}.java"], name, **settings)
        for name, settings in tables["kernels"].items()
    ]
    apps = []
    for name, settings in tables["apps"].items():
        folder = BENCHMARKS / "apps" / name
        apps.append(Program(name, sorted(folder.glob("src/*.java")), folder=folder, **settings))
    return kernels, apps


def read_group(group: str) -> list[Program]:
    """Gives the small programs or the held-out ones."""
    tables = tomllib.loads((BENCHMARKS / "programs.toml").read_text())
    return [
        Program(name, sorted(BENCHMARKS.glob(f"{group}/{name}/src/*.java")), **settings)
        for name, settings in tables[group].items()
    ]


class Packed:
    """A program's jars and input, in a folder of its own."""

    def __init__(self, program: Program, tools: Tools) -> None:
        self.program = program
        self.tools = tools
        self.work = Path(tempfile.mkdtemp(prefix=program.name, dir=tools.scratch))
        self.class_path = [DEBIAN_JARS / jar for jar in program.jars]
        (self.work / "input").mkdir()
        for artifact in program.maven:
            goal = ["dependency:copy", f"-Dartifact={artifact}", "-DoutputDirectory=lib"]
            measure(["mvn", "--batch-mode", *goal], self.work, JAVA_HOME=tools.jdk)
        self.class_path += sorted(self.work.glob("lib/*.jar"))
        if program.sources:
            self.class_path.insert(0, self.work / "Main.jar")
            self.compile(program.sources)

    def compile(self, sources: list[Path]) -> None:
        classes = self.work / "classes"
        libraries = ":".join(map(str, self.class_path[1:]))
        # Debian's jars name optional others, and annotations that they don't ship.
        warnings = ["-Xlint:all,-path,-classfile", "-Werror"]
        javac: Command = [self.tools.jdk / "bin/javac", "-g", "-proc:none", *warnings]
        measure([*javac, "-d", classes, "-cp", libraries, *sources], self.work)
        if self.program.folder and (self.program.folder / "resources").is_dir():
            shutil.copytree(self.program.folder / "resources", classes, dirs_exist_ok=True)
        jar: Command = [self.tools.jdk / "bin/jar", "cfe", "Main.jar", self.program.main]
        measure([*jar, "-C", classes, "."], self.work)

    def prepare_input(self) -> None:
        if self.program.folder and (self.program.folder / "input").is_dir():
            shutil.copytree(self.program.folder / "input", self.work / "input", dirs_exist_ok=True)
        script: Command = ["sh", "-ec", self.program.prepare]
        measure(script, self.work / "input", JDK=self.tools.jdk, APPS=BENCHMARKS / "apps")

    def arguments(self) -> Command:
        if not self.program.main:
            return ["-jar", self.class_path[0]]
        return ["-cp", ":".join(map(str, self.class_path)), self.program.main]

    def build(self, output: str, *options: str, **variables: str | Path) -> Run:
        command: Command = [self.tools.jaot, "--jdk", self.tools.jdk, *options]
        return measure([*command, "-o", output, *self.arguments()], self.work, **variables)

    def megabytes_of(self, output: str) -> float:
        return (self.work / output).stat().st_size / 1e6

    def java_command(self, *options: str) -> Command:
        return [self.tools.jdk / "bin/java", *self.program.vm, *options, *self.arguments()]

    def built_command(self, output: str) -> Command:
        return [self.work / output, *(f"-J{option}" for option in self.program.vm)]

    def run_java(self, arguments: list[str], *options: str) -> Run:
        return self.run([*self.java_command(*options), *arguments])

    def run_built(self, output: str, arguments: list[str], **variables: Path) -> Run:
        return self.run([*self.built_command(output), *arguments], **variables)

    def copy_input(self, name: str) -> Path:
        folder = self.work / name
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(self.work / "input", folder, symlinks=True)
        return folder

    def run(self, command: Command, **variables: Path) -> Run:
        folder = self.copy_input("run")
        run = measure(command, folder, **variables)
        for pattern in self.program.outputs:
            run.files |= {path: path.read_bytes() for path in folder.glob(pattern)}
        return run
