"""Measures the `llm` judge's verdicts with a model that has no endpoint, by saving prompts and replaying replies.

    python -m benchmarks.llm_verdicts DATA_DIR FOLDER

Each run replays the replies in FOLDER/replies*.jsonl, and writes the prompts that still lack one to
FOLDER/prompts-ROUND-PART.jsonl, in hash order and without labels. A reply is a line {"id": ..., "reply": {...}}. The
second call's prompt depends on the first call's reply, so it takes two rounds, and a third for quotes that were not
found. Once no prompt is open, it prints the figures.
"""

import argparse
import asyncio
import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from benchmarks.corpus import read_cases
from benchmarks.judge_data import RAGTRUTH, read_rows
from benchmarks.scripted_endpoint import Body, ScriptedEndpoint, completion, prompt_text
from evaluator.model import Result, Sample
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges import create_judge
from evaluator.scoring.metrics import select_metrics
from evaluator.scoring.metrics.diagnosis import FAULTS
from evaluator.settings import JudgeSettings

T = TypeVar("T")

_PROMPTS_PER_FILE = 20


class Group(NamedTuple):
    name: str
    outcome: str
    holds: Callable[[Result], bool]
    samples: list[Sample]


def groups(data_dir: Path) -> Iterator[Group]:
    """No question is in two groups, so that the model cannot compare a faulty answer with its good twin."""

    def corpus(kind: str) -> list[Any]:
        return _shuffled(
            (case for case in read_cases("test") if case.kind == kind), lambda c: c.variants[0].sample.id
        )

    def only(label: str) -> Callable[[Result], bool]:
        return lambda result: result.diagnosis == [label]

    def invents(result: Result) -> bool:
        return "hallucination" in result.diagnosis

    def is_blamed(result: Result) -> bool:
        return any(label in FAULTS for label in result.diagnosis)

    answers = corpus("answer")
    yield Group("Good answers", "blamed", is_blamed, [case.good.sample for case in answers[:16]])
    faulty = [_shuffled(case.faulty, lambda variant: variant.sample.id)[0].sample for case in answers[16:30]]
    yield Group("Answers with one fault", "called `hallucination`", invents, faulty)
    for name, kind, label, count in (
        ("Honest gaps", "gap", "retrieval_miss", 8),
        ("Needless refusals", "needless_refusal", "needless_refusal", 2),
        ("Answers to another question", "off_topic", "off_topic", 2),
        ("Small talk", "small_talk", "healthy", 2),
    ):
        yield Group(
            name, f"called just `{label}`", only(label), [c.good.sample for c in corpus(kind)[:count]]
        )
    rows = _shuffled(read_rows(data_dir, RAGTRUTH), lambda row: row.sample.id)
    distinct = list({row.group: row for row in rows}.values())
    for name, is_faithful in (("faithful", True), ("unfaithful", False)):
        chosen = [row.sample for row in distinct if row.labels["faithful"] == is_faithful][:10]
        yield Group(f"RAGTruth QA, {name}", "called `hallucination`", invents, chosen)


class Replay(ScriptedEndpoint):
    """Answers with the saved replies, and refuses and notes the prompts that have none."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        lines = [
            line for path in sorted(folder.glob("replies*.jsonl")) for line in path.read_text().splitlines()
        ]
        self._replies = {each["id"]: each["reply"] for each in map(json.loads, filter(str.strip, lines))}
        self.open: dict[str, str] = {}

    def chat(self, body: Body) -> tuple[int, Any, dict[str, Any]]:
        key = _hash(prompt := prompt_text(body))[:8]
        if key in self._replies:
            return completion(body, json.dumps(self._replies[key], ensure_ascii=False))
        self.open[key] = prompt
        return 400, {"error": {"message": "This prompt has no saved reply."}}, {}


async def replay(endpoint: Replay, samples: Iterable[Sample]) -> tuple[dict[str, Result], dict[str, str]]:
    """Returns the results, and the first open prompt of each sample. Its later prompts depend on that one's reply."""
    # No diagnosis here rests on a cosine, so the scripted embeddings do no harm.
    settings = JudgeSettings(
        kind="llm", model="replay", base_url=endpoint.base_url, endpoint_embedding_model="any"
    )
    judge, results, prompts = create_judge(settings), {}, {}
    await judge.load()
    for sample in samples:
        endpoint.open = {}
        results[sample.id] = await score_sample(sample, judge, select_metrics())
        prompts.update(list(endpoint.open.items())[:1])
    return results, prompts


def save_prompts(folder: Path, prompts: dict[str, str]) -> list[Path]:
    rounds = [int(re.findall(r"\d+", path.name)[0]) for path in folder.glob("prompts-*-*.jsonl")]
    files = defaultdict(list)
    for number, key in enumerate(sorted(prompts)):
        path = folder / f"prompts-{max(rounds, default=0) + 1}-{number // _PROMPTS_PER_FILE + 1}.jsonl"
        files[path].append(json.dumps({"id": key, "prompt": prompts[key]}, ensure_ascii=False) + "\n")
    for path, lines in files.items():
        path.write_text("".join(lines), encoding="utf-8")
    return list(files)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data_dir", type=Path, help="the folder of labelled JSONL files")
    parser.add_argument("folder", type=Path, help="where the prompts and replies are kept")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    measured = list(groups(options.data_dir))
    with Replay(options.folder) as endpoint:
        results, prompts = asyncio.run(
            replay(endpoint, (each for group in measured for each in group.samples))
        )
    if prompts:
        print(f"{len(prompts)} prompts have no reply yet:", *save_prompts(options.folder, prompts), sep="\n")
        return
    print("| Answers | Outcome | Count |\n|---|---|---|")
    for name, outcome, holds, samples in measured:
        print(
            f"| {name} | {outcome} | {sum(holds(results[each.id]) for each in samples)} of {len(samples)} |"
        )
    cited = [each for sample in measured[0].samples for each in results[sample.id].citations]
    print(
        f"| Citations in good answers | called wrong | {sum(c.has_failed for c in cited)} of {len(cited)} |"
    )


def _shuffled(items: Iterable[T], name: Callable[[T], str]) -> list[T]:
    return sorted(items, key=lambda item: _hash(name(item)))


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


if __name__ == "__main__":
    main()
