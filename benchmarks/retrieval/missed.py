"""Measures how well the local judge finds a passage that retrieval missed. `fit` uses this module for its scale.

    python -m benchmarks.retrieval.missed DATA_DIR

Each question is asked with its right chunks, with near misses, and with near misses while the pool lacks its answer.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from benchmarks.judge_data import argument_parser
from benchmarks.model_cache import cached_models
from benchmarks.regression import Example, fit
from benchmarks.replay.questions import QuestionSet, corpus, hagrid, sentences
from evaluator.pool import ranking
from evaluator.scoring.judges.local.missed import comparisons
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.scales import shipped_scales
from evaluator.scoring.judges.local.text.question import read_question
from evaluator.scoring.judges.local.weights import Features, Logistic, logit
from evaluator.settings import JudgeSettings

RIGHT, NEAR, GAP = "right chunks", "near misses", "answer not in the pool"
# The most rows of each kind that may get a missed passage. The stricter cut-off counts.
# HAGRID does not label every passage that answers, so some of its false ones are true.
FALSE_MISSES = {RIGHT: 0.05, GAP: 0.08}
# The logits are stretched, so that a healthy service scores near 0 however many passages on its subjects are known.
_SHARPNESS = 2
_HAGRID_QUESTIONS, _CORPUS_QUESTIONS = 80, 120


@dataclass(frozen=True)
class Trial:
    chunks: str
    answer: str
    candidates: list[tuple[Features, bool]]
    """Each with whether it is labelled as answering."""

    def best(self, scale: Logistic) -> tuple[float, bool]:
        return max(((scale.probability(each), label) for each, label in self.candidates), default=(0, False))


def trials(models: LocalModels, given: QuestionSet, most: int) -> Iterator[Trial]:
    """The pool holds all documents. A refusal reaches the comparison as an empty answer."""
    texts = list(given.documents.values())
    index = [ranking.Shard(dict(enumerate(texts)))]
    answerable = [each for each in given.questions if each.answered_by.keys() & each.chunks.keys()]
    for number, question in enumerate(answerable[:: -(-len(answerable) // most)]):
        wording = question.wordings[number % len(question.wordings)]
        gold, near = set(question.answered_by.values()), list(question.near_misses.values())
        answers = {
            "right": question.sample.response,
            "declines": "",
            "from a near miss": sentences(near[0])[0],
        }
        for kind, chunks in ((RIGHT, question.sample.retrieved_contexts), (NEAR, near), (GAP, near)):
            for name, answer in answers.items():
                if kind == RIGHT and name == "from a near miss":
                    name, answer = "invents", question.altered
                sample = question.sample.model_copy(update={"user_input": wording, "response": answer})
                ranked = ranking.interleaved(
                    [ranking.search(index, query, 20) for query in ranking.queries(sample)]
                )
                hidden = {*chunks, *(gold if kind == GAP else ())}
                found = [texts[each] for each in ranked if texts[each] not in hidden][: ranking.CANDIDATES]
                compared = comparisons(models, read_question(sample), answer, chunks, found)
                yield Trial(kind, name, [(features, found[at] in gold) for at, features in compared])


def fit_missed(models: LocalModels, sets: Sequence[QuestionSet]) -> Logistic:
    made = [trial for given in sets for trial in trials(models, given, _CORPUS_QUESTIONS)]
    examples = [
        Example(trial.chunks, 0, features, label)
        for trial in made
        for features, label in trial.candidates
        if not (label and trial.chunks == RIGHT)
    ]
    scale = fit(examples, {(NEAR, True): 0.3, (NEAR, False): 0.1, (RIGHT, False): 0.45, (GAP, False): 0.15})
    cut_off = max(
        float(np.quantile([trial.best(scale)[0] for trial in made if trial.chunks == kind], 1 - share))
        for kind, share in FALSE_MISSES.items()
    )
    return Logistic(
        bias=round(_SHARPNESS * (scale.bias - logit(cut_off)), 4),
        weights={name: round(_SHARPNESS * weight, 4) for name, weight in scale.weights.items()},
    )


def fitting_sets(data_dir, language: str) -> list[QuestionSet]:
    own = corpus(language, ("train", "calibration"))
    return [own, hagrid(data_dir, _HAGRID_QUESTIONS, for_fitting=True)] if language == "en" else [own]


def main() -> None:
    options = argument_parser(__doc__).parse_args()
    sets = {
        "hagrid": hagrid(options.data_dir, options.rows or _HAGRID_QUESTIONS),
        "corpus_en": corpus("en"),
        "corpus_de": corpus("de"),
    }
    print(
        "The share of traces with a missed passage and, in brackets, with the one that is labelled as answering."
    )
    for name, given in sets.items():
        models = cached_models(options.cache, JudgeSettings(), multilingual=given.language != "en")
        scale, made = (
            shipped_scales().matching(models).missed,
            list(trials(models, given, len(given.questions))),
        )
        for kind in dict.fromkeys((trial.chunks, trial.answer) for trial in made):
            best = [trial.best(scale) for trial in made if (trial.chunks, trial.answer) == kind]
            named, right = (
                fmean(each >= 0.5 for each, _ in best),
                fmean(each >= 0.5 and label for each, label in best),
            )
            print(f"{name:10}{kind[0]:24}answer: {kind[1]:18}{named:5.0%} ({right:.0%}) of {len(best)}")


if __name__ == "__main__":
    main()
