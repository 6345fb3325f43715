"""Labelled answers, and their clauses as the judge reads them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.corpus import Fault, Split, Variant, read_cases
from benchmarks.judge_data import RAGTRUTH, Row, read_rows
from evaluator.scoring.judges.local.text.clauses import Clause, clauses

# RAGTruth's groups fall into five folds.
_FOLDS = {"train": (0, 1), "calibration": (2,), "test": (3, 4)}


@dataclass(frozen=True)
class LabelledClause:
    clause: Clause
    is_remark: bool
    is_faulty: bool


def corpus_answers(split: Split, *, english: bool) -> list[Variant]:
    cases = [case for case in read_cases(split) if (case.language == "en") == english]
    return [variant for case in cases for variant in case.variants]


def human_answers(
    data_dir: Path, split: Split, name: str = RAGTRUTH, limit: int | None = None
) -> list[Variant]:
    return [
        Variant(
            row.sample.id,
            row.sample,
            tuple(Fault(span["start"], span["end"], "human") for span in row.labels["unsupported_spans"]),
            (),
        )
        for row in human_rows(data_dir, split, name)[:limit]
    ]


def human_rows(data_dir: Path, split: Split, name: str = RAGTRUTH) -> list[Row]:
    return [row for row in read_rows(data_dir, name) if row.fold in _FOLDS[split]]


def labelled_clauses(answer: Variant) -> Iterator[LabelledClause]:
    text = answer.sample.response
    for clause in clauses(text):
        letters = _letters(text, clause, [(clause.start, clause.end)])
        is_faulty = any(
            _letters(text, clause, [(start, end)]) if start < end else clause.start <= start <= clause.end
            for start, end, _ in answer.faults
        )
        is_remark = not is_faulty and _letters(text, clause, answer.remarks) > 0.7 * letters
        yield LabelledClause(clause, is_remark, is_faulty)


def _letters(text: str, clause: Clause, spans: Iterable[tuple[int, int]]) -> int:
    return sum(
        character.isalnum()
        for start, end in spans
        for character in text[max(start, clause.start) : min(end, clause.end)]
    )
