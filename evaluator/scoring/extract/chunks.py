"""Picks the chunks that reached the model, which are not always those that were retrieved."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from evaluator.scoring.extract.documents import Document, document_lists, retrieved_documents
from evaluator.scoring.extract.prompts import (
    mentions_context,
    recover_chunks,
    sets_another_task,
    sets_the_scene,
)
from evaluator.scoring.extract.questions import unwrap_question
from evaluator.scoring.extract.searches import Search
from evaluator.scoring.extract.steps import Step, calls_before, is_model_written, model_calls
from evaluator.scoring.extract.text import (
    DISTINCTIVE,
    OPENING,
    Finder,
    fingerprint,
    leading_part,
    shared_start,
)
from evaluator.scoring.extract.tools import hits_of, is_evidence, results_in_prompt
from evaluator.scoring.extract.values import CUT, strings
from evaluator.scoring.extract.widening import are_labels, is_placeholder, widened

# A template may print a label of up to this many letters before a hit's field.
_FIELD_LABEL = 24


@dataclass(frozen=True)
class Chunks:
    documents: list[Document]
    step: Step
    from_prompt: bool = False
    note: str | None = None


def pick_chunks(
    steps: list[Step], searches: list[Search], readers: list[Step], asked: list[str]
) -> Chunks | None:
    """Returns this turn's chunks. `readers` are the calls that the answer rests on, the answering call last."""
    known = [(search.step, document) for search in searches for document in search.documents or []]
    known += _passed_along(steps)
    if not readers:
        return _guess_from_hits(steps, searches, known, None)
    own = [search for search in searches if not search.step.is_hosted]
    hosted = _distinct((step, hit) for step, hit in known if step.is_hosted)
    if searches and not own:
        is_known = any(search.documents is not None for search in searches)
        return Chunks([hit for _, hit in hosted.values()], searches[0].step) if is_known else None
    chunks = _Prompts(steps, own, [each for each in known if not each[0].is_hosted], readers, asked).chunks()
    return chunks and replace(chunks, documents=chunks.documents + [hit for _, hit in hosted.values()])


def all_hits(steps: list[Step], searches: list[Search]) -> list[Document]:
    """Every copy of a hit that the trace holds, whether or not it reached the model."""
    found = [document for search in searches for document in search.documents or []]
    return found + [document for _, document in _passed_along(steps)]


def presented_chunks(steps: list[Step], readers: list[Step], asked: list[str]) -> Chunks | None:
    """Returns the passages that a prompt itself calls its context, for a trace whose search has no span."""
    chunks = _Prompts(steps, [], [], readers, asked).recover(only_marked=True)
    if chunks is None or are_labels(chunks.documents) or is_placeholder(chunks.documents):
        return None
    if sets_the_scene(chunks.documents[0].text or ""):
        return None
    instructions = [turn.text for turn in readers[-1].prompt[:1] if turn.role != "assistant"]
    if any(map(sets_another_task, [*instructions, *asked])):
        return None
    # A request to summarise or classify a text has no question apart from that text.
    opening = fingerprint(chunks.documents[0].text or "")[:OPENING]
    return None if any(opening in fingerprint(question) for question in asked) else chunks


def earlier_chunks(calls: list[Step], answer: Step) -> list[Document]:
    """Returns what earlier turns retrieved and the prompt still holds, as tool results or in the user's messages."""
    results = [result for result in results_in_prompt(answer, earlier=True) if is_evidence(result, calls)]
    hits = [(answer, hit) for result in results for hit in hits_of(result) or [] if not hit.is_title]
    found = [_printed(hit) for _, hit in _in_prompt(hits, _prompt_text(answer))] if hits else []
    for turn in [turn for turn in answer.prompt if turn.role == "user"][:-1]:
        if (question := unwrap_question(turn.text, [], [])) != turn.text:
            found += recover_chunks([turn], [question], None, only_marked=True) or []
    return [document for _, document in _distinct((answer, each) for each in found).values()]


