import json
import os
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from evaluator.model.findings import Missed
from evaluator.pool import queries, search
from evaluator.store import Database
from tests.support.judge import ScriptedJudge
from tests.support.llm import judge_settings
from tests.support.service import Clock, command, eventually, langfuse_settings, running
from tests.support.traces import Trace, prompt

QUESTION = "How long is the warranty on Zeltor kettles?"
RIGHT = "Zeltor kettles have a warranty of seven years, says Wilhelmina."
NEAR = "Kettles ship in a brown box."
DECLINED = "I can't find that."
DAY = 86400


class Comparing(ScriptedJudge):
    """Only a text with the word "warranty" answers."""

    async def examine(self, sample, wanted, scores):
        findings = await super().examine(sample, wanted, scores)
        has_it = any("warranty" in text for text in sample.retrieved_contexts)
        better = [at for at, each in enumerate(sample.candidates or ()) if "warranty" in each.text]
        missed = Missed(0.9, better[0]) if better and not has_it else Missed(0.0)
        return replace(findings, sufficiency=float(has_it), missed=missed)


def ask(service, chunks, question=QUESTION, answer=DECLINED, app="shop", **attributes):
    trace = Trace(**attributes)
    root = trace.add("ask", "span", question, answer)
    trace.add("search", "retriever", question, [{"id": key, "text": chunks[key]} for key in chunks], root)
    trace.add("llm", "generation", prompt(chunks.values(), question), answer, root)
    service.send(trace.body().replace(b"shop", app.encode()))
    return service.outcome(trace.id, "scored")


def missed(service, **attributes):
    passage = ask(service, {"box": NEAR}, **attributes)["missed_passage"]
    return passage and passage["text"]


def stored():
    with closing(Database(os.environ["EVALUATOR_DATABASE_URL"])) as db, db.transaction("read") as tx:
        return {size["service"]: size["from_traces"] for size in queries.sizes(tx)}


@pytest.mark.slow
def test_a_missed_passage_is_named_until_its_user_is_forgotten(any_database):
    with running(Comparing()) as service:
        gap = ask(service, {"box": NEAR})
        assert (gap["missed_passage"], gap["possible_gap"]) == (None, True)
        assert "may be a gap in the documents" in service.http.get(f"/traces/{gap['id']}").text

        source = ask(service, {"terms": RIGHT}, answer=RIGHT, **{"user.id": "ada"})
        assert (source["diagnosis"], source["scores"]["missed_passage"]) == (
            ["healthy"],
            0,
        )
        result = ask(service, {"box": NEAR})
        assert result["missed_passage"] == {
            "text": RIGHT,
            "chunk_id": "terms",
            "document": "terms",
            "trace_id": source["id"],
        }
        assert (result["diagnosis"][0], result["possible_gap"]) == ("retrieval_miss", False)
        assert result["scores"]["missed_passage"] == 0.9 and "context_recall" not in result["scores"]
        assert RIGHT in service.http.get(f"/traces/{result['id']}").text

        assert "1 known passage" in command("forget", "--user", "ada").stdout
        assert "Wilhelmina" not in json.dumps(service.get(f"traces/{result['id']}"))
        assert "deleted with the trace" in service.http.get(f"/traces/{result['id']}").text
        assert missed(service) is None
    if any_database.startswith("sqlite"):
        assert b"Wilhelmina" not in Path(any_database.removeprefix("sqlite:///")).read_bytes()


@pytest.mark.slow
def test_a_pool_that_is_indexed_in_parts_gives_the_best_of_all(any_database, monkeypatch):
    monkeypatch.setattr(search, "_SHARD_CHARS", 400)
    others = {f"page-{number}": f"Kettles of series {number} ship in a box." for number in range(60)}
    with running(Comparing()) as service:
        ask(service, dict(list(others.items())[:29]) | {"terms": RIGHT} | others)
        assert missed(service) == RIGHT


@pytest.mark.slow
def test_services_environments_and_tenants_do_not_mix():
    acme = {"langfuse.trace.metadata.tenant": "acme"}
    with running(Comparing()) as service:
        ask(service, {"terms": RIGHT}, **acme)
        assert missed(service, app="bank", **acme) is None
        assert missed(service, **acme, **{"langfuse.environment": "staging"}) is None
        assert missed(service, **{"langfuse.trace.metadata.tenant": "other"}) is None
        assert missed(service) is None
        assert missed(service, **acme) == RIGHT


