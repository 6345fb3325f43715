"""Picks the chunks that reached the model, which are not always those that were retrieved."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from evaluator.extract.documents import Document, document_lists, retrieved_documents
from evaluator.extract.prompts import recover_chunks
from evaluator.extract.searches import Search
from evaluator.extract.steps import Step
from evaluator.extract.text import fingerprint, leading_part, shared_start
from evaluator.extract.values import CUT

# This much of a chunk's start identifies it in a prompt that shortened it.
_OPENING = 48


@dataclass(frozen=True)
class Chunks:
    documents: list[Document]
    step: Step
    from_prompt: bool = False
    note: str | None = None


def pick_chunks(
    steps: list[Step], searches: list[Search], answer: Step | None, asked: list[str]
) -> Chunks | None:
    retrieved = [(search.step, document) for search in searches for document in search.documents or []]
    known = [*retrieved, *_passed_along(steps)]
    if answer is None or not any(document.text for _, document in known):
        return _handed_over(steps, searches, known, answer) or _from_prompt(steps, searches, answer, asked)

    readers = _readers(steps, answer)
    seen = _in_prompt(known, readers) if all(step.prompt_is_whole for step in readers) else []
    if not seen:
        chunks = _handed_over(steps, searches, known, answer) or _from_prompt(steps, searches, answer, asked)
        note = (
            "The prompt is missing, cut short or does not quote the chunks, so all that were retrieved count."
        )
        return (
            replace(chunks, note=note) if chunks and chunks.documents and not chunks.from_prompt else chunks
        )
    chunks = Chunks([document for _, document in seen], seen[0][0])
    return _with_lost_chunks(chunks, searches, answer, asked)


def _passed_along(steps: list[Step]) -> Iterable[tuple[Step, Document]]:
    """Documents in other steps. They hold the ids or the chunks that a retriever's span lost."""
    for step in sorted(steps, key=lambda step: step.span.end_ns):
        if step.kind == "rerank":
            yield from ((step, document) for document in _reranked(step))
        elif step.kind == "other":
            yield from ((step, document) for found in document_lists(step.output) for document in found)


def _reranked(step: Step) -> list[Document]:
    return step.documents or retrieved_documents(step.output) or []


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


def _in_prompt(known: list[tuple[Step, Document]], readers: list[Step]) -> list[tuple[Step, Document]]:
    prompt = "|".join(map(_prompt_text, readers))
    distinct = _distinct(known)
    placed: list[tuple[int, Step, Document]] = []
    # Longest first, blanking each match, so that a chunk is not found inside another.
    for key in sorted(distinct, key=len, reverse=True):
        if (at := prompt.find(key)) >= 0:
            placed.append((at, *distinct.pop(key)))
            prompt = prompt.replace(key, "|" * len(key))
    while openings := [
        (shared_start(key, prompt[at : at + len(key)]), at, key)
        for key in distinct
        if len(key) > _OPENING and (at := prompt.find(key[:_OPENING])) >= 0
    ]:
        length, at, key = max(openings, key=lambda opening: opening[0])
        step, document = distinct.pop(key)
        if key[-_OPENING:] not in prompt[at:]:
            document = replace(document, text=leading_part(document.text or "", length))
        placed.append((at, step, document))
        prompt = prompt.replace(key[:length], "|" * length)
    return [(step, document) for _, step, document in sorted(placed, key=lambda item: item[0])]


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
        found = _last_selection(steps, outermost[0], answer) or found
    copies = _distinct([*found, *known])
    by_id = {document.id: document for _, document in copies.values() if document.id and _is_whole(document)}
    whole = [(step, hit if _is_whole(hit) else by_id.get(hit.id or "", hit)) for step, hit in found]
    documents = [copies[key][1] for key in _distinct(whole)]
    return Chunks(documents, found[0][0]) if documents else None


def _is_whole(document: Document) -> bool:
    return document.text is not None and not document.text.endswith(CUT)


def _last_selection(steps: list[Step], search: Search, answer: Step | None) -> list[tuple[Step, Document]]:
    hits = {hit.text for hit in search.documents or []} - {None}
    until = answer.span.start_ns if answer else float("inf")
    for step in sorted(steps, key=lambda step: step.span.end_ns, reverse=True):
        if not search.step.span.end_ns <= step.span.end_ns <= until or step is search.step:
            continue
        if step.kind == "rerank" and (kept := _reranked(step)):
            return [(step, document) for document in kept]
        if step.kind == "other" and step.output_is_whole:
            for kept in document_lists(step.output):
                if hits.intersection(document.text for document in kept):
                    return [(step, document) for document in kept]
    return []


def _from_prompt(
    steps: list[Step], searches: list[Search], answer: Step | None, asked: list[str]
) -> Chunks | None:
    if answer is None:
        return None
    ids = [hit.id for search in searches for hit in search.documents or []]
    reranked = any(step.kind == "rerank" for step in steps)
    counts = [search.step.hit_count for search in searches if search.step.hit_count]
    count = None if reranked else len(ids) or sum(counts) or None
    if (documents := recover_chunks(answer.prompt, asked, count)) is None:
        return None
    if len(documents) == len(ids) and not reranked and not any(document.id in ids for document in documents):
        documents = [replace(document, id=key) for document, key in zip(documents, ids, strict=True)]
    distinct = _distinct((answer, document) for document in documents)
    return Chunks([document for _, document in distinct.values()], answer, from_prompt=True)


def _with_lost_chunks(chunks: Chunks, searches: list[Search], answer: Step, asked: list[str]) -> Chunks:
    """Where an SDK limit dropped hits from the retriever's span, the prompt still has their text."""
    if not any(search.step.span.dropped_attributes or not search.step.output_is_whole for search in searches):
        return chunks
    recovered = recover_chunks(answer.prompt, asked, None) or []
    ids = {
        fingerprint(document.text or ""): document.id for document in chunks.documents if _is_whole(document)
    }
    keys = [fingerprint(document.text or "") for document in recovered]
    if len(recovered) <= len(ids) or not set(ids) <= set(keys):
        return chunks
    documents = [replace(document, id=ids.get(key)) for document, key in zip(recovered, keys, strict=True)]
    return Chunks(documents, answer, from_prompt=True)
