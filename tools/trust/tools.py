"""Runs jaot and the JDK's tools."""

import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC")
HERE = Path(__file__).parent


class Failure(Exception):
    pass


def run(
    *command: str | Path, variables: dict[str, str] | None = None, timeout: float = 3600
) -> str:
    """Gives the standard output."""
    environment = {**os.environ, **(variables or {})}
    done = subprocess.run(
        command,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=environment,
        timeout=timeout,
    )
    if done.returncode != 0:
        raise Failure(
            f"{command[0]} ended with {done.returncode}:\n{done.stdout[-500:]}{done.stderr[:3000]}"
        )
    return done.stdout


@dataclass(frozen=True)
class Tools:
    build: Path
    jdk: Path

    def jaot(self, *arguments: str | Path, variables: dict[str, str] | None = None) -> str:
        options: list[str | Path] = ["--jdk", self.jdk, "-q", "--no-cache"]
        return run(self.build / "bin/jaot", *options, *arguments, variables=variables)

    def java(self, *arguments: str | Path) -> str:
        return run(self.jdk / "bin/java", *arguments)

    def javac(self, *arguments: str | Path) -> str:
        return run(
            self.jdk / "bin/javac",
            *(f"-J{each}" for each in QUICK_START),
            "-encoding",
            "UTF-8",
            *arguments,
        )
