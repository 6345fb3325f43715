"""Picks the question, the rewrite, the evidence and the answer from a trace's steps, whatever their convention."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from evaluator.errors import PermanentError
from evaluator.model import JUDGE_MARKER, Anchor, Origin, Skip, Span
from evaluator.model.sample import storable, without_reasoning
from evaluator.model.span import OWN_SCOPE, PHOENIX_PROJECT, TRACE_OBJECT
from evaluator.scoring.citation_marks import find_marks
from evaluator.scoring.extract import skips
from evaluator.scoring.extract.answers import Answer, pick_answer
from evaluator.scoring.extract.background import pick_background
from evaluator.scoring.extract.chunk_labels import chunk_labels
from evaluator.scoring.extract.chunks import (
    all_hits,
    earlier_chunks,
    find_readers,
    pick_chunks,
    presented_chunks,
)
from evaluator.scoring.extract.conventions.databases import store_of
from evaluator.scoring.extract.documents import Document
from evaluator.scoring.extract.exchanges import last_exchange
from evaluator.scoring.extract.extraction import Extraction, relevant_ids
from evaluator.scoring.extract.labels import ground_truth, outermost_first, read_labels
from evaluator.scoring.extract.mapping import mapped_value
from evaluator.scoring.extract.messages import Turn
from evaluator.scoring.extract.questions import (
    Asked,
    find_question,
    last_question,
    named_query,
    unwrap_question,
)
from evaluator.scoring.extract.searches import Search, find_searches, queries_and_hits, query_of
from evaluator.scoring.extract.sources import chunk_sources
from evaluator.scoring.extract.steps import Step, model_calls, read_steps
from evaluator.scoring.extract.text import OPENING, Finder, fingerprint, word_overlap
from evaluator.scoring.extract.tools import is_untraced_agent, offers_search, traced_results
from evaluator.scoring.extract.values import CUT, decode, scalar_text, strings
from evaluator.settings import MappingSettings
from evaluator.text import one_line

_NAMED_QUESTIONS = 5
_NO_MAPPING = MappingSettings()


def extract(spans: Sequence[Span], mapping: MappingSettings | None = None) -> Extraction:
    """Reads one trace, given as its spans in any order."""
    mapping = mapping or _NO_MAPPING
    theirs = [span for span in spans if span.scope != OWN_SCOPE]
    if not theirs:
        return Extraction(
            spans[0].trace_id, read_labels(spans, mapping), _anchor(spans, None), skips.JUDGE_CALL
        )
    return _Picker(outermost_first(theirs), mapping).pick()


class _Picker:
    def __init__(self, spans: list[Span], mapping: MappingSettings) -> None:
        self.spans, self.mapping = spans, mapping
        self.steps, self.left_out = last_exchange(read_steps(spans))
        self.calls = model_calls(self.steps)
        self.searches = find_searches(self.steps)
        # If the search has no span, an embedding or a reranker is a sign that one ran.
        hints = [
            step for step in self.steps if step.kind in ("embedding", "rerank") and self._feeds_a_call(step)
        ]
        self.retrieval = [search.step for search in self.searches] + hints
        self.retrieval_end = min((step.span.end_ns for step in self.retrieval), default=0)
        self.answer = pick_answer(self.steps, self._tops(), self.searches, self.retrieval_end)
        call = self.answer.call if self.answer else None
        labels = read_labels(spans, mapping, call.span if call else None)
        self.found = Extraction(spans[0].trace_id, labels, _anchor(spans, self.answer))

    def pick(self) -> Extraction:
        found = self.found
        self._pick_question()
        if self.answer and self.answer.text:
            self._set("response", self.answer.text, self.answer.step)
        self._pick_rewrite()
        self._pick_evidence()
        self._pick_ground_truth()
        mapping_failure = self._apply(self.mapping)
        if found.contexts and found.context_sources is None:
            found.context_sources = chunk_sources(found.contexts, all_hits(self.steps, self.searches))
        self._pick_chunk_labels()
        if fingerprint(found.rephrased_query or "") == fingerprint(found.question or ""):
            found.rephrased_query = None
            found.origins.pop("rephrased_query", None)
        texts = [found.question, found.response, *(chunk.text for chunk in found.contexts or [])]
        if any(text and CUT in text for text in texts):
            found.warnings.append("Text was cut short. Raise OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT in the app.")
        if self.answer and self.answer.is_doubtful and found.origins["response"].how != "mapping":
            found.warnings.append(
                "The app's output is judged as the answer, but has little in common with the model's reply. "
                "If the user did not get it, map `response`."
            )
        if self.left_out:
            questions = ", ".join(
                f"“{one_line(question, 80)}”" for question in self.left_out[-_NAMED_QUESTIONS:]
            )
            found.warnings.append(
                f"The trace holds {len(self.left_out) + 1} exchanges, and only the last is judged. Left out: "
                f"{questions}. Start a trace for each request to have all of them judged."
            )
        found.skip = self._skip(mapping_failure)
        if cause := skips.left_out(self.steps):
            found.warnings.append(storable(cause))
            if found.skip and found.skip.reason not in ("own_trace", "request_failed"):
                found.skip = Skip("too_large", f"{cause} The rest is not enough to score.")
        return found

    def _feeds_a_call(self, step: Step) -> bool:
        return any(call.span.end_ns >= step.span.end_ns for call in self.calls)

    def _tops(self) -> list[Step]:
        """The steps around the whole request, outermost first. Their output is what the user got."""
        work = self.retrieval + self.calls
        return sorted(
            (
                step
                for step in self.steps
                if step.kind == "other"
                and (TRACE_OBJECT in step.span.attributes or all(step in inner.ancestors for inner in work))
                and (work or step.parent is None)
            ),
            key=lambda step: len(step.ancestors),
        )

    def _set(self, name: str, value: Any, step: Step, how: Any = "span") -> None:
        setattr(self.found, name, value)
        self.found.origins[name] = Origin(span_id=step.span.span_id, span_name=step.span.name, how=how)

    def _pick_question(self) -> None:
        queries = [search.query for search in self.searches if search.query]
        prompts = [turn.text for call in self.calls for turn in call.prompt if turn.role == "user"]
        used = "|".join(map(fingerprint, [*queries, *prompts]))

        def was_used(text: str) -> bool:
            return len(key := fingerprint(text)) > 3 and key in used

        for step in self._earliest_first():
            asked = last_question(step.prompt) if step.kind == "generation" else None
            if step.kind != "generation":
                asked = find_question(step.input, was_used) or (
                    Asked(step.query, [], False) if step.query else None
                )
            if asked:
                question = asked.question
                unwrapped = self._unwrapped(question)
                # Text that went to no model may be as the user typed it, unless a part of it was searched for.
                if (asked.from_messages and question in prompts) or was_used(unwrapped):
                    question = unwrapped
                asked, step = self._as_answered(asked._replace(question=question), step, queries)
                self._set("question", asked.question, step)
                self._pick_history(asked, step)
                return

    def _as_answered(self, first: Asked, step: Step, queries: list[str]) -> tuple[Asked, Step]:
        """Prefers what the answering call was asked, where the first text wraps it or is unrelated."""
        call = self.answer.call if self.answer else None
        if call is None or call is step or not (last := last_question(call.prompt)):
            return first, step
        question = self._unwrapped(last.question)
        ours, theirs = fingerprint(first.question), fingerprint(question)
        is_template = step.kind in ("generation", "embedding") and theirs in ours and theirs != ours
        wraps_it = is_template or f"={question!r}" in first.question  # A request object, printed.
        is_unrelated = (
            first.doubtful
            and question in queries
            and not first.question.rstrip().endswith(("?", "？"))
            and not word_overlap(first.question, question)
        )
        # An app can reduce the question to keywords for its search.
        is_reduced = (
            step.kind == "retrieval"
            and len(self.calls) == 1
            and ours not in theirs
            and question.endswith(("?", "？"))
            and "\n" not in question
        )
        rewrites = (fingerprint(other.said or "") for other in self.calls if other is not call)
        if theirs and (wraps_it or is_unrelated or is_reduced) and theirs not in rewrites:
            return last._replace(question=question), call
        return first, step

    def _earliest_first(self) -> list[Step]:
        """The question enters at the top, and is rewritten or wrapped on its way down."""
        tops = self._tops()
        first_work = min((step.span.start_ns for step in self.retrieval + self.calls), default=0)
        openers = [step for step in self.steps if step.kind == "other" and step.span.start_ns <= first_work]
        # A function that ran before the first call and does not lead to it may be a login or a cache.
        leading = {ancestor for step in self.retrieval + self.calls for ancestor in step.ancestors}
        rest = [step for step in self.steps if step.kind != "other"]
        return [*tops, *(step for step in openers if step in leading), *rest]

    def _unwrapped(self, message: str) -> str:
        return unwrap_question(message, *queries_and_hits(self.searches))

    def _pick_history(self, asked: Asked, step: Step) -> None:
        if asked.history:
            self._set_history(asked.history, step)
            return
        answering = [self.answer.call] if self.answer and self.answer.call else []
        for call in answering + self.calls[:1]:
            earlier = last_question(call.prompt)
            if earlier and earlier.history and earlier.history[-1].role == "assistant":
                self._set_history(earlier.history, call)
                return

    def _set_history(self, turns: list[Turn], step: Step) -> None:
        cleaned = [
            replace(
                turn, text=self._unwrapped(turn.text) if turn.role == "user" else without_reasoning(turn.text)
            )
            for turn in turns
        ]
        self._set("history", cleaned, step)

    def _pick_rewrite(self) -> None:
        embeddings = [step for step in self.retrieval if step.kind == "embedding"]
        for search in [*self.searches, *(Search(step, query_of(step), None) for step in embeddings)]:
            if search.query:
                self._set("rephrased_query", search.query, search.step)
                return
        until = self.retrieval_end or (
            self.answer.call.span.start_ns if self.answer and self.answer.call else 0
        )
        for call in reversed(self.calls):
            if call.span.end_ns < until and (text := call.said):
                # A short reply just before a search can only be its query. Without a search's span, it must say so.
                query = named_query(text) or (text if self.retrieval and not text.startswith("{") else None)
                if query and len(query) <= 500 and (" " in query.strip() or not query.isascii()):
                    self._set("rephrased_query", query, call)
                return

    def _pick_evidence(self) -> None:
        found, call = self.found, self.answer.call if self.answer else None
        asked = [text for text in (found.question, found.rephrased_query) if text]
        readers = find_readers(self.steps, call) if call else []
        if self.retrieval:
            chunks = pick_chunks(self.steps, self.searches, readers, asked)
        else:
            chunks = presented_chunks(self.steps, readers, asked) if readers and found.response else None
        found.searched = bool(self.retrieval or chunks)
        current = chunks.documents if chunks else []
        earlier = _not_among(earlier_chunks(self.calls, call), current) if call else []
        if chunks:
            self._set("contexts", earlier + current, chunks.step, "prompt" if chunks.from_prompt else "span")
            found.warnings += filter(None, [chunks.note])
        elif call and not found.searched and (earlier or any(map(offers_search, self.calls))):
            self._set("contexts", earlier, call)
        if found.contexts is None:
            earlier = []
        else:
            self._take_ids_from_chunks()
        found.earlier_chunks = list(range(len(earlier)))
        # A rewrite's prompt holds nothing that the answer could rest on.
        sources = [each for each in readers if each is call or each.said not in asked]
        found.background = pick_background(self.steps, self.searches, sources, earlier + current, asked)
        found.warnings += [
            f"The tool {result.name[:100]!r} looks like a sub-agent whose steps are not in this trace. Its reply is "
            "no evidence, so claims that rest on it alone count as unsupported."
            for result in traced_results(self.steps)
            if is_untraced_agent(result) and found.contexts is not None
        ]

    def _take_ids_from_chunks(self) -> None:
        ids = [chunk.id for chunk in self.found.contexts or []]
        self.found.context_ids = ids if any(ids) or not ids else None

    def _pick_chunk_labels(self) -> None:
        """Only an answer that cites needs them."""
        found, call = self.found, self.answer.call if self.answer else None
        if found.contexts is not None and find_marks(found.response or "", found.context_ids or ()):
            prompt = "\n".join(turn.text for turn in call.prompt if turn.role != "assistant") if call else ""
            found.context_labels = chunk_labels([chunk.text or "" for chunk in found.contexts], prompt)

    def _pick_ground_truth(self) -> None:
        readers = {
            "reference": lambda value: scalar_text(value) or "\n".join(strings(value)) or None,
            "reference_context_ids": lambda value: relevant_ids(decode(value)),
            "item_id": scalar_text,
        }
        for name, read in readers.items():
            if given := ground_truth(self.spans, name):
                value, span = given
                setattr(self.found, name, read(value))
                self.found.origins[name] = Origin(span_id=span.span_id, span_name=span.name, how="span")

    def _apply(self, mapping: MappingSettings) -> Skip | None:
        failure = None
        for name, rule in mapping.rules(self.found.labels):
            try:
                self._set(name, *mapped_value(name, rule, self.steps), "mapping")
            except PermanentError as error:
                if not rule.optional:
                    failure = failure or Skip("mapping_failed", f"{error} Correct it, or mark it optional.")
                continue
            if name == "contexts":
                self.found.searched, self.found.earlier_chunks = True, []
                self._take_ids_from_chunks()
        chunks = self.found.contexts or []
        for name, given in (("ids", self.found.context_ids), ("sources", self.found.context_sources)):
            if given is not None and len(given) != len(chunks):
                counts = f"mapping.context_{name} gives {len(given)} {name} for {len(chunks)} chunks."
                failure = failure or Skip("mapping_failed", f"{counts} Map both from the same list.")
        return failure

    def _skip(self, mapping_failure: Skip | None) -> Skip | None:
        found = self.found
        openings = (turn.text for call in self.calls for turn in call.prompt[:1])
        if any(text.startswith(JUDGE_MARKER) for text in openings) and not self.searches:
            return skips.JUDGE_CALL
        has_text = bool(found.question or found.response or found.contexts)
        if (
            self.retrieval
            and not (has_text or self.calls)
            and all(store_of(step.span) for step in self.retrieval)
        ):
            return skips.PLAIN_SEARCH
        failed = [step for step in self.steps if step.span.error is not None]
        # A plain web request that failed is still no RAG request.
        may_be_rag = found.question or self.calls or self.retrieval or found.contexts is not None
        if may_be_rag and failed and (found.response is None or any(step.span.is_root for step in failed)):
            return skips.request_failed(max(failed, key=lambda step: len(step.ancestors)))
        if mapping_failure:
            return mapping_failure
        if found.question and found.response and found.contexts is not None:
            return None
        if self.calls and not any(call.prompt or call.reply for call in self.calls):
            return skips.missing_content(self.steps)
        if not self.retrieval and found.contexts is None:
            return skips.NO_RETRIEVAL
        if found.contexts is None and any(step.is_hosted for step in self.retrieval):
            return skips.NO_HOSTED_HITS
        if not has_text:
            return skips.missing_content(self.steps)
        if not found.response:
            return skips.NO_ANSWER
        return skips.NO_CHUNKS if found.question else skips.NO_QUESTION


def _not_among(documents: list[Document], others: list[Document]) -> list[Document]:
    """A chunk that this turn retrieved again counts as this turn's."""
    if not (documents and others):
        return documents
    openings = Finder(fingerprint(other.text or "")[:OPENING] for other in others)
    return [each for each in documents if not openings.found_in(fingerprint(each.text or ""))]


def _anchor(spans: Sequence[Span], answer: Answer | None) -> Anchor:
    real = [span for span in spans if not span.is_placeholder] or list(spans)
    judged = (answer.call or answer.step).span if answer else real[0]
    if judged.is_placeholder:
        judged = real[0]
    root = max((span for span in real if span.is_root), key=lambda span: span.end_ns, default=real[0])
    return Anchor(
        started_ns=min((span.start_ns for span in spans if span.start_ns), default=0),
        root_span_id=root.span_id,
        root_end_ns=root.end_ns or root.start_ns,
        judged_span_id=judged.span_id,
        response_id=scalar_text(judged.attributes.get("gen_ai.response.id")),
        project=scalar_text(root.resource.get(PHOENIX_PROJECT)),
    )
