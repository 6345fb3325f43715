"""Apps and library pairings that the recorded traces do not cover."""

import json

import pytest

from evaluator.connectors.langfuse.observations import trace_spans
from evaluator.model import SpanEvent
from evaluator.scoring.extract import extract
from tests.support.traces import Trace, prompt, rag_trace

QUESTION = "When can I visit the tower?"
A = "The tower opens at nine and closes at five, every day of the week except for public holidays."
B = 'Tickets for the "night climb" cost 12 euros.\n\nChildren pay half.'
C = "The garden is closed in winter."
ANSWER = "From nine to five, except on public holidays."


def picked(trace):
    return extract(trace.spans).report()


def app(
    given=QUESTION, hits=None, messages=None, reply=ANSWER, returned=None, kind="retriever", name="search"
):
    trace = Trace()
    trace.root = trace.add("handler", given=given, returned=returned)
    hits = [{"id": "a", "text": A}, {"id": "b", "text": B}] if hits is None else hits
    trace.add(name, kind, {"query": QUESTION}, hits, trace.root)
    trace.llm = trace.add("llm", "generation", messages or prompt([A, B], QUESTION), reply, trace.root)
    return trace


@pytest.mark.parametrize(
    "given",
    [
        {"args": ["session-4711", QUESTION], "kwargs": {"lang": "English"}},
        {"args": ["<app.Rag object at 0x7f3a>"], "kwargs": {"req": {"user_id": "u1", "text": QUESTION}}},
        {"frage": QUESTION, "system_prompt": "Answer from this context:", "tenant": "acme"},
        {"body": json.dumps({"message": QUESTION, "stream": True})},
        {"messages": [["user", QUESTION]]},
        {"messages": [{"role": "user", "content": [{"type": "text", "text": QUESTION}]}], "model": "m"},
        {"embedder": {"text": QUESTION}, "prompt_builder": {"query": QUESTION, "template": "Say {{x}}"}},
        {"method": "POST", "path": "/v1/ask"},
        None,
    ],
    ids=range(9),
)
def test_question(given):
    found = picked(app(given))
    assert (found["question"], found["rephrased_query"]) == (QUESTION, None)


@pytest.mark.parametrize(
    "question", ["[urgent] is it open?", "(a) or (b)?", "42", '{"x": 1 is wrong, why?', "null"]
)
def test_a_question_that_looks_like_data_stays_as_typed(question):
    assert picked(rag_trace(question=question))["question"] == question


