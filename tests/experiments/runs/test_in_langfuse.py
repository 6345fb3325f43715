import json
from pathlib import Path

import httpx
import pytest

from evaluator.errors import PermanentError
from evaluator.experiments.datasets.items import from_langfuse, to_langfuse
from evaluator.model.item import Item
from tests.support.langfuse import FakeLangfuse
from tests.support.langfuse.datasets import experiment_id, experiment_items
from tests.support.service import ROOT, eventually, langfuse_environment, langfuse_settings, running
from tests.support.target import (
    GROUND_TRUTH,
    demo_target,
    evaluator_here,
    lines_of,
    numbered_items,
    scripted_target,
    write_lines,
)
from tests.support.traces import CHUNK, INVENTED, QUESTION, rag_trace


def with_langfuse(server, *arguments):
    return evaluator_here(*arguments, **langfuse_environment(server))


def run(server, dataset, url, *options):
    return with_langfuse(
        server, "run", dataset, "--target", url, "--name", "größer", "--format", "jsonl", *options
    )


def recording(generation, name):
    return json.loads((ROOT / f"tests/fixtures/langfuse-datasets/{generation}/{name}.json").read_text())


@pytest.mark.parametrize("generation", ["legacy", "v4"])
def test_the_stand_ins_datasets_answer_as_a_real_server_did(generation):
    def stable(value):
        if isinstance(value, list):
            return list(map(stable, value))
        if not isinstance(value, dict):
            return value
        varying = {"createdAt", "updatedAt", "datasetId", "datasetRunId"} | (
            {"id"} if "input" not in value else set()
        )
        return {key: type(item) if key in varying else stable(item) for key, item in value.items()}

    names = [
        "dataset-create",
        "dataset-item-create",
        "dataset-get",
        "dataset-items-page1",
        "dataset-items-page2",
    ]
    with FakeLangfuse(generation) as server, httpx.Client(base_url=server.url) as client:
        for name in [*names, "error-404-dataset", "dataset-run-item-create"]:
            request, response = (recording(generation, name)[side] for side in ("request", "response"))
            if name == "dataset-items-page1":
                second = {
                    key: response["body"]["data"][0][key]
                    for key in ("id", "input", "expectedOutput", "metadata")
                }
                server.datasets.add("rag/ground-truth", **second)
                server.datasets.add("rag/ground-truth", id="gone", status="ARCHIVED")
            options = {
                "params": request["query"],
                "json": request["body"],
                "auth": tuple(request["basicAuth"]),
            }
            reply = client.request(request["method"], request["path"], **options)
            assert (reply.status_code, stable(reply.json())) == (
                response["status"],
                stable(response["body"]),
            ), name


def test_the_stand_in_derives_an_experiments_id_as_a_real_server_did(v4_langfuse):
    dataset_id = recording("v4", "dataset-get")["response"]["body"]["id"]
    recorded = recording("v4", "dataset-run-item-create")["response"]["body"]["datasetRunId"]
    assert experiment_id(v4_langfuse, dataset_id, "run-legacy") == recorded


