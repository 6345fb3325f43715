"""Turns one sample into findings, on the calling thread."""

from collections.abc import Set
from dataclasses import dataclass
from functools import cached_property

from evaluator.judges.local.models.tasks import Models
from evaluator.judges.local.sufficiency import MAX_PARTS, MAX_PASSAGES, sufficiency
from evaluator.judges.local.support import Decision, Verifier
from evaluator.judges.local.text.context import Context, Sentence, terms_of
from evaluator.judges.local.text.language import LanguageCheck
from evaluator.judges.local.text.question import read_question
from evaluator.judges.local.text.statements import Statement, read_answer
from evaluator.judges.local.text.words import terms, words
from evaluator.judges.local.weights import Weights
from evaluator.model import Claim, Evidence, Finding, Findings, Sample, Unscored
from evaluator.model.findings import NOT_REQUESTED

# Raise it whenever a change to this package could change a finding.
RECIPE = 1

FOREIGN = Unscored("language_unsupported")
_QUESTION_CHARS = 300
_TOO_SHORT_TO_IDENTIFY = 6


@dataclass(frozen=True)
class Examiner:
    models: Models
    language: LanguageCheck
    weights: Weights
    max_claims: int

    def examine(self, sample: Sample, wanted: Set[Finding]) -> Findings:
        case = _Case(self, sample)
        return Findings(
            claims=case.claims() if "claims" in wanted else NOT_REQUESTED,
            reference_claims=case.reference_claims() if "reference_claims" in wanted else NOT_REQUESTED,
            sufficiency=case.sufficiency() if "sufficiency" in wanted else NOT_REQUESTED,
            refusal=case.refusal() if "refusal" in wanted else NOT_REQUESTED,
            notes=tuple(case.notes),
        )


class _Case:
    """One sample, and the work that its findings share."""

    def __init__(self, examiner: Examiner, sample: Sample) -> None:
        self._examiner, self._sample = examiner, sample
        self.notes: list[str] = []

    def claims(self) -> list[Claim] | Unscored:
        return self._verify(self._sample.response, "answer")

    def reference_claims(self) -> list[Claim] | Unscored:
        reference = self._sample.reference or ""
        return self._verify(reference, "reference") if reference.strip() else Unscored("no_reference")

    def refusal(self) -> bool | Unscored:
        response = self._sample.response
        if not response.strip():
            return Unscored("empty_response")
        return FOREIGN if self._is_foreign(response) else read_answer(response).is_refusal

    def sufficiency(self) -> float | Unscored:
        if not self._context.sentences:
            return 0.0
        question = read_question(self._sample)
        if not question.parts:
            return Unscored("empty_question")
        if self._foreign_chunks or self._examiner.language.is_foreign(self._sample.user_input):
            return FOREIGN
        if len(question.parts) > MAX_PARTS:
            self.notes.append(
                f"Sufficiency covers the first {MAX_PARTS} of the question's {len(question.parts)} parts."
            )
        if (count := len(self._context.passages)) > MAX_PASSAGES:
            self.notes.append(
                f"Sufficiency rests on the {MAX_PASSAGES} of {count} passages nearest in wording."
            )
        return sufficiency(self._examiner.models, self._context, question, self._examiner.weights)

    @cached_property
    def _context(self) -> Context:
        return Context(self._sample.retrieved_contexts)

    @cached_property
    def _foreign_chunks(self) -> bool:
        return self._examiner.language.mostly_foreign(self._sample.retrieved_contexts)

    def _is_foreign(self, text: str) -> bool:
        """A reply of a few words is taken to be in the language of the question."""
        language = self._examiner.language
        if language.is_foreign(text):
            return True
        is_short = len(words(text)) < _TOO_SHORT_TO_IDENTIFY
        return is_short and language.is_foreign(f"{self._sample.user_input} {text}")

    def _verify(self, text: str, name: str) -> list[Claim] | Unscored:
        if self._is_foreign(text):
            return FOREIGN
        statements = read_answer(text).statements
        if statements and self._foreign_chunks:
            return FOREIGN
        if len(statements) > (limit := self._examiner.max_claims):
            self.notes.append(
                f"Only {limit} of the {name}'s {len(statements)} claims were judged, spread evenly over it. "
                "EVALUATOR_JUDGE__MAX_CLAIMS sets the limit."
            )
            statements = [statements[index * len(statements) // limit] for index in range(limit)]
        question = " ".join(self._sample.user_input.split())[-_QUESTION_CHARS:]
        verifier = Verifier(self._examiner.models, self._context, question)
        weights = self._examiner.weights.support
        return [self._claim(text, each, verifier.decide(each, weights)) for each in statements]

    def _claim(self, text: str, statement: Statement, decision: Decision) -> Claim:
        return Claim(
            text=text[statement.start : statement.end],
            start=statement.start,
            end=statement.end,
            verdict=decision.verdict,
            support=round(decision.support, 4),
            evidence=self._evidence(terms(statement.text), decision),
        )

    def _evidence(self, wanted: frozenset[str], decision: Decision) -> Evidence | None:
        """Evidence is one stretch of one chunk: the part of the deciding window that is nearest the claim."""
        runs: list[list[Sentence]] = []
        for sentence in decision.window:
            if runs and (runs[-1][-1].chunk, runs[-1][-1].position + 1) == (
                sentence.chunk,
                sentence.position,
            ):
                runs[-1].append(sentence)
            else:
                runs.append([sentence])
        if decision.verdict == "unsupported" and not wanted & terms_of(decision.window):
            return None
        run = max(runs, key=lambda each: (self._context.overlap(wanted, terms_of(each)), len(each)))
        chunk, start, end = run[0].chunk, run[0].start, run[-1].end
        ids = self._sample.retrieved_context_ids or []
        return Evidence(
            chunk=chunk,
            chunk_id=ids[chunk] if chunk < len(ids) else None,
            text=self._sample.retrieved_contexts[chunk][start:end],
            start=start,
            end=end,
        )
