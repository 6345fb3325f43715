import asyncio
import json
import time
from pathlib import Path

import httpx
import pytest

from evaluator.connectors.langfuse.scores import ScoreReader
from evaluator.errors import PermanentError, RetryableError
from evaluator.monitoring.calibration import draws
from evaluator.monitoring.calibration import queries as calibration_queries
from evaluator.monitoring.calibration.annotations import LabelMirror, fetch_labels, fill_queue
from evaluator.monitoring.calibration.design import Frame
from evaluator.monitoring.calibration.sampling import draw_daily, in_random_order
from evaluator.service.runtime import open_runtime
from evaluator.settings import load_settings
from tests.support.langfuse.annotations import annotate, delete_score
from tests.support.service import eventually, langfuse_environment, langfuse_settings, service_process
from tests.support.stored_scores import in_database, store_scores

DAY = 86400
NOON = time.time() // DAY * DAY - DAY / 2
ITEMS = "/api/public/annotation-queues/*/items"
RECORDED = Path(__file__).parents[2] / "fixtures" / "langfuse" / "v4" / "scores-read-human-annotation.json"


def after_a_start(server, work, clock=lambda: NOON, **calibration):
    """Each call is a new process, as far as memory goes."""

    async def run():
        settings = load_settings(langfuse=langfuse_settings(server), calibration=calibration)
        async with open_runtime(settings, clock) as runtime:
            return await work(runtime.context, runtime.langfuse)

    return asyncio.run(run())


def sample(server, now=NOON):
    async def work(context, client):
        await draw_daily(context)
        await fill_queue(context, client, "review")

    after_a_start(server, work, lambda: now, daily_sample=5)
    return server.annotations.queued()


def traffic(prefix, count, at=NOON - 60, **more):
    store_scores({f"{prefix}{number}": 1 for number in range(count)}, at=at, **more)


def fetched(server):
    def work(context, client):
        return fetch_labels(client, context.settings.calibration, ["faithfulness"])

    given, warnings = after_a_start(server, work)
    return {label.trace_id: label.value for label in given}, warnings


def post(server, path, **body):
    keys = (server.public_key, server.secret_key)
    return httpx.post(f"{server.url}/api/public/{path}", json=body, auth=keys).raise_for_status().json()["id"]


def test_each_day_adds_one_sample_of_its_own_traces(any_langfuse):
    traffic("monday", 50)
    first = sample(any_langfuse)
    traffic("tuesday", 20, at=NOON + 60)
    assert len(set(first)) == 5 and sample(any_langfuse, NOON + 3600) == first
    second = sample(any_langfuse, NOON + DAY)[5:]
    assert len(set(second)) == 5 and all(each.startswith("tuesday") for each in second)
    pools = {draw.trace_id: draw.pool for draw in in_database(draws.answered, "faithfulness", first + second)}
    assert [pools[each] for each in first + second] == [50, 49, 48, 47, 46, 20, 19, 18, 17, 16]
    [queue], [config] = any_langfuse.annotations.queues.values(), any_langfuse.configs()
    assert (queue["scoreConfigIds"], config["name"]) == ([config["id"]], "human_faithfulness")


def test_every_trace_has_the_same_chance():
    traffic("t", 10)
    found = in_database(draws.candidates, Frame(""), 1)
    picks = [next(in_random_order(Frame(""), found)).trace_id for _ in range(1000)]
    assert all(50 < picks.count(f"t{number}") < 160 for number in range(10))


def test_a_small_service_gets_its_first_sample_the_next_day(v4_langfuse):
    traffic("t", 3)
    assert sample(v4_langfuse) == [] and v4_langfuse.requests == []
    assert len(sample(v4_langfuse, NOON + 0.6 * DAY)) == 3


def test_a_trace_that_langfuse_does_not_hold_is_not_queued(v4_langfuse):
    traffic("held", 2)
    traffic("pushed", 3, source="otlp")
    assert sorted(sample(v4_langfuse)) == ["held0", "held1"]


@pytest.mark.parametrize("was_stored", [True, False])
def test_a_request_without_an_answer_is_neither_lost_nor_doubled(any_langfuse, was_stored):
    traffic("t", 5)
    any_langfuse.fail("POST", ITEMS, 504, after=2)
    with pytest.raises(RetryableError):
        sample(any_langfuse)
    if was_stored:
        lost = any_langfuse.requests[-1]
        post(any_langfuse, lost.path.removeprefix("/api/public/"), **lost.body)
        # People have labelled it since, and others have pushed it off the first page.
        any_langfuse.annotations.items[-1]["status"] = "COMPLETED"
        post(any_langfuse, lost.path.removeprefix("/api/public/"), objectId="x", objectType="TRACE")
        any_langfuse.page_cap = 1
    assert sorted(each for each in sample(any_langfuse) if each != "x") == [f"t{n}" for n in range(5)]