@pytest.mark.slow
def test_a_run_over_a_file_is_an_experiment_with_the_apps_spans_and_the_scores(any_langfuse):
    write_lines("set.jsonl", map(json.loads, GROUND_TRUTH.read_text().splitlines()[:3]))
    with (
        running(langfuse=langfuse_settings(any_langfuse)) as service,
        demo_target(any_langfuse.ingest) as url,
    ):
        done = run(any_langfuse, "set.jsonl", url)
        lines = lines_of(done)
        eventually(lambda: service.status()["reasons"] == {"experiment": 3})
        assert (service.status()["seen"], service.judge.examined) == (3, [])
    assert [(line["contexts_from"], line["scores"]["context_recall"]) for line in lines] == [("trace", 1)] * 3

    listed, held = experiment_items(any_langfuse), any_langfuse.datasets.items
    assert {(row["name"], held[row["item"]]["input"], row["trace"]) for row in listed} == {
        ("größer", line["user_input"], line["trace_id"]) for line in lines
    }
    [run_id] = {row["id"] for row in listed}
    assert run_id in done.stderr
    if any_langfuse.generation != "legacy":
        assert run_id == experiment_id(
            any_langfuse, any_langfuse.datasets.named("evaluator/set")["id"], "größer"
        )

    spans = {row["name"]: row for row in any_langfuse.observations(lines[0]["trace_id"])}
    item_span = spans["experiment-item"]["id"]
    assert spans["answer-question"]["parentObservationId"] == item_span
    on_item = {
        score["name"]: score["value"]
        for score in any_langfuse.scores()
        if score["observationId"] == item_span
    }
    assert on_item == lines[0]["scores"] | {"diagnosis": "healthy"}
    comments = {score["comment"] for score in any_langfuse.scores() if score["name"] == "diagnosis"}
    assert comments == {"healthy: Nothing failed."}
    if any_langfuse.generation != "legacy":
        about_item = spans["experiment-item"]["metadata"]["attributes.langfuse.experiment.item.metadata"]
        assert "single fact" in str(about_item)
    on_run = {
        score["name"]: score["value"] for score in any_langfuse.scores() if score["datasetRunId"] == run_id
    }
    assert (on_run["mean_context_recall"], on_run["items_scored"]) == (1, 1)


@pytest.mark.slow
def test_a_run_over_a_langfuse_dataset_pages_through_it_and_leaves_it_alone(any_langfuse):
    for number in range(3):
        any_langfuse.datasets.add(
            "rag/truth", id=f"gt-{number}", input={"query": f"Q{number}"}, expectedOutput=CHUNK
        )
    any_langfuse.datasets.add("rag/truth", id="odd", input={"a": 1, "b": 2})
    any_langfuse.page_cap = 2
    with scripted_target() as target:
        done = run(any_langfuse, "rag/truth", target.url)
        missing = run(any_langfuse, "langfuse:absent", target.url)
    assert [line["id"] for line in lines_of(done)] == ["gt-0", "gt-1", "gt-2"]
    assert "Item odd is left out" in done.stderr
    assert sorted(row["item"] for row in experiment_items(any_langfuse)) == ["gt-0", "gt-1", "gt-2"]
    assert (list(any_langfuse.datasets.by_name), len(any_langfuse.datasets.items)) == (["rag/truth"], 4)
    assert (missing.returncode, "no dataset named 'absent'" in missing.stderr) == (2, True)


@pytest.mark.slow
def test_when_langfuse_fails_the_results_are_kept_and_sent_later(any_langfuse):
    numbered_items(2)
    any_langfuse.fail("POST", "/api/public/otel/v1/traces", 503)
    with scripted_target() as target:
        first = run(any_langfuse, "items.jsonl", target.url)
        assert (first.returncode, len(first.stdout.splitlines())) == (3, 2)
        lines_of(run(any_langfuse, "items.jsonl", target.url))
        assert (len(target.requests), len(experiment_items(any_langfuse))) == (2, 2)
        lines_of(run(any_langfuse, "items.jsonl", target.url, "--replace"))
    assert len({row["id"] for row in experiment_items(any_langfuse)}) == 2


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("Q?", "A."),
        ({"question": "Q?", "locale": "en"}, {"answer": "A.", "sources": []}),
        ('{"prompt": "Q?"}', {"text": "A."}),
        ({"args": ["Q?"], "kwargs": {}}, {"role": "assistant", "content": "A."}),
        ({"messages": [{"role": "system", "content": "Be kind."}, {"role": "user", "content": "Q?"}]}, "A."),
    ],
)
def test_the_shapes_of_an_item(given, expected):
    row = {
        "id": "x",
        "input": given,
        "expectedOutput": expected,
        "metadata": {"category": "c", "id": "other"},
    }
    assert from_langfuse(row) == Item(id="x", user_input="Q?", reference="A.", category="c")


