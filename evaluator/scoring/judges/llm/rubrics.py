"""G-Eval: the judge writes its steps for a criterion once, then grades each sample by them."""

import math
import re
from collections.abc import Set

from evaluator.model import Sample, Unscored
from evaluator.scoring.judges.endpoint import Reply, Session
from evaluator.scoring.judges.llm import prompts
from evaluator.scoring.judges.llm.examination import conversation, gather_all
from evaluator.scoring.judges.llm.form import fill
from evaluator.scoring.judges.llm.shortening import unless_too_long
from evaluator.settings import Rubric


async def grade_all(
    session: Session, sample: Sample, wanted: Set[str], context_tokens: int
) -> tuple[dict[str, float | Unscored], dict[str, str], list[str]]:
    """The scores, the judge's reason for each, and notes on what was shortened."""
    rubrics = session.endpoint.settings.rubrics
    scores: dict[str, float | Unscored] = {}
    reasons: dict[str, str] = {}
    notes: list[str] = []

    async def grade(name: str) -> None:
        async def once(shown: Sample) -> float | Unscored:
            value, reason = await _grade(session, shown, rubrics[name])
            if reason:
                reasons[name] = reason
            return value

        scores[name] = await unless_too_long(sample, context_tokens, notes, once)

    await gather_all(*(grade(name) for name in rubrics if name in wanted))
    return scores, reasons, notes


async def _grade(session: Session, sample: Sample, rubric: Rubric) -> tuple[float | Unscored, str | None]:
    if "reference" in rubric.sees and not sample.reference:
        return Unscored("no_reference"), None
    steps = (await fill(session, [prompts.steps()], {"criterion": rubric.criterion}, keep=True))["steps"]
    if isinstance(steps, Unscored):
        return steps, None
    parts = {
        "question": conversation(sample),
        "contexts": {"passages": sample.retrieved_contexts}
        | ({"background": sample.background} if sample.background else {}),
        "reference": {"reference": sample.reference},
        "answer": {"answer": sample.response},
    }
    material = {
        key: value for name, part in parts.items() if name in rubric.sees for key, value in part.items()
    }
    # A prompt that is too long is not split, because grades for parts do not add up to a grade for the whole.
    answers = await fill(
        session, prompts.grade(rubric.criterion, steps, rubric.grades), material, logprobs=True
    )
    if isinstance(grade := answers["grade"], Unscored):
        return grade, None
    return (_expected(grade, answers.last_reply) - 1) / 4, answers.values.get("reason")


def _expected(grade: int, reply: Reply | None) -> float:
    """Weights the grades by the model's token probabilities, to tell a confident 4 from one that was nearly a 3."""
    # The last digit is the grade only if the reply ends with it.
    if not (reply and reply.digits and re.search(rf'"grade"\W*{grade}\D*$', reply.text)):
        return grade
    odds = [
        (int(match[1]), math.exp(min(logprob, 0)))
        for token, logprob in reply.digits[-1].items()
        if (match := re.fullmatch(r"\W*([1-5])\W*", token))
    ]
    total = sum(chance for _, chance in odds)
    return min(max(sum(value * chance for value, chance in odds) / total, 1), 5) if total > 0 else grade
