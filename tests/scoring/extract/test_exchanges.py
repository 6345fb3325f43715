"""A trace that holds several exchanges is judged on the last, and names the others."""

import pytest

from tests.scoring.extract.test_other_apps import ANSWER, QUESTION, A, C, picked
from tests.support.traces import Trace, prompt

FIRST, FIRST_ANSWER = "Is the garden open in January?", "No, the garden stays closed all winter."
HISTORY = [{"role": "user", "content": FIRST}, {"role": "assistant", "content": FIRST_ANSWER}]


def turn(trace, question, chunk, answer, history=(), parent=None, has_span=True):
    parent = trace.add("turn", given=question, returned=answer, parent=parent) if has_span else parent
    trace.add("search", "retriever", question, [chunk], parent)
    system, asked = prompt([chunk], question)
    trace.add("llm", "generation", [system, *history, asked], answer, parent)


@pytest.mark.parametrize("history", [HISTORY, []], ids=["history", "stateless"])
@pytest.mark.parametrize(
    ("has_session", "has_spans"),
    [(False, True), (True, True), (True, False)],
    ids=["roots", "session", "flat"],
)
def test_the_last_turn_is_judged(has_session, has_spans, history):
    trace = Trace()
    session = trace.add("websocket") if has_session else None
    turn(trace, FIRST, C, FIRST_ANSWER, [], session, has_spans)
    turn(trace, QUESTION, A, ANSWER, history, session, has_spans)
    found = picked(trace)
    assert (found["question"], found["contexts"], found["response"]) == (QUESTION, [A], ANSWER)
    assert found["history"] == history
    [warning] = found["warnings"]
    assert "holds 2 exchanges" in warning and FIRST in warning


def test_every_earlier_question_is_named():
    trace = Trace()
    turn(trace, "Who built it?", "The guild of masons built it.", "It was built by the guild of masons.")
    turn(trace, FIRST, C, FIRST_ANSWER)
    turn(trace, QUESTION, A, ANSWER, HISTORY)
    assert (
        f"holds 3 exchanges, and only the last is judged. Left out: “Who built it?”, “{FIRST}”."
        in picked(trace)["warnings"][0]
    )


def test_a_follow_up_that_is_rewritten_first():
    trace = Trace()
    turn(trace, FIRST, C, FIRST_ANSWER)
    second = trace.add("turn", given="And the tower?", returned=ANSWER)
    trace.add(
        "rewrite", "generation", [*HISTORY, {"role": "user", "content": "And the tower?"}], QUESTION, second
    )
    turn(trace, QUESTION, A, ANSWER, HISTORY, second, has_span=False)
    found = picked(trace)
    assert (found["question"], found["rephrased_query"], found["contexts"]) == (
        "And the tower?",
        QUESTION,
        [A],
    )
    assert "holds 2 exchanges" in found["warnings"][0]


@pytest.mark.parametrize("given", ["What is open, and when?", None], ids=["root", "bare-root"])
def test_sub_questions_are_one_exchange(given):
    trace = Trace()
    root = trace.add("ask", given=given)
    turn(trace, FIRST, C, FIRST_ANSWER, parent=root)
    turn(trace, QUESTION, A, ANSWER, parent=root)
    merged = "The garden closes in winter, and the tower opens from nine to five."
    trace.add("merge", "generation", prompt([FIRST_ANSWER, ANSWER], "What is open, and when?"), merged, root)
    found = picked(trace)
    assert (found["response"], found["contexts"], found["warnings"]) == (merged, [C, A], [])


@pytest.mark.parametrize(
    "request_", ["Generate a short title for this chat.", "Suggest three follow-up questions."]
)
def test_an_aside_that_continues_the_conversation_is_no_exchange(request_):
    trace = Trace()
    root = trace.add("POST /chat")
    turn(trace, QUESTION, A, ANSWER, parent=root, has_span=False)
    later = [{"role": "assistant", "content": ANSWER}, {"role": "user", "content": request_}]
    trace.add(
        "aside", "generation", [*prompt([A], QUESTION), *later], "Visiting hours of the old tower", root
    )
    found = picked(trace)
    assert (found["question"], found["response"], found["warnings"]) == (QUESTION, ANSWER, [])
