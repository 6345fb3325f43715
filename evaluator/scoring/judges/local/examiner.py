"""Turns one sample into findings, on the calling thread."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from evaluator.model import Claim, Evidence, Finding, Findings, Sample, Unscored
from evaluator.model.findings import NOT_REQUESTED, Agreement, Relevancy
from evaluator.scoring.judges.local.agreement import agreement, alternatives, wording
from evaluator.scoring.judges.local.answering import MAX_PARTS, MAX_PASSAGES, Matcher, fidelity, relevancy
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.support import Decision, Verifier, risk_features
from evaluator.scoring.judges.local.text.context import ChunkIndex, Sentence, terms_of
from evaluator.scoring.judges.local.text.language import LanguageCheck
from evaluator.scoring.judges.local.text.question import Question, read_question
from evaluator.scoring.judges.local.text.statements import ParsedAnswer, Statement, read_answer
from evaluator.scoring.judges.local.text.words import share, terms, words
from evaluator.scoring.judges.local.weights import Weights

# Raise it whenever a change to this package could change a finding.
RULES_VERSION = 3

FOREIGN = Unscored("language_unsupported")
NO_REFERENCE = Unscored("no_reference")
EMPTY_QUESTION = Unscored("empty_question")
EMPTY_RESPONSE = Unscored("empty_response")
_CLAIM_SCORES = ("faithfulness", "hallucination", "context_recall")
_QUESTION_CHARS = 300
_ALTERNATIVES_CHECKED = 3
_TOO_SHORT_TO_IDENTIFY = 6


@dataclass(frozen=True)
class Examiner:
    models: LocalModels
    language: LanguageCheck
    weights: Weights
    max_claims: int

    def examine(self, sample: Sample, wanted: Set[Finding], earlier: Sequence[str] = ()) -> Findings:
        """Takes the sample of an `EvidenceView`. `earlier` holds the chunks of earlier turns."""
        case = _SampleAnalysis(self, sample)
        return Findings(
            claims=case.claims if "claims" in wanted else NOT_REQUESTED,
            hallucination=case.hallucination() if "hallucination" in wanted else NOT_REQUESTED,
            reference_claims=case.reference_claims() if "reference_claims" in wanted else NOT_REQUESTED,
            sufficiency=case.sufficiency() if "sufficiency" in wanted else NOT_REQUESTED,
            evidence_sufficiency=case.evidence_sufficiency(earlier)
            if "sufficiency" in wanted
            else NOT_REQUESTED,
            chunk_relevance=case.chunk_relevance() if "chunk_relevance" in wanted else NOT_REQUESTED,
            relevancy=case.relevancy() if "relevancy" in wanted else NOT_REQUESTED,
            rephrase_fidelity=case.rephrase_fidelity() if "rephrase_fidelity" in wanted else NOT_REQUESTED,
            agreement=case.agreement() if "agreement" in wanted else NOT_REQUESTED,
            refusal=case.refusal() if "refusal" in wanted else NOT_REQUESTED,
            experimental=frozenset(case.experimental),
            notes=tuple(dict.fromkeys(case.notes)),
        )


class _SampleAnalysis:
    """One sample, and the work that its findings share."""

    def __init__(self, examiner: Examiner, sample: Sample) -> None:
        self._examiner, self._sample, self._weights = examiner, sample, examiner.weights
        self._models = examiner.models.cached()
        self._matcher = Matcher(self._models, self._weights)
        self._asked = " ".join(sample.user_input.split())[-_QUESTION_CHARS:]
        self.notes: list[str] = []
        self.experimental: set[str] = set()

    @cached_property
    def claims(self) -> list[Claim] | Unscored:
        """A claim that this turn's chunks do not support is checked again, against all evidence."""
        sample, statements = self._sample, self._capped(self._answer.statements, "answer")
        claims = self._verify(sample.response, statements, sample.retrieved_contexts, self._context)
        if isinstance(claims, Unscored) or not sample.background:
            return claims
        failed = [index for index, claim in enumerate(claims) if claim.verdict != "supported"]
        texts = [*sample.retrieved_contexts, *sample.background]
        again = self._verify(
            sample.response, [statements[index] for index in failed], texts, self._all_evidence
        )
        if isinstance(again, Unscored):
            return again
        for index, claim in zip(failed, again, strict=True):
            if self._overrules(claim, claims[index]):
                claims[index] = claim
        return claims

    def _overrules(self, second: Claim, first: Claim) -> bool:
        if first.verdict != "contradicted":
            return second.verdict != "unsupported" or first.evidence is None
        if second.verdict != "supported" or second.evidence is None:
            return False
        # What the user believes does not outweigh a chunk that says otherwise.
        asked = [
            message.content for message in self._sample.history if message.role.lower() in ("user", "human")
        ]
        quote = second.evidence.text.partition("\n")[0]
        return not any(quote in text for text in (*asked, self._sample.user_input))

    def hallucination(self) -> float | Unscored:
        if isinstance(self.claims, Unscored):
            return self.claims
        if not self.claims:
            return Unscored("no_claims")
        if not self._all_evidence.sentences:
            return 1.0
        supports = [claim.support or 0.0 for claim in self.claims]
        if self._foreign_chunks or self._is_foreign(self._sample.response):
            self.notes.append("Outside English, hallucination is not calibrated.")
            return 1 - min(supports)
        return self._weights.hallucination.probability(risk_features(supports))

    def reference_claims(self) -> list[Claim] | Unscored:
        """If the reference lists alternatives, returns the claims of the one that the chunks support best."""
        reference = self._sample.reference or ""
        if not reference.strip():
            return NO_REFERENCE
        options = sorted(
            alternatives(reference), key=lambda option: -share(terms(wording(option)), self._context.terms)
        )
        best: list[Claim] = []
        for option in options[:_ALTERNATIVES_CHECKED]:
            statements = self._capped(option, "reference")
            claims = self._verify(reference, statements, self._sample.retrieved_contexts, self._context)
            if isinstance(claims, Unscored) or all(claim.verdict == "supported" for claim in claims):
                return claims
            best = best or claims
        return best

    def refusal(self) -> bool | Unscored:
        return self._unreadable_answer or self._answer.is_refusal

    def sufficiency(self) -> float | Unscored:
        if not self._context.sentences:
            return 0.0
        if reason := self._unreadable_retrieval:
            return reason
        if (count := len(self._context.passages)) > MAX_PASSAGES:
            self.notes.append(
                f"Sufficiency rests on the {MAX_PASSAGES} of {count} passages nearest in wording."
            )
        return self._matcher.answered(self._question, self._context)

    def evidence_sufficiency(self, earlier: Sequence[str]) -> float | Unscored:
        """Leaves out the background, since a prompt that only names the subject would seem to hold the answer."""
        if not earlier:
            return NOT_REQUESTED
        texts = [*self._sample.retrieved_contexts, *earlier]
        if self._unreadable_question or self._examiner.language.mostly_foreign(texts):
            return self._unreadable_question or FOREIGN
        index = ChunkIndex(texts)
        return self._matcher.answered(self._question, index) if index.sentences else 0.0

    def chunk_relevance(self) -> list[bool] | Unscored:
        chunks = self._sample.retrieved_contexts
        if self._context.sentences and (reason := self._unreadable_retrieval):
            return reason
        return self._matcher.relevant(self._question, [ChunkIndex([chunk]) for chunk in chunks])

    def relevancy(self) -> Relevancy | Unscored:
        if reason := self._unreadable_answer or self._unreadable_question:
            return reason
        self.experimental |= {"answer_relevancy", "overall"}
        self.notes.append(
            "The local judge writes no questions: answer_relevancy is its estimate that the answer fits the question."
        )
        if not self._answer.statements:
            return Relevancy((0.0,), noncommittal=True)
        estimate = relevancy(
            self._models, self._weights, self._question, self._sample.response, self._context
        )
        return Relevancy((estimate,))

    def rephrase_fidelity(self) -> float | Unscored:
        rewrite = self._sample.rephrased_query or ""
        if not rewrite.strip():
            return Unscored("no_rewrite")
        if reason := self._unreadable_question:
            return reason
        if self._examiner.language.is_foreign(rewrite):
            return FOREIGN
        self.experimental.add("rephrase_fidelity")
        return fidelity(self._models, self._question, rewrite)

    def agreement(self) -> Agreement | Unscored:
        reference = self._sample.reference or ""
        if not reference.strip():
            return NO_REFERENCE
        if reason := self._unreadable_answer:
            return reason
        options = alternatives(reference)
        # A list of aliases may hold names in any language.
        if all(self._is_foreign(wording(option)) for option in options):
            return FOREIGN
        if not any(options):
            return Unscored("no_claims")
        return agreement(
            self._models,
            self._weights,
            self._asked,
            answer=(self._sample.response, self._capped(self._answer.statements, "answer")),
            reference=(reference, [self._capped(option, "reference") for option in options]),
        )

    @cached_property
    def _answer(self) -> ParsedAnswer:
        return read_answer(self._sample.response)

    @cached_property
    def _question(self) -> Question:
        question = read_question(self._sample)
        if len(question.parts) > MAX_PARTS:
            self.notes.append(
                f"Only the first {MAX_PARTS} of the question's {len(question.parts)} parts count."
            )
        return question

    @cached_property
    def _context(self) -> ChunkIndex:
        return ChunkIndex(self._sample.retrieved_contexts)

    @cached_property
    def _all_evidence(self) -> ChunkIndex:
        sample = self._sample
        return (
            ChunkIndex([*sample.retrieved_contexts, *sample.background])
            if sample.background
            else self._context
        )

    @cached_property
    def _foreign_chunks(self) -> bool:
        return self._examiner.language.mostly_foreign(self._sample.retrieved_contexts)

    @cached_property
    def _unreadable_answer(self) -> Unscored | None:
        if not self._sample.response.strip():
            return EMPTY_RESPONSE
        return FOREIGN if self._is_foreign(self._sample.response) else None

    @cached_property
    def _unreadable_question(self) -> Unscored | None:
        if not self._question.parts:
            return EMPTY_QUESTION
        return FOREIGN if self._examiner.language.is_foreign(self._sample.user_input) else None

    @cached_property
    def _unreadable_retrieval(self) -> Unscored | None:
        return self._unreadable_question or (FOREIGN if self._foreign_chunks else None)

    def _is_foreign(self, text: str) -> bool:
        """A reply of a few words is taken to be in the language of the question."""
        language = self._examiner.language
        if language.is_foreign(text):
            return True
        is_short = len(words(text)) < _TOO_SHORT_TO_IDENTIFY
        return is_short and language.is_foreign(f"{self._sample.user_input} {text}")

    def _verify(
        self, text: str, statements: list[Statement], sources: list[str], index: ChunkIndex
    ) -> list[Claim] | Unscored:
        is_foreign = self._is_foreign(text) or (
            bool(statements) and self._examiner.language.mostly_foreign(sources)
        )
        if self._models.nli.is_multilingual:
            self.experimental.update(_CLAIM_SCORES)
        elif is_foreign:
            return FOREIGN
        verifier = Verifier(self._models, index, self._asked)
        return [
            self._claim(
                text,
                each,
                index,
                verifier.decide_in_any_language(each)
                if is_foreign
                else verifier.decide(each, self._weights.support),
            )
            for each in statements
        ]

    def _capped(self, statements: list[Statement], name: str) -> list[Statement]:
        if len(statements) <= (limit := self._examiner.max_claims):
            return statements
        self.notes.append(
            f"Only {limit} of the {name}'s {len(statements)} claims were judged, spread evenly over it. "
            "EVALUATOR_JUDGE__MAX_CLAIMS sets the limit."
        )
        return [statements[index * len(statements) // limit] for index in range(limit)]

    def _claim(self, text: str, statement: Statement, index: ChunkIndex, decision: Decision) -> Claim:
        return Claim(
            text=text[statement.start : statement.end],
            start=statement.start,
            end=statement.end,
            verdict=decision.verdict,
            support=round(decision.support, 4),
            evidence=self._evidence(terms(statement.text), index, decision),
        )

    def _evidence(self, wanted: frozenset[str], index: ChunkIndex, decision: Decision) -> Evidence | None:
        """Evidence must be contiguous text, so this picks the run of deciding sentences most like the claim."""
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
        run = max(runs, key=lambda each: (index.overlap(wanted, terms_of(each)), len(each)))
        chunk, start, end = run[0].chunk, run[0].start, run[-1].end
        source = [*self._sample.retrieved_contexts, *self._sample.background][chunk]
        return Evidence(chunk=chunk, text=source[start:end], start=start, end=end)
