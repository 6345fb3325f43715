"""Background and skipped searches, from the spans or the file to the pages, alerts and Langfuse."""

import json
import time
from pathlib import Path

import pytest

from evaluator import evaluate
from evaluator.files.records import read_records
from evaluator.model import Claim, Findings
from evaluator.retention.forget import forget_traces
from tests.support import cases
from tests.support.judge import ScriptedJudge
from tests.support.pages import visit
from tests.support.rows import in_context, tables_holding
from tests.support.service import command, eventually, langfuse_settings, running
from tests.support.target import (
    chat_reply,
    evaluator_here,
    lines_of,
    numbered_items,
    scripted_target,
    write_lines,
)
from tests.support.traces import CHUNK, INVENTED, QUESTION, Trace, export_body, prompt, rag_trace

PLAN = "The workspace in Zanzibar is on the Team plan."
RECORD = {"user_input": QUESTION, "response": CHUNK, "retrieved_contexts": [CHUNK]}


def told(fact, answer=CHUNK):
    trace = rag_trace(answer)
    messages = [{"role": "system", "content": fact}, *prompt([CHUNK])]
    trace.llm.attributes["langfuse.observation.input"] = json.dumps(messages)
    return trace


def skipping(question):
    trace = Trace()
    root = trace.add("ask", "span", question, INVENTED)
    tools = [
        {"type": "function", "function": {"name": "search_docs", "description": "Search the documents."}}
    ]
    given = {"messages": [{"role": "user", "content": question}], "tools": tools}
    trace.add("llm", "generation", given, INVENTED, root)
    return trace


def send(service, traces):
    service.send(export_body([span for trace in traces for span in trace.spans]))


def mostly_skipping():
    return [(skipping if n % 4 else rag_trace)(question=f"Is parcel {n} insured?") for n in range(40)]


def test_background_evidence_is_shown_as_such(v4_langfuse):
    trace = told(PLAN, f"{CHUNK} {PLAN}")
    v4_langfuse.ingest(trace.body())
    with running(langfuse=langfuse_settings(v4_langfuse)) as service:
        service.send(trace.body())
        service.delivered(1)
        page = visit(service, f"/traces/{trace.id}")
    assert page.link("Background").endswith("#passage-2")
    assert "Given to the model" in page.text
    [score] = [score for score in v4_langfuse.scores() if score["name"] == "faithfulness"]
    assert (score["value"], "Supported by the background" in score["comment"]) == (1, True)
    [row] = [row for row in v4_langfuse.observations(trace.id) if row["type"] == "EVALUATOR"]
    output = json.loads(row["output"]) if isinstance(row["output"], str) else row["output"]
    assert output["claims"][1] == {
        "claim": PLAN,
        "verdict": "supported",
        "evidence": PLAN,
        "source": "background",
    }


def test_the_page_marks_earlier_chunks():
    case = "agents-followup-old-and-new-chunks"
    with running() as service:
        service.send(*(path.read_bytes() for path in cases.files(case)))
        trace = service.outcome(cases.expected(case)["trace_id"], "scored")
        assert visit(service, f"/traces/{trace['id']}").text.count("From an earlier turn") == 1


@pytest.mark.slow
def test_skipped_searches_show_and_raise_an_alert():
    with running() as service:
        send(service, [rag_trace(question=f"Is order {n} refundable?") for n in range(60)])
        service.scored(60)
        send(service, mostly_skipping())
        service.scored(100)
        eventually(
            lambda: [each for each in service.get("alerts")["items"] if each["metric"] == "skipped_search"]
        )
        [trend] = [each for each in service.get("overview")["trends"] if each["metric"] == "skipped_search"]
        assert trend["series"][0]["level"]["mean"] == pytest.approx(0.3)
        assert "Skipped search" in visit(service, "/").text
        listed = service.get("traces", metric="skipped_search", above=0.5, limit=100)["items"]
        assert [each["diagnosis"] for each in listed] == [["retrieval_miss", "hallucination"]] * 30


@pytest.mark.slow
def test_doctor_fails_when_searches_are_skipped():
    with running() as service:
        send(service, mostly_skipping())
        service.scored(40)
        done = command("doctor")
    assert done.returncode == 1
    assert "Of 10 judged, 10 skipped the search" in " ".join(done.stdout.split())


