"""Picks the chunks that reached the model, which are not always those that were retrieved."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from evaluator.scoring.extract.documents import Document, document_lists, retrieved_documents
from evaluator.scoring.extract.messages import Turn
from evaluator.scoring.extract.prompts import latest_tool_turns, recover_chunks
from evaluator.scoring.extract.searches import Search, tool_result
from evaluator.scoring.extract.steps import Step
from evaluator.scoring.extract.text import OPENING, Finder, fingerprint, leading_part, shared_start
from evaluator.scoring.extract.values import CUT, leaves, strings
from evaluator.scoring.extract.widening import are_labels, is_placeholder, widened

# Room for the name that a template prints before a hit's field.
_FIELD_LABEL = 24


@dataclass(frozen=True)
class Chunks:
    documents: list[Document]
    step: Step
    from_prompt: bool = False
    note: str | None = None


def pick_chunks(
    steps: list[Step], searches: list[Search], answer: Step | None, asked: list[str]
) -> Chunks | None:
    known = [(search.step, document) for search in searches for document in search.documents or []]
    known += _passed_along(steps)
    if answer is None:
        return _handed_over(steps, searches, known, None)
    results = other_results(steps, searches, answer)
    chunks = _Call(steps, searches, known, answer, without_results(answer.prompt, results), asked).chunks()
    return chunks and replace(
        chunks, documents=chunks.documents + tool_chunks(results, searches, answer, chunks.documents)
    )


@dataclass(frozen=True)
class _Call:
    """The answering call, with all that can show which chunks it was given."""

    steps: list[Step]
    searches: list[Search]
    known: list[tuple[Step, Document]]
    answer: Step
    prompt: list[Turn]
    asked: list[str]

    def chunks(self) -> Chunks | None:
        if not any(document.text for _, document in self.known):
            return self._without_hits()
        readers = _readers(self.steps, self.answer)
        if not all(step.prompt_is_whole for step in readers):
            return self._all_retrieved()
        if seen := _in_prompt(self.known, "|".join(map(_prompt_text, readers))):
            hits = [document for _, document in seen]
            if wider := self._with_lost_chunks(hits) or widened(hits, self.prompt, self.asked):
                return self._recovered(wider)
            return _as_printed(seen)
        # Some APIs take documents beside the messages, and some apps put them in the model's mouth.
        passages = [(step, hit) for step, hit in self.known if not are_labels([hit])]
        chunks = self._in_place_of_hits()
        if not (chunks and chunks.documents) and (
            seen := _in_prompt(passages, "|".join(map(fingerprint, strings(self.answer.input))))
        ):
            return _as_printed(seen)
        return chunks or self._all_retrieved()

    def _without_hits(self) -> Chunks | None:
        """A search that found nothing settles it, unless another failed or does not say what it found."""
        empty = _handed_over(self.steps, self.searches, self.known, self.answer)
        told = {search.step for search in self.searches if search.documents is not None}
        around = {ancestor for step in told for ancestor in step.ancestors}
        silent = any(
            search.step not in told and search.step not in around and told.isdisjoint(search.step.ancestors)
            for search in self.searches
        )
        if empty is None or silent:
            return self._from_prompt()
        if any(step.span.error is not None for step in told):
            fallback = self._from_prompt(only_marked=True)
            if fallback and fallback.documents and not is_placeholder(fallback.documents):
                return fallback
        return empty

    def _in_place_of_hits(self) -> Chunks | None:
        """What a prompt that quotes no hit has as its context."""
        hits = [document for _, document in self.known]
        chunks = self._from_prompt(only_marked=not are_labels(hits))
        return None if chunks is None or is_placeholder(chunks.documents) else chunks

    def _all_retrieved(self) -> Chunks | None:
        chunks = _handed_over(self.steps, self.searches, self.known, self.answer)
        if chunks is None:
            return self._from_prompt()
        note = (
            "The prompt is missing, cut short or does not quote the chunks, so all that were retrieved count."
        )
        return replace(chunks, note=note) if chunks.documents else chunks

    def _from_prompt(self, only_marked: bool = False) -> Chunks | None:
        ids = [hit.id for search in self.searches for hit in search.documents or []]
        reranked = any(step.kind == "rerank" for step in self.steps)
        counts = [search.step.hit_count for search in self.searches if search.step.hit_count]
        # One text without an id can be a log line, which says nothing of the number of hits.
        count = None if reranked or ids == [None] else len(ids) or sum(counts) or None
        if (documents := recover_chunks(self.prompt, self.asked, count, only_marked)) is None:
            return None
        if len(documents) == len(ids) and not reranked and not any(chunk.id in ids for chunk in documents):
            documents = [replace(document, id=key) for document, key in zip(documents, ids, strict=True)]
        return self._recovered(documents)

    def _recovered(self, documents: list[Document]) -> Chunks:
        distinct = _distinct((self.answer, document) for document in documents)
        return Chunks([document for _, document in distinct.values()], self.answer, from_prompt=True)

    def _with_lost_chunks(self, hits: list[Document]) -> list[Document] | None:
        """Where an SDK limit dropped hits from the retriever's span, the prompt still has their text."""
        spans = [search.step for search in self.searches]
        if not any(step.span.dropped_attributes or not step.output_is_whole for step in spans):
            return None
        recovered = recover_chunks(self.prompt, self.asked, None) or []
        ids = {fingerprint(hit.text or ""): hit.id for hit in hits if _is_whole(hit)}
        keys = [fingerprint(document.text or "") for document in recovered]
        if len(recovered) <= len(ids) or not set(ids) <= set(keys):
            return None
        return [replace(document, id=ids.get(key)) for document, key in zip(recovered, keys, strict=True)]