@pytest.mark.slow
def test_the_pool_can_be_split_by_user_or_turned_off():
    with running(Comparing(), pool={"split_by": "user_id"}) as service:
        ask(service, {"terms": RIGHT}, **{"user.id": "ada"})
        assert [missed(service, **{"user.id": name}) for name in ("bob", "ada")] == [None, RIGHT]
    before = stored()
    with running(Comparing(), pool={"enabled": False}) as service:
        result = ask(service, {"new": "A new text."})
    assert "missed_passage" not in result["scores"] | result["unscored"] and stored() == before


@pytest.mark.slow
def test_edited_and_withdrawn_passages_age_out_while_a_stale_index_stays_visible():
    clock = Clock()
    with running(Comparing(), clock, retention={"every_seconds": 0.2, "results_days": 100}) as service:
        ask(service, {"terms": RIGHT})
        clock.advance(13 * DAY)
        assert missed(service) == RIGHT
        ask(service, {"terms": "Zeltor kettles are no longer covered."})
        assert missed(service) is None
        # The old text is back, and then nothing retrieves it any more.
        ask(service, {"terms": RIGHT})
        assert missed(service) == RIGHT
        clock.advance(15 * DAY)
        assert missed(service) is None
        eventually(lambda: stored() == {"shop": 1})


def test_another_part_of_a_file_is_no_edit():
    clock = Clock()
    with running(Comparing(), clock) as service:
        ask(service, {"kettles.md": RIGHT})
        clock.advance(DAY)
        ask(service, {"kettles.md": "Descale the kettle once a month."})
        assert missed(service) == RIGHT


@pytest.mark.slow
def test_ids_that_are_only_ranks_hide_nothing_and_the_fullest_service_is_trimmed():
    with running(Comparing(), pool={"max_passages": 5}, retention={"every_seconds": 0.2}) as service:
        ask(service, {"1": "Accounts are free."}, app="bank")
        for text in ("Toasters are red.", "Mixers are loud.", RIGHT, "Ovens are hot."):
            ask(service, {"1": text})
        assert missed(service) == RIGHT
        eventually(lambda: stored() == {"bank": 1, "shop": 4})


@pytest.mark.slow
def test_added_documents_are_redacted_searched_in_german_and_replaced(any_database, tmp_path):
    (folder := tmp_path / "docs").mkdir()
    (folder / "urlaub.md").write_text("# Resturlaub\n\nEr verfällt im März (warranty), sagt eva@example.org.")
    (export := tmp_path / "chunks.jsonl").write_text(json.dumps({"id": "a", "text": RIGHT}))
    assert "--service" in command("pool", "add", folder).stderr
    with running(Comparing()) as service:
        assert missed(service) is None
        added = command("pool", "add", folder, EVALUATOR_REDACTION__PRESETS="email")
        assert "1 passage for shop in environment default" in added.stdout
        found = missed(service, question="Was wird aus meinen Urlaubstagen und dem Urlaub?")
        assert found.startswith("Resturlaub") and "eva@" not in found
        assert ask(service, {"box": NEAR})["versions"]["metrics"]["missed_passage"] == "1-documents"
        assert "in place of 1" in command("pool", "add", export).stdout
        assert missed(service, question="Was wird aus dem Urlaub?") is None
        assert (missed(service), missed(service, app="bank")) == (RIGHT, None)
        too_many = command(
            "pool", "add", folder, export, "--service", "shop", EVALUATOR_POOL__MAX_PASSAGES="1"
        )
        assert too_many.returncode == 2 and "MAX_PASSAGES" in too_many.stderr
        assert json.loads(command("pool", "show", "--format", "jsonl").stdout.splitlines()[-1])["added"] == 1
        command("pool", "clear", "--added", "--service", "shop")
        assert missed(service) is None


@pytest.mark.slow
def test_the_llm_judge_makes_no_further_call_and_no_sink_gets_the_passage(llm, v4_langfuse, endpoint):
    sinks = {
        "langfuse": langfuse_settings(v4_langfuse, poll=False),
        "otlp_export": {"endpoint": endpoint.url},
    }
    with running(judge_settings(llm), **sinks) as service:
        source = ask(service, {"private-file": RIGHT}, answer=RIGHT)
        result = ask(service, {"box": "It ships in a box."})
        assert result["missed_passage"]["text"] == RIGHT
        assert result["usage"]["calls"] <= source["usage"]["calls"]
        with closing(Database(os.environ["EVALUATOR_DATABASE_URL"])) as db, db.transaction("read") as tx:
            rows = tx.exec_driver_sql("SELECT trace_id, payload FROM outbox").all()
    waiting = "".join(str(payload) for trace_id, payload in rows if trace_id == result["id"])
    assert "A known passage answers" in waiting
    assert "Wilhelmina" not in waiting and "private-file" not in waiting
