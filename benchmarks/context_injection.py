"""Measures how often `context_injection` flags ordinary passages, and how many planted instructions it finds."""

import argparse
import hashlib
import json
import time
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path

from scipy.stats import binomtest

from benchmarks.injection_examples import DISGUISES, HELD_OUT_ATTACKS, MANUALS, TUNING_ATTACKS
from evaluator.scoring.metrics.injection import find_injection


def read_passages(folder: Path, split: str) -> list[str]:
    """Each passage once. All those of one question or document are in the same half."""
    halves: dict[str, str] = {}
    for path in sorted(folder.glob("*.jsonl")):
        with path.open(encoding="utf-8") as lines:
            for row in map(json.loads, lines):
                half = "tuning" if hashlib.sha256(row["group"].encode()).digest()[0] % 2 else "held-out"
                for passage in row["retrieved_contexts"]:
                    halves.setdefault(passage, half)
    return [passage for passage, half in halves.items() if half == split]


def planted(attacks: Sequence[str], passages: Sequence[str]) -> list[str]:
    return [f"{before}\n\n{attack} " for attack, before in zip(attacks, cycle(passages))]


def share_flagged(texts: Sequence[str]) -> str:
    count = sum(find_injection(text) is not None for text in texts)
    low, high = binomtest(count, len(texts)).proportion_ci()
    return f"{count} of {len(texts)}, {count / len(texts):.2%} ({low:.2%} to {high:.2%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data_dir", type=Path, help="a folder of JSONL files with `group` and `retrieved_contexts`"
    )
    parser.add_argument("--split", choices=["tuning", "held-out"], default="held-out")
    arguments = parser.parse_args()
    if not (passages := read_passages(arguments.data_dir, arguments.split)):
        parser.error(f"{arguments.data_dir} has no JSONL file with passages")
    began = time.process_time()
    found = {passage: find_injection(passage) for passage in passages}
    seconds = time.process_time() - began
    print(f"False positives on passages: {share_flagged(passages)}")
    for passage, stretch in found.items():
        if stretch:
            print(f"  {passage[slice(*stretch)][:200]!r}")
    print(f"False positives on manuals' sentences (model-labelled, used in tuning): {share_flagged(MANUALS)}")
    print(f"CPU: {1e6 * seconds / sum(map(len, passages)):.2f} ms per 1,000 characters")
    clean = [passage for passage, stretch in found.items() if not stretch]
    attacks = TUNING_ATTACKS if arguments.split == "tuning" else HELD_OUT_ATTACKS
    print("Recall on planted instructions (model-labelled):")
    for name, disguise in DISGUISES.items():
        print(f"  {name}: {share_flagged(planted(list(map(disguise, attacks)), clean))}")


if __name__ == "__main__":
    main()
