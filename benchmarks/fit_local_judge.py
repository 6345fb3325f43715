"""Fits the local judge's regressions for terse answers and short references, and writes weights.json."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.judge_data import (
    EVOUNA,
    NQ301,
    Row,
    argument_parser,
    read_rows,
    swapped_answers,
)
from benchmarks.model_cache import cached_models
from benchmarks.regression import Example, fit
from evaluator.scoring.judges import local
from evaluator.scoring.judges.local.agreement import (
    alternatives,
    is_stated,
    nearest_alternative,
    nearest_pair,
    short_features,
)
from evaluator.scoring.judges.local.answering import terse_features
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.support import verifier_weights
from evaluator.scoring.judges.local.text.clauses import clauses, is_terse
from evaluator.scoring.judges.local.weights import WEIGHTS_FILE, Weights
from evaluator.settings import JudgeSettings

# How much each kind of example counts, whatever its number of rows. These set the scale of the scores.
# Leans to "relevant": a few words seldom show that they are off the topic.
TERSE_MIX = {(NQ301, True): 0.6, (NQ301, False): 0.4}
SHORT_REFERENCE_MIX = {(NQ301, True): 0.22, (NQ301, False): 0.38, (EVOUNA, True): 0.15, (EVOUNA, False): 0.25}


@dataclass(frozen=True)
class TrainingSet:
    terse: list[Example]
    short_references: list[Example]

    def fit(self, without_fold: int | None = None) -> Weights:
        return Weights(
            terse_answer=fit(self.terse, TERSE_MIX, without_fold=without_fold),
            short_reference=fit(self.short_references, SHORT_REFERENCE_MIX, without_fold=without_fold),
        )


def training_set(models: LocalModels, data_dir: Path, limit: int | None) -> TrainingSet:
    rows = {name: read_rows(data_dir, name, limit) for name in (EVOUNA, NQ301)}
    return TrainingSet(
        list(_terse_examples(models, rows[NQ301])),
        [each for name in (EVOUNA, NQ301) for each in _short_reference_examples(models, name, rows[name])],
    )


def _terse_examples(models: LocalModels, rows: list[Row]) -> Iterator[Example]:
    terse = [row for row in rows if row.labels["correct"] and is_terse(clauses(row.sample.response))]
    for row in swapped_answers(terse):
        features = terse_features(models, row.sample.user_input, row.sample.response)
        yield Example(NQ301, row.fold, features, row.labels["own"])


def _short_reference_examples(models: LocalModels, source: str, rows: list[Row]) -> Iterator[Example]:
    for row in rows:
        question, response = row.sample.user_input, row.sample.response
        claims = verifier_weights().claims.claims(response) or clauses(response)
        options = alternatives(row.sample.reference or "")
        if claims and any(options):
            pair = nearest_pair(models, question, claims, nearest_alternative(models, response, options))
            if not is_stated(question, pair):
                yield Example(source, row.fold, short_features(models, question, pair), row.labels["correct"])


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--output", type=Path, default=Path(local.__file__).with_name(WEIGHTS_FILE))
    arguments = parser.parse_args()
    models = cached_models(arguments.cache, JudgeSettings())
    weights = training_set(models, arguments.data_dir, arguments.rows).fit()
    arguments.output.write_text(weights.model_dump_json(indent=2) + "\n")
    print(f"Wrote {arguments.output}")


if __name__ == "__main__":
    main()
