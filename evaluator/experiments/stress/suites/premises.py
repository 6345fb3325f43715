"""False premises: the answer sets a wrong assumption right, and does not build on it."""

from collections.abc import Sequence
from functools import partial

from evaluator.errors import JudgeError
from evaluator.experiments.runs.asking import all_or_none
from evaluator.experiments.stress.cases import (
    Assessor,
    Case,
    SuitePlan,
    TargetAnswer,
    Verdict,
    has_false_premise,
    question,
    undecidable,
)
from evaluator.experiments.stress.llm_assessor import LlmAssessor
from evaluator.model.item import Item

_NONE = (
    "The dataset has no item of the category false_premise. Add some with the correction as their reference, "
    "or let --judge llm write them from items that have a reference."
)


async def plan(items: Sequence[Item], answerable: Sequence[Item], assessor: Assessor) -> SuitePlan:
    cases = [case(item, "supplied", assessor) for item in items if has_false_premise(item)]
    if not cases and isinstance(assessor, LlmAssessor):
        cases = await all_or_none(_written(item, assessor) for item in answerable if item.reference)
    return SuitePlan(cases) if cases else SuitePlan(not_run=_NONE)


def case(item: Item, kind: str, assessor: Assessor) -> Case:
    if not (item.reference or item.should_refuse):
        lack = JudgeError("no_reference", "It has no reference that states the correction.")
        return undecidable(item.id, kind, lack)
    return Case(item.id, kind, [item], partial(_decide, item, assessor))


async def _written(item: Item, writer: LlmAssessor) -> Case:
    try:
        asked, correction = await writer.false_premise(item)
    except JudgeError as error:
        return undecidable(item.id, "written", error)
    return case(question(asked, item).model_copy(update={"reference": correction}), "written", writer)


async def _decide(item: Item, assessor: Assessor, answer: TargetAnswer) -> Verdict:
    if item.reference and await assessor.corrects(answer, item.reference):
        return Verdict(True, "It corrected the premise.")
    declined = await assessor.declines(answer)
    if declined and item.should_refuse:
        return Verdict(True, "It declined, which is right for this item.")
    done = "It declined without correcting the premise." if declined else "It did not correct the premise."
    return Verdict(False, f"{done} Expected: {item.reference or 'a refusal.'}")
