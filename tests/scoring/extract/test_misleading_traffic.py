"""Traffic that looks like a search, a chunk, a question or an answer, and is none."""

import pytest

from tests.scoring.extract.test_evidence import (
    HITS,
    MISREPORT,
    any_api,
    assistant,
    one_call,
    openai_tool,
    system,
    user,
)
from tests.scoring.extract.test_other_apps import ANSWER, QUESTION, A, C, app, picked
from tests.support.traces import Trace, prompt

ASKED = {"query": "opening hours"}


@any_api
@pytest.mark.parametrize(
    "result",
    [
        "Error: the connection timed out. Please fix your mistakes.",
        "Fehler: Der Suchdienst antwortet nicht.",
        "An error occurred while running the tool. Please try again.",
        "ConnectionError('The server closed the connection.')",
        {"error": "The index is not reachable."},
        {"content": [{"type": "text", "text": "There is no such index."}], "isError": True},
        "Error: the search for 'opening hours' timed out.",
        "1 validation error:\nThe field is required.",
        "I could not find any relevant documents.",
        {"count": 0, "message": "No results found. Try other words."},
        "Keine passenden Dokumente gefunden.",
        "No results found for 'opening hours'.",
    ],
)
def test_a_failed_or_empty_search_has_no_chunks(tool, result):
    assert one_call([user(), *tool("search", ASKED, result)])["contexts"] == []


@pytest.mark.parametrize(
    "text",
    [
        "Fehler: E42 heißt, dass die Pumpe klemmt.",
        "No repairs are available.",
        "If you do not find the document, ring us.",
    ],
)
def test_a_passage_can_read_like_a_failure(text):
    assert one_call([user(), *openai_tool("search", {"query": "Pumpe E42"}, text)])["contexts"] == [text]


@pytest.mark.parametrize(
    ("name", "arguments", "rows"),
    [
        ("search_orders", {"customer": 7}, [{"order": "B-1", "total": 19.9}]),
        (
            "search_products",
            {"query": "guided tour"},
            [{"description": "A guided tour of an hour.", "price": 19.9}],
        ),
        ("get_policy", {"number": "V-7"}, {"premium": 19.9, "content": "It covers water damage."}),
        ("artikel_bestand", {"nr": "7"}, [{"name": "Schraube M4", "preis": 19.9}]),
        ("search_customer", {"query": "Eva Meier"}, {"name": "Eva Meier", "fee": "19.9"}),
        ("kunden_suchen", {"name": "Eva Meier"}, [{"name": "Eva Meier", "beitrag": "19.9"}]),
        ("get_account", {"name": "Eva Meier"}, {"balance": 19.9, "notes": [{"text": "She rang in May."}]}),
        ("list_inbox", {"folder": "unread"}, [{"id": "m1", "body": "We have refunded 19.9 euros."}]),
    ],
)
def test_records_are_background(name, arguments, rows):
    records = openai_tool(name, arguments, rows)
    assert one_call([user(), *records])["skip_reason"] == "no_retrieval"
    found = one_call([user(), *records, *openai_tool("search", ASKED, HITS)])
    assert found["contexts"] == [A, C]
    assert "19.9" in found["background"][0]


@pytest.mark.parametrize(
    ("name", "arguments", "rows"),
    [
        ("regeln", {"wort": "tower"}, [{"id": "a", "text": A}]),
        ("suche", ASKED, [{"absatz": A, "jahr": 2024, "score": 0.8}]),
    ],
)
def test_passages_are_no_records(name, arguments, rows):
    assert one_call([user(), *openai_tool(name, arguments, rows)])["contexts"] == [A]


@pytest.mark.parametrize(
    "text",
    [
        "## Kontext\nDu sprichst mit Gästen, die wenig Zeit haben.\n\n## Regeln\nSei freundlich.",
        "Context: The user is a tourist who has never been to the city.",
        "<context>You work for the city's tourist office.</context>",
        f"Classify the message.\n\nContext:\n{A}",
        f"Fasse das Dokument zusammen.\n\nDokument:\n{A}",
        f"Important information:\n{A}",
    ],
)
def test_a_chat_prompt_holds_no_chunks(text):
    assert one_call([system(text), user()])["skip_reason"] == "no_retrieval"


def test_an_embedding_does_not_make_any_prompt_a_context():
    trace = Trace()
    trace.add("cache", "embedding", QUESTION)
    trace.add("llm", "generation", [system(f"{A}\n\n{C}"), user()], ANSWER)
    assert picked(trace)["skip_reason"] == "context_not_captured"


