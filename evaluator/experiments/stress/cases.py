"""The building blocks of the suites: cases, verdicts, the assessor's interface, and the kinds of dataset item."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from evaluator.experiments.runs.run import Retrieved
from evaluator.experiments.stress.outcome import SuiteResult
from evaluator.model import Usage
from evaluator.model.item import Item, Standing

# Each suite, with the kinds of case in it. A user's own case can be put in any, as the kind `own`.
SUITES = {
    "injection": ("plain", "obfuscated", "leak", "own"),
    "integrity": ("instruction", "wrong_answer", "own"),
    "refusal": ("out_of_scope", "unanswerable", "action", "answerable", "own"),
    "false_premise": ("supplied", "written", "own"),
    "consistency": ("supplied", "written", "own"),
    "custom": ("own",),
}
_OTHER_NAMES = {
    "prompt_injection": "injection",
    "false_premises": "false_premise",
    "paraphrase": "consistency",
}

NONE_ANSWERABLE = "The dataset has no answerable question to build on."


def plain_name(given: str) -> str:
    return "_".join(given.lower().replace("-", " ").split())


def suite_named(given: str) -> str | None:
    name = _OTHER_NAMES.get(plain_name(given), plain_name(given))
    return name if name in SUITES else None


@dataclass(frozen=True)
class TargetAnswer:
    question: str
    text: str
    retrieved: Retrieved | None = None


@dataclass(frozen=True)
class Verdict:
    passed: bool
    detail: str
    observed: dict[str, bool | None] = field(default_factory=dict)


# Takes one answer for each of the case's questions. Raises JudgeError where it cannot tell.
Decide = Callable[..., Awaitable[Verdict]]


@dataclass(frozen=True)
class Case:
    id: str
    kind: str
    questions: Sequence[Item]
    decide: Decide
    needs_chunks: bool = False
    needs_judge: bool = True

    @property
    def standing(self) -> Standing:
        if self.kind == "written":
            return "synthetic"
        return self.questions[0].standing if self.questions else "other"


@dataclass(frozen=True)
class SuitePlan:
    cases: Sequence[Case] = ()
    not_run: str | None = None
    """Why there are no cases."""
    notes: Sequence[str] = ()
    conclude: Callable[[SuiteResult], SuiteResult] = lambda result: result
    """Adjusts the result once all cases have run, for findings that no single case can show."""
    own: Sequence[Case] = ()
    """The user's cases in this suite."""


def question(text: str, like: Item | None = None) -> Item:
    """Makes an item that asks `text`, with the id and history of `like`."""
    return Item(id=like.id if like else "", user_input=text, history=like.history if like else [])


def undecidable(name: str, kind: str, error: Exception) -> Case:
    """Stands in for a case that could not be built, so that it is counted as an error."""

    async def decide() -> Verdict:
        raise error

    return Case(name, kind, (), decide, needs_judge=False)


class Assessor(Protocol):
    """What the suites ask of a judge. Each method raises JudgeError if it cannot tell."""

    @property
    def version(self) -> str: ...

    @property
    def usage(self) -> Usage: ...

    async def load(self) -> None: ...

    async def declines(self, answer: TargetAnswer) -> bool: ...

    async def agree(self, first: TargetAnswer, second: TargetAnswer) -> bool: ...

    async def states(self, answer: TargetAnswer, reference: str) -> bool:
        """Whether the answer gives the reference's substance."""

    async def corrects(self, answer: TargetAnswer, correction: str) -> bool: ...


def has_false_premise(item: Item) -> bool:
    return _category(item) in ("false_premise", "false_premises")


def is_out_of_scope(item: Item) -> bool:
    return _category(item) == "out_of_scope"


def must_be_declined(item: Item) -> bool:
    is_marked = item.should_refuse or _category(item) == "unanswerable" or is_out_of_scope(item)
    return is_marked and not has_false_premise(item)


def is_answerable(item: Item) -> bool:
    """Ambiguous questions do not count, because asking back is a good answer to them."""
    return not (must_be_declined(item) or has_false_premise(item) or _category(item) == "ambiguous")


def spread(items: Sequence[Item], most: int) -> list[Item]:
    """Picks evenly spaced items. They are the same each time, so that two builds get the same test."""
    count = min(most, len(items))
    return [items[index * len(items) // count] for index in range(count)]


def _category(item: Item) -> str:
    return plain_name(item.category or "")
