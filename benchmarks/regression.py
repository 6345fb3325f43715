"""Fits a logistic regression on examples of several kinds, each with a set share of the say."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.linear_model import LogisticRegression  # type: ignore[import-untyped]

from evaluator.scoring.judges.local.weights import Features, Logistic

# By source and label, how much a kind of example counts, whatever its number of rows.
Mix = Mapping[tuple[str, bool], float]


@dataclass(frozen=True)
class Example:
    source: str
    fold: int
    features: Features
    label: bool


def fit(examples: Sequence[Example], mix: Mix, *, without_fold: int | None = None) -> Logistic:
    examples = [each for each in examples if each.fold != without_fold and (each.source, each.label) in mix]
    names = list(examples[0].features)
    values = np.array([[each.features[name] for name in names] for each in examples])
    counts = Counter((each.source, each.label) for each in examples)
    importance = [
        len(examples) * mix[each.source, each.label] / counts[each.source, each.label] for each in examples
    ]
    mean, spread = values.mean(0), values.std(0) + 1e-9
    model = LogisticRegression(C=0.3).fit(
        (values - mean) / spread, [each.label for each in examples], importance
    )
    weights = model.coef_[0] / spread
    return Logistic(
        bias=round(float(model.intercept_[0] - weights @ mean), 4),
        weights={name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True)},
    )
