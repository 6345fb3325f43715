"""The judge that runs the ragas library's own prompts and formulas, over our connection to the endpoint.

This is the only module that imports ragas.
"""

import inspect
import math
import os
import warnings
from collections.abc import Iterable, Set
from functools import partial
from importlib.metadata import version
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from evaluator.errors import EvaluatorError, JudgeError, PermanentError
from evaluator.model import Finding, Findings, Sample, Unscored
from evaluator.scoring.judges.endpoint import ContextTooLongError, Prompt, Reply, Session
from evaluator.scoring.judges.endpoint.connection import Connection
from evaluator.scoring.judges.ledger import Ledger
from evaluator.scoring.judges.llm.base import EndpointJudge
from evaluator.scoring.judges.llm.examination import gather_all
from evaluator.scoring.judges.llm.shortening import unless_too_long
from evaluator.settings import JudgeSettings

# ragas reads these on import. It sends usage data to its makers unless the first is exactly "true".
os.environ |= {"RAGAS_DO_NOT_TRACK": "true", "LANGSMITH_TRACING": "false"}
with warnings.catch_warnings(action="ignore"):
    from ragas.embeddings.base import BaseRagasEmbedding
    from ragas.llms.base import InstructorBaseRagasLLM
    from ragas.metrics import collections as library

Model = TypeVar("Model", bound=BaseModel)

_SMALLEST_PART, _OVERLAP = 1000, 100


class _Faithfulness(library.Faithfulness):
    """Halves the context while it is too long for the endpoint. A statement needs support from one part."""

    llm: "_Llm"
    parts = 1

    async def _create_verdicts(self, statements: list[str], context: str) -> Any:
        self.llm.expect_verdicts(len(statements))
        try:
            return await super()._create_verdicts(statements, context)
        except ContextTooLongError:
            if len(context) < _SMALLEST_PART:
                raise
        middle = len(context) // 2
        self.parts += 1
        first = await self._create_verdicts(statements, context[: middle + _OVERLAP])
        second = await self._create_verdicts(statements, context[middle - _OVERLAP :])
        for kept, other in zip(first.statements, second.statements, strict=True):
            kept.verdict |= other.verdict
        return first


# The single-turn metrics that a trace holds the inputs for, and that score from 0 to 1.
RAGAS_METRICS: dict[str, Any] = {
    "faithfulness": _Faithfulness,
    "answer_relevancy": library.AnswerRelevancy,
    "context_recall": library.ContextRecall,
    "answer_correctness": library.AnswerCorrectness,
    "context_precision": library.ContextPrecisionWithReference,
    "context_precision_with_reference": library.ContextPrecisionWithReference,
    "context_precision_without_reference": library.ContextPrecisionWithoutReference,
    "context_utilization": library.ContextUtilization,
    "context_entity_recall": library.ContextEntityRecall,
    # Our own context_relevance is another measure, so this keeps the name it had in ragas.
    "nv_context_relevance": library.ContextRelevance,
    "answer_accuracy": library.AnswerAccuracy,
    "response_groundedness": library.ResponseGroundedness,
    "factual_correctness": library.FactualCorrectness,
    "noise_sensitivity": library.NoiseSensitivity,
    "semantic_similarity": library.SemanticSimilarity,
    "quoted_spans_alignment": library.QuotedSpansAlignment,
    "exact_match": library.ExactMatch,
    "string_present": library.StringPresence,
    "bleu_score": library.BleuScore,
    "chrf_score": library.CHRFScore,
    "rouge_score": library.RougeScore,
    "non_llm_string_similarity": library.NonLLMStringSimilarity,
}

# Raise it whenever ragas is given other inputs for the same sample.
_INPUTS_VERSION = 2
# These check the answer, so they read all evidence. The others that take chunks measure retrieval.
_ON_ALL_EVIDENCE = {"faithfulness", "response_groundedness", "quoted_spans_alignment"}
# ragas refuses an empty list, but an answer that was given without a search must still be checked.
_NO_EVIDENCE = "No documents were retrieved."
_LACKING = {"reference": "no_reference", "retrieved_contexts": "no_contexts", "response": "empty_response"}
_TRIES, _REPLY_TOKENS = 3, 3000
_UNSUPPORTED = Unscored("not_in_ragas")


