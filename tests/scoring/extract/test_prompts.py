import json

import pytest

from evaluator.scoring.extract.messages import Turn
from evaluator.scoring.extract.prompts import recover_chunks

Q = "Can I bring my dog?"
A = "Dogs travel free on all ferries. Use the rear ramp to board."
B = "Cabins for pets must be booked a week ahead."
C = "Bring these documents:\n1. a pet passport\n2. proof of vaccination"


def recovered(system, user=Q, count=None):
    chunks = recover_chunks([Turn("system", system), Turn("user", user)], [Q], count)
    return chunks if chunks is None else [chunk.text for chunk in chunks]


@pytest.mark.parametrize(
    "template",
    [
        "You are a helpful travel assistant.\nBe concise.\n\n{a}\n\n{b}",
        "Nordlys Ferries serves ten ports.\n\nUse the following context to help.\n\n{a}\n\n{b}\n\n"
        "If you don't know, say so.",
        "Help our guests.\n\n## Context\n{a}\n\n{b}\n\n## Instructions\nSound friendly.",
        "Help our guests. Context: \n- {a}\n- {b}",
        "Sources:\n[1] {a}\n[2] {b}\n\nCite the sources by number.",
        "Retrieved documents:\n1. {a}\n2. {b}",
        "Answer from these.\n\nDocument 1:\n{a}\n\nDocument 2:\n{b}",
        "Help our guests.\n<context>\n{a}\n\n{b}\n</context>\nSound friendly.",
        "<documents><document index='1'><source>x.md</source><document_content>{a}</document_content></document>"
        "<document index='2'><source>y.md</source><document_content>{b}</document_content></document></documents>",
        "<documents><document>{a}</document><document>{b}</document></documents>",
        "Context:\n{a}\n---\n{b}",
        "Context information is below.\n-----\nfile_name: x.md\n\n{a}\n\nfile_name: y.md\n\n{b}\n-----\nNow help.",
        "Answer briefly.\n\nSource: x.md\nContent: {a}\n\nSource: y.md\nContent: {b}",
        "Context: {a}\n\n{b}",
        "Beantworte die Frage nur mit diesen Texten.\n\n{a}\n\n{b}",
        "Vastaa näiden tekstien perusteella:\n{a}\n\n{b}",
        "{a}\n\n{b}",
    ],
    ids=range(17),
)
def test_chunks_without_the_instructions_around_them(template):
    text = template.format(a=A, b=B)
    assert recovered(text) == [A, B]
    assert recovered("You are a kind assistant.", f"{text}\n\nQuestion: {Q}\nAnswer:") == [A, B]
    assert recovered("", f"Question:\n{Q}\n\n{text}") == [A, B]


def test_json_context():
    assert recovered("Context:\n" + json.dumps([{"text": A}, {"text": B}], indent=2)) == [A, B]


def test_lists_and_blank_lines_inside_a_chunk():
    assert recovered(f"Answer from the manual.\n\n{A}\n\n{C}") == [A, C]
    assert recovered(f"Sources:\n[1] {A}\n\n{B}\n[2] {C}") == [f"{A}\n\n{B}", C]


def test_the_number_of_hits_settles_what_the_layout_does_not():
    assert recovered(f"Context:\n{A}\n{B}", count=2) == [A, B]
    assert recovered(f"Ole ystävällinen.\n\n{A}\n\n{B}", count=2) == [A, B]


def test_a_chunk_that_repeats_the_question_keeps_it():
    assert recovered(f"Context:\nQ: {Q}\nA: {A}\n\n{B}") == [f"Q: {Q}\nA: {A}", B]


def test_no_context():
    assert recovered("You are a helpful assistant.") is None
    assert recovered("You are a helpful assistant.", f"Context:\n\nQuestion: {Q}") == []
