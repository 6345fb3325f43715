"""Fits the claim detector, and for each entailment model the regressions and the two cut-offs.

The detector is fitted on the training split. The rest is fitted on the calibration split, which no adapter saw.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from benchmarks.corpus import Variant
from benchmarks.judge_data import NQ301, WICE, argument_parser, read_rows
from benchmarks.model_cache import cached_models
from benchmarks.regression import Example, fit
from benchmarks.verifier.examples import corpus_answers, human_answers, labelled_clauses
from evaluator.experiments.stress import remarks
from evaluator.scoring.judges import local
from evaluator.scoring.judges.local.claims import REMARK_BELOW, ClaimDetector, cues
from evaluator.scoring.judges.local.evidence import conversation
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.scales import MeaningClassifier
from evaluator.scoring.judges.local.support import (
    VERIFIER_FILE,
    SupportScale,
    Verifier,
    count_new_words,
    risk_features,
    verifier_weights,
)
from evaluator.scoring.judges.local.text.clauses import Clause, clauses
from evaluator.scoring.judges.local.text.context import ChunkIndex
from evaluator.scoring.judges.local.weights import Features
from evaluator.settings import JudgeSettings

# The error rates are those of whole answers, because every claim is another chance of false blame.
GOOD_ANSWERS_BLAMED = 0.09
FAULTY_ANSWERS_PASSED = 0.18
# The scores are probabilities for traffic with this share of faulty claims, and of faulty answers.
FAULTY_CLAIMS, FAULTY_ANSWERS = 0.2, 0.3


class ReadAnswer(NamedTuple):
    source: str
    is_faulty: bool
    claims: list[tuple[Features | None, bool]]
    """Each with whether it is faulty. A copied sentence has no features."""
    new_words: int


def fit_detector(data_dir: Path, english: LocalModels, multilingual: LocalModels) -> ClaimDetector:
    examples = {clause: rest for clause, *rest in _detector_examples(data_dir)}
    is_claim, is_english = np.array(list(examples.values())).T
    rows = [cues(clause) for clause in examples]
    counts = Counter(name for row in rows for name in row)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform([{name: row[name] for name in row if counts[name] > 2} for row in rows])
    model = LogisticRegression(C=6, max_iter=500).fit(matrix, is_claim)
    weights = zip(vectorizer.feature_names_, model.coef_[0].tolist(), strict=True)

    def by_meaning(models: LocalModels, chosen: NDArray[np.bool_]) -> MeaningClassifier:
        vectors = [models.vector(clause.text) for clause in compress(examples, chosen)]
        own = LogisticRegression(C=20, max_iter=500).fit(vectors, is_claim[chosen])
        return MeaningClassifier(bias=round(own.intercept_[0], 2), weights=own.coef_[0].round(2).tolist())

    return ClaimDetector(
        bias=round(float(model.intercept_[0]), 2),
        weights={name: round(weight, 2) for name, weight in weights if abs(weight) >= 0.2},
        meaning={
            english.encoder.fingerprint: by_meaning(english, is_english),
            multilingual.encoder.fingerprint: by_meaning(multilingual, ~is_english),
        },
    )


def _detector_examples(data_dir: Path) -> Iterator[tuple[Clause, bool, bool]]:
    """Each clause with whether it is a claim, and whether it is English."""
    for english in (True, False):
        for answer in corpus_answers("train", english=english):
            for each in labelled_clauses(answer):
                yield replace(each.clause, start=0, end=0), not each.is_remark, english
    # RAGTruth marks no remarks, so the patterns for its older style stand in for labels.
    for answer in human_answers(data_dir, "train"):
        for each in labelled_clauses(answer):
            text = each.clause.text
            said = remarks.without_lead_in(text)
            is_remark = remarks.declines(text) or remarks.is_courtesy(said) or text.endswith((":", "?"))
            yield each.clause, each.is_faulty or not is_remark, True
    # The corpus has neither terse answers nor encyclopaedic sentences.
    for name in (NQ301, WICE):
        for row in read_rows(data_dir, name, 200):
            yield from ((clause, True, True) for clause in clauses(row.sample.response))


def read_answers(
    models: LocalModels, detector: ClaimDetector, source: str, answers: list[Variant]
) -> Iterator[ReadAnswer]:
    # A clause that a case's variants share is read once.
    seen: dict[tuple[str, str], Features | None] = {}
    for answer in answers:
        sample, claims, said = answer.sample, [], []
        index = ChunkIndex([*sample.retrieved_contexts, *sample.background])
        verifier = Verifier(models, index, conversation(sample), sample.response)
        for each in labelled_clauses(answer):
            claim = replace(each.clause, claim_chance=detector.probability(each.clause, models))
            if claim.claim_chance >= REMARK_BELOW:
                if (key := (sample.user_input, claim.text)) not in seen:
                    seen[key] = None if verifier.copied(claim) else verifier.read(claim).features
                claims.append((seen[key], each.is_faulty))
                said.append(claim)
        yield ReadAnswer(source, bool(answer.faults), claims, count_new_words(said, index, sample.user_input))


def fit_scale(models: LocalModels, answers: list[ReadAnswer]) -> SupportScale:
    sources = {answer.source for answer in answers}
    claims = {
        id(features): Example(answer.source, 0, features, not is_faulty)
        for answer in answers
        for features, is_faulty in answer.claims
        if features
    }
    support = fit(list(claims.values()), _mix(sources, 1 - FAULTY_CLAIMS))
    rated = [
        (answer, [support.probability(features) if features else 1.0 for features, _ in answer.claims])
        for answer in answers
    ]
    risks = [
        Example(each.source, 0, risk_features(found, each.new_words), each.is_faulty)
        for each, found in rated
        if found
    ]

    def weakest(rate: Callable[[Features], float], *, faulty: bool) -> list[float]:
        chosen = (answer for answer in answers if answer.is_faulty == faulty)
        return [
            min((rate(features) for features, _ in each.claims if features), default=1.0) for each in chosen
        ]

    failed_below = float(np.quantile(weakest(support.probability, faulty=False), GOOD_ANSWERS_BLAMED))
    scale = SupportScale(
        model=models.nli.fingerprint,
        support=support,
        supported_from=1,
        failed_below=round(failed_below, 4),
        hallucination=fit(risks, _mix(sources, FAULTY_ANSWERS)),
    )
    supported_from = float(np.quantile(weakest(scale.grounding, faulty=True), 1 - FAULTY_ANSWERS_PASSED))
    return scale.model_copy(update={"supported_from": round(max(supported_from, failed_below), 4)})


def _mix(sources: set[str], true_share: float) -> dict[tuple[str, bool], float]:
    shares = {True: true_share, False: 1 - true_share}
    return {(source, label): share / len(sources) for source in sources for label, share in shares.items()}


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--multilingual", action="store_true", help="fit the multilingual model's scale")
    arguments = parser.parse_args()
    multilingual = arguments.multilingual
    both = [cached_models(arguments.cache, JudgeSettings(), multilingual=each) for each in (False, True)]
    detector, models = fit_detector(arguments.data_dir, *both), both[multilingual]
    corpus = corpus_answers("calibration", english=not multilingual)
    # The human labels are English, but they show the multilingual model the faults that real systems make.
    human = human_answers(arguments.data_dir, "calibration", limit=arguments.rows)
    answers = [
        *read_answers(models, detector, "corpus", corpus),
        *read_answers(models, detector, "human", human),
    ]
    name = "multilingual" if multilingual else "english"
    scale = fit_scale(models, answers)
    print(scale.model_dump_json())
    fitted = {"claims": detector, name: scale}
    path = Path(local.__file__).with_name(VERIFIER_FILE)
    path.write_text(verifier_weights().model_copy(update=fitted).model_dump_json() + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
