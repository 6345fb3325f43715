"""False alarms and delays of the drop rule on simulated scores, with two rolling means beside it.

It also counts the false pages of all default rules together, on traces with all their scores.
Every stream learns its own baseline, through the engine that the service uses, at its default settings.
"""

import argparse
import json
import math
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from itertools import count

import numpy as np

from benchmarks.calibration import ppi_figures
from benchmarks.simulated_scores import BREAKS, REPEATS, Scores, binary, graded, repeated, traces
from evaluator.monitoring.alerts.engine import RuleEngine
from evaluator.monitoring.alerts.observation import Observation
from evaluator.settings import AlertSettings, FloorSettings

Draw = Callable[[np.random.Generator, float, int], Scores]

HEALTHY, SMALL, LARGE = 0.9, 0.8, 0.6
BASELINE = 500
LONGEST_DELAY = 3000
# The rivals are the means of the last 50 and 100 scores, held to a threshold that suits HEALTHY.
WINDOWS, THRESHOLD = (50, 100), 0.8
# Each detector's title, and the prefix of its figures' names.
DETECTORS = {"drop rule": "", **{f"mean of {size} < {THRESHOLD}": f"mean_of_{size}_" for size in WINDOWS}}
SETTINGS = AlertSettings(floor=FloorSettings(metrics=[]))


class Stream:
    """One trace a second."""

    def __init__(self) -> None:
        self._engine, self._at = RuleEngine(SETTINGS, {}), 0

    def alarms(self, scores: Scores, questions: Iterable[object] | None = None) -> Iterator[int]:
        """After how many of the scores each alarm came."""
        asked = iter(questions) if questions is not None else count(self._at)
        for index, score in enumerate(scores.tolist(), 1):
            self._at += 1
            observation = Observation("", self._at, {"faithfulness": score}, question=str(next(asked)))
            yield from (index for event in self._engine.observe(observation, self._at) if event.result.firing)

    def delay(self, scores: Scores, questions: Iterable[object] | None = None) -> float:
        return next(deepcopy(self).alarms(scores, questions), math.inf)


def threshold_alarms(scores: Scores, window: int, start: int = 0) -> list[int]:
    """When the mean of the last `window` scores is below the threshold. An alarm pauses it for one window."""
    means = np.convolve(scores, np.full(window, 1 / window), "valid")
    alarms: list[int] = []
    for end in (np.flatnonzero(means < THRESHOLD) + window).tolist():
        if end > start and (not alarms or end - start >= alarms[-1] + window):
            alarms.append(end - start)
    return alarms


