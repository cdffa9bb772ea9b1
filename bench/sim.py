#!/usr/bin/env python3
"""Times `divvy sim` against the yardstick, bench/baseline.c, and prints the ratios.

Usage: bench/sim.py DIVVY BASELINE. Every figure is the best of a few whole runs, from start to exit.
"""
import json
import math
import os
import resource
import subprocess
import sys
import time
from dataclasses import dataclass

RUNS = 3
BASELINE_GAMES = 4_000_000
GAMES = {"portable": 20_000_000, "avx2": 150_000_000, "avx512": 300_000_000}
TARGET = 10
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


def best_of_runs(command: list[str]) -> Timing:
    return max((time_once(command) for _ in range(RUNS)), key=lambda timing: timing.rate)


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


def main(divvy: str, yardstick: str) -> int:
    print(f"{'Five random players':<24}{'M games/s':>14}{'x baseline':>14}{'by CPU time':>14}")
    baseline = best_of_runs([yardstick, "5", str(BASELINE_GAMES)])
    show("baseline", baseline, baseline)

    timings = {}
    for kernel, games in GAMES.items():
        if subprocess.run(sim(divvy, kernel, 1, 1), capture_output=True).returncode != 0:
            print(f"{kernel:<24}{'not on this processor':>28}")
            continue
        timings[kernel] = best_of_runs(sim(divvy, kernel, games, 1))
        show(kernel, timings[kernel], baseline)
        if not plays_the_same_game(timings[kernel], baseline):
            sys.exit(f"{kernel} and the baseline disagree on how often nobody wins")

    fastest = list(timings)[-1]
    both = best_of_runs(sim(divvy, fastest, 2 * GAMES[fastest], 2))
    show(f"{fastest}, 2 threads", both, baseline)

    judged = "avx2" if "avx2" in timings else fastest
    met = verdict(f"{judged} against the baseline", timings[judged].rate / baseline.rate, TARGET)
    if len(os.sched_getaffinity(0)) > 1:
        met &= verdict("Two threads against one", both.rate / timings[fastest].rate, TWO_THREAD_TARGET)
    return 0 if met else 1


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(main(sys.argv[1], sys.argv[2]))
