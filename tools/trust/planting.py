"""Shows that the generated programs can fail: plants a fault in a copy of each of three passes."""

import shutil
from pathlib import Path

from trust import programs
from trust.tools import HERE, Failure, Tools, run

# The file, sound code in it, and what replaces that.
FAULTS = (
    (
        "LoopChecks.cpp",
        "require(index, Condition::Less, length)",
        "require(index, Condition::LessOrEqual, length)",
    ),
    (
        "RedundantChecks.cpp",
        "if (dominators.dominates(*fact.block, *current))",
        "if (fact.instruction->op == Op::ZeroCheck || dominators.dominates(*fact.block, *current))",
    ),
    (
        "Allocations.cpp",
        "return stored ? stored : valueAtStart(",
        "return stored && type != Kind::Long ? stored : valueAtStart(",
    ),
)


def check(seeds: range, tools: Tools, folder: Path) -> int:
    source, faulty = folder / "source", Tools(folder / "source/build", tools.jdk)
    shutil.copytree(
        HERE.parent.parent, source, ignore=shutil.ignore_patterns("build", "build-*", ".git")
    )
    run("cmake", "-S", source, "-B", faulty.build, "-G", "Ninja", f"-DJAOT_JDK={tools.jdk}")
    missed = 0
    for name, sound, unsound in FAULTS:
        path = source / "compiler/opt" / name
        text = path.read_text()
        if text.count(sound) != 1:
            raise Failure(f"{name} no longer has '{sound}'; choose another fault")
        path.write_text(text.replace(sound, unsound))
        run("ninja", "-C", faulty.build)
        is_caught = programs.compare(seeds, faulty, folder / path.stem) > 0
        print(f"the fault in {name} was {'caught' if is_caught else 'missed'}", flush=True)
        missed += not is_caught
        path.write_text(text)
    return missed
