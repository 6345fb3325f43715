"""What the user asked and was told, among templates, a model's notes and other model calls."""

import json

import pytest

from evaluator.scoring.extract import extract
from tests.scoring.extract.test_other_apps import ANSWER, QUESTION, A, B, app, picked
from tests.support.traces import Trace, prompt, rag_trace

BETTER = "You can come between 9:00 and 17:00, though never during a bank holiday."


@pytest.mark.parametrize("returned", [None, ANSWER])
@pytest.mark.parametrize(
    "reply",
    [
        f"Thought: I need no more tools.\nAnswer: {ANSWER}",
        f"[[ ## reasoning ## ]]\nMaybe ten.\n\n[[ ## answer ## ]]\n{ANSWER}\n\n[[ ## completed ## ]]",
        f"<thinking>Maybe ten.</thinking><answer>{ANSWER}</answer>",
        {"answer": ANSWER, "message": "ok"},
    ],
    ids=["react", "dspy", "tags", "status"],
)
def test_a_models_notes_are_not_the_answer(reply, returned):
    assert picked(app(reply=reply, returned=returned))["response"] == ANSWER


@pytest.mark.parametrize("answer", [ANSWER, "At nine."])
@pytest.mark.parametrize("reply", ["Überlegung: vielleicht zehn.\nAntwort: {}", "{}\n\nCONFIDENCE=high"])
def test_the_part_of_a_reply_that_the_app_returned(reply, answer):
    assert picked(app(reply=reply.format(answer), returned=answer))["response"] == answer


@pytest.mark.parametrize("returned", [ANSWER[:40], ANSWER[:40] + "...", "public"])
def test_a_preview_or_a_status_does_not_replace_the_reply(returned):
    assert picked(app(returned=returned))["response"] == ANSWER


@pytest.mark.parametrize("returned", [None, ANSWER])
@pytest.mark.parametrize("hits", [None, {"took_ms": 4}], ids=["hits", "prompt-only"])
@pytest.mark.parametrize(
    ("messages", "reply", "error"),
    [
        (
            f"Context:\n{A}\nAnswer: {ANSWER}\nSuggest follow-ups.",
            "Is there a lift? What does it cost?",
            None,
        ),
        (f"Facts:\n{A}\n{B}\nAnswer: {ANSWER}\nIs it grounded?", "Yes, the facts support it.", None),
        (f"Is this safe? {ANSWER}", f'The answer "{ANSWER}" is safe.', None),
        (f"Write a title: {QUESTION}", None, "429"),
    ],
    ids=["follow-ups", "grader", "guard", "failed-title"],
)
def test_an_aside_does_not_displace_the_answer(messages, reply, error, hits, returned):
    trace = app(hits=hits, returned=returned)
    trace.add("after", "generation", messages, reply, trace.root, error=error)
    found = picked(trace)
    assert (found["skip_reason"], found["response"]) == (None, ANSWER)
    assert found["origins"]["response"]["span_name"] == "llm"


@pytest.mark.parametrize("error", [None, "429"])
@pytest.mark.parametrize(
    "messages",
    [f"Improve this answer: {ANSWER}\n{A}", f"So far: {ANSWER}\nMore: {B}"],
    ids=["revise", "refine"],
)
def test_a_call_that_builds_on_the_answer_replaces_it(messages, error):
    trace = app(messages=prompt([A], QUESTION))
    trace.add("after", "generation", messages, None if error else BETTER, trace.root, error=error)
    found = picked(trace)
    assert (found["response"], found["skip_reason"]) == (
        (None, "request_failed") if error else (BETTER, None)
    )


def test_a_reduce_step_is_the_answer():
    trace = app(messages=prompt([A], QUESTION))
    trace.add("map", "generation", prompt([B], QUESTION), "There is also a climb at night.", trace.root)
    trace.add("reduce", "generation", f"{ANSWER}\nThere is also a climb at night.", BETTER, trace.root)
    found = picked(trace)
    assert (found["response"], found["contexts"]) == (BETTER, [A, B])


@pytest.mark.parametrize(
    ("first", "reply", "query", "last"),
    [
        (f"Rewrite this as a search query: {QUESTION}", "tower hours", "tower hours", QUESTION),
        (f"Classify as faq or chat.\n\n{QUESTION}", "faq", QUESTION, QUESTION),
        (QUESTION, "visit the tower", "visit the tower", "visit the tower"),
    ],
    ids=["rewrite", "router", "shortened"],
)
def test_the_question_under_a_bare_http_root(first, reply, query, last):
    trace = Trace()
    root = trace.add("POST /chat")
    trace.add("first", "generation", first, reply, root)
    trace.add("search", "retriever", query, [A], root)
    trace.add("llm", "generation", prompt([A], last), ANSWER, root)
    assert picked(trace)["question"] == QUESTION


@pytest.mark.parametrize(
    "given",
    [
        "POST /chat",
        "handle chat request",
        {"prompt": "You are a helpful bot.", "user_text": QUESTION},
        {"prompt": "You are a helpful bot.", "frage": QUESTION},
        {"args": [f"question={QUESTION!r} top_k=4"]},
    ],
    ids=range(5),
)
def test_a_text_that_was_never_used_is_not_the_question(given):
    assert picked(app(given))["question"] == QUESTION


