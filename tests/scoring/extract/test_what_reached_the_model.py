"""The judge gets what the model got, where the search's span holds less or more than that."""

import json
import random

import pytest

from evaluator.scoring.extract.text import Finder
from tests.scoring.extract.test_other_apps import ANSWER, QUESTION, A, C, app, picked
from tests.support.traces import Trace, prompt

D = "Guided tours leave from the north gate every hour and take about forty minutes."
E = "Wheelchairs can be borrowed at the desk, free of charge, against a deposit."
ASKED = {"role": "user", "content": QUESTION}
ORDER = {"order": 4711, "status": "sent on Monday"}


def hits(*texts, **fields):
    return [{"id": key, "text": text, **fields} for key, text in zip("abc", texts, strict=False)]


def context(found, text):
    return picked(app(hits=found, messages=[{"role": "system", "content": text}, ASKED]))["contexts"]


@pytest.mark.parametrize(
    "found",
    [
        hits(A[:30] + "...", D[:30] + "..."),
        hits(A[:-6] + "…", D),
        hits(A[:-6], D),
        hits(A[:30] + "...", D[:30] + "...", title="Visitor guide"),
        hits("The tower opens at nine", "take about forty minutes."),
        [
            {"id": "a", "title": "Opening hours", "score": 0.9},
            {"id": "b", "title": "Our tours", "score": 0.8},
        ],
    ],
    ids=["previews", "long-preview", "unmarked-preview", "titled-previews", "windows", "titles"],
)
def test_a_span_with_part_of_each_chunk(found):
    report = picked(app(hits=found, messages=prompt([A, D], QUESTION)))
    assert (report["contexts"], report["context_ids"]) == ([A, D], ["a", "b"])
    assert report["origins"]["contexts"]["how"] == "prompt"


def test_titles_that_head_the_chunks():
    found = [{"id": "a", "title": "Opening hours"}, {"id": "b", "title": "Our tours"}]
    assert context(found, f"Sources:\n[Opening hours] {A}\n[Our tours] {D}") == [A, D]


def test_the_page_around_a_paragraph():
    page = f"{A}\n\n{C}\n\n{D}\n\n{E}"
    assert context(hits(C), f"Context:\n{page}") == [page]
    assert context(hits(A, E), f"Context:\n{page}") == [A, C, D, E]


@pytest.mark.parametrize("line", ["Retrieved 2 documents", "search ok, cache cold"])
def test_a_log_line_is_no_chunk(line):
    assert picked(app(hits=line, messages=prompt([A, D], QUESTION)))["contexts"] == [A, D]


def test_a_count_without_a_prompt_is_not_scored():
    assert picked(app(hits="Found 2 chunks.", messages=QUESTION))["skip_reason"] == "context_not_captured"


@pytest.mark.parametrize(
    "template",
    [
        "We run the old tower and its garden.\n\nGuests like a warm tone and short sentences.\n\n{a}\n\n{b}",
        "Context:\n{a}\n\n{b}\n\nSound friendly, never mention prices in dollars, and end with a greeting to all.",
        "Context:\n(source: guide, page 4, score 0.91) {a}\n\n(source: guide, page 12, score 0.85) {b}",
        "Context:\nurl: https://example.org/visit/hours\nsection: hours\n{a}\n\nurl: https://example.org/g\n{b}",
        "Kindly help our guests with these texts\n{a}\n{b}",
    ],
    ids=range(5),
)
def test_whole_hits_are_not_widened_by_the_template(template):
    assert context(hits(A, C), template.format(a=A, b=C)) == [A, C]


@pytest.mark.parametrize(
    ("hit", "printed", "chunk"),
    [
        (
            {"question": QUESTION, "answer": "At nine."},
            f"Q: {QUESTION}\nA: At nine.",
            f"{QUESTION}\nAt nine.",
        ),
        ({"question": QUESTION, "answer": "At nine."}, "At nine.", "At nine."),
        ({"question": "Are dogs allowed?", "answer": "No"}, "Are dogs allowed? No", "Are dogs allowed?\nNo"),
        ({"title": "Garden", "content": C}, f"Title: Garden\nContent: {C}", f"Garden\n{C}"),
        ({"payload": {"title": "Rose beds", "text": C}}, f"Rose beds: {C}", f"Rose beds\n{C}"),
        ({"title": "Rose beds", "content": C}, C, C),
    ],
    ids=range(6),
)
def test_the_fields_of_a_hit_that_the_prompt_has(hit, printed, chunk):
    assert context([hit], f"Context:\n{printed}") == [chunk]