class RagasJudge(EndpointJudge):
    def __init__(self, settings: JudgeSettings, ledger: Ledger, own_scores: Iterable[str] = ()) -> None:
        super().__init__(settings, ledger)
        if unknown := [
            name for name in own_scores if name not in RAGAS_METRICS and name not in settings.rubrics
        ]:
            raise PermanentError(
                f"Unknown metric {', '.join(unknown)}. ragas has {', '.join(RAGAS_METRICS)}."
            )

    @property
    def version(self) -> str:
        return self.connection.version(f"ragas/{version('ragas')}.r{_INPUTS_VERSION}")

    async def _find(
        self, session: Session, original: Sample, sample: Sample, wanted: Set[Finding], scores: Set[str]
    ) -> Findings:
        found: dict[str, float | Unscored] = {}
        notes: list[str] = []

        async def score(name: str) -> None:
            once = partial(self._score, name, session, notes)
            found[name] = await unless_too_long(sample, self._context_tokens, notes, once)

        # ragas reads no history, so there is none to shorten.
        sample = sample.model_copy(update={"history": [], "rephrased_query": None})
        await gather_all(*(score(name) for name in scores if name in RAGAS_METRICS))
        unsupported: dict[str, Any] = dict.fromkeys(wanted, _UNSUPPORTED)
        return Findings(**unsupported, scores=found, notes=tuple(notes))

    async def _score(self, name: str, session: Session, notes: list[str], sample: Sample) -> float | Unscored:
        kind = RAGAS_METRICS[name]
        if name == "context_precision" and not sample.reference:
            kind = library.ContextPrecisionWithoutReference
        if sample.should_refuse and name in ("context_recall", "answer_correctness"):
            return Unscored("should_refuse")
        inputs = {
            key: getattr(sample, key) for key in inspect.signature(kind.ascore).parameters if key != "self"
        }
        if name in _ON_ALL_EVIDENCE:
            evidence = [*sample.retrieved_contexts, *sample.background]
            inputs["retrieved_contexts"] = evidence if evidence or sample.searched else [_NO_EVIDENCE]
        for key, value in inputs.items():
            if not value:
                return Unscored(_LACKING.get(key, "empty_question"))
        llm = _Llm(session)
        embeddings = _Embeddings(self.connection, session)
        parts = {"llm": llm, "embeddings": embeddings}
        try:
            if kind is library.SemanticSimilarity:
                await embeddings.aembed_texts(list(inputs.values()))
            metric = kind(
                **{key: part for key, part in parts.items() if key in inspect.signature(kind).parameters}
            )
            value = float((await metric.ascore(**inputs)).value)
            if llm.error:
                raise llm.error  # Some metrics swallow it, and average what is left.
            if isinstance(metric, _Faithfulness) and metric.parts > 1:
                notes.append(f"The chunks were judged in {metric.parts} parts, to fit the judge's context.")
        except JudgeError as error:
            return Unscored(error.reason, str(error))
        except ImportError as error:
            return Unscored("missing_package", str(error))
        except (ArithmeticError, LookupError, ValueError) as error:
            return Unscored("ragas_error", f"ragas raised {type(error).__name__}: {str(error)[:160]}")
        if math.isnan(value):
            return Unscored("no_claims" if name in ("faithfulness", "context_recall") else "ragas_nan")
        # The cosine of a text with itself can exceed 1 by a rounding error.
        return 1.0 if math.isclose(value, 1, abs_tol=1e-6) and value > 1 else value


class _Llm(InstructorBaseRagasLLM):
    """Serves one metric on one sample."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._statements: int | None = None
        self.error: EvaluatorError | None = None

    def expect_verdicts(self, count: int) -> None:
        """Starts on another part of the context, after one that may have been too long."""
        self._statements, self.error = count, None

    def generate(self, prompt: str, response_model: type[Model]) -> Model:
        raise NotImplementedError("Only the asynchronous metrics are used.")

    async def agenerate(self, prompt: str, response_model: type[Model]) -> Model:
        try:
            return await self._ask(prompt, response_model)
        except EvaluatorError as error:
            self.error = error
            raise

    async def _ask(self, data: str, model: type[Model]) -> Model:
        if self.error:
            raise self.error
        instructions, max_tokens = "Reply with one JSON object.", _REPLY_TOKENS
        for number in range(1, _TRIES + 1):
            prompt = Prompt(instructions, data, model.model_json_schema(), max_tokens, strict=False)
            reply = await self._session.chat(prompt, lambda reply: self._parse(reply, model) is not None)
            if (parsed := self._parse(reply, model)) is not None:
                listed = getattr(parsed, "statements", None)
                self._statements = len(listed) if listed and isinstance(listed[0], str) else None
                return parsed
            instructions = (
                f"Try {number + 1}: your last reply was not usable. Reply with the whole JSON object only."
            )
            max_tokens *= 4 if reply.is_truncated else 1
        reason = "truncated_reply" if reply.is_truncated else "invalid_reply"
        raise JudgeError(reason, f"The judge's reply was not usable: {reply.excerpt()}")

    def _parse(self, reply: Reply, model: type[Model]) -> Model | None:
        """Rejects the replies that ragas would turn into a wrong number: a verdict of -1, or too few of them."""
        try:
            parsed = model.model_validate(None if reply.is_truncated else reply.document())
        except ValidationError:
            return None
        fields = parsed.model_dump()
        rows = [
            row
            for value in fields.values()
            if isinstance(value, list)
            for row in value
            if isinstance(row, dict)
        ]
        flags = [
            row[key]
            for row in (fields, *rows)
            for key in ("verdict", "attributed", "noncommittal")
            if key in row
        ]
        is_verdict_list = model.__name__ == "NLIStatementOutput"
        is_complete = not is_verdict_list or self._statements in (None, len(rows))
        return parsed if is_complete and all(flag in (0, 1) for flag in flags) else None


class _Embeddings(BaseRagasEmbedding):
    def __init__(self, connection: Connection, session: Session) -> None:
        super().__init__()
        self._connection, self._session = connection, session
        self._known: dict[str, list[float]] = {}

    def embed_text(self, text: str, **kwargs: Any) -> list[float]:
        """SemanticSimilarity calls this synchronously, so its texts are embedded beforehand."""
        return self._known[text]

    async def aembed_text(self, text: str, **kwargs: Any) -> list[float]:
        return (await self.aembed_texts([text]))[0]

    async def aembed_texts(self, texts: list[str], **kwargs: Any) -> list[list[float]]:
        vectors: list[list[float]] = (await self._connection.embed(self._session, texts)).tolist()
        self._known.update(zip(texts, vectors, strict=True))
        return vectors