@pytest.mark.parametrize(
    "history",
    [[["Hi", "Hello"]], [{"type": "human", "content": "Hi"}, {"type": "ai", "content": "Hello"}]],
    ids=["pairs", "typed"],
)
def test_history(history):
    found = picked(app({"question": QUESTION, "chat_history": history}))
    assert found["history"] == [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"}]


@pytest.mark.parametrize(
    "hits",
    [
        {"ids": [["a", "b"]], "documents": [[A, B]], "distances": [[0.1, 0.2]]},
        {"matches": [{"id": "a", "metadata": {"text": A}}, {"id": "b", "metadata": {"text": B}}]},
        {"points": [{"id": "a", "payload": {"chunk": A}}, {"id": "b", "payload": {"chunk": B}}]},
        {"hits": {"hits": [{"_id": "a", "_source": {"body": A}}, {"_id": "b", "_source": {"body": B}}]}},
        [{"node": {"id_": "a", "text": A}, "score": 1}, {"node": {"id_": "b", "text": B}, "score": 0}],
        [[{"id": "a", "page_content": A}, 0.9], [{"id": "b", "page_content": B}, 0.8]],
        [{"id": "a", "titel": "Turm", "absatz": A}, {"id": "b", "titel": "Preise", "absatz": B}],
        [["a", A, 0.9], ["b", B, 0.8]],
        f"[Document(id='a', metadata={{}}, page_content={A!r}), Document(id='b', metadata={{}}, page_content={B!r})]",
        str([{"id": "a", "text": A}, {"id": "b", "text": B}]),
    ],
    ids=[
        "chroma",
        "pinecone",
        "qdrant",
        "elastic",
        "llamaindex",
        "scored",
        "own-keys",
        "rows",
        "repr",
        "python",
    ],
)
def test_chunks(hits):
    found = picked(app(hits=hits))
    assert (found["contexts"], found["context_ids"]) == ([A, B], ["a", "b"])


@pytest.mark.parametrize(
    "hits", [[], {"documents": []}, {"ids": [[]], "documents": [[]]}, {"hits": {"hits": []}}], ids=range(4)
)
def test_empty_retrieval(hits):
    found = picked(app(hits=hits, messages=prompt([], QUESTION)))
    assert (found["scorable"], found["contexts"], found["context_ids"]) == (True, [], [])


@pytest.mark.parametrize(
    ("kind", "name"), [("span", "retrieve_docs"), ("span", "step_2"), ("tool", "get_info")]
)
def test_a_retriever_without_its_type(kind, name):
    assert picked(app(kind=kind, name=name))["contexts"] == [A, B]


def test_a_tool_that_does_not_search_is_no_retrieval():
    trace = app(kind="tool", name="get_weather", hits={"celsius": 4, "sky": "light rain"}, messages=QUESTION)
    assert picked(trace)["skip_reason"] == "no_retrieval"


@pytest.mark.parametrize(
    "context",
    [json.dumps([B, A]), f"{B!r} {A!r}", f"{B} {A}".replace('"', "&quot;").replace("\n", " ").upper()],
    ids=["json", "repr", "html"],
)
def test_only_chunks_in_the_prompt_count_in_its_order_however_it_escapes_them(context):
    found = picked(app(hits=[A, C, B], messages=prompt([context], QUESTION)))
    assert (found["contexts"], found["context_ids"]) == ([B, A], None)


def test_a_chunk_inside_another_is_not_counted_and_a_shortened_one_is_cut():
    found = picked(app(hits=[B, "Children pay half.", A], messages=prompt([B, A[:75] + "…"], QUESTION)))
    assert found["contexts"] == [B, A[:75]]


def test_a_prompt_that_the_sdk_cut_does_not_drop_chunks():
    long = [f"Rule {number}: " + "keep to the marked path at all times " * 5 for number in range(4)]
    trace = Trace()
    root = trace.add("chain", None, attributes={"input.value": QUESTION})
    hits = {f"retrieval.documents.{n}.document.content": text for n, text in enumerate(long)}
    trace.add("search", None, parent=root, attributes={"openinference.span.kind": "RETRIEVER", **hits})
    messages = {
        "llm.input_messages.0.message.content": "\n".join(long)[:512],
        "llm.output_messages.0.message.content": ANSWER,
    }
    trace.add("llm", None, parent=root, attributes={"openinference.span.kind": "LLM", **messages})
    found = picked(trace)
    assert found["contexts"] == long
    assert "cut short" in found["warnings"][0]


def test_a_generation_that_records_only_the_question_keeps_the_reranked_chunks():
    trace = Trace()
    root = trace.add("handler", given=QUESTION)
    hits = [{"id": key, "text": text} for key, text in zip("abc", (A, B, C), strict=True)]
    trace.add("search", "retriever", QUESTION, hits, root)
    trace.add("keep-best", "span", hits, [hits[2], hits[0]], root)
    trace.add("llm", "generation", QUESTION, ANSWER, root)
    assert picked(trace)["context_ids"] == ["c", "a"]


@pytest.mark.parametrize(
    "reply",
    [
        {
            "role": "assistant",
            "content": [{"type": "thinking", "thinking": "Hm."}, {"type": "text", "text": ANSWER}],
        },
        [{"type": "text", "text": ANSWER}],
        {"candidates": [{"content": {"role": "model", "parts": [{"text": ANSWER}]}}]},
        {
            "instructions": "Be brief.",
            "output": [
                {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": ANSWER}]}
            ],
        },
        {"choices": [{"text": ANSWER}]},
        {"role": "assistant", "content": json.dumps({"answer": ANSWER, "sources": ["a"]})},
        {"answer": ANSWER, "confidence": 0.9},
        f"<think>The first chunk says so.</think>\n{ANSWER}",
    ],
    ids=["anthropic", "parts", "gemini", "responses", "completion", "structured", "parsed", "reasoning"],
)
def test_answer(reply):
    assert picked(app(reply=reply))["response"] == ANSWER


@pytest.mark.parametrize("returned", [None, {"answer": ANSWER, "title": "Tower hours"}])
@pytest.mark.parametrize(
    ("messages", "reply"),
    [
        (f"Write a title for: {QUESTION} {ANSWER}", "Tower opening hours"),
        (f"Is {ANSWER} grounded in {A}?", "yes"),
    ],
    ids=["title", "grader"],
)
def test_a_later_call_is_not_the_answer(messages, reply, returned):
    trace = app(returned=returned)
    trace.add("after", "generation", messages, reply, trace.root)
    assert picked(trace)["response"] == ANSWER


def test_chunks_of_every_call_in_a_refine_chain_count():
    trace = app(messages=prompt([A], QUESTION))
    trace.add(
        "refine",
        "generation",
        prompt([f"So far: {ANSWER}", B], QUESTION),
        "Nine to five, and at night.",
        trace.root,
    )
    found = picked(trace)
    assert (found["response"], found["contexts"]) == ("Nine to five, and at night.", [A, B])


def test_a_retried_call_counts_and_a_failed_one_does_not():
    trace = app(reply="")
    trace.llm.error = "rate limited"
    assert picked(trace)["skip_reason"] == "request_failed"
    trace.add("llm", "generation", prompt([A], QUESTION), ANSWER, trace.root)
    assert picked(trace)["response"] == ANSWER


def test_an_untraced_model_leaves_the_answer_on_the_root():
    trace = app(returned={"answer": ANSWER})
    trace.spans.remove(trace.llm)
    found = picked(trace)
    assert (found["response"], found["contexts"]) == (ANSWER, [A, B])


def test_the_question_is_unwrapped_where_only_the_prompt_has_it():
    trace = Trace()
    root = trace.add("POST /ask", None)
    trace.add("embed", "embedding", parent=root)
    trace.add(
        "llm",
        "generation",
        [{"role": "user", "content": f"Context:\n{A}\n\n{C}\n\nQuestion: {QUESTION}\nAnswer:"}],
        ANSWER,
        root,
    )
    found = picked(trace)
    assert (found["question"], found["contexts"]) == (QUESTION, [A, C])


def test_older_openllmetry_with_pinecone_events():
    trace = Trace()
    root = trace.add(
        "ask.workflow", None, attributes={"traceloop.entity.input": json.dumps({"args": [QUESTION]})}
    )
    hit = SpanEvent(
        "db.query.result", {"db.query.result.id": "a", "db.query.result.metadata": str({"text": A})}
    )
    trace.add("pinecone.query", None, parent=root, attributes={"vector_db.vendor": "Pinecone"}, events=[hit])
    call = {
        "llm.request.type": "chat",
        "gen_ai.prompt.0.content": f"{A}\n{QUESTION}",
        "gen_ai.completion.0.content": ANSWER,
    }
    trace.add("openai.chat", None, parent=root, attributes=call)
    found = picked(trace)
    assert (found["question"], found["contexts"], found["context_ids"], found["response"]) == (
        QUESTION,
        [A],
        ["a"],
        ANSWER,
    )


def test_older_vercel_sdk_with_a_search_tool():
    trace = Trace()

    def add(operation, parent=None, **values):
        attributes = {f"ai.{key.replace('_', '.')}": json.dumps(value) for key, value in values.items()}
        return trace.add(
            operation, None, parent=parent, attributes={"ai.operationId": operation, **attributes}
        )

    asked = [{"role": "user", "content": [{"type": "text", "text": QUESTION}]}]
    result = [{"role": "tool", "content": [{"type": "tool-result", "output": {"value": [{"content": A}]}}]}]
    root = add("ai.streamText", prompt={"messages": asked})
    add("ai.streamText.doStream", root, prompt_messages=asked, response_toolCalls=[{"toolName": "find"}])
    add("ai.toolCall", root, toolCall_args={"question": "tower hours"}, toolCall_result=[{"content": A}])
    add("ai.streamText.doStream", root, prompt_messages=asked + result).attributes["ai.response.text"] = (
        ANSWER
    )
    found = picked(trace)
    assert [found[key] for key in ("question", "rephrased_query", "contexts", "response")] == [
        QUESTION,
        "tower hours",
        [A],
        ANSWER,
    ]


def test_a_search_tool_that_returns_one_string():
    result = {"role": "tool", "content": f"{A}\n\n{C}"}
    trace = app(
        kind="tool",
        name="search_docs",
        hits=result["content"],
        messages=[{"role": "user", "content": QUESTION}, result],
    )
    assert picked(trace)["contexts"] == [A, C]


def test_tool_results_that_only_the_prompt_holds():
    trace = Trace()
    root = trace.add("agent", given=QUESTION)
    trace.add("embed", "embedding", "tower hours", parent=root)
    result = {"role": "tool", "content": json.dumps([{"id": "a", "text": A}])}
    trace.add(
        "llm",
        "generation",
        [{"role": "system", "content": "Help visitors."}, {"role": "user", "content": QUESTION}, result],
        ANSWER,
        root,
    )
    found = picked(trace)
    assert (found["contexts"], found["context_ids"]) == ([A], ["a"])


@pytest.mark.parametrize(
    ("attributes", "fix"),
    [
        ({"openinference.span.kind": "LLM", "input.value": "__REDACTED__"}, "OPENINFERENCE_HIDE_INPUTS"),
        ({"haystack.component.type": "OpenAIGenerator"}, "HAYSTACK_CONTENT_TRACING_ENABLED=true"),
        ({"llm.request.type": "chat", "traceloop.workflow.name": "ask"}, "TRACELOOP_TRACE_CONTENT=true"),
    ],
)
def test_each_library_is_told_its_own_content_switch(attributes, fix):
    trace = Trace()
    trace.add("llm", None, attributes=attributes)
    found = picked(trace)
    assert found["skip_reason"] == "content_not_captured"
    assert fix in found["skip_detail"]


@pytest.mark.parametrize(
    "attributes",
    [
        {"evaluator.reference": C},
        {"langfuse.observation.metadata.evaluator.reference": json.dumps(C)},
        {"langfuse.trace.metadata.evaluator.reference": C},
        {"langfuse.observation.metadata.evaluator": json.dumps({"reference": C})},
        {"metadata": json.dumps({"evaluator.reference": C})},
    ],
    ids=range(5),
)
def test_reference(attributes):
    assert picked(rag_trace(**attributes))["reference"] == C


def test_relevant_ids_and_item():
    trace = rag_trace(**{"evaluator.reference_context_ids": '{"a": 2}', "evaluator.item_id": "q-7"})
    sample = extract(trace.spans).sample()
    assert (sample.reference_context_ids, sample.item_id) == ({"a": 2}, "q-7")


def test_an_older_langfuse_sdk_whose_steps_have_no_root():
    def observation(name, kind, second, given, returned):
        times = {"startTime": f"2026-01-01T00:00:0{second}Z", "endTime": f"2026-01-01T00:00:0{second + 1}Z"}
        return {"id": name, "name": name, "type": kind, "input": given, "output": returned, **times}

    steps = [
        observation("retrieval", "SPAN", 1, "tower hours", [A]),
        observation("gen", "GENERATION", 2, A, ANSWER),
    ]
    trace = {"id": "6f1c-uuid", "timestamp": "2026-01-01T00:00:00Z", "input": QUESTION, "observations": steps}
    found = extract(trace_spans(trace))
    assert (found.skip, found.question, found.response) == (None, QUESTION, ANSWER)
    assert (found.sample().retrieved_contexts, found.anchor.root_span_id) == ([A], "gen")
