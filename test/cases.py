"""Builds and runs cases: small Java programs that must behave under jaot as they do under java.

An optimised executable takes tens of seconds to build, so the cases of a folder share one. Its main
class is a generated dispatcher, whose first argument names the case. lit uses case_format.py.
"""

import contextlib
import dataclasses
import difflib
import fcntl
import hashlib
import os
import re
import shlex
import shutil
import signal
import subprocess
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

DISPATCHER = "CaseDispatcher"
QUICK_JAVAC = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"]
# These levels are -O0 with a value of JAOT_INTERPRET.
INTERPRETED_LEVELS = {"-interpreted": "own", "-mixed": "50,1"}
SHARED_INPUTS = Path(__file__).parent / "Inputs"


class Failure(Exception):
    """Says why a case fails."""


@dataclasses.dataclass(frozen=True)
class Tools:
    jaot: Path
    jdk: Path
    environment: Mapping[str, str]
    # Tells one run of the tests from the next.
    run_id: str


@dataclasses.dataclass
class Case:
    source: Path
    arguments: list[str] = dataclasses.field(default_factory=list)
    options: list[str] = dataclasses.field(default_factory=list)
    environment: dict[str, str] = dataclasses.field(default_factory=dict)
    requires: list[str] = dataclasses.field(default_factory=list)
    status: int = 0
    compares_stderr: bool = False
    # This only ends a hang. A case should take about a second, even on a loaded machine.
    seconds: int = 120
    has_checks: bool = False
    # Each is one more comparison, with these variables and options added.
    variants: list[list[str]] = dataclasses.field(default_factory=list)
    # A case with RUN lines does its own checking, and lit reads its directives.
    is_script: bool = False


def read_case(source: Path) -> Case:
    text = source.read_text(encoding="utf-8")
    if not re.match(r"// (?![A-Z-]+:)\S", text):
        raise Failure(f"{source}: the first line must be a // comment that says what it shows")
    if re.search(r"^// RUN:", text, re.MULTILINE):
        return Case(source, is_script=True)
    case = Case(source)
    for name, value in re.findall(r"^[ \t]*// ([A-Z][A-Z-]+):(.*)$", text, re.MULTILINE):
        try:
            apply_directive(case, name, value.strip())
        except ValueError as error:
            raise Failure(f"{source}: bad directive '{name}:{value}': {error}") from None
    return case


def apply_directive(case: Case, name: str, value: str) -> None:
    if name == "ARGS":
        case.arguments += shlex.split(value)
    elif name == "OPTIONS":
        case.options += shlex.split(value)
    elif name == "ENV":
        for word in shlex.split(value):
            variable, text = word.split("=", 1)
            case.environment[variable] = text
    elif name == "ALSO":
        case.variants.append(shlex.split(value))
        for word in case.variants[-1]:
            if not word.startswith("-") and "=" not in word:
                raise ValueError(f"'{word}' is neither an option nor a variable")
    elif name == "REQUIRES":
        case.requires += [each.strip() for each in value.split(",")]
    elif name == "STATUS":
        case.status = int(value)
    elif name == "TIMEOUT":
        case.seconds = int(value)
    elif (name, value) == ("STDERR", "same"):
        case.compares_stderr = True
    elif name.partition("-")[0] == "CHECK":
        case.has_checks = True
    else:
        raise ValueError("there is no such directive")


def variant_of(case: Case, words: Sequence[str]) -> Case:
    options = [each for each in words if each.startswith("-")]
    variables = dict(each.split("=", 1) for each in words if each not in options)
    return dataclasses.replace(
        case, options=[*case.options, *options], environment={**case.environment, **variables}
    )


def dispatcher_source(cases: Iterable[Path]) -> str:
    # The labels end in .java since jaot keeps a class for reflection if a string names it.
    branches = "".join(
        f'            case "{each.name}" -> {each.stem}::main;\n' for each in sorted(cases)
    )
    return f"""\
public class {DISPATCHER} {{
    interface Main {{
        void run(String[] arguments) throws Throwable;
    }}

    public static void main(String[] words) throws Throwable {{
        Main main = switch (words[0]) {{
{branches}\
            default -> throw new IllegalArgumentException(words[0]);
        }};
        String[] arguments = new String[words.length - 1];
        System.arraycopy(words, 1, arguments, 0, arguments.length);
        main.run(arguments);
    }}
}}
"""


def files_under(folder: Path) -> list[Path]:
    return sorted(each for each in folder.rglob("*") if each.is_file())


def digest_of(words: Iterable[object], files: Iterable[Path]) -> str:
    """Files count by their size and time, as they do for ninja."""
    states = [(each, each.stat().st_size, each.stat().st_mtime_ns) for each in files]
    return hashlib.sha256(repr([*words, *states]).encode()).hexdigest()


def remove_folder(folder: Path) -> None:
    if folder.exists():
        # A case may leave folders that even their owner can't read.
        subprocess.run(["chmod", "-R", "u+rwX", folder], check=True)
        shutil.rmtree(folder)


