"""The labelled rows that the local judge is fitted and measured on."""

import argparse
import hashlib
import json
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer  # type: ignore[import-untyped]

from evaluator.model import Sample

FOLDS = 5

RAGTRUTH = "faithfulness_ragtruth_qa"
SUMMARIES = "faithfulness_ragtruth_summary"
MEMERAG = "faithfulness_memerag"
WICE = "faithfulness_wice"
EXPERTQA = "faithfulness_expertqa"
RECALL = "recall_clapnq_derived"
RELEVANCE = "relevance_clapnq"
NOMIRACL = "sufficiency_nomiracl"
EVOUNA = "correctness_evouna"
NQ301 = "correctness_nq301"
LONG_ANSWERS = "relevancy_expertqa"


@dataclass(frozen=True)
class Row:
    sample: Sample
    group: str
    labels: dict[str, Any]

    @property
    def fold(self) -> int:
        """Depends on the group alone, so a question that is in two files is in one fold."""
        return _hash(self.group) % FOLDS

    def is_faithful(self, start: int, end: int) -> bool:
        """Whether the annotators marked nothing in this part of the response."""
        return not any(
            span["start"] < end and start < span["end"] for span in self.labels["unsupported_spans"]
        )


def read_rows(data_dir: Path, name: str, limit: int | None = None) -> list[Row]:
    """Whole groups, in an order that ignores their labels, until there are `limit` rows."""
    with (data_dir / f"{name}.jsonl").open(encoding="utf-8") as lines:
        rows = [
            Row(Sample.model_validate(record), record["group"], record) for record in map(json.loads, lines)
        ]
    rows.sort(key=lambda row: _hash(row.group))
    groups = {row.group for row in rows[:limit]}
    return [row for row in rows if row.group in groups]


def swapped_answers(rows: Sequence[Row]) -> list[Row]:
    """Each question with its own answer, and with that of the question nearest in wording. `own` tells which."""
    rows = list({row.group: row for row in rows}.values())
    if len(rows) < 2:
        return []
    # TF-IDF and no embeddings, so that no model of a judge has a say in its test.
    vectors = TfidfVectorizer(sublinear_tf=True).fit_transform([row.sample.user_input for row in rows])
    nearness = (vectors @ vectors.T).toarray()
    np.fill_diagonal(nearness, -1)
    return [
        Row(
            row.sample.model_copy(update={"response": answer, "retrieved_contexts": []}),
            row.group,
            {"own": own},
        )
        for row, other in zip(rows, nearness.argmax(1), strict=True)
        for answer, own in ((row.sample.response, True), (rows[other].sample.response, False))
    ]


def argument_parser(description: str | None, *, needs_data: bool = True) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(
        "data_dir", type=Path, nargs=None if needs_data else "?", help="the folder of labelled JSONL files"
    )
    parser.add_argument("--rows", type=int, help="use about this many rows of each file (default: all)")
    parser.add_argument(
        "--cache",
        type=Path,
        default=Path(tempfile.gettempdir()) / "local-judge-outputs.sqlite",
        help="where model outputs are kept between runs (default: %(default)s)",
    )
    return parser


def _hash(group: str) -> int:
    return int.from_bytes(hashlib.sha256(group.encode()).digest()[:8])