def false_alarms(
    draw: Draw, streams: int, length: int, *, mean: float = HEALTHY, repeats: bool = False
) -> Scores:
    """For each detector, per 100,000 traces, learning included."""
    random, alarms = np.random.default_rng(1), np.zeros(len(DETECTORS))
    for _ in range(streams):
        scores = (
            repeated(random, draw(random, mean, length // REPEATS)) if repeats else draw(random, mean, length)
        )
        ours = list(Stream().alarms(scores, (index // REPEATS for index in count()) if repeats else None))
        alarms += [len(ours), *(len(threshold_alarms(scores, window)) for window in WINDOWS)]
    return alarms * 1e5 / (streams * length)


def delays(draw: Draw, streams: int, learned: int, levels: tuple[float, ...]) -> Scores:
    """By detector, level and stream."""
    random, found = np.random.default_rng(2), []
    for _ in range(streams):
        stream, healthy = Stream(), draw(random, HEALTHY, learned)
        list(stream.alarms(healthy))
        drops = [draw(random, level, LONGEST_DELAY) for level in levels]
        found.append([[stream.delay(drop), *threshold_delays(healthy, drop)] for drop in drops])
    return np.array(found).T


def threshold_delays(healthy: Scores, drop: Scores) -> list[float]:
    scores = np.concatenate([healthy, drop])
    return [min(threshold_alarms(scores, window, len(healthy)), default=math.inf) for window in WINDOWS]


def delay_with_40_questions(streams: int) -> float:
    """Each question has its own steady score, and they are asked at random."""
    random, found = np.random.default_rng(3), []
    for _ in range(streams):
        stream, before, after = Stream(), graded(random, HEALTHY, 40), graded(random, LARGE, 40)
        asked = random.integers(40, size=(2, 2000))
        list(stream.alarms(before[asked[0]], asked[0]))
        found.append(stream.delay(after[asked[1]], asked[1]))
    return float(np.median(found))


def firings(engine: RuleEngine, rows: Iterable[dict[str, float]], start: int = 0) -> Iterator[int]:
    """After how many of the traces an alert of any rule fired."""
    for at, scores in enumerate(rows, start + 1):
        yield from (
            at - start for event in engine.observe(Observation("", at, scores), at) if event.result.firing
        )


def false_pages(streams: int, length: int) -> float:
    """Per 100,000 traces. Every alert counts as a page, although an incident would gather some."""
    random = np.random.default_rng(4)
    found = (firings(RuleEngine(AlertSettings(), {}), traces(random, length)) for _ in range(streams))
    return sum(len(list(each)) for each in found) * 1e5 / (streams * length)


def break_delays(streams: int) -> dict[str, float]:
    """The median number of traces until the first alert of any default rule."""
    random, found = np.random.default_rng(5), []
    for _ in range(streams):
        list(firings(engine := RuleEngine(AlertSettings(), {}), traces(random, BASELINE)))
        drops = (traces(random, 500, broken) for broken in BREAKS.values())
        found.append([next(firings(deepcopy(engine), rows, BASELINE), math.inf) for rows in drops])
    medians = np.quantile(found, 0.5, axis=0, method="lower").tolist()
    return {f"median_delay_{name}": delay for name, delay in zip(BREAKS, medians, strict=True)}


def measure(streams: int, length: int) -> dict[str, float]:
    figures: dict[str, float] = {}
    for name, draw, options in (
        ("", graded, {}),
        ("_repeated", graded, {"repeats": True}),
        ("_binary", binary, {}),
        ("_at_0_83", graded, {"mean": 0.83}),
    ):
        rates = false_alarms(draw, streams, length, **options)
        for prefix, rate in zip(DETECTORS.values(), rates.tolist(), strict=True):
            figures[f"{prefix}false_alarms_per_100k{name}"] = rate
    for name, draw, learned in (
        ("", graded, BASELINE),
        ("_binary", binary, BASELINE),
        ("_after_50", graded, 50),
    ):
        for prefix, found in zip(
            DETECTORS.values(), delays(draw, streams, learned, (SMALL, LARGE)), strict=True
        ):
            for size, column in zip(("small", "large"), found, strict=True):
                for statistic, share in (("median", 0.5), ("p90", 0.9)):
                    figures[f"{prefix}{statistic}_delay_{size}{name}"] = float(
                        np.quantile(column, share, method="lower")
                    )
    figures["median_delay_large_40_questions"] = delay_with_40_questions(min(streams, 100))
    figures["false_pages_per_100k"] = false_pages(streams, length)
    return figures | break_delays(min(streams, 50)) | ppi_figures()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--streams", type=int, default=200, help="each with its own baseline (default: 200)")
    parser.add_argument("--length", type=int, default=5000, help="stable traces in a stream (default: 5000)")
    arguments = parser.parse_args()
    figures = measure(arguments.streams, arguments.length)
    shown = {name: round(value, 3) if math.isfinite(value) else None for name, value in figures.items()}
    if arguments.json:
        print(json.dumps(shown))
        return
    print(f"{'':40}" + "".join(f"{title:>20}" for title in DETECTORS))
    for name in shown:
        if not name.startswith("mean_of_"):
            cells = [shown.get(prefix + name, "") for prefix in DETECTORS.values()]
            print(f"{name:40}" + "".join(f"{'no alarm' if cell is None else cell:>20}" for cell in cells))


if __name__ == "__main__":
    main()
