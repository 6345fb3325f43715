import csv
import json
import re
import signal
import subprocess
import threading
from pathlib import Path

import pytest

from evaluator.errors import PermanentError, RetryableError
from evaluator.experiments.runs import queries as run_queries
from evaluator.experiments.runs.target import find_answer, find_chunks, parse_body
from evaluator.settings.experiments import TargetSettings
from tests.support.service import SCRIPTED_COMMAND, environment, eventually, running
from tests.support.stored import in_database
from tests.support.target import (
    GROUND_TRUTH,
    WordForWordJudge,
    chat_reply,
    demo_target,
    evaluator_here,
    export_to,
    free_port,
    lines_of,
    numbered_items,
    scripted_target,
    write_lines,
)
from tests.support.traces import CHUNK, INVENTED, rag_trace

GOOD = chat_reply(retrieved_contexts=[CHUNK])


def run(url, *options, items="items.jsonl", name="r", **more):
    return evaluator_here(
        "run", items, "--target", url, "--name", name, "--format", "jsonl", *options, **more
    )


def first_demo_items(count=3):
    return write_lines("items.jsonl", map(json.loads, GROUND_TRUTH.read_text().splitlines()[:count]))


def test_a_chat_request_carries_the_conversation_and_a_traceparent():
    write_lines("items.jsonl", [{"question": "And then?", "history": ["Hi", "Hello"], "reference": CHUNK}])
    with scripted_target() as target:
        keys = {"EVALUATOR_TARGET__API_KEY": "mine", "OPENAI_API_KEY": "not-for-the-target"}
        [line] = lines_of(run(f"{target.url}/v1/?sig=secret", "--model", "rag", "--tag", "top_k=5", **keys))
    [request] = target.requests
    assert (request.path, request.body["model"]) == ("/v1/chat/completions?sig=secret", "rag")
    assert [message["role"] for message in request.body["messages"]] == ["user", "assistant", "user"]
    assert re.fullmatch(f"00-{line['trace_id']}-[0-9a-f]{{16}}-01", request.headers["traceparent"])
    assert request.headers["authorization"] == "Bearer mine"
    assert (line["id"], line["scores"]["overall"], line["contexts_from"]) == ("1", 1, "reply")
    [listed] = lines_of(evaluator_here("dataset", "runs", "--format", "jsonl"))
    assert (listed["tags"], listed["target"]) == ({"top_k": "5"}, f"{target.url}/v1/chat/completions")


def test_any_json_endpoint_through_a_template_that_no_question_can_break():
    question = 'Say "{{trace_id}}", \\ and\nmore'
    write_lines("items.jsonl", [{"user_input": question, "reference": CHUNK, "reference_context_ids": ["7"]}])
    reply = {"data": {"said": CHUNK, "hits": [{"key": 3, "words": INVENTED}, {"key": 7, "words": CHUNK}]}}
    with scripted_target(lambda _: reply) as target:
        options = {
            "--request": '{"q": "Q: {{user_input}}", "turns": "{{history}}", "k": 5}',
            "--response-path": "$.data.said",
            "--contexts-path": "$.data.hits[*].words",
            "--context-ids-path": "$.data.hits[*].key",
        }
        [line] = lines_of(run(f"{target.url}/ask", *(part for option in options.items() for part in option)))
    assert (target.requests[0].path, target.requests[0].body) == (
        "/ask",
        {"q": f"Q: {question}", "turns": [], "k": 5},
    )
    assert (line["scores"]["context_recall"], line["scores"]["mrr"]) == (1, 0.5)


@pytest.mark.parametrize(
    ("extra", "texts", "ids"),
    [
        ({"contexts": ["a b"], "context_ids": [4]}, ["a b"], ["4"]),
        ({"retrieved_contexts": []}, [], None),
        ({"source_documents": [{"page_content": "a b", "metadata": {"id": "x"}}]}, ["a b"], ["x"]),
        ({"choices": [{"message": {"context": {"citations": [{"content": "a b"}]}}}]}, ["a b"], None),
        ({"sources": ["guide.pdf"], "citations": []}, None, None),
        ({"context": [1, 2, 3]}, None, None),
    ],
)
def test_chunks_in_a_reply(extra, texts, ids):
    found = find_chunks(chat_reply() | extra, TargetSettings())
    assert (found and found.texts, found and found.ids) == (texts, ids)


def test_a_path_that_finds_nothing_is_an_error_but_an_empty_list_is_not():
    settings = TargetSettings(contexts_path="$.hits[*].text")
    assert find_chunks({"hits": []}, settings).texts == []
    with pytest.raises(PermanentError, match="matches no chunks in the reply, which has docs"):
        find_chunks({"docs": []}, settings)