def find_readers(steps: list[Step], answer: Step) -> list[Step]:
    """Returns the answering call, after the calls whose text it was given: sub-agents, drafts and sub-answers."""
    readers = [answer]
    for step in reversed(model_calls(steps)):
        if step.span.end_ns >= answer.span.end_ns or not (reply := step.said_fingerprint):
            continue
        is_a_result = any(
            turn.role == "tool" and turn.fingerprint == reply for call in readers for turn in call.prompt
        )
        is_quoted = len(reply) >= DISTINCTIVE and any(reply in call.prompt_fingerprint for call in readers)
        if is_quoted or is_a_result:
            readers.insert(0, step)
    return readers


@dataclass(frozen=True)
class _Prompts:
    """The prompts that the answer rests on, with everything that can show which chunks they held."""

    steps: list[Step]
    searches: list[Search]
    known: list[tuple[Step, Document]]
    readers: list[Step]
    asked: list[str]

    @property
    def answer(self) -> Step:
        return self.readers[-1]

    def chunks(self) -> Chunks | None:
        if not any(document.text for _, document in self.known):
            return self._without_hits()
        if not all(step.prompt_is_whole for step in self.readers):
            return self._all_retrieved()
        if seen := _in_prompt(self.known, "|".join(map(_prompt_text, self.readers))):
            hits = [document for _, document in seen]
            if wider := self._with_lost_chunks(hits) or self._widened(hits):
                return self._recovered(wider)
            return _as_printed(seen)
        # Some APIs take documents beside the messages, and some apps send them as an assistant message.
        passages = [(step, hit) for step, hit in self.known if not are_labels([hit])]
        chunks = self._in_place_of_hits()
        if not (chunks and chunks.documents) and (
            seen := _in_prompt(passages, "|".join(map(fingerprint, strings(self.answer.input))))
        ):
            return _as_printed(seen)
        return chunks or self._all_retrieved()

    def _without_hits(self) -> Chunks | None:
        """An empty search means an empty context, unless another failed or does not say what it found."""
        empty = _guess_from_hits(self.steps, self.searches, self.known, self.answer)
        told = {search.step for search in self.searches if search.documents is not None}
        around = {ancestor for step in told for ancestor in step.ancestors}
        silent = any(
            search.step not in told and search.step not in around and told.isdisjoint(search.step.ancestors)
            for search in self.searches
        )
        if empty is None or silent:
            return self.recover(only_marked=not self._shows_a_search())
        if any(step.span.error is not None for step in told):
            fallback = self.recover(only_marked=True)
            if fallback and fallback.documents and not is_placeholder(fallback.documents):
                return fallback
        return empty

    def _shows_a_search(self) -> bool:
        """An embedding alone can also serve a cache or an index, so the prompt must speak of a context too."""
        if self.searches or any(step.kind == "rerank" for step in self.steps):
            return True
        return any(mentions_context(turn.text) for call in self.readers for turn in call.prompt)

    def _in_place_of_hits(self) -> Chunks | None:
        """Returns the context of a prompt that quotes none of the hits."""
        hits = [document for _, document in self.known]
        chunks = self.recover(only_marked=not are_labels(hits))
        return None if chunks is None or is_placeholder(chunks.documents) else chunks

    def _all_retrieved(self) -> Chunks | None:
        chunks = _guess_from_hits(self.steps, self.searches, self.known, self.answer)
        if chunks is None:
            return self.recover()
        note = (
            "The prompt is missing, cut short or does not quote the chunks, so all that were retrieved count."
        )
        return replace(chunks, note=note) if chunks.documents else chunks

    def recover(self, only_marked: bool = False) -> Chunks | None:
        ids = [hit.id for search in self.searches for hit in search.documents or []]
        reranked = any(step.kind == "rerank" for step in self.steps)
        counts = [search.step.hit_count for search in self.searches if search.step.hit_count]
        # One text without an id can be a log line, which says nothing of the number of hits.
        count = None if reranked or ids == [None] else len(ids) or sum(counts) or None
        if (documents := self._in_prompts(count, only_marked)) is None:
            return None
        if len(documents) == len(ids) and not reranked and not any(chunk.id in ids for chunk in documents):
            documents = [replace(document, id=key) for document, key in zip(documents, ids, strict=True)]
        return self._recovered(documents)

    def _in_prompts(self, count: int | None, only_marked: bool = False) -> list[Document] | None:
        """Takes the prompts apart. Where one holds a model's text, the chunks are in that model's prompt."""
        first, *later = [call for call in self.readers if call.said not in self.asked] or [self.answer]
        found = [
            recover_chunks(first.prompt, self.asked, count, only_marked),
            *(recover_chunks(call.prompt, self.asked, None, only_marked=True) for call in later),
        ]
        if all(each is None for each in found):
            return None
        return self._without_model_text([chunk for each in found for chunk in each or []])

    def _widened(self, hits: list[Document]) -> list[Document] | None:
        # A tool's result reaches the prompt as it is, so there is nothing more to find.
        if all(search.step.kind == "tool" for search in self.searches):
            return None
        return self._without_model_text(widened(hits, self.answer.prompt, self.asked) or [])

    def _without_model_text(self, chunks: list[Document]) -> list[Document]:
        return [chunk for chunk in chunks if not is_model_written(chunk.text or "", self.readers[:-1])]

    def _recovered(self, documents: list[Document]) -> Chunks:
        # These come from the prompt, so it prints their titles too.
        titled = (
            Document("\n".join([*each.fields, each.text or ""]), each.id, source=each.source)
            for each in documents
        )
        distinct = _distinct((self.answer, document) for document in titled)
        return Chunks([document for _, document in distinct.values()], self.answer, from_prompt=True)

    def _with_lost_chunks(self, hits: list[Document]) -> list[Document] | None:
        """Where an SDK limit dropped hits from the retriever's span, the prompt still has their text."""
        spans = [search.step for search in self.searches]
        if not any(step.span.dropped_attributes or not step.output_is_whole for step in spans):
            return None
        recovered = self._in_prompts(None) or []
        ids = {fingerprint(hit.text or ""): hit.id for hit in hits if _is_whole(hit)}
        keys = [fingerprint(document.text or "") for document in recovered]
        if len(recovered) <= len(ids) or not set(ids) <= set(keys):
            return None
        return [replace(document, id=ids.get(key)) for document, key in zip(recovered, keys, strict=True)]


