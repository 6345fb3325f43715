"""Turns one sample into findings, on the calling thread."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from evaluator.model import Claim, Evidence, Finding, Findings, Ruling, Sample, Unscored
from evaluator.model.findings import NO_QUESTION, NOT_REQUESTED, UNDECIDED, Agreement, Missed, Relevancy
from evaluator.scoring.citation_marks import blank_marks
from evaluator.scoring.judges.local.agreement import agreement, alternatives, wording
from evaluator.scoring.judges.local.answering import (
    MAX_PARTS,
    MAX_PASSAGES,
    Match,
    answered,
    matches,
    relevancy,
    relevant_chunks,
)
from evaluator.scoring.judges.local.evidence import conversation
from evaluator.scoring.judges.local.missed import missed
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.refusals import Refusal, find_refusal
from evaluator.scoring.judges.local.rewrite import fidelity
from evaluator.scoring.judges.local.scales import asks_nothing, shipped_scales
from evaluator.scoring.judges.local.support import Decision, Verifier, count_new_words, verifier_weights
from evaluator.scoring.judges.local.text.clauses import Clause, clauses
from evaluator.scoring.judges.local.text.context import ChunkIndex, Sentence, terms_of
from evaluator.scoring.judges.local.text.language import LanguageCheck
from evaluator.scoring.judges.local.text.question import Question, read_question
from evaluator.scoring.judges.local.text.segments import plain
from evaluator.scoring.judges.local.text.words import share, terms, words
from evaluator.scoring.judges.local.weights import Weights

# Raise it whenever a change to this package could change a finding.
RULES_VERSION = 5

FOREIGN = Unscored("language_unsupported")
NO_REFERENCE = Unscored("no_reference")
EMPTY_QUESTION = Unscored("empty_question")
EMPTY_RESPONSE = Unscored("empty_response")
_CLAIM_SCORES = ("faithfulness", "hallucination", "context_recall")
_QUESTION_CHARS = 300
_ALTERNATIVES_CHECKED = 3
_TOO_SHORT_TO_IDENTIFY = 6
_TOO_SHORT_FOR_A_TOPIC = 4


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
            sufficiency=case.sufficiency if "sufficiency" in wanted else NOT_REQUESTED,
            evidence_sufficiency=case.evidence_sufficiency(earlier)
            if "sufficiency" in wanted
            else NOT_REQUESTED,
            chunk_relevance=case.chunk_relevance() if "chunk_relevance" in wanted else NOT_REQUESTED,
            relevancy=case.relevancy() if "relevancy" in wanted else NOT_REQUESTED,
            rephrase_fidelity=case.rephrase_fidelity() if "rephrase_fidelity" in wanted else NOT_REQUESTED,
            agreement=case.agreement() if "agreement" in wanted else NOT_REQUESTED,
            refusal=case.refusal if "refusal" in wanted else NOT_REQUESTED,
            missed=case.missed() if "missed" in wanted else NOT_REQUESTED,
            is_sufficient=case.is_sufficient(with_claims="claims" in wanted)
            if "sufficiency" in wanted
            else None,
            is_on_topic=case.is_on_topic() if "relevancy" in wanted else None,
            answering_passage=case.answering_passage() if "sufficiency" in wanted else None,
            experimental=frozenset(case.experimental),
            notes=tuple(dict.fromkeys(case.notes)),
        )


class _SampleAnalysis:
    """One sample, and the work that its findings share."""

    def __init__(self, examiner: Examiner, sample: Sample) -> None:
        self._examiner, self._sample, self._weights = examiner, sample, examiner.weights
        self._models = examiner.models.cached()
        self._scales, self._refusals = shipped_scales().matching(self._models), shipped_scales().refusals
        self._asked = " ".join(sample.user_input.split())[-_QUESTION_CHARS:]
        self.notes: list[str] = []
        self.experimental: set[str] = set()

    @cached_property
    def claims(self) -> list[Claim] | Unscored:
        """A claim that this turn's chunks do not support is checked again, against all evidence."""
        response = self._sample.response
        claims = self._verify(response, self._claimed, self._context)
        if self._sample.background:
            open_ones = [index for index, claim in enumerate(claims) if claim.verdict != "supported"]
            again = self._verify(response, [self._claimed[index] for index in open_ones], self._all_evidence)
            for index, claim in zip(open_ones, again, strict=True):
                if self._overrules(claim, claims[index]):
                    claims[index] = claim
        return claims

    def _overrules(self, second: Claim, first: Claim) -> bool:
        if first.verdict != "contradicted":
            is_better = (second.support or 0.0) > (first.support or 0.0)
            return (
                is_better or first.evidence is None or (first.has_failed and second.verdict == "contradicted")
            )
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
        new_words = count_new_words(self._claimed, self._all_evidence, self._sample.user_input)
        return verifier_weights().scale(self._models).risk(supports, new_words)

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
            claims = self._verify(reference, self._capped(option, "reference"), self._context)
            if all(claim.verdict == "supported" for claim in claims):
                return claims
            best = best or claims
        return best

    @cached_property
    def refusal(self) -> bool | Unscored:
        if reason := self._unreadable_answer:
            return reason
        if self._is_small_talk:
            return False
        return UNDECIDED if self._refusal.ruling == "unsure" else self._refusal.ruling == "yes"

    @cached_property
    def _refusal(self) -> Refusal:
        return find_refusal(self._models, self._refusals, self._asked, self._sample.response)

    def _declines(self, start: int, end: int) -> bool:
        """Whether this part of the answer is the whole sentence that refuses, which claims nothing."""
        return self.refusal is True and plain(self._sample.response[start:end]) == self._refusal.sentence

    @cached_property
    def sufficiency(self) -> float | Unscored:
        if not self._context.sentences:
            return NO_QUESTION if self._is_small_talk else 0.0
        if reason := self._unreadable_retrieval:
            return reason
        if (count := len(self._context.passages)) > MAX_PASSAGES:
            self.notes.append(
                f"Sufficiency rests on the {MAX_PASSAGES} of {count} passages nearest in wording."
            )
        return answered(self._matches)

    def is_sufficient(self, *, with_claims: bool) -> Ruling | None:
        if isinstance(self.sufficiency, Unscored):
            return None
        ruling = self._scales.sufficiency.ruling(self.sufficiency)
        # The models miss a chunk that answers in other words. A good answer from it shows that retrieval worked.
        return "unsure" if ruling == "no" and with_claims and self._answers_from_evidence() else ruling

    def _answers_from_evidence(self) -> bool:
        if isinstance(self.claims, Unscored) or self.refusal is not False:
            return False
        # A reply that neither claims nor declines is small talk, or a question back.
        return not self.claims or not (
            any(claim.has_failed for claim in self.claims)
            or self._fits_less_than(self._scales.relevancy.no_below)
        )

    def answering_passage(self) -> Evidence | None:
        """Only a refusal needs one, and every part of the question must be answered."""
        if isinstance(self.sufficiency, Unscored) or not self._context.sentences or self.refusal is not True:
            return None
        if min(self._matches).probability < self._scales.answering_from:
            return None
        passage = max(self._matches).passage
        chunk, start, end = passage[0].chunk, passage[0].start, passage[-1].end
        return Evidence(
            chunk=chunk, text=self._sample.retrieved_contexts[chunk][start:end], start=start, end=end
        )

    def evidence_sufficiency(self, earlier: Sequence[str]) -> float | Unscored:
        """Leaves out the background, since a prompt that only names the subject would seem to hold the answer."""
        if not earlier:
            return NOT_REQUESTED
        texts = [*self._sample.retrieved_contexts, *earlier]
        if self._unreadable_question or (
            self._is_english_only and self._examiner.language.mostly_foreign(texts)
        ):
            return self._unreadable_question or FOREIGN
        if not (index := ChunkIndex(texts)).sentences:
            return 0.0
        return answered(matches(self._models, self._scales.sufficiency, self._question, index))

    def missed(self) -> Missed | Unscored:
        if reason := self._unreadable_retrieval:
            return reason
        sample = self._sample
        answer = "" if self.refusal is True else sample.response
        candidates = [each.text or "" for each in sample.candidates or ()]
        return missed(
            self._models, self._scales.missed, self._question, answer, sample.retrieved_contexts, candidates
        )

    def chunk_relevance(self) -> list[bool] | Unscored:
        if self._context.sentences and (reason := self._unreadable_retrieval):
            return reason
        chunks = [ChunkIndex([chunk]) for chunk in self._sample.retrieved_contexts]
        return relevant_chunks(self._models, self._scales, self._question, chunks)

    def relevancy(self) -> Relevancy | Unscored:
        if not isinstance(self._relevancy, Unscored):
            self.experimental |= {"answer_relevancy", "overall"}
            self.notes.append(
                "The local judge writes no questions: "
                "answer_relevancy is its estimate that the answer fits the question."
            )
        return self._relevancy

    def is_on_topic(self) -> Ruling | None:
        if isinstance(self._relevancy, Unscored):
            return None
        # If the models match the question with no chunk either, they may just not follow its wording.
        if (
            self._fits_less_than(self._scales.off_topic_below)
            and self.is_sufficient(with_claims=False) == "yes"
            and not self._draws_on_the_best_chunk()
        ):
            return "no"
        return "yes" if self._relevancy.similarities[0] >= self._scales.relevancy.yes_from else "unsure"

    def _draws_on_the_best_chunk(self) -> bool:
        """An answer need not repeat the question's subject, if it comes from the chunk that answers."""
        if len(self._sample.retrieved_contexts) < 2 or isinstance(self.claims, Unscored):
            return False
        best = max(self._matches).passage[0].chunk
        return any(each.evidence and each.evidence.chunk == best for each in self.claims)

    def _fits_less_than(self, cut_off: float) -> bool:
        if (
            isinstance(self._relevancy, Unscored)
            or len(words(self._sample.response)) <= _TOO_SHORT_FOR_A_TOPIC
        ):
            return False
        return self._relevancy.similarities[0] < cut_off

    @cached_property
    def _relevancy(self) -> Relevancy | Unscored:
        if reason := self._unreadable_answer or self._unreadable_question:
            return reason
        if self.refusal is True or not self._said:
            return Relevancy((0.0,), noncommittal=True)
        scale, response = self._scales.relevancy, self._sample.response
        return Relevancy(
            (relevancy(self._models, scale, self._weights, self._question, response, self._context),)
        )

    def rephrase_fidelity(self) -> float | Unscored:
        rewrite = self._sample.rephrased_query or ""
        if not rewrite.strip():
            return Unscored("no_rewrite")
        if reason := self._unreadable_question:
            return reason
        if self._is_english_only and self._examiner.language.is_foreign(rewrite):
            return FOREIGN
        self.experimental.add("rephrase_fidelity")
        return fidelity(self._models, self._question, rewrite)

    def agreement(self) -> Agreement | Unscored:
        reference = self._sample.reference or ""
        if not reference.strip():
            return NO_REFERENCE
        if reason := self._unreadable_answer:
            return reason
        if self._is_foreign(self._sample.response):
            return FOREIGN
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
            answer=(self._sample.response, self._said),
            reference=(reference, [self._capped(option, "reference") for option in options]),
        )

    @cached_property
    def _claimed(self) -> list[Clause]:
        found = verifier_weights().claims.claims(self._unmarked, self._models)
        # A terse reply claims something only as the answer to a question.
        found = [each for each in found if not (each.is_reply and self._is_small_talk)]
        return self._capped([each for each in found if not self._declines(each.start, each.end)], "answer")

    @cached_property
    def _said(self) -> list[Clause]:
        """What the answer offers as the answer. Without claims, that may be advice, but no refusal or question."""
        if self._claimed or self.refusal is True:
            return self._claimed
        return self._capped([each for each in clauses(self._unmarked) if each.text[-1:] != "?"], "answer")

    @cached_property
    def _unmarked(self) -> str:
        return blank_marks(self._sample.response, self._sample.retrieved_context_ids or ())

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
        return FOREIGN if self._is_english_only and self._is_foreign(self._sample.response) else None

    @cached_property
    def _unreadable_question(self) -> Unscored | None:
        if not self._question.parts:
            return EMPTY_QUESTION
        if self._is_small_talk:
            return NO_QUESTION
        is_foreign = self._is_english_only and self._examiner.language.is_foreign(self._sample.user_input)
        return FOREIGN if is_foreign else None

    @cached_property
    def _unreadable_retrieval(self) -> Unscored | None:
        return self._unreadable_question or (
            FOREIGN if self._is_english_only and self._foreign_chunks else None
        )

    @property
    def _is_english_only(self) -> bool:
        return not self._models.reranker.is_multilingual

    @cached_property
    def _is_small_talk(self) -> bool:
        """A reference shows that something was asked."""
        return not self._sample.reference and asks_nothing(self._sample.user_input)

    @cached_property
    def _matches(self) -> list[Match]:
        return matches(self._models, self._scales.sufficiency, self._question, self._context)

    def _is_foreign(self, text: str) -> bool:
        """A reply of a few words is taken to be in the language of the question."""
        language = self._examiner.language
        if language.is_foreign(text):
            return True
        is_short = len(words(text)) < _TOO_SHORT_TO_IDENTIFY
        return is_short and language.is_foreign(f"{self._sample.user_input} {text}")

    def _verify(self, text: str, claimed: list[Clause], index: ChunkIndex) -> list[Claim]:
        if not claimed:
            return []
        nli = self._models.nli
        if nli.is_multilingual or verifier_weights().scale(self._models).model != nli.fingerprint:
            # The multilingual model misses most subtle faults, and for any other the cut-offs were not fitted.
            self.experimental.update(_CLAIM_SCORES)
        verifier = Verifier(self._models, index, conversation(self._sample), text)
        return [self._claim(text, clause, verifier.decide(clause)) for clause in claimed]

    def _capped(self, statements: list[Clause], name: str) -> list[Clause]:
        if len(statements) <= (limit := self._examiner.max_claims):
            return statements
        self.notes.append(
            f"Only {limit} of the {name}'s {len(statements)} claims were judged, spread evenly over it. "
            "EVALUATOR_JUDGE__MAX_CLAIMS sets the limit."
        )
        return [statements[index * len(statements) // limit] for index in range(limit)]

    def _claim(self, text: str, clause: Clause, decision: Decision) -> Claim:
        return Claim(
            text=text[clause.start : clause.end],
            start=clause.start,
            end=clause.end,
            verdict=decision.verdict,
            support=round(decision.support, 4),
            evidence=self._evidence(clause.text, decision),
        )

    def _evidence(self, claim: str, decision: Decision) -> Evidence | None:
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
        if not runs or (decision.verdict == "unsupported" and not terms(claim) & terms_of(decision.window)):
            return None
        run = runs[0]
        if len(runs) > 1:
            run = max(runs, key=lambda run: max(self._models.similarity(claim, each.text) for each in run))
        chunk, start, end = run[0].chunk, run[0].start, run[-1].end
        source = [*self._sample.retrieved_contexts, *self._sample.background][chunk]
        return Evidence(chunk=chunk, text=source[start:end], start=start, end=end)
