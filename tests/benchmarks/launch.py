"""From launch to a painted window, beside the peers: `python -m tests.benchmarks.launch`."""

import time
from pathlib import Path
from statistics import median

from tests.benchmarks.desktop import AISLERIOT, EXECUTABLE, KPATIENCE, PACKAGE, Desktop, install, report
from tests.benchmarks.journals import fill

ROUNDS = 11


def main():
    install()
    with Desktop() as desktop:
        runs = {"Aisleriot": (AISLERIOT, {}), "KPatience": (KPATIENCE, {}), "executable": (EXECUTABLE, {})}
        for count in (100, 10_000):
            fill(desktop.folder / str(count), count)
            runs[count] = PACKAGE, {"RECLUSE_HOME": str(desktop.folder / str(count))}
        times = {name: [] for name in runs}
        for turn in range(ROUNDS + 1):
            for name, (command, env) in runs.items():
                with desktop.launch(command, **env) as (_, seconds):
                    times[name].append(seconds)
                    time.sleep(0.3 if turn else 3)  # The first turn, which is not counted, fills every cache.
    took = {name: median(values[1:]) for name, values in times.items()}
    for title, ours, theirs, target in (
        ("Installed package / Aisleriot", 100, "Aisleriot", 1.5),
        ("Executable / KPatience", "executable", "KPatience", 0.8),
        ("10,000 stored games / 100", 10_000, 100, 1.2),
    ):
        report(title, took[ours] / took[theirs], target, detail=f"{took[ours]:.3f} s / {took[theirs]:.3f} s")
    report("Executable's size", Path(EXECUTABLE[0]).stat().st_size / 1e6, 20, " MB")


if __name__ == "__main__":
    main()