@pytest.mark.slow
def test_a_kill_between_the_request_and_its_answer_adds_nothing_twice(v4_langfuse):
    traffic("t", 20, at=time.time() - 60)
    variables = langfuse_environment(v4_langfuse) | {"EVALUATOR_CALIBRATION__POLL_SECONDS": "0.2"}
    variables["EVALUATOR_CALIBRATION__QUEUE"] = "review"
    v4_langfuse.fail("GET", "/api/public/annotation-queues", 503, times=10_000)
    with service_process(**variables) as service:
        queued = v4_langfuse.annotations.queued
        v4_langfuse.after_request = lambda _: len(queued()) == 7 and service.process.kill()
        v4_langfuse.recover()
        service.process.wait(120)
    v4_langfuse.after_request = None
    with service_process(**variables):
        eventually(lambda: len(set(queued())) == 20)
    assert len(queued()) == 20


def test_a_plan_without_a_spare_queue_gets_advice(v4_langfuse, caplog):
    traffic("t", 5)
    v4_langfuse.annotations.most_queues = 0
    with pytest.raises(PermanentError, match=r"Hobby plan\. Name an existing queue"):
        sample(v4_langfuse)
    v4_langfuse.annotations.most_queues = 1
    tone = post(v4_langfuse, "score-configs", name="tone", dataType="BOOLEAN")
    post(v4_langfuse, "annotation-queues", name="review", scoreConfigIds=[tone])
    assert len(sample(v4_langfuse)) == 5
    assert "does not ask for human_faithfulness" in caplog.text


@pytest.fixture(params=["v3 scores", "before 3.180"])
def old_or_new(request, v4_langfuse):
    if request.param == "before 3.180":
        v4_langfuse.generation = "legacy"
        v4_langfuse.fail("GET", "/api/public/v3/scores", 404, times=100)
    return v4_langfuse


def test_every_kind_of_annotation_lands_on_the_scale(old_or_new):
    server, name = old_or_new, "human_faithfulness"
    stars = post(server, "score-configs", name=name, dataType="NUMERIC", minValue=1, maxValue=5)
    grades = [{"label": label, "value": value} for value, label in enumerate(["None of it", "Half", "All"])]
    words = post(server, "score-configs", name=name, dataType="CATEGORICAL", categories=grades)
    yes_first = [{"label": "Yes", "value": 0}, {"label": "No", "value": 1}]
    answers = post(server, "score-configs", name=name, dataType="CATEGORICAL", categories=yes_first)
    annotate(server, "plain", "faithfulness", 0.25, observationId="root")
    annotate(server, "boolean", name, True)
    annotate(server, "stars", name, 4, configId=stars)
    annotate(server, "word", name, "Half", configId=words)
    annotate(server, "yes", name, "Yes", configId=answers)
    annotate(server, "ours", "faithfulness", 1, source="API", author=None)
    annotate(server, "other", "tone", 1)
    annotate(server, "prefilled", name, 1, author=None)
    annotate(server, None, name, 1, sessionId="s")
    annotate(server, "too high", name, 7)
    server.page_cap = 2
    given, warnings = fetched(server)
    assert given == {"plain": 0.25, "boolean": 1, "stars": 0.75, "word": 0.5, "yes": 1}
    assert len(warnings) == 3
    assert all(cause in " ".join(warnings) for cause in ("a program", "not on a trace", "not from 0 to 1"))


def test_a_real_servers_annotation_is_read(v4_langfuse):
    v4_langfuse.fail(
        "GET", "/api/public/v3/scores", 200, body=json.loads(RECORDED.read_text())["response"]["body"]
    )
    assert fetched(v4_langfuse) == ({"0d4ade6f0cde6e97ca4b291d6f2559dd": 1}, [])


def test_a_reply_of_another_shape_is_an_error(v4_langfuse):
    v4_langfuse.fail("GET", "/api/public/v3/scores", 200, body={"data": [7]})
    with pytest.raises(RetryableError, match="not from Langfuse"):
        after_a_start(
            v4_langfuse, lambda _, client: ScoreReader(client.connection).read("ANNOTATION", ["a"], 0)
        )


def test_edits_and_deletions_reach_the_copy(old_or_new):
    server, now = old_or_new, [NOON]
    old = annotate(server, "old", "faithfulness", 1, at=NOON - 9 * DAY)
    recent = annotate(server, "recent", "faithfulness", 1, at=NOON - 60)

    async def work(context, client):
        mirror = LabelMirror(context, client)

        async def copy():
            await mirror.pull()
            return {
                each.trace_id: each.value
                for each in await context.db.read(calibration_queries.of_metric, "faithfulness")
            }

        assert await copy() == {"old": 1, "recent": 1}
        annotate(server, "recent", "faithfulness", 0, at=NOON - 60, id=recent)
        delete_score(server, old)
        assert await copy() == {"old": 1, "recent": 0}
        now[0] += DAY
        assert await copy() == {"recent": 0}

    after_a_start(server, work, lambda: now[0])
