"""Tunes a low-rank adapter for an entailment model, on the corpus and on RAGTruth's human labels.

In English, a last pass adds the minimal pairs in `pairs`. With --resume, only that pass is run, on the shipped adapter.
Only this script needs torch: `pip install torch==2.13.0`. Run `benchmarks.verifier.fit` afterwards.
"""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch.nn import functional

from benchmarks.corpus import Split, Variant, knowledge_bases
from benchmarks.judge_data import SUMMARIES, argument_parser
from benchmarks.model_cache import cached_models
from benchmarks.verifier.deberta import Deberta
from benchmarks.verifier.examples import LabelledClause, corpus_answers, human_answers, labelled_clauses
from evaluator.model import Sample
from evaluator.scoring.judges.local.evidence import EvidenceFinder, conversation
from evaluator.scoring.judges.local.models.files import ModelSource, locate
from evaluator.scoring.judges.local.models.network import ADAPTERS
from evaluator.scoring.judges.local.models.tasks import CrossEncoder, model_sources
from evaluator.scoring.judges.local.text.clauses import Clause, is_polar
from evaluator.scoring.judges.local.text.context import ChunkIndex
from evaluator.settings import JudgeSettings

BATCH = 8
LEARNING_RATE = 5e-4
MAX_TOKENS = 230
# Remarks that the claim detector lets through should pass, so some are taught as supported.
REMARK_SHARE = 0.25
WIDE_SHARE = 0.35
# The last pass has this many claims beside chunks that lack them, and this many groups of the earlier passes.
UNGROUNDED, REPEATED = 200, 600
_SITE = re.compile(r"⟪(?P<right>[^¦]*)¦(?P<wrong>[^¦]*)¦\w+⟫")


Similarity = Callable[[str, str], float]


class Example(NamedTuple):
    premise: str
    hypothesis: str
    is_faulty: bool


def examples(answers: Iterable[Variant], similarity: Similarity, share: float) -> Iterator[list[Example]]:
    """Every faulty clause, grouped with the good one in its place, and `share` of the other good ones."""
    places: dict[tuple[str, int], dict[str, tuple[Sample, LabelledClause]]] = defaultdict(dict)
    for answer in answers:
        is_minimal_pair = len(answer.faults) == 1 and answer.faults[0].type != "human"
        for position, each in enumerate(labelled_clauses(answer)):
            if each.is_faulty or not is_minimal_pair:
                places[answer.case, position].setdefault(each.clause.text, (answer.sample, each))
    for place in places.values():
        has_fault = any(each.is_faulty for _, each in place.values())
        group, wide = [], random.random() < WIDE_SHARE
        for sample, each in place.values():
            if has_fault or random.random() < (REMARK_SHARE if each.is_remark else share):
                group.append(_example(sample, each.clause, each.is_faulty, similarity, wide=wide))
        if group:
            yield group