@pytest.mark.parametrize("text", ["Context:\n{context}", "Answer from the following documents."])
def test_a_prompt_recorded_without_its_chunks_keeps_the_hits(text):
    assert context(hits(A, C), text) == [A, C]


def test_documents_beside_the_messages():
    messages = {"messages": prompt([], QUESTION), "documents": hits(A)}
    assert picked(app(hits=hits(A, C), messages=messages))["contexts"] == [A]


def with_tool(messages, found, traced=True):
    trace = Trace()
    root = trace.add("agent", given=QUESTION)
    trace.add("search", "retriever", QUESTION, found, root)
    if traced:
        trace.add("get_order", "tool", {"id": 4711}, ORDER, root)
    trace.add("llm", "generation", messages, ANSWER, root)
    return picked(trace)


@pytest.mark.parametrize(("found", "traced"), [(hits(A), True), (hits(A), False), (None, True)])
def test_another_tools_result_is_background(found, traced):
    messages = [*prompt([A], QUESTION), {"role": "tool", "content": json.dumps(ORDER)}]
    report = with_tool(messages, found, traced)
    assert (report["contexts"], report["context_ids"]) == ([A], found and ["a"])
    assert report["background"] == [json.dumps(ORDER)]


def test_a_tools_result_counts_only_where_the_prompt_has_it():
    printed = [{"role": "system", "content": "Order 4711 was sent on Monday."}, *prompt([A], QUESTION)]
    assert with_tool(printed, hits(A))["background"] == ["Order 4711 was sent on Monday.", json.dumps(ORDER)]
    earlier = [{"role": "tool", "content": "It rains."}, *prompt([A], QUESTION)]
    assert with_tool(earlier, hits(A))["background"] == ["It rains."]


@pytest.mark.parametrize("messages", [prompt([], QUESTION), QUESTION], ids=["blank", "unrecorded"])
def test_a_reranker_that_kept_nothing(messages):
    trace = Trace()
    root = trace.add("ask", given=QUESTION)
    trace.add("search", "retriever", QUESTION, hits(A, C), root)
    trace.add("rerank", None, None, [], root, {"openinference.span.kind": "RERANKER"})
    trace.add("llm", "generation", messages, ANSWER, root)
    assert picked(trace)["contexts"] == []


@pytest.mark.parametrize(
    ("searches", "chunks", "expected"),
    [
        ([{"returned": []}, {}], [A, C], [A, C]),
        ([{"returned": []}, {}], [], []),
        ([{"error": "timeout"}], [A, C], [A, C]),
        ([{"error": "timeout"}], ["No relevant documents were found."], []),
        ([{"returned": []}], ["Leider nichts gefunden."], []),
    ],
    ids=["cache-miss", "both-empty", "fallback", "failed", "empty"],
)
def test_an_empty_search_beside_another_source(searches, chunks, expected):
    trace = Trace()
    root = trace.add("ask", given=QUESTION)
    for search in searches:
        trace.add("search", "retriever", QUESTION, parent=root, **search)
    trace.add("llm", "generation", prompt(chunks, QUESTION), ANSWER, root)
    assert picked(trace)["contexts"] == expected


def test_no_shortened_chunk_is_lost_to_its_neighbour():
    letters = random.Random(0)
    texts = ["".join(letters.choices("abc", k=120)) + " end." for _ in range(40)]
    found = picked(app(hits=texts, messages=prompt([text[:80] for text in texts], QUESTION)))["contexts"]
    assert [text[:80] for text in found] == [text[:80] for text in texts]


def test_the_finder_agrees_with_a_plain_search():
    letters = random.Random(0)
    text = "".join(letters.choices("ab", k=200))
    keys = {text[at : at + length] for at in range(200) for length in (3, 15, 16, 17, 48)}
    keys |= {key[::-1] for key in keys}
    assert Finder(keys).found_in(text) == {key for key in keys if key in text}
