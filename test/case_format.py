"""The tests' format for lit: a .java file is a case (see cases.py), and any other a script."""

import dataclasses
import math
import shlex
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cases
import lit.cl_arguments  # type: ignore[import-not-found]
import lit.formats  # type: ignore[import-not-found]
import lit.Test  # type: ignore[import-not-found]
import lit.TestRunner  # type: ignore[import-not-found]


def cases_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.java"))


class CasesAndScripts(lit.formats.ShTest):  # type: ignore[misc]
    def __init__(self, parameters: dict[str, str]) -> None:
        super().__init__()
        self.run_id = uuid.uuid4().hex
        self.is_quick = "quick" in parameters
        if self.is_quick:
            self.levels = ["-" + (parameters["quick"] or "O0")]
        else:
            self.levels = ["-O2"] if "stress" in parameters else ["-O2", "-O0"]
        self.has_usual_levels = not self.is_quick and "stress" not in parameters
        # With this, the cases are not compared. Each leaves a list of the methods that it runs.
        self.lists_methods = "methods" in parameters
        # lit does not tell a format which tests it will run.
        options = lit.cl_arguments.parse_args()
        self.filter, self.filter_out = options.filter, options.filter_out
        self.selected: dict[Path, list[Path]] = {}

    def getTestsForPath(self, *arguments: Any) -> Iterator[Any]:
        for test in super().getTestsForPath(*arguments):
            source, name = Path(test.getSourcePath()), test.getFullName()
            is_selected = self.filter.search(name) and not self.filter_out.search(name)
            if source.suffix == ".java" and is_selected:
                neighbours = self.selected.setdefault(source.parent, [])
                # lit starts with the tests that took longest. So one case of each folder builds
                # at the start, and the others come last, when they need not wait for it.
                test.previous_elapsed = 0 if neighbours else math.inf
                neighbours.append(source)
            yield test

    def execute(self, test: Any, lit_config: Any) -> Any:
        source = Path(test.getSourcePath())
        if source.suffix != ".java":
            return super().execute(test, lit_config)
        if test.config.unsupported:
            return lit.Test.Result(lit.Test.UNSUPPORTED, "its folder is unsupported")
        output = Path(test.getExecPath()).parent / "Output"
        try:
            case = cases.read_case(source)
            test.requires += case.requires
            if missing := test.getMissingRequiredFeatures():
                return lit.Test.Result(lit.Test.UNSUPPORTED, f"it requires {', '.join(missing)}")
            program = self.program_of(source.parent, test.config, output)
            if self.lists_methods:
                return self.list_methods(case, program, output)
            if case.is_script:
                return self.run_script(test, lit_config, program)
            more = test.config.interpreted_levels if self.has_usual_levels else []
            cases.check(case, program, self.levels + more, output / source.name)
        except cases.Failure as failure:
            return lit.Test.Result(lit.Test.FAIL, str(failure))
        return lit.Test.Result(lit.Test.PASS)

    def list_methods(self, case: cases.Case, program: cases.Program, output: Path) -> Any:
        if case.is_script:
            return lit.Test.Result(lit.Test.UNSUPPORTED, "it has commands of its own")
        options = [*program.build_options, "--pgo-instrument"]
        instrumented = dataclasses.replace(program, build_options=options)
        methods = cases.methods_run(case, instrumented, output / case.source.name)
        (output / f"{case.source.stem}.methods").write_text("".join(f"{m}\n" for m in methods))
        return lit.Test.Result(lit.Test.PASS)

    def run_script(self, test: Any, lit_config: Any, program: cases.Program) -> Any:
        """Runs a case's RUN lines once for each level, in an empty folder."""
        program.build(self.levels)
        name = Path(test.getSourcePath()).name
        for level in self.levels:
            # The runtime's options go between %app and %case, and between %java and %main.
            substitutions = [
                (r"%app\b", shlex.join(program.launcher(level))),
                (r"%case\b", name),
                (r"%main\b", shlex.join([*program.java_arguments(), name])),
            ]
            result = lit.TestRunner.executeShTest(
                test, lit_config, False, substitutions, ["rm -rf %t && mkdir %t && cd %t"]
            )
            if result.code != lit.Test.PASS:
                break
        return result

    def program_of(self, folder: Path, config: Any, output: Path) -> cases.Program:
        jaot = Path(config.jaot_bin_dir) / "jaot"
        return cases.Program(
            cases.Tools(jaot, Path(config.jdk_home), config.environment, self.run_id),
            sorted(set(self.selected[folder])) if self.is_quick else cases_in(folder),
            config.case_build_options,
            output / ("quick-cases" if self.is_quick else "cases"),
        )
