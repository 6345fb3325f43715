"""What counts as evidence in agents and conversations: chunks, background, and never a model's own text."""

import json

import pytest

from tests.scoring.extract.test_other_apps import ANSWER, QUESTION, A, C, app, picked
from tests.support.traces import Trace, prompt

HITS = [{"id": "a", "text": A}, {"id": "c", "text": C}]
ACCOUNT = {"plan": "Family pass", "valid_until": "2027-03-01"}
MISREPORT = "The tower is open around the clock, even on public holidays."


def user(text=QUESTION):
    return {"role": "user", "content": text}


def system(text):
    return {"role": "system", "content": text}


def assistant(text):
    return {"role": "assistant", "content": text}


def openai_tool(name, arguments, result):
    call = {"id": f"call-{name}", "function": {"name": name, "arguments": json.dumps(arguments)}}
    content = result if isinstance(result, str) else json.dumps(result)
    return [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": call["id"], "content": content},
    ]


def anthropic_tool(name, arguments, result):
    content = [{"type": "text", "text": result if isinstance(result, str) else json.dumps(result)}]
    return [
        {
            "role": "assistant",
            "content": [{"type": "tool_use", "id": name, "name": name, "input": arguments}],
        },
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": name, "content": content}]},
    ]


def responses_tool(name, arguments, result):
    output = result if isinstance(result, str) else json.dumps(result)
    return [
        {"type": "function_call", "call_id": name, "name": name, "arguments": json.dumps(arguments)},
        {"type": "function_call_output", "call_id": name, "output": output},
    ]


def gemini_tool(name, arguments, result):
    return [
        {"role": "model", "parts": [{"function_call": {"name": name, "args": arguments}}]},
        {"role": "user", "parts": [{"function_response": {"name": name, "response": {"result": result}}}]},
    ]


any_api = pytest.mark.parametrize("tool", [openai_tool, anthropic_tool, responses_tool, gemini_tool])


def one_call(messages, reply=ANSWER):
    trace = Trace()
    trace.add("llm", "generation", messages, reply)
    return picked(trace)


def agent(*uses, tool=openai_tool):
    """Each use is a tool's name, arguments and result, and has a span."""
    trace, messages = Trace(), [user()]
    root = trace.add("agent", given=QUESTION)
    for name, arguments, result in uses:
        trace.add(name, "tool", arguments, result, root)
        messages += tool(name, arguments, result)
    trace.add("llm", "generation", messages, ANSWER, root)
    return picked(trace)


@any_api
def test_tools_without_spans_are_read_from_the_prompt(tool):
    found = one_call(
        [user(), *tool("search_guide", {"query": "hours"}, HITS), *tool("get_account", {}, ACCOUNT)]
    )
    assert (found["question"], found["rephrased_query"], found["searched"]) == (QUESTION, "hours", True)
    assert (found["contexts"], found["context_ids"]) == ([A, C], ["a", "c"])
    assert found["background"] == [json.dumps(ACCOUNT)]


@any_api
@pytest.mark.parametrize("result", [HITS, f"{A}\n\n{C}"], ids=["hits", "text"])
def test_a_follow_up_rests_on_the_earlier_turns_chunks(tool, result):
    earlier = [
        user("Hello?"),
        *tool("search_guide", {"query": "tower"}, result),
        *tool("get_account", {}, ACCOUNT),
    ]
    found = one_call([*earlier, assistant("It is a fine tower."), user()])
    assert (found["contexts"], found["earlier_chunks"], found["searched"]) == ([A, C], [0, 1], False)
    assert (found["rephrased_query"], found["background"]) == (None, [json.dumps(ACCOUNT)])


def test_a_chunk_that_is_retrieved_again_belongs_to_this_turn():
    earlier = [user("Hello?"), *openai_tool("search_guide", {"query": "tower"}, HITS), assistant("Hello.")]
    found = one_call([*earlier, user(), *openai_tool("search_guide", {"query": "hours"}, HITS[:1])])
    assert (found["context_ids"], found["earlier_chunks"], found["searched"]) == (["c", "a"], [0], True)


def test_chunks_in_an_earlier_templated_message_count():
    found = one_call([user(f"Context:\n{A}\n\nQuestion: Is it tall?"), assistant("Very."), user()])
    assert (found["contexts"], found["searched"]) == ([A], False)
    assert found["history"][0] == {"role": "user", "content": "Is it tall?"}


