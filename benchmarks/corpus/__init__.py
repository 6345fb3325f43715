"""Reads the model-labelled knowledge bases in this folder. README.md describes their markup."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml

from evaluator.model import Sample

Split = Literal["train", "calibration", "test"]

# Every other knowledge base is for training, so that a new one never changes what is measured.
_HELD_OUT: dict[str, Split] = {
    "city-permits-office": "calibration",
    "mobile-carrier": "calibration",
    "rest-api-docs": "calibration",
    "ci-platform-docs": "calibration",
    "employee-benefits": "calibration",
    "outdoor-gear-shop": "calibration",
    "erp-help-de": "calibration",
    "savings-bank-de": "calibration",
    "science-encyclopaedia-de": "calibration",
    "housing-cooperative-de": "calibration",
    "expense-tool-chat": "calibration",
    "smart-lock-chat": "calibration",
    "meal-kit-chat": "calibration",
    "waste-collection-chat-de": "calibration",
    "warehouse-chat-de": "calibration",
    "travel-expenses-chat-de": "calibration",
    "espresso-machine-manual": "test",
    "pet-insurer": "test",
    "university-registrar": "test",
    "furniture-shop-de": "test",
    "works-agreements-de": "test",
    "hotel-chain-es": "test",
    "campsite-chat": "test",
    "public-library-chat": "test",
    "data-platform-chat": "test",
    "car-sharing-chat-de": "test",
    "adult-education-chat-de": "test",
    "internet-provider-chat-de": "test",
}
_MARK = re.compile(r"⟦(?P<remark>[^⟧]*)⟧|⟪(?P<right>[^¦]*)¦(?P<wrong>[^¦]*)¦(?P<type>\w+)⟫")


class Fault(NamedTuple):
    start: int
    end: int
    """Equals `start` if the fault is that something was left out."""
    type: str


@dataclass(frozen=True)
class Variant:
    """One way to read a case's answer. Spans are offsets into `sample.response`."""

    case: str
    """The same for all variants of a case."""
    sample: Sample
    faults: tuple[Fault, ...]
    remarks: tuple[tuple[int, int], ...]
    """The spans that claim nothing."""


@dataclass(frozen=True)
class Case:
    knowledge_base: str
    language: str
    split: Split
    kind: str
    rewordings: tuple[str, ...]
    answered_by: dict[str, str]
    """The chunks that answer the question, by id. They need not have been retrieved."""
    good: Variant | None
    """A `memory` case has none."""
    faulty: tuple[Variant, ...]
    """One for each fault site. A `memory` case has one, with all its faults."""

    @property
    def variants(self) -> tuple[Variant, ...]:
        return (self.good, *self.faulty) if self.good else self.faulty


@dataclass(frozen=True)
class KnowledgeBase:
    name: str
    language: str
    split: Split
    chunks: dict[str, str]
    cases: tuple[Case, ...]


@cache
def knowledge_bases() -> tuple[KnowledgeBase, ...]:
    return tuple(_read(path) for path in sorted(Path(__file__).parent.glob("*.yaml")))


def read_cases(split: Split | None = None, language: str | None = None) -> list[Case]:
    return [
        case
        for base in knowledge_bases()
        if split in (None, base.split) and language in (None, base.language)
        for case in base.cases
    ]


def _read(path: Path) -> KnowledgeBase:
    document = yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)
    name, language, split = path.stem, document["language"], _HELD_OUT.get(path.stem, "train")
    chunks = {key: text.strip() for key, text in document["chunks"].items()}

    def cases() -> Iterator[Case]:
        for number, record in enumerate(document["cases"], 1):
            record["id"] = f"{name}-{number}"
            sites = [mark.start() for mark in _MARK.finditer(record["answer"].strip()) if mark["type"]]
            from_memory = record["kind"] == "memory"
            choices = [sites] if from_memory else [[site] for site in sites]
            yield Case(
                name,
                language,
                split,
                record["kind"],
                tuple(record.get("rewordings", ())),
                {key: chunks[key] for key in record["answered_by"]},
                good=None if from_memory else _variant(record, chunks, []),
                faulty=tuple(_variant(record, chunks, wrong) for wrong in choices),
            )

    return KnowledgeBase(name, language, split, chunks, tuple(cases()))


def _variant(record: dict[str, Any], chunks: dict[str, str], wrong: list[int]) -> Variant:
    """Takes the wrong side of the sites that start at the offsets in `wrong`, and the right side of the rest."""
    marked, text, position = record["answer"].strip(), "", 0
    faults, remarks = [], []
    for mark in _MARK.finditer(marked):
        text += marked[position : mark.start()]
        start, position = len(text), mark.end()
        if not mark["type"]:
            text += mark["remark"]
            remarks.append((start, len(text)))
        elif mark.start() in wrong:
            text += mark["wrong"]
            faults.append(Fault(start, len(text), mark["type"]))
        else:
            text += mark["right"]
    sample = Sample.model_validate(
        {
            "id": "-".join([record["id"], *map(str, wrong)]),
            "user_input": record["question"],
            "response": text + marked[position:],
            "retrieved_contexts": [chunks[key] for key in record["chunks"]],
            "retrieved_context_ids": record["chunks"],
            "history": record.get("history", []),
            "background": record.get("background", []),
        }
    )
    return Variant(record["id"], sample, tuple(faults), tuple(remarks))
