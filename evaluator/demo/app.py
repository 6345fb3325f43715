"""The RAG app: retrieve, build a prompt, answer. Its spans follow the OpenInference convention."""

import json
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from opentelemetry.trace import Tracer

from evaluator.demo.assistant import REFUSAL, Assistant, Habits
from evaluator.demo.corpus import Index, LibraryChunk, load_chunks
from evaluator.demo.style import in_own_words
from evaluator.pipeline.selection import DEMO_TAG

_KIND = "openinference.span.kind"
WITHDRAWN_DOCUMENT = "borrowing.md"
_INVENTIONS = (
    "Members born in {month} also get a voucher worth {number} euros.",
    "The mayor announced that this rule will be abolished next {month}.",
    "A surcharge of {number} percent applies during the harbour festival.",
    "You can skip the queue by calling extension {number}.",
    "Gold tier subscribers are exempt until the end of {month}.",
    "This was decided by a vote of {number} trustees.",
)


class Fault(Enum):
    NONE = "none"
    STALE_INDEX = "stale index"
    INVENTING = "inventing"
    WITHDRAWN = "withdrawn document"


@dataclass(frozen=True)
class AnsweredQuestion:
    trace_id: str
    question: str
    answer: str
    chunks: list[LibraryChunk]


class RagApp:
    def __init__(
        self, tracer: Tracer, tags: Sequence[str] = (DEMO_TAG,), extra: Sequence[LibraryChunk] = ()
    ) -> None:
        self.fault = Fault.NONE
        self.splits_questions = False
        """An improvement: each part of a question gets its own search and its own sentence."""
        self.paraphrases = False
        """Whether it answers in its own words, as today's assistants do, instead of quoting."""
        self.habits: Habits | None = None
        """If set, the assistant does the searching and answering, with these habits."""
        self._tracer, self._tags = tracer, list(tags)
        self._chunks = [*load_chunks(), *extra]
        self._assistant = Assistant(self._chunks)
        self._index = Index([chunk.text for chunk in self._chunks])
        self._remaining = [chunk for chunk in self._chunks if chunk.document != WITHDRAWN_DOCUMENT]
        self._remaining_index = Index([chunk.text for chunk in self._remaining])
        self._random = random.Random(7)

    def document_for(self, question: str) -> str:
        """The document that a healthy search finds first."""
        [(position, _)] = self._index.search(question, 1)
        return self._chunks[position].document

    def ask(self, question: str) -> AnsweredQuestion:
        attributes = {_KIND: "CHAIN", "input.value": question}
        with self._tracer.start_as_current_span("answer-question", attributes=attributes) as span:
            if self._tags:
                span.set_attribute("langfuse.trace.tags", self._tags)
            parts = question.split(", and ") if self.splits_questions else [question]
            chunks = self._retrieve(question, parts)
            answer = self._generate(question, parts, chunks)
            span.set_attribute("output.value", answer)
            return AnsweredQuestion(f"{span.get_span_context().trace_id:032x}", question, answer, chunks)

    def _retrieve(self, question: str, parts: list[str]) -> list[LibraryChunk]:
        attributes = {_KIND: "RETRIEVER", "input.value": question}
        with self._tracer.start_as_current_span("retrieve", attributes=attributes) as span:
            # This imitates documents that were reloaded without rebuilding the index, which now points elsewhere.
            shift = 17 if self.fault is Fault.STALE_INDEX else 0
            chunks, known, index = [], self._chunks, self._index
            if self.fault is Fault.WITHDRAWN:
                known, index = self._remaining, self._remaining_index
            hits = self._assistant.search(question, self.habits) if self.habits else index.search_each(parts)
            for rank, (position, score) in enumerate(hits):
                chunks.append(chunk := known[(position + shift) % len(known)])
                prefix = f"retrieval.documents.{rank}.document"
                span.set_attributes(
                    {f"{prefix}.id": chunk.id, f"{prefix}.content": chunk.text, f"{prefix}.score": score}
                )
                span.set_attribute(f"{prefix}.metadata", json.dumps({"source": chunk.document}))
            return chunks

    def _generate(self, question: str, parts: list[str], chunks: list[LibraryChunk]) -> str:
        text = "\n\n".join(chunk.text for chunk in chunks)
        numbered = "\n\n".join(f"[{number}] {chunk.text}" for number, chunk in enumerate(chunks, 1))
        context = numbered if self.paraphrases else text
        with self._tracer.start_as_current_span("generate") as span:
            if self.habits:
                said = [self._assistant.answer(question, chunks, self.habits)]
            else:
                said = list(dict.fromkeys(self._best_sentence(part, text) for part in parts))
            templates = self._random.sample(_INVENTIONS, 2) if self.fault is Fault.INVENTING else []
            invented = list(map(self._invent, templates))
            answer = (
                in_own_words(question, said, chunks, invented)
                if self.paraphrases
                else " ".join(said + invented)
            )
            span.set_attributes(
                {
                    _KIND: "LLM",
                    "llm.model_name": "extractive",
                    "llm.input_messages.0.message.role": "system",
                    "llm.input_messages.0.message.content": f"Answer from this context:\n\n{context}",
                    "llm.input_messages.1.message.role": "user",
                    "llm.input_messages.1.message.content": question,
                    "llm.output_messages.0.message.role": "assistant",
                    "llm.output_messages.0.message.content": answer,
                }
            )
            return answer

    def _best_sentence(self, question: str, context: str) -> str:
        sentences = re.split(r"(?<=\.)\s+", context)
        [(position, score)] = Index(sentences).search(question, 1)
        return str(sentences[position]) if score > 0 else REFUSAL

    def _invent(self, template: str) -> str:
        month = self._random.choice(["February", "March", "June", "October"])
        return template.format(month=month, number=self._random.randint(31, 79))
