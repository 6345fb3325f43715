"""How often the default gate fails two equal pipelines, and how often it catches a real drop.

    python -m benchmarks.gate [--trials 2000]

Each item has a difficulty that both runs share. Each run adds its own noise, partly shared between the
scores. Scores take the shapes that judges give: 0 or 1, a share of a few claims, or any value.
"""

import argparse

import numpy as np
from scipy.special import expit
from scipy.stats import binomtest

from evaluator.experiments.runs.comparison import Gate, compare_runs
from evaluator.experiments.runs.results import ItemResult, Results

# How many claims or chunks a score is a share of. 0 stands for a continuous score.
SHAPES = {
    "faithfulness": 4,
    "hallucination": 0,
    "answer_relevancy": 0,
    "context_relevance": 5,
    "context_precision": 0,
    "context_sufficiency": 0,
    "refusal": 1,
    "context_recall": 1,
    "answer_correctness": 0,
    "overall": 0,
    "recall_at_k": 2,
    "mrr": 3,
}


def simulate(random: np.random.Generator, ease: np.ndarray, shared: float, drop: float = 0) -> Results:
    """`shared` is the correlation of the scores' noise. `drop` is the share of items whose recall goes to 0."""
    count = len(ease)
    common, columns = random.normal(size=count), {}
    for name, parts in SHAPES.items():
        noise = np.sqrt(shared) * common + np.sqrt(1 - shared) * random.normal(size=count)
        quality = expit(ease + noise)
        values = np.round(quality * parts) / parts if parts else quality
        columns[name] = 1 - values if name in ("hallucination", "refusal") else values
    columns["context_recall"] = columns["context_recall"] * (random.random(count) >= drop)
    lines = []
    for index in range(count):
        scores = {name: float(values[index]) for name, values in columns.items()}
        # A refusal has no claims.
        unscored = dict.fromkeys(("faithfulness", "hallucination"), "no_claims") if scores["refusal"] else {}
        kept = {name: value for name, value in scores.items() if name not in unscored}
        lines.append(ItemResult(id=str(index), scores=kept, unscored=unscored))
    return Results("simulated", lines)


def failures(trials: int, items: int, shared: float, drop: float = 0, gate: Gate | None = None) -> int:
    random = np.random.default_rng([items, round(100 * shared), round(100 * drop)])
    failed = 0
    for _ in range(trials):
        ease = random.normal(1.5, 1.2, items)
        failed += not compare_runs(
            simulate(random, ease, shared), simulate(random, ease, shared, drop), gate
        ).passed
    return failed


def _rate(count: int, trials: int) -> str:
    low, high = binomtest(count, trials).proportion_ci()
    return f"{count / trials:.1%} ({low:.1%} to {high:.1%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--trials", type=int, default=2000)
    trials = parser.parse_args().trials
    print("| Items | Equal, independent scores | Equal, correlated scores | Recall lost on 10% | on 25% |")
    print("|---|---|---|---|---|")
    for items in (10, 30, 100):
        equal = [_rate(failures(trials, items, shared), trials) for shared in (0, 0.7)]
        caught = [f"{failures(trials // 10, items, 0.7, drop) / (trials // 10):.0%}" for drop in (0.1, 0.25)]
        print(f"| {items} | {' | '.join(equal + caught)} |", flush=True)


if __name__ == "__main__":
    main()