@pytest.mark.parametrize(("verdict", "decided"), [("uncertain", 0), ("supported", 4)])
@pytest.mark.slow
def test_doctor_points_to_an_llm_where_much_is_undecided(verdict, decided):
    found = Findings(claims=[Claim(text=CHUNK, verdict=verdict)], sufficiency=1.0, refusal=False)
    with running() as service:
        service.send(*(rag_trace().body() for _ in range(4)))
        service.scored(4)
        said = " ".join(evaluator_here("doctor", judge=ScriptedJudge(before=lambda _: found)).stdout.split())
    assert f"decided {decided} of your latest 4 traces" in said
    assert ("EVALUATOR_JUDGE__KIND=llm" in said) == (not decided)


def test_background_is_redacted_and_forgotten():
    trace = told(f"{PLAN} Its owner is ada@example.com.")
    with running(redaction={"presets": "email", "key": "k"}) as service:
        service.send(trace.body())
        [text] = service.outcome(trace.id, "scored")["sample"]["background"]
    assert PLAN in text and not tables_holding("ada@example.com")
    assert "samples" in tables_holding("zanzibar")
    in_context(forget_traces, {trace.id}, now=time.time())
    assert not tables_holding("zanzibar")


def test_a_records_background_is_redacted(monkeypatch):
    monkeypatch.setenv("EVALUATOR_REDACTION__PRESETS", "email")
    report = evaluate([RECORD | {"background": {"owner": "ada@example.com"}}], judge=ScriptedJudge())
    [text] = report.samples[0].background
    assert "owner" in text and "ada@example.com" not in text


@pytest.mark.parametrize(
    ("given", "background"),
    [
        (PLAN, [PLAN]),
        ("[Account] Team plan [2026]", ["[Account] Team plan [2026]"]),
        ({"plan": "Größe"}, ['{"plan": "Größe"}']),
        ([PLAN, {"seats": 3}, None], [PLAN, '{"seats": 3}']),
        ("", []),
    ],
)
def test_a_records_background_is_a_text_or_a_list(given, background):
    [sample] = read_records(Path(write_lines("records.jsonl", [RECORD | {"background": given}])))
    assert sample.background == background


def test_a_table_has_background_too():
    Path("r.csv").write_text(
        f'question,answer,contexts,background\n{QUESTION},{PLAN},{CHUNK},"[""{PLAN}""]"\n'
    )
    [line] = lines_of(evaluator_here("score", "r.csv", "--format", "jsonl"))
    assert line["claims"][0]["evidence"]["source"] == "background"


def test_reasoning_is_no_part_of_a_record():
    samples = read_records(cases.FOLDER.parent / "files" / "think-tags.jsonl")
    answer = "The Kestrel blender has a three-year warranty. A claim needs the original receipt and the serial number."
    assert [sample.response for sample in samples] == [answer, answer]
    history = ["What is <think>a</think>?", "<think>Hm.</think>A tag."]
    [sample] = evaluate([RECORD | {"history": history}], judge=ScriptedJudge()).samples
    assert [message.content for message in sample.history] == [history[0], "A tag."]


@pytest.mark.slow
def test_answers_with_reasoning_are_faithful(real_models):
    report = evaluate(cases.FOLDER.parent / "files" / "think-tags.jsonl", ["faithfulness"])
    assert [result.scores["faithfulness"] for result in report] == [1, 1]


def test_a_run_drops_reasoning_and_takes_the_background_from_the_trace():
    def answer(request):
        trace = told(PLAN, PLAN)
        for span in trace.spans:
            span.trace_id = request.headers["traceparent"].split("-")[1]
        service.send(trace.body())
        return chat_reply(f"<think>{INVENTED}</think>{PLAN}")

    numbered_items(1)
    with running() as service, scripted_target(answer) as target:
        done = evaluator_here(
            "run", "items.jsonl", "--target", target.url, "--name", "r", "--format", "jsonl"
        )
    [line] = lines_of(done)
    assert (line["response"], line["background"], line["scores"]["faithfulness"]) == (PLAN, [PLAN], 1)
