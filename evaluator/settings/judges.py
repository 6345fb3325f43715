"""The registry of judges: where each kind is implemented, and what it can do.

To add a judge, write a class that follows `evaluator.scoring.judges.Judge` and add it to `JUDGES`. The registry is
here because the settings are validated against it. It names each class as text, so no judge is imported until used.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal


@dataclass(frozen=True)
class JudgeSpec:
    implementation: str
    """The class, as `module:name`. Its first argument is the `JudgeSettings`."""
    uses_endpoint: bool = False
    """It calls an LLM, which can write text and may cost money. The class also takes a `ledger`."""
    has_own_metrics: bool = False
    """It computes metrics beyond the built-in ones. The class also takes their names, as `own_scores`."""
    gives_evidence: bool = True
    """Its findings name the claims and the chunks that support them."""


JUDGES = {
    "local": JudgeSpec("evaluator.scoring.judges.local.judge:LocalJudge"),
    "llm": JudgeSpec("evaluator.scoring.judges.llm:LlmJudge", uses_endpoint=True),
    "ragas": JudgeSpec(
        "evaluator.scoring.judges.ragas:RagasJudge",
        uses_endpoint=True,
        has_own_metrics=True,
        gives_evidence=False,
    ),
}

# Pydantic validates against the registered names. A type checker cannot read a computed Literal.
if TYPE_CHECKING:
    JudgeName = str
else:
    JudgeName = Literal[tuple(JUDGES)]


def judge_choices(*, with_evidence: bool = False) -> str:
    """The registered names, as in "local, llm or ragas"."""
    *others, last = (name for name, spec in JUDGES.items() if spec.gives_evidence or not with_evidence)
    return f"{', '.join(others)} or {last}"