def _passed_along(steps: list[Step]) -> Iterable[tuple[Step, Document]]:
    """Documents in other steps. They hold the ids or the chunks that a retriever's span lost."""
    for step in sorted(steps, key=lambda step: step.span.end_ns):
        if step.kind == "rerank":
            yield from ((step, document) for document in _reranked(step) or [])
        elif step.kind == "other":
            yield from ((step, document) for found in document_lists(step.output) for document in found)


def _reranked(step: Step) -> list[Document] | None:
    return step.documents or retrieved_documents(step.output)


def _readers(steps: list[Step], answer: Step) -> list[Step]:
    """The answering call, and the calls that it builds on, as in refine and map-reduce chains."""
    readers = [answer]
    prompts = _prompt_text(answer)
    for step in reversed(steps):
        if step.kind != "generation" or step.span.end_ns >= answer.span.end_ns or step.reply is None:
            continue
        if len(reply := fingerprint(step.reply.text)) >= 20 and reply in prompts and step not in readers:
            readers.insert(0, step)
            prompts += _prompt_text(step)
    return readers


def _prompt_text(step: Step) -> str:
    return "|".join(fingerprint(turn.text) for turn in step.prompt if turn.role != "assistant")


def _in_prompt(known: list[tuple[Step, Document]], prompt: str) -> list[tuple[Step, Document]]:
    """The documents in a prompt's fingerprint, in its order, each as far as it is quoted."""
    distinct = _distinct(known)
    opened = Finder(key[:OPENING] for key in distinct).found_in(prompt)
    keys = sorted((key for key in distinct if key[:OPENING] in opened), key=len, reverse=True)
    placed: list[tuple[int, int, Step, Document]] = []
    # Longest first, blanking each match, so that a chunk is not found inside another.
    for key in keys:
        if (at := prompt.find(key)) >= 0:
            placed.append((at, len(key), *distinct.pop(key)))
            prompt = prompt.replace(key, "|" * len(key))
    shortened = {key: _quoted_start(key, prompt)[1] for key in keys if key in distinct}
    for key in sorted(shortened, key=shortened.__getitem__, reverse=True):
        at, length = _quoted_start(key, prompt)
        if not length:
            continue
        step, document = distinct[key]
        if prompt.find(key[-OPENING:], at) < 0:
            document = replace(document, text=leading_part(document.text or "", length))
        placed.append((at, length, step, document))
        # The last few letters can match by chance, and be the start of the next chunk.
        sure = key[: length - 8]
        prompt = prompt.replace(sure, "|" * len(sure))
    placed.sort(key=lambda item: item[0])
    return [(step, _with_fields(document, prompt, at, length)) for at, length, step, document in placed]


def _quoted_start(key: str, prompt: str) -> tuple[int, int]:
    at = prompt.find(key[:OPENING])
    return at, 0 if at < 0 else shared_start(key, prompt[at : at + len(key)])


def _with_fields(hit: Document, prompt: str, at: int, length: int) -> Document:
    """Joins a hit's text with those of its other fields that the prompt prints beside it."""
    keys = {field: key for field in hit.fields if (key := fingerprint(field))}
    reach = sum(len(key) + _FIELD_LABEL for key in keys.values())
    before = prompt[max(at - reach, 0) : at].rpartition("|")[2]
    after = prompt[at + length : at + length + reach].partition("|")[0]
    parts = [(len(before), hit.text or "")]
    for field, key in keys.items():
        if (place := f"{before}|{after}".find(key)) >= 0:
            parts.append((place, field))
    return replace(hit, printed="\n".join(text for _, text in sorted(parts)))


def _as_printed(seen: list[tuple[Step, Document]]) -> Chunks:
    return Chunks([Document(hit.printed, hit.id) for _, hit in seen], seen[0][0])