@dataclasses.dataclass(frozen=True)
class Program:
    """The classes and executables of some cases of one folder, which lit's workers share."""

    tools: Tools
    sources: Sequence[Path]
    build_options: Sequence[str]
    output: Path

    @property
    def classes(self) -> Path:
        return self.output / "classes"

    @property
    def libraries(self) -> Path:
        return self.output / "lib"

    def executable(self, level: str) -> Path:
        return self.output / f"cases{level}"

    def runtime_options(self) -> list[str]:
        return [f"-Djava.library.path={self.libraries}"] if self.libraries.exists() else []

    def launcher(self, level: str, options: Sequence[str] = ()) -> list[str]:
        """The command for the executable, up to the name of a case."""
        words = [f"-J{each}" for each in [*self.runtime_options(), *options]]
        return [str(self.executable(level)), *words]

    def java_arguments(self, options: Sequence[str] = ()) -> list[str]:
        """The same for java, without the command itself."""
        return [*self.runtime_options(), *options, "-cp", str(self.classes), DISPATCHER]

    def build(self, levels: Sequence[str]) -> None:
        self.output.mkdir(parents=True, exist_ok=True)
        inputs = self.sources[0].parent / "Inputs"
        helpers = [*files_under(inputs), *sorted(SHARED_INPUTS.glob("*.java"))]
        jdk = self.tools.jdk / "lib/modules"
        classes = digest_of([], [*self.sources, *helpers, jdk, Path(__file__)])
        self._make(self.classes, classes, lambda: self._compile(inputs), wait=True)

        support = files_under(self.tools.jaot.parent.parent / "lib/jaot")
        digest = digest_of([classes, *self.build_options], [self.tools.jaot, *support])

        def make(level: str, wait: bool) -> bool:
            return self._make(self.executable(level), digest, lambda: self._link(level), wait)

        # A worker that finds another at one level builds the next, before it waits.
        for level in [each for each in levels if not make(each, wait=False)]:
            make(level, wait=True)

    def _make(self, product: Path, digest: str, action: Callable[[], None], wait: bool) -> bool:
        """Brings the product up to date. Returns false if it would have to wait, and may not."""
        stamp = product.with_suffix(".stamp")
        with product.with_suffix(".lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
            except BlockingIOError:
                return False
            state = stamp.read_text(encoding="utf-8") if stamp.exists() else ""
            if state == digest and product.exists():
                return True
            # The other cases of this run fail without another build.
            failed = f"{digest} failed in {self.tools.run_id}\n"
            if state.startswith(failed):
                raise Failure(f"the build has failed for another case; its error is in {stamp}")
            stamp.unlink(missing_ok=True)
            try:
                action()
            except Failure as failure:
                stamp.write_text(f"{failed}{failure}", encoding="utf-8")
                raise
            stamp.write_text(digest, encoding="utf-8")
            return True

    def _compile(self, inputs: Path) -> None:
        remove_folder(self.classes)
        if (inputs / "resources").is_dir():
            shutil.copytree(inputs / "resources", self.classes)
        self._compile_libraries(inputs)
        self._generate_classes(inputs)
        dispatcher = self.output / f"{DISPATCHER}.java"
        dispatcher.write_text(dispatcher_source(self.sources), encoding="utf-8")
        paths = ["-cp", str(self.classes), "-sourcepath", f"{inputs}:{SHARED_INPUTS}"]
        self._javac(self.classes, *paths, dispatcher, *self.sources)

    def _compile_libraries(self, inputs: Path) -> None:
        """Makes libNAME.so of each NAME.c."""
        remove_folder(self.libraries)
        headers = self.tools.jdk / "include"
        clang = ["clang", "-O2", "-shared", "-fPIC", f"-I{headers}", f"-I{headers}/linux"]
        for source in sorted(inputs.glob("*.c")):
            self.libraries.mkdir(exist_ok=True)
            self._call(*clang, "-o", self.libraries / f"lib{source.stem}.so", source)

    def _generate_classes(self, inputs: Path) -> None:
        """Runs each program of generators/, which writes classes that javac would not."""
        compiled = self.output / "generators"
        if sources := sorted(inputs.glob("generators/*.java")):
            self._javac(compiled, "-sourcepath", inputs, *sources)
        for source in sources:
            self.classes.mkdir(exist_ok=True)
            self._call(self.tools.jdk / "bin/java", "-cp", compiled, source.stem, self.classes)

    def _javac(self, output: Path, *arguments: str | Path) -> None:
        self._call(self.tools.jdk / "bin/javac", *QUICK_JAVAC, "-d", output, *arguments)

    def _link(self, level: str) -> None:
        jaot = [str(self.tools.jaot), level]
        if level in INTERPRETED_LEVELS:
            jaot = ["env", f"JAOT_INTERPRET={INTERPRETED_LEVELS[level]}", jaot[0], "-O0"]
        options = ["--time-report", *self.build_options, "-o", str(self.executable(level))]
        report = self._call(*jaot, *options, "-cp", self.classes, DISPATCHER)
        self.executable(level).with_suffix(".report").write_text(report, encoding="utf-8")

    def _call(self, *command: str | Path) -> str:
        done = subprocess.run(
            command,
            cwd=self.output,
            env=self.tools.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="backslashreplace",
        )
        if done.returncode != 0:
            line = shlex.join(map(str, command))
            raise Failure(f"the build ended with status {done.returncode}: {line}\n{done.stdout}")
        return done.stdout


@dataclasses.dataclass(frozen=True)
class Outcome:
    name: str
    command: str
    status: int
    stdout: bytes
    stderr: bytes

    def failure(self, reason: str) -> Failure:
        stderr = self.stderr.decode(errors="backslashreplace")
        return Failure(f"{self.name}: {reason}\ncommand: {self.command}\nstderr:\n{stderr}")


def run(case: Case, name: str, launcher: Sequence[str], tools: Tools, scratch: Path) -> Outcome:
    # Every run has the same folder, so a case may print absolute paths.
    folder = scratch / "run"
    remove_folder(folder)
    folder.mkdir(parents=True)
    command = [*launcher, case.source.name, *case.arguments]
    stdout, stderr = scratch / f"{name}.stdout", scratch / f"{name}.stderr"
    # These are files since a pipe would stay open for as long as any child of the case lives.
    with stdout.open("wb") as out, stderr.open("wb") as err:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env={**tools.environment, **case.environment},
            stdin=subprocess.DEVNULL,
            stdout=out,
            stderr=err,
            start_new_session=True,
        )
    timed_out = False
    try:
        process.wait(case.seconds)
    except subprocess.TimeoutExpired:
        timed_out = True
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
    variables = [f"{key}={value}" for key, value in case.environment.items()]
    line = shlex.join(["env", "-C", str(folder), *variables, *command])
    outcome = Outcome(name, line, process.wait(), stdout.read_bytes(), stderr.read_bytes())
    if timed_out:
        raise outcome.failure(f"still ran after {case.seconds} s; its output is in {stdout}")
    return outcome