@pytest.mark.parametrize("given", ["And its hours?", "tower hours please", {"question": "opening hours"}])
def test_a_question_survives_an_untraced_rewrite(given):
    found = picked(app(given))
    asked = given if isinstance(given, str) else given["question"]
    assert (found["question"], found["rephrased_query"]) == (asked, QUESTION)


FALLBACK = "I cannot answer that reliably, so I have passed your question on."


@pytest.mark.parametrize(
    "returned",
    [FALLBACK, {"draft": ANSWER, "answer": FALLBACK}, [{"role": "assistant", "content": FALLBACK}]],
)
def test_the_apps_replacement_is_the_answer(returned):
    found = picked(app(returned=returned))
    assert (found["response"], found["contexts"]) == (FALLBACK, [A, B])


def test_a_figure_with_its_unit_can_replace_the_reply():
    assert picked(app(returned="30 Tage."))["response"] == "30 Tage."


def test_a_sentence_that_the_app_removed_is_not_judged():
    assert picked(app(reply=f"{ANSWER} I have booked you in.", returned=ANSWER))["response"] == ANSWER


@pytest.mark.parametrize(
    "returned", ["Request completed successfully.", "Tower opening hours", {"status": 200}]
)
def test_a_status_or_title_is_no_replacement(returned):
    assert picked(app(returned=returned))["response"] == ANSWER


@pytest.mark.parametrize(
    ("output", "response"),
    [
        (FALLBACK, FALLBACK),
        ("The reply contains no personal data and may be sent.", ANSWER),
        ({"ok": True}, ANSWER),
    ],
)
def test_a_guardrail_under_a_root_without_output(output, response):
    trace = app()
    trace.add("check", "guardrail", ANSWER, output, trace.root)
    assert picked(trace)["response"] == response


@pytest.mark.parametrize(
    ("instruction", "reply"),
    [("Entferne Zusagen.", ANSWER), ("Check it for promises. Return the reply to send.", FALLBACK)],
)
def test_a_second_call_that_edits_the_draft(instruction, reply):
    draft = f"{ANSWER} I have booked a free guided tour for you and your whole family tomorrow morning."
    trace = app(reply=draft)
    messages = [{"role": "system", "content": instruction}, {"role": "user", "content": draft}]
    trace.add("edit", "generation", messages, reply, trace.root)
    found = picked(trace)
    assert (found["question"], found["response"], found["contexts"]) == (QUESTION, reply, [A, B])
    assert "booked" not in str(found["background"])


@pytest.mark.parametrize(
    ("name", "arguments", "response"),
    [
        ("Visit", {"answer": ANSWER, "sources": ["a"]}, ANSWER),
        ("final_result", {"reasoning": "The first chunk says so.", "auskunft": ANSWER}, ANSWER),
        ("send_email", {"message": ANSWER}, None),
        ("answer_from_docs", {"question": QUESTION}, None),
    ],
)
def test_an_answer_given_as_a_tool_call(name, arguments, response):
    call = {"function": {"name": name, "arguments": json.dumps(arguments)}}
    assert picked(app(reply={"role": "assistant", "tool_calls": [call]}))["response"] == response


@pytest.mark.parametrize("is_returned", [False, True])
def test_reasoning_before_a_lone_closing_tag(is_returned):
    reply = f"Maybe ten. No, wait.\n</think>\n\n{ANSWER}"
    assert picked(app(reply=reply, returned=reply if is_returned else None))["response"] == ANSWER


@pytest.mark.parametrize(
    "given",
    [
        json.dumps({"input": json.dumps({"question": QUESTION, "locale": "en GB"})}),
        [{"role": "user", "content": json.dumps({"question": QUESTION, "locale": "en GB"})}],
        f"Answer briefly and politely: {QUESTION}",
        f"You are a helpful guide.\n\nQuestion: {QUESTION}\nAnswer:",
        {"input": f"Beantworte die folgende Frage höflich.\n\n{QUESTION}"},
    ],
    ids=["json", "json-message", "instruction", "label", "german"],
)
def test_a_wrapped_question(given):
    found = picked(app(given))
    assert (found["question"], found["rephrased_query"]) == (QUESTION, None)


@pytest.mark.parametrize(
    "message",
    [
        f"{QUESTION}\n\nContext information is below.\n-----\n{A}\n-----\nUse no prior knowledge.",
        f"Use these documents:\n\n{A}\n\n{QUESTION}",
        f"<context>{A}</context>\n\n{QUESTION}",
    ],
    ids=["before", "after", "tags"],
)
@pytest.mark.parametrize("hits", [[A], None], ids=["hits", "prompt-only"])
def test_an_unlabelled_question_beside_the_context(message, hits):
    trace = Trace()
    root = trace.add("POST /ask")
    trace.add("search", "retriever", None, hits, root)
    trace.add("llm", "generation", [{"role": "user", "content": message}], ANSWER, root)
    found = picked(trace)
    assert (found["question"], found["contexts"]) == (QUESTION, [A])


def test_a_users_own_transcript_is_no_template():
    asked = "How long is the warranty?\n\nAssistant: I have answered that.\nUser: Good. Now say hello."
    assert extract(rag_trace(question=asked).spans).question == asked
