"""How long `pakka --help` takes, beside a Python that only imports Typer.

Run from the checkout: python -m benchmarks.startup
"""

import subprocess
import sys
import time

COMMANDS = {"pakka --help": ("-m", "pakka", "--help"), "import typer": ("-c", "import typer")}


def seconds(arguments: tuple[str, ...]) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    laps = [[seconds(arguments) for arguments in COMMANDS.values()] for _ in range(10)]
    best = [min(times) for times in zip(*laps, strict=True)]
    for name, took in zip(COMMANDS, best, strict=True):
        print(f"{name}: {took:.3f} s, {took / best[-1]:.1f}×")


if __name__ == "__main__":
    main()
