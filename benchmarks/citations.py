"""Measures `citation_accuracy`: how many answers with a wrong citation it flags, and how many of the others.

python -m benchmarks.citations DATA_DIR [--rows 60]
"""

import argparse
import asyncio
import hashlib
from collections.abc import Iterator
from pathlib import Path

from benchmarks.corpus import Split, read_cases
from benchmarks.judge_data import read_rows
from evaluator.model import Sample, Unscored
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges import create_judge
from evaluator.scoring.judges.citations import read_citations
from evaluator.scoring.metrics import select_metrics
from evaluator.settings import load_settings

_ALL = 1000
# The local judge's two limits were chosen on these, and on the corpus's calibration split.
_TUNED_FOLDS = (0, 1)


def shifted(sample: Sample) -> Sample | None:
    """Points one citation at the next chunk that its sentence does not cite."""
    if isinstance(citations := read_citations(sample, _ALL), Unscored):
        return None
    chosen = citations[hashlib.sha256(sample.id.encode()).digest()[0] % len(citations)]
    taken = {index for each in citations if each.sentence == chosen.sentence for index in each.chunks}
    count, text = len(sample.retrieved_contexts), sample.response
    others = [
        index % count for index in range(max(taken, default=0), 2 * count) if index % count not in taken
    ]
    if not others:
        return None
    label = (
        str(others[0] + 1) if chosen.label.isdecimal() else (sample.retrieved_context_ids or [])[others[0]]
    )
    mark = text[chosen.start : chosen.end].replace(chosen.label, label or "", 1)
    return sample.model_copy(update={"response": text[: chosen.start] + mark + text[chosen.end :]})


def groups(data_dir: Path, split: Split, rows: int) -> Iterator[tuple[str, list[Sample]]]:
    good = [case.good.sample for case in read_cases(split) if case.kind == "answer" and case.good]
    pairs = [(sample, wrong) for sample in good if (wrong := shifted(sample))][:rows]
    yield "Corpus, citations as written", [sample for sample, _ in pairs]
    yield "Corpus, one citation shifted", [wrong for _, wrong in pairs]
    hagrid = [
        row
        for row in read_rows(data_dir, "faithfulness_hagrid")
        if row.fold not in _TUNED_FOLDS and not isinstance(read_citations(row.sample, _ALL), Unscored)
    ]
    # An answer can also fail for a sentence that cites nothing, which is no wrong citation.
    miscited = [
        row
        for row in hagrid
        if any(each["cites"] and not each["supported"] for each in row.labels["sentences"])
    ]
    yield "HAGRID, attributable", [row.sample for row in hagrid if row.labels["faithful"]][:rows]
    yield "HAGRID, a cited sentence is not attributable", [row.sample for row in miscited][:rows]


async def measure(data_dir: Path, split: Split, rows: int) -> None:
    judge, metrics = create_judge(load_settings().judge), select_metrics(["citation_accuracy"])
    await judge.load()
    print("| Answers | Count | Flagged | Unscored |\n|---|---|---|---|")
    for name, samples in groups(data_dir, split, rows):
        scores = [
            (await score_sample(each, judge, metrics)).scores.get("citation_accuracy") for each in samples
        ]
        flagged = sum(score is not None and score < 1 for score in scores)
        print(f"| {name} | {len(samples)} | {flagged} | {scores.count(None)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_dir", type=Path, help="the folder of labelled JSONL files")
    parser.add_argument("--rows", type=int, default=60, help="at most this many answers in each group")
    parser.add_argument("--split", choices=["calibration", "test"], default="test")
    options = parser.parse_args()
    asyncio.run(measure(options.data_dir, options.split, options.rows))


if __name__ == "__main__":
    main()
