import pytest

from evaluator.model import Unscored
from evaluator.scoring.extract import extract
from evaluator.scoring.judges.citations import read_citations
from evaluator.settings import load_settings
from tests.support.llm import edit_replies, judged, sample
from tests.support.traces import CHUNK, QUESTION, Trace

FERRY = "Parcels travel by ferry on Mondays."
IDS = ["post.md#ferry", "shop.md#refunds"]


def resolved(answer, **fields):
    found = read_citations(sample(answer, [FERRY, CHUNK], **fields), 10)
    return found.reason if isinstance(found, Unscored) else [each.chunks for each in found]


@pytest.mark.parametrize(
    ("mark", "fields", "chunks"),
    [
        ("[2]", {}, [[1]]),
        ("[1, 3]", {}, [[0], []]),
        ("[ID:0]", {}, [[0]]),
        ("[0]", {}, "unknown_numbering"),
        ("[0]", {"retrieved_context_labels": ["0", "1"]}, [[0]]),
        ("[2]", {"retrieved_context_labels": ["0", "1"]}, [[]]),
        ("[2]", {"retrieved_context_labels": [None, None]}, "unknown_numbering"),
        ("[2]", {"retrieved_context_labels": [None, "1"]}, "unknown_numbering"),
        ("[42]", {"retrieved_context_ids": ["17", "42"]}, [[1]]),
        ("[1]", {"retrieved_context_ids": ["0", "1"]}, "unknown_numbering"),
        ("[shop.md#refunds]", {"retrieved_context_ids": IDS}, [[1]]),
        ("(Source: shop.md)", {"retrieved_context_ids": IDS}, [[1]]),
        ("[shop.md#gifts]", {"retrieved_context_ids": IDS}, [[]]),
        ("(Source: the shop's terms)", {"retrieved_context_ids": IDS}, "unknown_numbering"),
        ("【4:0†source】", {}, "unknown_numbering"),
        ("[1].\n\n[1] The shop's terms", {}, "unknown_numbering"),
        ("\n\nSources: [1], [2]", {}, "no_citations"),
        ("", {}, "no_citations"),
    ],
)
def test_a_mark_names_its_chunks(mark, fields, chunks):
    assert resolved(f"You have 30 days {mark}.", **fields) == chunks


def test_a_mark_belongs_to_the_sentence_that_it_ends_or_follows():
    answer = "Hi! Ask Dr. Lee by 3. May [1]. It takes 30 days. [2] It is free.[1][2]\n- By ferry [1]\nThanks."
    assert [each.sentence for each in read_citations(sample(answer, [FERRY, CHUNK]), 10)] == [
        "Ask Dr. Lee by 3. May.",
        "It takes 30 days.",
        "It is free.",
        "It is free.",
        "- By ferry",
    ]


@pytest.mark.parametrize(
    ("layout", "labels"),
    [
        ("[1] {1}\n\n[2] {0}", ["1", "2"]),
        (
            "ID: 0\n├── Title: Shop\n└── Content:\n{1}\n\nID: 1\n├── Title: Post\n└── Content:\n{0}",
            ["0", "1"],
        ),
        ('<source id="4" name="a">{1}</source>\n<source id="7" name="b">{0}</source>', ["4", "7"]),
        ("Source 1:\n{1}\n\nSource 2:\n{0}", ["1", "2"]),
        ('[{{"id": 1, "text": "{1}"}}, {{"id": 2, "text": "{0}"}}]', ["1", "2"]),
        ("Rules:\n1. Be brief.\n2. Cite.\n\n{1}\n\n{0}", [None, None]),
    ],
)
def test_a_trace_numbers_its_chunks_as_its_prompt_does(layout, labels):
    trace, answer = Trace(), "You have 30 days [1]."
    root = trace.add("ask", "span", QUESTION, answer)
    trace.add("search", "retriever", QUESTION, [{"text": FERRY}, {"text": CHUNK}], root)
    prompt = [
        {"role": "system", "content": f"Answer from this context:\n\n{layout.format(FERRY, CHUNK)}"},
        {"role": "user", "content": QUESTION},
    ]
    trace.add("llm", "generation", prompt, answer, root)
    found = extract(trace.spans, load_settings().mapping).sample()
    assert [CHUNK in chunk for chunk in found.retrieved_contexts] == [True, False]
    assert found.retrieved_context_labels == labels


def test_the_llm_judge_checks_citations_without_another_call(llm):
    result = judged(llm, sample(f"{CHUNK} [2] {FERRY} [2][5]", [FERRY, CHUNK]))
    assert [each.verdict for each in result.citations] == ["right", "wrong", "no_such_source"]
    assert (result.scores["citation_accuracy"], len(llm.chats)) == (pytest.approx(1 / 3), 2)


def test_a_missing_reply_is_no_wrong_citation(llm):
    edit_replies(llm, lambda body, reply: reply | {"s1": "all"})
    result = judged(llm, sample(f"{CHUNK} [1]"), ["citation_accuracy"])
    assert (result.scores, result.unscored) == ({}, {"citation_accuracy": "invalid_reply"})
