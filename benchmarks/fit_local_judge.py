"""Fits the local judge's logistic regressions, and writes the weights file that ships in the package."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, pairwise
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
from evaluator.judges.local.text.words import terms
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
VAGUE = "a question that lacks the passage's key words"
DIRECT_MIX = {
    (VAGUE, True): 0.15,
    (RELEVANCE, True): 0.25,
    (RELEVANCE, False): 0.07,
    (RECALL, True): 0.25,
    (RECALL, False): 0.03,
    (OTHER_TOPIC, False): 0.25,
}
CASUAL_MIX = {
    (RELEVANCE, True): 0.25,
    (RELEVANCE, False): 0.05,
    (VAGUE, True): 0.35,
    (OTHER_TOPIC, False): 0.35,
}
# The data holds search queries only. Casual questions are made from them.
CHATTER = (
    "hey, I was wondering, {}?",
    "my friend and I had an argument last night. {}?",
    "sorry if I missed it, but {}?",
    "ok so I need this for tomorrow, {}",
    "{}? I can't figure it out",
)


@dataclass(frozen=True)
class Case:
    source: str
    question: str
    retrieved: Row
    label: bool


@dataclass(frozen=True)
class Example:
    source: str
    fold: int
    features: Features
    label: bool


@dataclass(frozen=True)
class TrainingSet:
    support: list[Example]
    direct: list[Example]
    casual: list[Example]

    def fit(self, without_fold: int | None = None) -> Weights:
        def kept(examples: list[Example]) -> list[Example]:
            return [each for each in examples if each.fold != without_fold]

        return Weights(
            support=_fit(kept(self.support), SUPPORT_MIX, list(self.support[0].features)),
            direct_question=_fit(kept(self.direct), DIRECT_MIX, ["relevance", "coverage"]),
            casual_question=_fit(kept(self.casual), CASUAL_MIX, ["lift"]),
        )


def training_set(models: Models, data_dir: Path, limit: int | None) -> TrainingSet:
    rows = {name: read_rows(data_dir, name, limit) for name in (RAGTRUTH, WICE, RECALL, RELEVANCE)}
    return TrainingSet(
        list(_support_examples(models, rows)),
        _sufficiency_examples(models, _direct_cases(rows)),
        _sufficiency_examples(models, _casual_cases(rows[RELEVANCE])),
    )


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


def _direct_cases(rows: dict[str, list[Row]]) -> Iterator[Case]:
    for row in rows[RELEVANCE]:
        yield Case(RELEVANCE, row.sample.user_input, row, row.labels["relevant"])
        if row.labels["relevant"]:
            yield Case(VAGUE, _vague(row), row, True)
    for row in rows[RECALL]:
        if row.labels["variant"] != "some":
            yield Case(RECALL, row.sample.user_input, row, row.labels["variant"] == "all")
    for row, other in _strangers(rows[RELEVANCE]):
        yield Case(OTHER_TOPIC, row.sample.user_input, other, False)


def _casual_cases(rows: list[Row]) -> Iterator[Case]:
    for (row, other), chatter in zip(_strangers(rows), cycle(CHATTER)):
        question, vague = chatter.format(row.sample.user_input), chatter.format(_vague(row))
        yield Case(RELEVANCE, question, row, row.labels["relevant"])
        yield Case(OTHER_TOPIC, vague if row.labels["relevant"] else question, other, False)
        if row.labels["relevant"]:
            yield Case(VAGUE, vague, row, True)


def _strangers(rows: list[Row]) -> list[tuple[Row, Row]]:
    neighbours = pairwise(sorted(rows, key=lambda row: row.fold))
    return [(row, other) for row, other in neighbours if row.group != other.group and row.fold == other.fold]


def _vague(row: Row) -> str:
    """The question without every second word that it shares with its passage."""
    passage = terms(" ".join(row.sample.retrieved_contexts))
    asked = row.sample.user_input.split()
    dropped = [word for word in asked if terms(word) & passage][::2]
    return " ".join(word for word in asked if word not in dropped)


def _sufficiency_examples(models: Models, cases: Iterator[Case]) -> list[Example]:
    return [
        Example(case.source, case.retrieved.fold, best_passage(models, context, case.question)[0], case.label)
        for case in cases
        if (context := Context(case.retrieved.sample.retrieved_contexts)).sentences
    ]


def _fit(examples: list[Example], mix: dict[tuple[str, bool], float], names: list[str]) -> Logistic:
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


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--output", type=Path, default=Path(local.__file__).with_name(WEIGHTS_FILE))
    arguments = parser.parse_args()
    weights = training_set(cached_models(arguments.cache), arguments.data_dir, arguments.rows).fit()
    arguments.output.write_text(weights.model_dump_json(indent=2) + "\n")
    print(f"Wrote {arguments.output}")


if __name__ == "__main__":
    main()