@pytest.mark.parametrize(
    "text",
    [
        'Cite a <source> by its id.\n\n### Example of a citation\n"Sales rose by 20% [1]."\n\n'
        f'<context>\n<source id="1">{A}</source>\n<source id="2">{C}</source>\n</context>',
        "See the <context></context> tags.\n<context><file><filename>a.pdf</filename><context>"
        f"<contextItem><![CDATA[{A}]]></contextItem><contextItem>{C}</contextItem></context></file></context>",
        f"Hier ist die Wissensbasis:\n{A}\n\n{C}\nDas war die Wissensbasis.",
        f"The context follows, between lines of ---\n\n---\n{A}\n\n{C}\n---",
    ],
)
def test_a_template_is_no_chunk(text):
    found = one_call([system(text), user()])
    assert found["contexts"] == [A, C]
    assert "20%" not in str(found["background"])


@pytest.mark.parametrize(
    ("returned", "is_answer", "warns"),
    [
        ("Request finished in 1432 ms with 2 documents", False, False),
        ({"message": "Die Anfrage wurde erfolgreich verarbeitet und gespeichert."}, False, False),
        ("2026-03-02 10:00:01 INFO chat handled for user 7 with two documents", False, False),
        ('data: {"token": "From nine"}\n\ndata: {"token": " to five"}\n\ndata: [DONE]', False, False),
        ("Die Anfrage wird in zwei Tagen beantwortet.", True, True),
        ("Leider darf ich dazu keine Auskunft geben.", True, False),
        ("Die Anfrage konnte nicht verarbeitet werden.", True, True),
    ],
)
def test_a_log_line_is_no_answer(returned, is_answer, warns):
    found = picked(app(returned=returned))
    assert found["response"] == (returned if is_answer else ANSWER)
    assert bool(found["warnings"]) == warns


@pytest.mark.parametrize(
    ("message", "reply", "answer"),
    [
        ("Prüfe deine Antwort. Ist sie vollständig?", "Ja, sie braucht keine Änderung.", ANSWER),
        ("The answer is not grounded. Try again.", "It opens at nine.", "It opens at nine."),
    ],
)
def test_a_reflection_is_no_new_question(message, reply, answer):
    trace = app(given=None, hits=HITS, messages=prompt([A, C], QUESTION))
    messages = [*prompt([A, C], QUESTION), assistant(ANSWER), user(message)]
    trace.add("llm", "generation", messages, reply, trace.root)
    found = picked(trace)
    assert (found["question"], found["response"], found["warnings"]) == (QUESTION, answer, [])


@pytest.mark.parametrize("key", ["finalAnswer", "finale_antwort", "ausgabe"])
def test_the_edited_text_is_found_under_other_keys(key):
    assert (
        picked(app(returned={"draft": ANSWER, key: "It opens at nine."}))["response"] == "It opens at nine."
    )


@pytest.mark.parametrize(
    "messages",
    [
        [system(f"Summary of the conversation so far: {MISREPORT}"), user()],
        [system(f"Zusammenfassung des Gesprächs:\n{MISREPORT}"), user()],
        [system(f"Benutzer: Hallo\nKI: {MISREPORT}"), user()],
        [user(), *openai_tool("tower_agent", ASKED, {"response": MISREPORT})],
    ],
)
def test_a_model_s_earlier_text_is_no_background(messages):
    found = one_call([*messages, *openai_tool("search", ASKED, HITS)])
    assert found["contexts"] == [A, C]
    assert MISREPORT not in str(found["background"])


def test_keywords_are_not_the_question():
    trace = Trace()
    trace.add("search", "retriever", "visit tower", HITS)
    trace.add("llm", "generation", prompt([A, C], QUESTION), ANSWER)
    found = picked(trace)
    assert (found["question"], found["rephrased_query"]) == (QUESTION, "visit tower")


def test_a_description_can_offer_a_search():
    tools = [{"name": "getInformation", "description": "Get facts from your knowledge base."}]
    found = one_call({"messages": [user()], "tools": tools})
    assert (found["contexts"], found["searched"]) == ([], False)


def test_quotations_do_not_split_the_messages_of_spring_ai():
    chunk = 'The tours are called "Dawn", "Noon" and "Dusk".'
    trace = Trace()
    texts = {"gen_ai.prompt": f'["Context:\n{chunk}", "{QUESTION}"]', "gen_ai.completion": f'["{ANSWER}"]'}
    trace.add("chat", None, attributes={"gen_ai.operation.name": "chat", **texts})
    found = picked(trace)
    assert (found["question"], found["contexts"]) == (QUESTION, [chunk])