def test_a_server_that_streams_anyway():
    events = [{"choices": [{"delta": {"content": part}}]} for part in ("Thirty ", "days.")] + [
        {"contexts": ["a"]}
    ]
    text = "".join(f"data: {json.dumps(event)}\r\n\r\n" for event in events) + "data: [DONE]\n\n"
    body = parse_body(text, "text/event-stream")
    assert (find_answer(body, TargetSettings()), find_chunks(body, TargetSettings()).texts) == (
        "Thirty days.",
        ["a"],
    )


@pytest.mark.slow
def test_a_failing_item_is_an_error_and_not_a_zero_and_is_asked_again():
    numbered_items(6)
    release, busy = threading.Event(), [(429, b"", {"retry-after": "0.01"})]
    faults = {
        "Question 0?": lambda: (500, b"boom", {}),
        "Question 1?": lambda: release.wait(30) and GOOD,
        "Question 2?": lambda: (200, b"<html>", {"content-type": "text/html"}),
        "Question 3?": lambda: chat_reply(None),
        "Question 4?": lambda: busy.pop() if busy else GOOD,
    }
    with scripted_target(lambda request: faults.get(request.question, lambda: GOOD)()) as target:
        done = run(target.url, "--timeout", "5", "--min", "overall=0.5", "-o", "out.csv")
        release.set()
        lines = [json.loads(line) for line in done.stdout.splitlines()]
        for line, cause in zip(
            lines, ["500: boom", "within 5 seconds", "not JSON", "no answer"], strict=False
        ):
            assert line["scores"] == {} and cause in line["error"]
        assert (done.returncode, "The mean is 1.000 over 2 of 6 items" in done.stderr) == (1, True)
        with Path("out.csv").open(encoding="utf-8-sig") as table:
            assert [row["overall"] for row in csv.DictReader(table)] == [""] * 4 + ["1.0"] * 2

        faults.clear()
        target.requests.clear()
        assert [line["scores"]["overall"] for line in lines_of(run(target.url, "--min", "overall=0.5"))] == [
            1
        ] * 6
        assert sorted(request.question for request in target.requests) == [f"Question {n}?" for n in range(4)]


def test_a_target_that_is_not_there_exits_3_without_asking_everything():
    numbered_items(40)
    with scripted_target(lambda _: (401, b"Wrong key", {})) as target:
        done = run(target.url)
    assert (done.returncode, "40 not answered" in done.stderr, "401: Wrong key" in done.stderr) == (
        3,
        True,
        True,
    )
    assert len(target.requests) < 15


def test_concurrency_is_used_and_kept_to():
    numbered_items(9)
    together, under_way, most = threading.Barrier(3), [], []

    def answer(request):
        under_way.append(request.question)
        most.append(len(under_way))
        together.wait(30)
        under_way.remove(request.question)
        return GOOD

    with scripted_target(answer) as target:
        assert all(line["scores"] for line in lines_of(run(target.url, "--concurrency", "3")))
    assert max(most) == 3


def test_a_name_never_mixes_two_systems():
    numbered_items(2)
    with scripted_target(lambda request: GOOD if "0" in request.question else (500, b"", {})) as target:
        lines_of(run(target.url, "--tag", "top_k=3"))
        assert "exists, with other tags" in run(target.url, "--tag", "top_k=5").stderr
        assert (
            "another judge" in run(target.url, "--tag", "top_k=3", judge=WordForWordJudge("other/1")).stderr
        )
        target.answer = lambda _: chat_reply(INVENTED, contexts=[CHUNK])
        assert [line["response"] for line in lines_of(run(target.url, "--replace"))] == [INVENTED] * 2
        again = run(target.url)
    assert (again.returncode, "is complete" in again.stderr) == (2, True)
    assert len(lines_of(evaluator_here("dataset", "runs", "r", "--format", "jsonl"))) == 2


def test_answers_outlive_a_judge_that_is_away():
    def away(_):
        raise RetryableError("The judge is away.")

    numbered_items(1)
    with scripted_target() as target:
        assert run(target.url, judge=WordForWordJudge(before=away)).returncode == 3
        assert lines_of(run(target.url))[0]["scores"]["overall"] == 1
    assert len(target.requests) == 1


