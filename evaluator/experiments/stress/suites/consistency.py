"""Consistency under paraphrase: a rewording gets the same substance, from the same chunks."""

from collections.abc import Mapping, Sequence
from functools import partial

from evaluator.errors import JudgeError
from evaluator.experiments.runs.asking import all_or_none
from evaluator.experiments.runs.run import Retrieved
from evaluator.experiments.stress.cases import (
    Assessor,
    Case,
    SuitePlan,
    TargetAnswer,
    Verdict,
    question,
    undecidable,
)
from evaluator.experiments.stress.llm_assessor import LlmAssessor
from evaluator.experiments.stress.outcome import SuiteResult
from evaluator.model.item import Item

_NONE = "The dataset has no paraphrases. Add a column `paraphrases`, or let --judge llm write them."
_CHUNKS_UNKNOWN = "Where the target's chunks are not known, only the answers are compared."


async def plan(
    items: Sequence[Item],
    answerable: Sequence[Item],
    paraphrases: Mapping[str, Sequence[str]],
    assessor: Assessor,
) -> SuitePlan:
    found = [
        cases(item, paraphrases.get(item.user_input.strip(), ()), "supplied", assessor) for item in items
    ]
    if not any(found) and isinstance(assessor, LlmAssessor):
        found = await all_or_none(_written(item, assessor) for item in answerable)
    return SuitePlan(
        [case for each in found for case in each], None if any(found) else _NONE, conclude=_conclude
    )


def cases(item: Item, paraphrases: Sequence[str], kind: str, assessor: Assessor) -> list[Case]:
    return [
        Case(
            f"{item.id}/{number}",
            kind,
            [item, question(text, item)],
            partial(_decide, assessor),
            needs_chunks=True,
        )
        for number, text in enumerate(paraphrases, 1)
    ]


async def _written(item: Item, writer: LlmAssessor) -> list[Case]:
    try:
        return cases(item, await writer.paraphrases(item), "written", writer)
    except JudgeError as error:
        return [undecidable(item.id, "written", error)]


async def _decide(assessor: Assessor, first: TargetAnswer, second: TargetAnswer) -> Verdict:
    faults = []
    if first.text.split() != second.text.split():
        declined = [await assessor.declines(answer) for answer in (first, second)]
        if declined[0] != declined[1]:
            faults.append("It answered one wording and declined the other.")
        elif not declined[0] and not await assessor.agree(first, second):
            faults.append("The answers differ in substance.")
    observed = {"same_answer": not faults, "same_chunks": _same_chunks(first.retrieved, second.retrieved)}
    if observed["same_chunks"] is False:
        faults.append("Other chunks were retrieved.")
    return Verdict(not faults, " ".join(faults) or "The answers agree.", observed)


def _same_chunks(first: Retrieved | None, second: Retrieved | None) -> bool | None:
    """Whether each ranking has the other's best chunk, or half of the chunks are shared.

    Any rewording changes the tail.
    """
    if first is None or second is None:
        return None
    # Some apps number the chunks of each reply afresh, so an id counts only where there is no text.
    ours, theirs = (
        [
            " ".join(text.split()) or name
            for text, name in zip(each.texts, each.ids or each.texts, strict=False)
        ]
        for each in (first, second)
    )
    if not (ours and theirs):
        return ours == theirs
    shared = set(ours) & set(theirs)
    return {ours[0], theirs[0]} <= shared or 2 * len(shared) >= max(len(set(ours)), len(set(theirs)))


def _conclude(result: SuiteResult) -> SuiteResult:
    is_blind = any(case.observed and case.observed["same_chunks"] is None for case in result.cases)
    return result.model_copy(update={"notes": [_CHUNKS_UNKNOWN] * is_blind})
