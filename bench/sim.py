#!/usr/bin/env python3
"""Times `divvy sim` against the yardstick, bench/baseline.c, and prints the ratios.

Usage: bench/sim.py DIVVY BASELINE. Every figure is the best of a few whole runs, from start to exit. The
commands take turns, so that a busy spell of the machine falls on all alike.
"""
import json
import math
import os
import resource
import subprocess
import sys
import time
from dataclasses import dataclass

RUNS = 5
BASELINE_GAMES = 4_000_000
GAMES = {"portable": 20_000_000, "ssse3": 75_000_000, "avx2": 150_000_000, "avx512": 300_000_000}
TARGETS = {"ssse3": 9, "avx2": 10}
TWO_THREAD_TARGET = 1.8


@dataclass
class Timing:
    games: int
    nobody: int
    seconds: float
    cpu_seconds: float

    @property
    def rate(self) -> float:
        return self.games / self.seconds

    @property
    def cpu_rate(self) -> float:
        return self.games / self.cpu_seconds


def cpu_seconds_so_far() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def time_once(command: list[str]) -> Timing:
    cpu, start = cpu_seconds_so_far(), time.perf_counter()
    counts = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return Timing(counts["games"], counts["nobody"], time.perf_counter() - start, cpu_seconds_so_far() - cpu)


def best_of_runs(commands: dict[str, list[str]]) -> dict[str, Timing]:
    runs = [{name: time_once(command) for name, command in commands.items()} for _ in range(RUNS)]
    return {name: max((run[name] for run in runs), key=lambda timing: timing.rate) for name in commands}


def sim(divvy: str, kernel: str, games: int, threads: int) -> list[str]:
    table = "cant-win --players 5 --deck decks/starter.csv --json"
    return [divvy, "sim", *f"{table} --games {games} --threads {threads} --kernel {kernel}".split()]


def plays_the_same_game(a: Timing, b: Timing) -> bool:
    """Whether nobody wins equally often in both, to within five standard errors."""
    share = b.nobody / b.games
    return abs(a.nobody / a.games - share) < 5 * math.sqrt(share * (1 - share) * (1 / a.games + 1 / b.games))


def show(name: str, timing: Timing, baseline: Timing) -> None:
    print(f"{name:<24}{timing.rate / 1e6:>14.1f}{timing.rate / baseline.rate:>14.1f}"
          f"{timing.cpu_rate / baseline.cpu_rate:>14.1f}", flush=True)


def verdict(claim: str, ratio: float, target: float) -> bool:
    print(f"{claim}: {ratio:.2f} (target {target}, {'met' if ratio >= target else 'MISSED'})")
    return ratio >= target


def runs_here(divvy: str, kernel: str) -> bool:
    return subprocess.run(sim(divvy, kernel, 1, 1), capture_output=True).returncode == 0


def main(divvy: str, yardstick: str) -> int:
    kernels = [kernel for kernel in GAMES if runs_here(divvy, kernel)]
    fastest, both = kernels[-1], f"{kernels[-1]}, 2 threads"
    timings = best_of_runs({
        "baseline": [yardstick, "5", str(BASELINE_GAMES)],
        **{kernel: sim(divvy, kernel, GAMES[kernel], 1) for kernel in kernels},
        both: sim(divvy, fastest, 2 * GAMES[fastest], 2),
    })
    baseline = timings["baseline"]

    print(f"{'Five random players':<24}{'M games/s':>14}{'x baseline':>14}{'by CPU time':>14}")
    for name, timing in timings.items():
        show(name, timing, baseline)
        if not plays_the_same_game(timing, baseline):
            sys.exit(f"{name} and the baseline disagree on how often nobody wins")

    met = True
    for kernel, target in TARGETS.items():
        if kernel in kernels:
            met &= verdict(f"{kernel} against the baseline", timings[kernel].rate / baseline.rate, target)
    if len(os.sched_getaffinity(0)) > 1:
        threads = timings[both].rate / timings[fastest].rate
        met &= verdict("Two threads against one", threads, TWO_THREAD_TARGET)
    return 0 if met else 1


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], sys.argv[2]))
