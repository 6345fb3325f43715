"""Fits the local judge's two logistic regressions, and writes the weights file that ships in the package."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.judge_data import RAGTRUTH, RECALL, RELEVANCE, WICE, Row, argument_parser, read_rows
from benchmarks.model_cache import cached_models
from evaluator.judges import local
from evaluator.judges.local.models.tasks import Models
from evaluator.judges.local.sufficiency import best_passage
from evaluator.judges.local.support import Verifier
from evaluator.judges.local.text.context import Context
from evaluator.judges.local.text.statements import Statement, read_answer
from evaluator.judges.local.weights import WEIGHTS_FILE, Features, Logistic, Weights

# How much each kind of example counts, whatever its number of rows. These set the scale of the scores.
SUPPORT_MIX = {
    (RAGTRUTH, True): 0.42,
    (RAGTRUTH, False): 0.18,
    (RECALL, True): 0.14,
    (RECALL, False): 0.12,
    (WICE, True): 0.08,
    (WICE, False): 0.06,
}
OTHER_TOPIC = "another question's chunks"
SUFFICIENCY_MIX = {
    (RELEVANCE, True): 0.3,
    (RELEVANCE, False): 0.05,
    (RECALL, True): 0.3,
    (RECALL, False): 0.05,
    (OTHER_TOPIC, False): 0.3,
}


@dataclass(frozen=True)
class Example:
    source: str
    fold: int
    features: Features
    label: bool


@dataclass(frozen=True)
class TrainingSet:
    support: list[Example]
    sufficiency: list[Example]

    def fit(self, without_fold: int | None = None) -> Weights:
        return Weights(
            support=_fit([each for each in self.support if each.fold != without_fold], SUPPORT_MIX),
            sufficiency=_fit(
                [each for each in self.sufficiency if each.fold != without_fold], SUFFICIENCY_MIX
            ),
        )


def training_set(models: Models, data_dir: Path, limit: int | None) -> TrainingSet:
    rows = {name: read_rows(data_dir, name, limit) for name in (RAGTRUTH, WICE, RECALL, RELEVANCE)}
    return TrainingSet(list(_support_examples(models, rows)), list(_sufficiency_examples(models, rows)))


def _support_examples(models: Models, rows: dict[str, list[Row]]) -> Iterator[Example]:
    for source in (RAGTRUTH, WICE, RECALL):
        for row in rows[source]:
            context = Context(row.sample.retrieved_contexts)
            verifier = Verifier(models, context, row.sample.user_input)
            for statement, label in _labelled_statements(source, row):
                if context.sentences and not verifier.verbatim(statement):
                    yield Example(source, row.fold, verifier.read(statement).features, label)


def _labelled_statements(source: str, row: Row) -> list[tuple[Statement, bool]]:
    if source == RECALL:
        variant = row.labels["variant"]
        statements = [] if variant == "some" else read_answer(row.sample.reference or "").statements
        return [(each, variant == "all") for each in statements]
    statements = read_answer(row.sample.response).statements
    if source == WICE:
        return [(each, row.labels["faithful"]) for each in statements if each.alone]
    spans = row.labels["unsupported_spans"]
    return [
        (each, not any(span["start"] < each.end and each.start < span["end"] for span in spans))
        for each in statements
    ]


def _sufficiency_examples(models: Models, rows: dict[str, list[Row]]) -> Iterator[Example]:
    cases = [(RELEVANCE, row, row, row.labels["relevant"]) for row in rows[RELEVANCE]]
    cases += [
        (RECALL, row, row, row.labels["variant"] == "all")
        for row in rows[RECALL]
        if row.labels["variant"] != "some"
    ]
    by_fold = sorted(rows[RELEVANCE], key=lambda row: row.fold)
    cases += [
        (OTHER_TOPIC, row, other, False)
        for row, other in pairwise(by_fold)
        if row.group != other.group and row.fold == other.fold
    ]
    for source, asked, retrieved, label in cases:
        if (context := Context(retrieved.sample.retrieved_contexts)).sentences:
            yield Example(
                source, asked.fold, best_passage(models, context, asked.sample.user_input)[0], label
            )


def _fit(examples: list[Example], mix: dict[tuple[str, bool], float]) -> Logistic:
    names = list(examples[0].features)
    values = np.array([[each.features[name] for name in names] for each in examples])
    counts = Counter((each.source, each.label) for each in examples)
    importance = [
        len(examples) * mix[each.source, each.label] / counts[each.source, each.label] for each in examples
    ]
    mean, spread = values.mean(0), values.std(0) + 1e-9
    model = LogisticRegression(C=0.05).fit(
        (values - mean) / spread, [each.label for each in examples], importance
    )
    weights = model.coef_[0] / spread
    return Logistic(
        bias=round(float(model.intercept_[0] - weights @ mean), 4),
        weights={name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True)},
    )


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--output", type=Path, default=Path(local.__file__).with_name(WEIGHTS_FILE))
    arguments = parser.parse_args()
    weights = training_set(cached_models(arguments.cache), arguments.data_dir, arguments.rows).fit()
    arguments.output.write_text(weights.model_dump_json(indent=2) + "\n")
    print(f"Wrote {arguments.output}")


if __name__ == "__main__":
    main()