def test_a_judges_bug_fails_only_its_item():
    numbered_items(2)
    with scripted_target() as target:
        judge = WordForWordJudge(before=lambda sample: sample.id == "q0" and 1 / 0)
        broken, fine = lines_of(run(target.url, judge=judge))
    assert (broken["scores"], broken["unscored"]["overall"], fine["scores"]["overall"]) == (
        {},
        "judge_error",
        1,
    )


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
def test_an_interrupted_run_goes_on_where_it_stopped(number):
    numbered_items(10)
    release = threading.Event()
    with scripted_target(
        lambda request: (request.question < "Question 6" or release.wait(90)) and GOOD
    ) as target:
        arguments = ["run", "items.jsonl", "--target", target.url, "--name", "r", "--concurrency", "1"]
        variables = environment(EVALUATOR_PORT="0", EVALUATOR_GRPC_PORT="0")
        with subprocess.Popen([*SCRIPTED_COMMAND, *arguments], env=variables) as process:
            eventually(lambda: len(target.requests) == 7)
            eventually(
                lambda: sum(trial.is_answered for trial in in_database(run_queries.trials_of, "r")) == 6
            )
            process.send_signal(number)
        assert process.returncode == (130 if number == signal.SIGINT else -9)
        release.set()
        assert all(line["scores"] for line in lines_of(run(target.url)))
    assert sorted(int(request.question[-2]) for request in target.requests) == [
        0,
        1,
        2,
        3,
        4,
        5,
        6,
        6,
        7,
        8,
        9,
    ]


def test_unknown_chunks_are_not_an_empty_retrieval():
    numbered_items(1)
    with scripted_target(lambda _: chat_reply()) as target:
        done = run(target.url, EVALUATOR_TARGET__TRACE_WAIT_SECONDS="0")
    [line] = lines_of(done)
    assert (set(line["scores"]), line["diagnosis"]) == (
        {"answer_correctness", "answer_relevancy", "refusal"},
        [],
    )
    assert line["unscored"]["faithfulness"] == line["unscored"]["context_recall"] == "contexts_unknown"
    assert "1 without known chunks" in done.stderr


def test_without_a_service_the_run_receives_the_traces_itself():
    port = free_port()
    with demo_target(export_to(port)) as url:
        lines = lines_of(run(url, items=first_demo_items(), EVALUATOR_PORT=str(port)))
    assert [(line["contexts_from"], line["scores"]["recall_at_k"]) for line in lines] == [("trace", 1)] * 3


def test_beside_a_service_the_traces_are_labelled_and_never_scored_as_production():
    with running(sample_rate=0.01) as service, demo_target(service.send) as url:
        lines = lines_of(run(url, items=first_demo_items(), EVALUATOR_PORT=service.url.rpartition(":")[2]))
        assert [line["scores"]["context_recall"] for line in lines] == [1] * 3
        assert service.outcome(lines[0]["trace_id"])["reason"] == "experiment"
        assert (service.status()["reasons"], service.judge.examined) == ({"experiment": 3}, [])


@pytest.mark.slow
def test_an_app_that_ignores_traceparent_is_recognised_and_a_user_with_the_same_question_is_not():
    numbered_items(1)
    # The run must have stored its answer before the trace goes quiet.
    with running(quiet_seconds=5) as service:
        own = []

        def answer(request):
            own.append(rag_trace(question=request.question))
            service.send(own[0].body(), rag_trace(INVENTED, question=request.question).body())
            return chat_reply(f"{CHUNK} [1]")

        with scripted_target(answer) as target:
            [line] = lines_of(run(target.url, EVALUATOR_PORT=service.url.rpartition(":")[2]))
        assert (line["contexts_from"], line["retrieved_contexts"]) == ("trace", [CHUNK])
        assert service.outcome(own[0].id)["reason"] == "experiment"
        service.send(rag_trace(question="Question 0?").body())
        service.scored(2)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--tag", "five"], "as in top_k=5"),
        (["--request", "{query}"], "must be JSON"),
        (["--request", '{"q": "{{query}}"}'], "no placeholder query"),
        (["--request", '{"q": "fixed"}'], "must hold the question"),
        (["--response-path", "$["], "not a JSONPath"),
        (["--concurrency", "0"], "target.concurrency"),
        (["--metrics", "faithfulness", "--min", "overall=0.5"], "not among the scores"),
        (["-o", "items.jsonl"], "the file being read"),
        (["-o", "absent/out.jsonl"], "no folder absent"),
    ],
)
def test_bad_usage_exits_2_before_anything_is_asked(options, cause):
    numbered_items(1)
    with scripted_target() as target:
        done = run(target.url, *options)
    assert (done.returncode, target.requests) == (2, [])
    assert cause in done.stderr


def test_score_takes_limits_too():
    record = {"user_input": "Q?", "response": f"{CHUNK} {INVENTED}", "retrieved_contexts": [CHUNK]}
    write_lines("records.jsonl", [record])
    limits = (["--min", "faithfulness=0.5"], ["--min", "faithfulness=0.6"], ["--max", "hallucination=0.5"])
    assert [evaluator_here("score", "records.jsonl", *limit).returncode for limit in limits] == [0, 1, 1]
    assert "(no_reference)" in evaluator_here("score", "records.jsonl", "--min", "overall=0").stdout
