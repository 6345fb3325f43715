"""Distinct RAG traces of 6 spans and 10 kB, made from the demo's documents."""

import json
import random
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from benchmarks.scripted_endpoint import sentences
from evaluator.demo.corpus import load_chunks, load_questions
from evaluator.model import Sample
from tests.support.traces import Trace, export_body, prompt

SPANS_PER_TRACE = 6
# An OpenTelemetry SDK exports up to 512 spans at once.
TRACES_PER_REQUEST = 512 // SPANS_PER_TRACE
_CHUNK_CHARACTERS = 685


@cache
def _material() -> tuple[list[str], list[str]]:
    facts = [fact for chunk in load_chunks() for fact in sentences(chunk.text) if fact.endswith(".")]
    return facts, load_questions()


def sample(number: int, with_reference: bool) -> Sample:
    """The number is in every text that a judge is asked about, so no saved reply fits another sample."""
    facts, questions = _material()
    chance = random.Random(number)
    unused = chance.sample(facts, len(facts))
    chunks: list[list[str]] = [[] for _ in range(5)]
    for chunk in chunks:
        while sum(map(len, chunk)) < _CHUNK_CHARACTERS:
            chunk.append(unused.pop())
    own_fact = f"Card {number} is valid at every branch."
    chunks[0].append(own_fact)
    claims = [own_fact, *(chance.choice(chunk[:-1]) for chunk in chunks)]
    if chance.random() < 0.2:
        claims[-1] = "The first reminder comes with a voucher for the cafe."
    question = chance.choice(questions)
    return Sample(
        id=str(number),
        user_input=f"I have card {number}. {question}",
        rephrased_query=f"{question.lower().rstrip('?')} card {number}",
        response=" ".join(claims),
        retrieved_contexts=[" ".join(chunk) for chunk in chunks],
        reference=" ".join(claims[:3]) if with_reference else None,
    )


def traces(numbers: Iterable[int], reference_every: int = 10) -> Iterator[Trace]:
    return (_traced(sample(number, number % reference_every == 0)) for number in numbers)


def requests(given: Iterable[Trace]) -> Iterator[bytes]:
    rest = iter(given)
    while batch := list(islice(rest, TRACES_PER_REQUEST)):
        yield export_body([span for trace in batch for span in trace.spans])


def long_trace(number: int, characters: int) -> Trace:
    """Each chunk has about that many characters, and differs from all others."""
    given = sample(number, with_reference=False)
    filler = " ".join(f"Form {number}-{line} is kept at the desk." for line in range(characters // 30))
    chunks = [f"{chunk} {filler}"[:characters] for chunk in given.retrieved_contexts]
    return _traced(given.model_copy(update={"retrieved_contexts": chunks}))


def web_request(number: int) -> Trace:
    trace = Trace()
    url = {"http.request.method": "GET", "url.full": f"https://shop.example/orders/{number}?with=items"}
    root = trace.add("GET /orders/{id}", None, attributes=url)
    for table in ("orders", "items"):
        query = {
            "db.system.name": "postgresql",
            "db.query.text": f"SELECT * FROM {table} WHERE id = {number}",
        }
        trace.add(f"SELECT {table}", None, parent=root, attributes=query)
    return trace


def _traced(given: Sample) -> Trace:
    question, query, chunks = given.user_input, given.rephrased_query, given.retrieved_contexts
    labels = {"user.id": f"user-{int(given.id) % 1000}", "langfuse.release": "1.4.2"}
    truth = {"evaluator.reference": given.reference} if given.reference else {}
    call = {
        "langfuse.observation.model.name": "chat-model",
        "langfuse.observation.usage_details": json.dumps({"input": 900, "output": 90}),
    }
    hits = [{"id": f"doc-{given.id}-{rank}", "text": text} for rank, text in enumerate(chunks)]
    trace = Trace()
    trace.has_reference = bool(truth)
    root = trace.root = trace.add("ask", "span", question, given.response, attributes=labels | truth)
    trace.add("moderate", "guardrail", question, {"allowed": True}, root)
    trace.add("rewrite", "generation", [{"role": "user", "content": question}], query, root, call)
    trace.add("embed", "embedding", query, None, root)
    trace.add("search", "retriever", query, hits, root)
    trace.add("answer", "generation", prompt(chunks, question), given.response, root, call)
    return trace
