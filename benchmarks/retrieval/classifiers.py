"""Fits a logistic regression on texts, by their words or by their meaning."""

from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.scales import MeaningClassifier, WordClassifier, grams

_SMALLEST_WEIGHT = 0.08


def by_words(yes: list[str], no: list[str], rarest: int = 2) -> WordClassifier:
    rows = [grams(text) for text in yes + no]
    counts = Counter(gram for row in rows for gram in row)
    # Only the rarer class may bring words that are seen once.
    known = {gram for gram in counts if counts[gram] >= 2} | {
        gram for row in rows[: len(yes)] for gram in row if counts[gram] >= rarest
    }
    vectorizer = DictVectorizer()
    values = vectorizer.fit_transform([{gram: row[gram] for gram in row if gram in known} for row in rows])
    bias, weights = _regression(values, len(yes))
    named = zip(vectorizer.feature_names_, weights, strict=True)
    return WordClassifier(
        bias=bias, weights={gram: weight for gram, weight in named if abs(weight) >= _SMALLEST_WEIGHT}
    )


def by_meaning(models: LocalModels, yes: list[str], no: list[str]) -> MeaningClassifier:
    bias, weights = _regression(np.array([models.vector(text) for text in yes + no]), len(yes))
    return MeaningClassifier(bias=bias, weights=weights)


def _regression(values: Any, positives: int) -> tuple[float, list[float]]:
    labels = np.arange(values.shape[0]) < positives
    model = LogisticRegression(C=30, class_weight="balanced", max_iter=500).fit(values, labels)
    return round(float(model.intercept_[0]), 2), [round(float(weight), 2) for weight in model.coef_[0]]


@cache
def phrases(kind: str) -> list[str]:
    document = yaml.safe_load(Path(__file__).with_name("phrases.yaml").read_text(encoding="utf-8"))
    return list(document[kind].splitlines())
