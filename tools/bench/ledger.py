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
    packed.build("app")
    return packed


def command_for(packed: Packed, port: int, under_java: bool) -> Command:
    options = ["-Xmx1g", f"-Dproducts={PRODUCTS}", f"-Dport={port}"]
    if under_java:
        return [packed.tools.jdk / "bin/java", *options, *packed.arguments()]
    return [packed.work / "app", *(f"-J{option}" for option in options)]


def throughput(tools: Tools, results: Results) -> None:
    packed = build_ledger(tools)
    print_heading("The ledger", ["under", "requests a second", "99th percentile", "peak memory"])

    def run(under_java: bool) -> tuple[float, float, float]:
        port = free_port()
        with serving(command_for(packed, port, under_java), port, "/health") as process:
            apply_load(port, "/featured", SECONDS)
            load = apply_load(port, "/featured", SECONDS)
            rate, latency = load.requests_a_second, load.percentile_99
            peak = megabytes_of(process, "VmHWM")
        label = "java" if under_java else "jaot"
        print_row(label, f"{rate:.0f}", f"{latency:.1f} ms", f"{peak:.0f} MB")
        return rate, latency, peak

    pairs = [(run(under_java=False), run(under_java=True)) for _ in range(ROUNDS)]
    rate, latency, peak = (median(ours[i] / theirs[i] for ours, theirs in pairs) for i in range(3))
    results.add_floor("the ledger, requests a second", "java", rate, 0.8)
    results.add("the ledger, 99th percentile", "java", latency, 1)
    results.add("the ledger, peak memory", "java", peak, 0.85)


def soak(tools: Tools, minutes: int) -> None:
    """Fails if the peak of the last quarter is more than 1.1 times that of the second."""
    packed = build_ledger(tools)
    script = packed.work / "replacing.lua"
    script.write_text(REPLACING)
    print_heading("The ledger's soak", ["requests a second", "99th percentile", "resident"])
    samples, resident, port = 20, [], free_port()
    with serving(command_for(packed, port, under_java=False), port, "/health") as process:
        for _ in range(samples):
            load = apply_load(port, "/", 60 * minutes // samples, "--script", script)
            resident.append(megabytes_of(process, "VmRSS"))
            rate, latency = load.requests_a_second, load.percentile_99
            print_row(f"{rate:.0f}", f"{latency:.1f} ms", f"{resident[-1]:.0f} MB")
    if max(resident[3 * samples // 4 :]) > 1.1 * max(resident[samples // 4 : samples // 2]):
        sys.exit("bench: the ledger's memory grows")