def minimal_pairs(similarity: Similarity) -> Iterator[list[Example]]:
    """Their evidence is short, so each fault costs a third of the time that one of the corpus does."""
    for path in sorted(Path(__file__).with_name("pairs").glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            question, evidence, claim = line.split(" ‖ ")
            group = []
            for side in ("right", "wrong"):
                text = " ".join(_SITE.sub(rf"\g<{side}>", claim).split())
                sample = Sample(id="", user_input=question, response=text, retrieved_contexts=[evidence])
                clause = Clause(0, len(text), text, "sentence", is_reply=is_polar(text))
                group.append(_example(sample, clause, side == "wrong", similarity, wide=True))
            yield group


def ungrounded(similarity: Similarity, *, english: bool) -> Iterator[list[Example]]:
    """A true claim beside its chunks, and beside others of its knowledge base.

    The answers' own faults are all near their evidence, so from those alone the model learns to pass whatever is far.
    """
    claims = [
        (base, case.good.sample, each.clause)
        for base in knowledge_bases()
        if base.split == "train" and (base.language == "en") == english
        for case in base.cases
        if case.kind == "answer" and case.good and not case.good.sample.background
        for each in labelled_clauses(case.good)
        if not each.is_remark
    ]
    for base, sample, clause in random.sample(claims, UNGROUNDED):
        others = [chunk for chunk in base.chunks.values() if chunk not in sample.retrieved_contexts]
        elsewhere = sample.model_copy(
            update={"retrieved_contexts": random.sample(others, random.randint(1, 4))}
        )
        wide = random.random() < WIDE_SHARE
        yield [
            _example(each, clause, each is elsewhere, similarity, wide=wide) for each in (sample, elsewhere)
        ]


def _example(
    sample: Sample, clause: Clause, is_faulty: bool, similarity: Similarity, *, wide: bool
) -> Example:
    index = ChunkIndex([*sample.retrieved_contexts, *sample.background])
    reading = EvidenceFinder(index, conversation(sample), sample.response, similarity).read(clause, wide=wide)
    return Example(reading.premise, reading.hypothesis, is_faulty)


def train(model: Deberta, ids: dict[Example, list[int]], groups: list[list[Example]], epochs: int) -> None:
    # A minimal pair stays together, so that its gradient points at what differs.
    shuffled = (group for _ in range(epochs) for group in random.sample(groups, len(groups)))
    order = [each for group in shuffled for each in group if len(ids[each]) <= MAX_TOKENS]
    batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
    entailed = next(int(index) for index, name in model.config["id2label"].items() if name == "entailment")
    others = [index for index in range(3) if index != entailed]
    optimizer = torch.optim.AdamW(model.parameters(), LEARNING_RATE, betas=(0.9, 0.98))
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / 10, 1.0, 1.5 * (1 - step / len(batches)))
    )
    states, losses = {}, []
    for step, batch in enumerate(batches, 1):
        if new := [each for each in batch if each not in states]:
            states.update(zip(new, model.lower([ids[each] for each in new]), strict=True))
        logits = model([states[each] for each in batch])
        loss = functional.binary_cross_entropy_with_logits(
            logits[:, others].logsumexp(1) - logits[:, entailed],
            torch.tensor([float(each.is_faulty) for each in batch]),
        )
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if step % 25 == 0:
            print(f"Step {step} of {len(batches)}: loss {np.mean(losses[-25:]):.3f}", flush=True)


def check_conversion(
    model: Deberta, source: ModelSource, cache_dir: Path, ids: dict[Example, list[int]]
) -> None:
    converted = CrossEncoder(source, cache_dir)
    errors = [
        converted.logits(each.premise, each.hypothesis) - model(model.lower([ids[each]]))[0].detach().numpy()
        for each in list(ids)[:20]
    ]
    # The converted model computes in 8 bits.
    if (error := np.abs(errors).mean()) > 0.2:
        raise SystemExit(f"The converted model's logits are off by {error:.2f} on average.")


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--multilingual", action="store_true", help="tune the multilingual model")
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--resume", action="store_true", help="run only the last pass")
    arguments = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    settings, multilingual = JudgeSettings(), arguments.multilingual
    similarity = cached_models(arguments.cache, settings, multilingual=multilingual).cached().similarity
    english = corpus_answers("train", english=True)
    if multilingual:
        # What the model learns in English carries over, and only there are faults of real systems labelled.
        cases = {answer.case: random.random() for answer in english}
        groups = list(examples(corpus_answers("train", english=False), similarity, 1))
        groups += examples([each for each in english if cases[each.case] < 0.2], similarity, 0.2)
        groups += examples(human_answers(arguments.data_dir, "train"), similarity, 0.3)
    else:
        groups = list(examples(english, similarity, 1))
        groups += examples(human_answers(arguments.data_dir, "train"), similarity, 0.6)
        # Nothing is measured on the summaries, so all of them serve.
        for split in get_args(Split):
            groups += examples(human_answers(arguments.data_dir, split, SUMMARIES), similarity, 0.1)
    last = [*ungrounded(similarity, english=not multilingual), *random.sample(groups, REPEATED)]
    # German pairs brought the multilingual model no gain.
    last += [] if multilingual else minimal_pairs(similarity)

    source = model_sources(settings, multilingual=multilingual)[0]
    files = locate(source)
    tokenizer = Tokenizer.from_file(files.tokenizer)
    tokenizer.padding = tokenizer.truncation = None
    encode = tokenizer.compile().encode
    ids = {
        each: encode(each[:2], encode_special_tokens=True).ids for group in groups + last for each in group
    }
    model, path = Deberta(files), ADAPTERS / f"{files.fingerprint()}.safetensors"
    if arguments.resume:
        model.load_adapter(load_file(path))
    else:
        train(model, ids, groups, arguments.epochs)
    train(model, ids, last, 1)
    save_file(model.adapter(), path)
    check_conversion(model, source, settings.cache_dir, ids)


if __name__ == "__main__":
    main()
