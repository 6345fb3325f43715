import csv
import io
import json
import zlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

from evaluator.experiments.datasets.item_files import read_items
from evaluator.experiments.datasets.matching import with_truth
from evaluator.model import Sample
from evaluator.model.item import Item
from tests.support.pages import visit
from tests.support.service import running
from tests.support.target import (
    chat_reply,
    demo_target,
    evaluator_here,
    lines_of,
    scripted_target,
    write_lines,
)
from tests.support.traces import CHUNK, INVENTED
from tests.support.writer import DOCUMENTS, generate, script


def item(number, **more):
    sources = {"reference_context_ids": ["a.md#x"], "source_quotes": {"a.md#x": CHUNK}}
    return (
        {"id": f"q{number}", "user_input": f"{number}?", "reference": CHUNK, "synthetic": True}
        | sources
        | more
    )


def run(url, name, *options):
    return evaluator_here("run", "set.jsonl", "--target", url, "--name", name, *options)


def test_a_review_saves_each_verdict_as_it_is_given(monkeypatch):
    write_lines("set.jsonl", [item(0, approved=True), *map(item, range(1, 6))])
    monkeypatch.setattr("sys.stdin", io.StringIO("what\ny\nn\ne\n\nBetter.\ny\ns\n"))
    done = evaluator_here("dataset", "review", "set.jsonl")
    assert f"a.md#x: {CHUNK}" in done.stdout and "3 approved, 1 rejected, 2 still to review" in done.stdout
    items = read_items(Path("set.jsonl"))
    assert [each.approved for each in items] == [True, True, False, True, None, None]
    assert (items[3].user_input, items[3].reference) == ("3?", "Better.")
    assert "5 approved, 1 rejected, 0" in evaluator_here("dataset", "approve", "set.jsonl", "--all").stdout
    evaluator_here("dataset", "copy", "set.jsonl", "copy.xlsx")
    assert sorted(each.approved for each in read_items(Path("copy.xlsx"))) == [False, *[True] * 5]


def test_a_verdict_that_is_neither_yes_nor_no_is_an_error():
    write_lines("set.jsonl", [item(0, approved="maybe")])
    assert (
        "line 1: approved must be yes, no or empty" in evaluator_here("dataset", "show", "set.jsonl").stderr
    )


@pytest.mark.parametrize("has_ids", [True, False])
def test_ranking_scores_do_not_depend_on_the_retrievers_ids(has_ids):
    def answer(request):
        texts = [INVENTED, f"Fees. {CHUNK} More."][: 2 if request.question == "0?" else 1]
        ids = {"context_ids": [zlib.crc32(text.encode()) for text in texts]} if has_ids else {}
        return chat_reply(contexts=texts, **ids)

    write_lines("set.jsonl", [item(0), item(1)])
    with scripted_target(answer) as target:
        done = run(target.url, "r", "--format", "jsonl")
    assert [line["scores"]["mrr"] for line in lines_of(done)] == [0.5, 0] and "Warning" not in done.stderr


def test_a_live_trace_is_ranked_by_the_quotes_too():
    sample = Sample(
        id="t", user_input="0?", response="", retrieved_contexts=[CHUNK], retrieved_context_ids=["7"]
    )
    assert with_truth(sample, Item(**item(0))).reference_context_ids == ["7"]


def test_ids_that_never_match_are_pointed_out():
    write_lines("set.jsonl", [item(0, source_quotes={})])
    with scripted_target(lambda _: chat_reply(contexts=[CHUNK], context_ids=["7"])) as target:
        assert "name chunks differently: 'a.md#x' and '7'" in run(target.url, "r").stdout


@pytest.mark.slow
def test_every_report_shows_synthetic_and_approved_items_apart():
    """The baseline was run before the review. The candidate fails only on items that nobody has approved."""
    with scripted_target() as target:
        write_lines("set.jsonl", [*map(item, range(10)), item(10, synthetic=False)])
        assert run(target.url, "base").returncode == 0
        evaluator_here("dataset", "approve", "set.jsonl", "q0", "q1")
        target.answer = lambda request: chat_reply(
            CHUNK if request.question in ("0?", "1?", "10?") else INVENTED, contexts=[CHUNK]
        )
        table = " ".join(run(target.url, "new", "-o", "new.csv").stdout.split())
        assert len(lines_of(run(target.url, "few", "--approved-only", "--format", "jsonl"))) == 3
    assert "2 approved 8 synthetic (model-labelled) 1 not generated faithfulness 1.00 0.00 1.00" in table
    with Path("new.csv").open(encoding="utf-8-sig") as stream:
        assert [row["standing"] for row in csv.DictReader(stream)] == ["approved"] * 2 + ["synthetic"] * 8 + [
            "other"
        ]

    done = evaluator_here("compare", "base", "new", "-o", "c.json", "-o", "c.md", "-o", "c.xml")
    assert done.returncode == 1
    groups = json.loads(Path("c.json").read_text())["standings"]
    found = [(group["standing"], group["pairs"], group["metrics"][0]["difference"]) for group in groups]
    assert found == [("approved", 2, 0), ("synthetic", 8, -1), ("other", 1, 0)]
    assert "8 synthetic (model-labelled) base candidate change" in " ".join(done.stdout.split())
    assert "| 2 approved | base |" in Path("c.md").read_text()
    assert "2 approved: faithfulness went from 1.000 to 1.000" in ElementTree.parse("c.xml").findtext(
        "testsuite/system-out"
    )
    for candidate in ("new", "few"):
        assert evaluator_here("compare", "base", candidate, "--approved-only").returncode == 0

    with running() as service:
        assert "Synthetic (model-labelled)10 items 1.00" in visit(service, "/runs").text
        page = visit(service, "/compare", base="base", candidate="new")
        assert "Failed." in page.text and "ApprovedBaseCandidateDifference" in page.text
        assert "Passed." in visit(service, page.link("Leave out synthetic items")).text


def test_a_gate_on_approved_items_needs_some():
    write_lines("set.jsonl", [item(0)])
    write_lines("r.jsonl", [{"id": "q0", "scores": {"overall": 1}, "synthetic": True}])
    for done in (
        run("http://127.0.0.1:9", "r", "--approved-only"),
        evaluator_here("compare", "r.jsonl", "r.jsonl", "--approved-only"),
    ):
        assert done.returncode == 2 and "is approved" in done.stderr


@pytest.mark.slow
def test_from_documents_to_a_gated_release(llm):
    assert generate(script(llm), DOCUMENTS, "-n", 30, "-o", "set.jsonl").returncode == 0
    evaluator_here("dataset", "approve", "set.jsonl", "--all")
    with demo_target() as url:
        for name, variant in (("base", "healthy"), ("same", "healthy"), ("broken", "stale-index")):
            assert run(url, name, "--model", variant).returncode == 0
    assert (
        evaluator_here("compare", "base", "same", "--approved-only", "--min", "recall_at_k=0.9").returncode
        == 0
    )
    done = evaluator_here("compare", "base", "broken", "--approved-only")
    assert done.returncode == 1 and "worse is retrieval" in done.stdout