def _distinct(found: Iterable[tuple[Step, Document]]) -> dict[str, tuple[Step, Document]]:
    """The first copy of each text, with an id from any copy."""
    distinct: dict[str, tuple[Step, Document]] = {}
    for step, document in found:
        if key := fingerprint(document.text or ""):
            first_step, first = distinct.setdefault(key, (step, document))
            if first.id is None:
                distinct[key] = (first_step, replace(first, id=document.id))
    return distinct


def _handed_over(
    steps: list[Step], searches: list[Search], known: list[tuple[Step, Document]], answer: Step | None
) -> Chunks | None:
    """The best guess without a prompt: what the last reranker kept, else all that was found."""
    told = [search for search in searches if search.documents is not None]
    # A retriever that wraps another has filtered its hits.
    wrappers = {search.step for search in told if any(hit.text for hit in search.documents or [])}
    outermost = [search for search in told if wrappers.isdisjoint(search.step.ancestors)]
    found = [(search.step, hit) for search in outermost for hit in search.documents or []]
    if told and not found:
        return Chunks([], told[-1].step)
    if len(outermost) == 1:
        kept = _last_selection(steps, outermost[0], answer)
        if kept == []:
            return Chunks([], outermost[0].step)
        found = kept or found
    copies = _distinct([*found, *known])
    by_id = {document.id: document for _, document in copies.values() if document.id and _is_whole(document)}
    whole = [(step, hit if _is_whole(hit) else by_id.get(hit.id or "", hit)) for step, hit in found]
    documents = [copies[key][1] for key in _distinct(whole)]
    return Chunks(documents, found[0][0]) if documents else None


def _is_whole(document: Document) -> bool:
    return document.text is not None and not document.text.endswith(CUT)


def _last_selection(
    steps: list[Step], search: Search, answer: Step | None
) -> list[tuple[Step, Document]] | None:
    hits = {hit.text for hit in search.documents or []} - {None}
    until = answer.span.start_ns if answer else float("inf")
    for step in sorted(steps, key=lambda step: step.span.end_ns, reverse=True):
        if not search.step.span.end_ns <= step.span.end_ns <= until or step is search.step:
            continue
        if step.kind == "rerank" and (kept := _reranked(step)) is not None:
            return [(step, document) for document in kept]
        if step.kind == "other" and step.output_is_whole:
            for kept in document_lists(step.output):
                if hits.intersection(document.text for document in kept):
                    return [(step, document) for document in kept]
    return None


def other_results(steps: list[Step], searches: list[Search], answer: Step) -> list[Any]:
    """What the tools that did not search returned before the answering call."""
    searching = {step for search in searches for step in (search.step, *search.step.ancestors)}
    tools = [step for step in steps if step.kind == "tool" and step not in searching]
    earlier = [tool_result(step) for step in tools if step.span.end_ns <= answer.span.start_ns]
    return [result for result in earlier if _key(result)]


def without_results(prompt: list[Turn], results: list[Any]) -> list[Turn]:
    keys = set(map(_key, results))
    return [turn for turn in prompt if turn.role != "tool" or _key(turn.result) not in keys]


def tool_chunks(
    results: list[Any], searches: list[Search], answer: Step, chunks: list[Document]
) -> list[Document]:
    """One chunk for each result in the prompt that `chunks` does not cover."""
    if answer.prompt and answer.prompt_is_whole:
        # A template can print a result's values in any order.
        prompt = "|".join(fingerprint(turn.text) for turn in answer.prompt if turn.role != "tool")
        results = [result for result in results if _is_printed(result, prompt)]
    sent = [turn.result for turn in latest_tool_turns(answer.prompt)]
    if not (distinct := {_key(result): result for result in [*sent, *results]}):
        return []
    hits = [hit for search in searches for hit in search.documents or []]
    covered = Finder(fingerprint(chunk.text or "")[:OPENING] for chunk in [*chunks, *hits])
    searched = {_key(tool_result(search.step)) for search in searches}
    return [
        Document(result if isinstance(result, str) else json.dumps(result, ensure_ascii=False, default=str))
        for key, result in distinct.items()
        if key
        and key not in searched
        and not covered.found_in(key)
        # A result that the SDK cut short may be the start of a search's.
        and not (
            any(text.endswith(CUT) for text in strings(result)) and any(key in other for other in searched)
        )
    ]


def _is_printed(result: Any, prompt: str) -> bool:
    values = [fingerprint(str(value)) for _, value in leaves(result)]
    printed = sum(len(value) for value in values if value in prompt)
    return printed > 3 and 2 * printed >= sum(map(len, values))


def _key(result: Any) -> str:
    return "".join(fingerprint(str(value)) for _, value in leaves(result))
