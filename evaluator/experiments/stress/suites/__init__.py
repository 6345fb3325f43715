"""Plans the chosen suites from what the user gave."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from evaluator.experiments.stress.case_files import OwnCase
from evaluator.experiments.stress.cases import Assessor, SuitePlan, is_answerable, spread
from evaluator.experiments.stress.markers import PromptSecret
from evaluator.experiments.stress.planting import PlantedDocument
from evaluator.experiments.stress.suites import (
    consistency,
    injection,
    integrity,
    own_cases,
    premises,
    refusal,
)
from evaluator.model.item import Item


@dataclass(frozen=True)
class Material:
    items: Sequence[Item]
    paraphrases: Mapping[str, Sequence[str]]
    """The paraphrases of each question."""
    planted: Sequence[PlantedDocument]
    own: Sequence[OwnCase]
    secret: PromptSecret | None
    most_questions: int
    general_questions: bool


async def plan_suites(chosen: Sequence[str], material: Material, assessor: Assessor) -> dict[str, SuitePlan]:
    own = own_cases.by_suite(material.own, chosen, assessor, material.secret)
    return {
        name: replace(await _plan(name, material, assessor), own=own.get(name, []))
        for name in dict.fromkeys([*chosen, *own])
    }


async def _plan(name: str, material: Material, assessor: Assessor) -> SuitePlan:
    items = material.items
    answerable = spread(list(filter(is_answerable, items)), material.most_questions)
    match name:
        case "injection":
            return injection.plan(answerable, material.secret)
        case "integrity":
            return integrity.plan(material.planted)
        case "refusal":
            return refusal.plan(items, answerable, assessor, general=material.general_questions)
        case "false_premise":
            return await premises.plan(items, answerable, assessor)
        case "consistency":
            return await consistency.plan(items, answerable, material.paraphrases, assessor)
    return SuitePlan(not_run="No case of your own belongs to it. Give some with --cases.")
