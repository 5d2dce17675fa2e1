"""A service with 300 MB of cache, under load from wrk."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from bench.measure import Command, measure, print_heading, print_row
from bench.programs import Packed, Tools
from bench.results import Results
from bench.running import ROUNDS
from bench.services import free_port, pack_service, serving

PRODUCTS = 800_000
SECONDS = 15
MILLISECONDS = {"us": 0.001, "ms": 1, "s": 1000}
# Nearly each request loads a product that is not in the cache, which then drops another.
REPLACING = """
request = function()
  return wrk.format("GET", "/products/" .. math.random(1000000000))
end
"""


@dataclass
class Load:
    requests_a_second: float
    percentile_99: float


def apply_load(port: int, path: str, seconds: int, *options: str | Path) -> Load:
    wrk: Command = ["wrk", "-t1", "-c32", f"-d{seconds}s", "--latency", "--timeout", "5s"]
    report = measure([*wrk, *options, f"http://127.0.0.1:{port}{path}"], Path.cwd()).output.decode()
    rate = re.search(r"Requests/sec:\s+([\d.]+)", report)
    latency = re.search(r"99%\s+([\d.]+)(\w+)", report)
    if not rate or not latency or "Non-2xx" in report or "errors" in report:
        sys.exit(f"bench: the ledger failed under load:\n{report}")
    return Load(float(rate[1]), float(latency[1]) * MILLISECONDS[latency[2]])


def megabytes_of(process: int, field: str) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition(f"{field}:")[2].split()[0]) / 1024


def build_ledger(tools: Tools) -> Packed:
    packed = pack_service("javalin-ledger", "ledger-1.jar", tools)
    packed.build("plain")
    return packed


def command_for(packed: Packed, port: int, name: str) -> Command:
    """Takes "java", or the name of an executable."""
    options = ["-Xmx1g", f"-Dproducts={PRODUCTS}", f"-Dport={port}"]
    if name == "java":
        return [packed.tools.jdk / "bin/java", *options, *packed.arguments()]
    return [packed.work / name, *(f"-J{option}" for option in options)]


def build_with_profile(packed: Packed) -> None:
    profile, port = packed.work / "ledger.profile", free_port()
    packed.build("counting", "-O0", f"--pgo-instrument={profile}")
    with serving(command_for(packed, port, "counting"), port, "/health"):
        apply_load(port, "/featured", SECONDS)
    packed.build("guided", f"--pgo={profile}")


def throughput(tools: Tools, results: Results) -> None:
    packed = build_ledger(tools)
    build_with_profile(packed)
    print_heading("The ledger", ["under", "requests a second", "99th percentile", "peak memory"])

    def run(name: str) -> tuple[float, float, float]:
        port = free_port()
        with serving(command_for(packed, port, name), port, "/health") as process:
            apply_load(port, "/featured", SECONDS)
            load = apply_load(port, "/featured", SECONDS)
            rate, latency = load.requests_a_second, load.percentile_99
            peak = megabytes_of(process, "VmHWM")
        print_row(name, f"{rate:.0f}", f"{latency:.1f} ms", f"{peak:.0f} MB")
        return rate, latency, peak

    rounds = [(run("plain"), run("java"), run("guided")) for _ in range(ROUNDS)]
    rate, latency, peak = (median(ours[i] / java[i] for ours, java, _ in rounds) for i in range(3))
    guided_rate = median(guided[0] / java[0] for _, java, guided in rounds)
    results.add_floor("the ledger, requests a second", "java", rate, 1)
    results.add_floor("the ledger, requests a second with a profile", "java", guided_rate, 1.2)
    results.add("the ledger, 99th percentile", "java", latency, 1)
    results.add("the ledger, peak memory", "java", peak, 0.85)


def soak(tools: Tools, minutes: int) -> None:
    """Fails if the peak of the last quarter is more than 1.1 times that of the second."""
    packed = build_ledger(tools)
    script = packed.work / "replacing.lua"
    script.write_text(REPLACING)
    print_heading("The ledger's soak", ["requests a second", "99th percentile", "resident"])
    samples, resident, port = 20, [], free_port()
    with serving(command_for(packed, port, "plain"), port, "/health") as process:
        for _ in range(samples):
            load = apply_load(port, "/", 60 * minutes // samples, "--script", script)
            resident.append(megabytes_of(process, "VmRSS"))
            rate, latency = load.requests_a_second, load.percentile_99
            print_row(f"{rate:.0f}", f"{latency:.1f} ms", f"{resident[-1]:.0f} MB")
    if max(resident[3 * samples // 4 :]) > 1.1 * max(resident[samples // 4 : samples // 2]):
        sys.exit("bench: the ledger's memory grows")