def _passed_along(steps: list[Step]) -> Iterable[tuple[Step, Document]]:
    """Finds documents in later steps, which can hold the ids or chunks that a retriever's span lost."""
    calls = model_calls(steps)
    for step in sorted(steps, key=lambda step: step.span.end_ns):
        if step.kind == "rerank":
            yield from ((step, document) for document in _reranked(step) or [])
        elif step.kind == "other":
            documents = [document for found in document_lists(step.output) for document in found]
            earlier = calls_before(calls, step.span.end_ns) if documents else []
            yield from ((step, each) for each in documents if not is_model_written(each.text or "", earlier))


def _reranked(step: Step) -> list[Document] | None:
    return step.documents or retrieved_documents(step.output)


def _prompt_text(step: Step) -> str:
    return "|".join(turn.fingerprint for turn in step.prompt if turn.role != "assistant")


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
    return Chunks([_printed(hit) for _, hit in seen], seen[0][0])


def _printed(hit: Document) -> Document:
    return Document(hit.printed, hit.id, source=hit.source)


def _distinct(found: Iterable[tuple[Step, Document]]) -> dict[str, tuple[Step, Document]]:
    """Keeps the first copy of each text, with an id from any copy."""
    distinct: dict[str, tuple[Step, Document]] = {}
    for step, document in found:
        if key := fingerprint(document.text or ""):
            first_step, first = distinct.setdefault(key, (step, document))
            if first.id is None:
                distinct[key] = (first_step, replace(first, id=document.id))
    return distinct


def _guess_from_hits(
    steps: list[Step], searches: list[Search], known: list[tuple[Step, Document]], answer: Step | None
) -> Chunks | None:
    """Guesses without a prompt: what the last reranker kept, or else everything that was found."""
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