@pytest.mark.parametrize(
    ("name", "description", "is_search"),
    [
        ("search", "", True),
        ("kb_lookup", "", True),
        ("wissensdatenbank", "", True),
        ("get_info", "Finds passages in the product manual.", True),
        ("search_flights", "Lists flights between two airports.", False),
        ("get_weather", "The weather in a city.", False),
        ("create_document", "Saves a document.", False),
    ],
)
def test_an_offered_search_that_was_not_called(name, description, is_search):
    tools = [{"type": "function", "function": {"name": name, "description": description}}]
    found = one_call({"messages": [user()], "tools": tools})
    expected = (None, [], False) if is_search else ("no_retrieval", None, False)
    assert (found["skip_reason"], found["contexts"], found["searched"]) == expected


def test_tool_definitions_are_no_evidence():
    definition = {"name": "search_guide", "description": "Searches the guide for visitors.", "parameters": {}}
    listed = f"We are in Ulm.\n\nTool Name: search_guide\nTool Description: {definition['description']}"
    found = one_call([system(listed), user(), {"role": "tool", "content": {"function": definition}}])
    assert (found["contexts"], found["background"]) == ([], ["We are in Ulm."])


@pytest.mark.parametrize(
    "use",
    [
        ("lookup_account", {"id": 7}, ACCOUNT),
        ("retrieve_order", {"order_id": "X-1"}, {"status": "sent on Monday", "carrier": "Rapid Post"}),
        ("get_time", {}, "It is ten past nine."),
    ],
    ids=["lookup", "retrieve", "text"],
)
def test_a_record_is_background(use):
    found = agent(("search_guide", {"query": "hours"}, HITS), use)
    assert found["contexts"] == [A, C]
    assert found["background"] == [use[2] if isinstance(use[2], str) else json.dumps(use[2])]


@pytest.mark.parametrize(
    "use",
    [
        ("transfer_to_guide", {}, "Successfully transferred to the guide"),
        ("think", {"thought": MISREPORT}, f"Noted: {MISREPORT}"),
        ("ask_history_expert", {"question": "hours"}, MISREPORT),
    ],
    ids=["handoff", "echo", "remote-agent"],
)
def test_a_result_that_is_no_evidence(use):
    found = agent(use, ("search_guide", {"query": "hours"}, HITS))
    assert (found["contexts"], found["background"]) == ([A, C], [])
    assert any("sub-agent" in warning for warning in found["warnings"]) == ("expert" in use[0])


@pytest.mark.parametrize("name", ["search_docs", "helper"])
@pytest.mark.parametrize("reply", [MISREPORT, "Always."])
def test_a_sub_agents_reply_is_followed_back_to_its_chunks(name, reply):
    trace = Trace()
    root = trace.add("agent", given=QUESTION)
    tool = trace.add(name, "tool", {"query": "hours"}, reply, root)
    trace.add("search", "retriever", "hours", HITS, tool)
    trace.add("inner", "generation", prompt([A], "hours"), reply, tool)
    trace.add("llm", "generation", [user(), *openai_tool(name, {"query": "hours"}, reply)], ANSWER, root)
    found = picked(trace)
    assert (found["contexts"], found["background"], found["response"]) == ([A], [], ANSWER)


@pytest.mark.parametrize("hits", [HITS, None], ids=["hits", "prompt-only"])
@pytest.mark.parametrize(
    "messages",
    [prompt([MISREPORT], QUESTION), [user(), assistant(MISREPORT), user("Now answer the visitor.")]],
    ids=["as-context", "as-message"],
)
def test_a_summary_is_followed_back_to_its_chunks(hits, messages):
    trace = Trace()
    root = trace.add("ask", given=QUESTION, returned=ANSWER)
    trace.add("search", "retriever", QUESTION, hits, root)
    trace.add("summarise", "generation", prompt([A], QUESTION), MISREPORT, root)
    trace.add("collect", "span", None, [{"text": MISREPORT}], root)
    trace.add("llm", "generation", messages, ANSWER, root)
    found = picked(trace)
    assert (found["question"], found["contexts"], found["background"]) == (QUESTION, [A], [])


@any_api
@pytest.mark.parametrize("preview", [{}, {"snippet": A[:40] + "..."}], ids=["titles", "snippets"])
@pytest.mark.parametrize("page", [A, {"id": "a", "text": A}], ids=["text", "document"])
def test_a_fetched_page_replaces_its_hit(tool, preview, page):
    listed = [{"id": "a", "title": "Opening hours", **preview}, {"id": "c", "title": "The garden"}]
    found = agent(
        ("search", {"query": "hours"}, {"results": listed}), ("fetch", {"id": "a"}, page), tool=tool
    )
    assert (found["contexts"], found["context_ids"], found["rephrased_query"]) == ([A], ["a"], "hours")