def difference(expected: bytes, actual: bytes, name: str) -> str:
    old, new = (each.decode(errors="backslashreplace").split("\n") for each in (expected, actual))
    return "\n".join(difflib.unified_diff(old, new, "java", name, lineterm=""))


def run_java(case: Case, program: Program, scratch: Path) -> Outcome:
    """Gets the expected outcome, and makes sure that it shows something."""
    tools = program.tools
    java = [str(tools.jdk / "bin/java"), *program.java_arguments(case.options)]
    outcome = run(case, "java", java, tools, scratch)
    if outcome.status != case.status:
        raise outcome.failure(f"the status is {outcome.status}, and the case expects {case.status}")
    if not outcome.stdout and not (case.compares_stderr and outcome.stderr):
        raise outcome.failure("the case prints nothing, so there is nothing to compare")
    if case.has_checks:
        checked = subprocess.run(
            ["FileCheck", case.source],
            input=outcome.stdout + (outcome.stderr if case.compares_stderr else b""),
            env=tools.environment,
            capture_output=True,
        )
        if checked.returncode != 0:
            raise outcome.failure("FileCheck fails\n" + checked.stderr.decode(errors="replace"))
    return outcome


def check(case: Case, program: Program, levels: Sequence[str], scratch: Path) -> None:
    """Raises a Failure unless the executable of each level does what java does."""
    program.build(levels)
    for words in [[], *case.variants]:
        compare(variant_of(case, words), program, levels, scratch)
    remove_folder(scratch / "run")


def methods_run(case: Case, program: Program, scratch: Path) -> set[str]:
    """The methods that the case calls, from the profiles of an instrumented program."""
    program.build(["-O0"])
    profiles = scratch / "profiles"
    profiles.mkdir(parents=True, exist_ok=True)
    for number, words in enumerate([[], *case.variants]):
        variant = variant_of(case, [*words, f"JAOT_PROFILE={profiles / str(number)}"])
        run(variant, "jaot", program.launcher("-O0", variant.options), program.tools, scratch)
    called = re.compile(r'^{"name":"([^"]+)","shape":"\w+","calls":[1-9]', re.MULTILINE)
    methods = {name for each in profiles.iterdir() for name in called.findall(each.read_text())}
    remove_folder(scratch)
    return methods


def compare(case: Case, program: Program, levels: Sequence[str], scratch: Path) -> None:
    expected = run_java(case, program, scratch)
    for level in levels:
        launcher = program.launcher(level, case.options)
        actual = run(case, f"jaot{level}", launcher, program.tools, scratch)
        faults = []
        if actual.status != expected.status:
            faults.append(f"the status is {actual.status}, and java's is {expected.status}")
        if actual.stdout != expected.stdout:
            faults.append("stdout differs\n" + difference(expected.stdout, actual.stdout, "jaot"))
        if case.compares_stderr and actual.stderr != expected.stderr:
            faults.append("stderr differs\n" + difference(expected.stderr, actual.stderr, "jaot"))
        if faults:
            raise actual.failure("\n".join(faults))