def test_an_item_comes_back_as_it_was_sent():
    history = [{"role": "user", "content": "Hi"}]
    for item in (
        Item(id="1", user_input='{"a": "b"}', reference='["x"]', reference_context_ids={"d": 2}),
        Item(id="3", user_input="Q?", reference='{"a": "b"}'),
        Item(id="2", user_input="Q?", history=history, should_refuse=True, source_trace_id="t"),
    ):
        assert from_langfuse(to_langfuse(item) | {"id": "theirs"}) == item
    with pytest.raises(PermanentError, match="holds no answer"):
        from_langfuse({"id": "x", "input": "Q?", "expectedOutput": {"a": "1", "b": "2"}})


def test_copying_to_langfuse_and_back(v4_langfuse):
    for _ in range(2):
        assert with_langfuse(v4_langfuse, "dataset", "copy", GROUND_TRUTH, "langfuse:library").returncode == 0
    posts = [request for request in v4_langfuse.requests if request.method == "POST"]
    assert len(posts) == 1 + 40
    with_langfuse(v4_langfuse, "dataset", "copy", "langfuse:library", "back.jsonl")
    assert list(map(json.loads, Path("back.jsonl").read_text().splitlines())) == list(
        map(json.loads, GROUND_TRUTH.read_text().splitlines())
    )


def copied_back(server, items):
    write_lines("set.jsonl", items)
    for source, destination in (("set.jsonl", "langfuse:set"), ("langfuse:set", "back.jsonl")):
        Path("back.jsonl").unlink(missing_ok=True)
        assert with_langfuse(server, "dataset", "copy", source, destination).returncode == 0
    return list(map(json.loads, Path("back.jsonl").read_text().splitlines()))


@pytest.mark.parametrize("decodes_text", [True, False])
def test_text_that_reads_as_json_stays_text_in_a_dataset(v4_langfuse, decodes_text):
    v4_langfuse.datasets.decodes_text = decodes_text
    texts = ["30", "1.50", "1e3", "true", '"quoted"', "[1, 2]", '["a", "b"]', '{"a": 1}', "007"]
    items = [{"id": text, "user_input": text, "reference": text} for text in texts]
    assert copied_back(v4_langfuse, items) == items


def test_copying_again_clears_a_removed_reference_and_restores_an_archived_item(v4_langfuse):
    first, second = {"id": "a", "user_input": "A?"}, {"id": "b", "user_input": "B?"}
    copied_back(v4_langfuse, [first | {"reference": "Outdated."}, second])
    list(v4_langfuse.datasets.items.values())[1]["status"] = "ARCHIVED"
    assert copied_back(v4_langfuse, [first, second]) == [first, second]


@pytest.mark.slow
def test_a_bad_trace_in_langfuse_becomes_an_item_that_later_traces_match(any_langfuse):
    any_langfuse.ingest((bad := rag_trace(INVENTED)).body())
    page = f"{any_langfuse.url}/project/p/traces/{bad.id}?observation=1"
    done = with_langfuse(any_langfuse, "dataset", "add", page, "--reference", CHUNK, "--to", "langfuse:truth")
    assert done.returncode == 0, done.stderr
    [item] = any_langfuse.datasets.items.values()
    assert (item["input"], item["expectedOutput"], item["sourceTraceId"]) == (QUESTION, CHUNK, bad.id)

    with running(langfuse=langfuse_settings(any_langfuse), ground_truth={"dataset": "truth"}) as service:
        any_langfuse.ingest((later := rag_trace()).body())
        assert service.outcome(later.id)["match"]["item_id"] == bad.id
        eventually(
            lambda: ("context_recall", 1) in [(row["name"], row["value"]) for row in any_langfuse.scores()]
        )