def test_titles_alone_are_no_chunks():
    found = agent(("search", {"query": "hours"}, [{"id": "a", "title": "Opening hours"}]))
    assert (found["scorable"], found["contexts"]) == (True, [])


@pytest.mark.parametrize(
    "result",
    [
        {"content": [{"type": "text", "text": json.dumps(HITS)}], "isError": False},
        {"content": [{"type": "text", "text": A}, {"type": "text", "text": C}]},
        [{"type": "resource", "resource": {"uri": hit["id"], "text": hit["text"]}} for hit in HITS],
        [{"type": "search_result", "content": [{"type": "text", "text": text}]} for text in (A, C)],
        {"content": [], "structuredContent": {"result": HITS}},
    ],
    ids=["json", "blocks", "resources", "search-results", "structured"],
)
def test_mcp_results(result):
    assert agent(("search", {"query": "hours"}, result))["contexts"] == [A, C]


def test_a_hosted_search_without_its_hits_names_the_option():
    output = [{"type": "file_search_call", "queries": ["hours"], "results": None}, assistant(ANSWER)]
    found = one_call([user()], {"output": output})
    assert (
        found["skip_reason"] == "context_not_captured" and "file_search_call.results" in found["skip_detail"]
    )


@pytest.mark.parametrize(
    ("statement", "template"),
    [
        ("SELECT body FROM chunks ORDER BY embedding <=> $1 LIMIT 2", "{}\n\n{}"),
        ("SELECT body FROM faq WHERE topic = ?", "# Sources\n1. {}\n2. {}\n\n# Manners\nNever guess."),
        (None, "Answer from the context.\n<context>\n{}\n\n{}\n</context>"),
    ],
    ids=["pgvector", "plain", "no-span"],
)
def test_a_search_that_only_the_prompt_shows(statement, template):
    trace = Trace()
    root = trace.add("POST /ask")
    if statement:
        trace.add(
            "SELECT", None, parent=root, attributes={"db.system": "postgresql", "db.statement": statement}
        )
    trace.add("llm", "generation", [system(template.format(A, C)), user()], ANSWER, root)
    found = picked(trace)
    assert (found["contexts"][-2:], found["searched"]) == ([A, C], True)


@pytest.mark.parametrize(
    "messages",
    [
        [system("Be friendly.\n\nCustomer information:\nAda has been a member since 2019."), user()],
        [user(f"Summarise the following document:\n\n{A}")],
        [system("Translate into German."), user(f"<document>{A}</document>")],
    ],
    ids=["profile", "summary", "translation"],
)
def test_a_prompt_without_passages_is_no_rag_request(messages):
    assert one_call(messages)["skip_reason"] == "no_retrieval"


def test_worked_examples_are_neither_chunks_nor_background():
    example = "## Example 1\n<context>\nID: 45\nParis has a tall tower.\n</context>"
    example += "\n\nUSER: Where?\n\nASSISTANT:\nIn Paris."
    knowledge = f"Here is the knowledge base:\n\nID: 0\n└── Content:\n{A}\nThe above is the knowledge base."
    found = one_call([system(f"{knowledge}\n\n{example}"), user()])
    assert (found["contexts"], found["background"]) == ([A], [])


def test_facts_around_the_chunks_are_background_and_pasted_replies_are_not():
    history = f"Chat history:\nUser: I am 70 years old.\nAssistant: {MISREPORT}\nUser: Thanks."
    messages = [
        system(f"Be brief. Today is 3 May.\n\n{history}"),
        user(f"Member: gold\n\nContext:\n[1] {A}\n\nQuestion: {QUESTION}"),
    ]
    found = picked(app(hits=HITS, messages=messages))
    assert found["contexts"] == [A]
    assert found["background"] == ["Today is 3 May.\nUser: I am 70 years old.\nUser: Thanks.", "Member: gold"]


@pytest.mark.parametrize("copies", [2, 3])
@pytest.mark.parametrize("chunks", [[A], [f"Hours\n\n{A}\n\n{C}"], [A, C]], ids=["one", "paragraphs", "two"])
def test_a_chunk_that_was_retrieved_twice_counts_once(chunks, copies):
    assert picked(app(hits=chunks * copies, messages=prompt(chunks * copies, QUESTION)))["contexts"] == chunks
