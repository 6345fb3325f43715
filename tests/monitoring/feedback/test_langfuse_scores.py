import asyncio
import time

import httpx
import pytest
import sqlalchemy as sa

from evaluator.monitoring.feedback.mirror import FeedbackMirror
from evaluator.service.runtime import open_runtime
from evaluator.settings import load_settings
from evaluator.store.schema import feedback
from tests.support.langfuse.annotations import annotate, delete_score
from tests.support.pages import visit
from tests.support.service import ONE_GENERATION_QUICKLY, Clock, eventually, langfuse_settings, running
from tests.support.traces import rag_trace


@pytest.fixture(params=["v3 scores", "before 3.180"])
def server(request, v4_langfuse):
    if request.param == "before 3.180":
        v4_langfuse.generation = "legacy"
        v4_langfuse.fail("GET", "/api/public/v3/scores", 404, times=1000)
    return v4_langfuse


def score(server, trace_id, name, value, **fields):
    return annotate(server, trace_id, name, value, **{"source": "API", "author": None} | fields)


def post(server, path, **body):
    keys = (server.public_key, server.secret_key)
    return httpx.post(f"{server.url}/api/public/{path}", json=body, auth=keys).raise_for_status().json()["id"]


def mirrored(server, *changes, **settings):
    """The values by trace after each change. A change may return the seconds that pass after it."""
    clock = Clock()

    def values(tx):
        return dict(tx.execute(sa.select(feedback.c.trace_id, feedback.c.value)).all())

    async def run():
        found = []
        async with open_runtime(
            load_settings(langfuse=langfuse_settings(server), feedback=settings), clock
        ) as runtime:
            mirror = FeedbackMirror(runtime.context, runtime.langfuse)
            for change in (None, *changes):
                if change:
                    change(clock)
                await mirror.pull()
                found.append(await runtime.context.db.read(values))
        return found

    return asyncio.run(run())


def test_only_end_users_scores_are_read_each_on_its_scale(server):
    config = post(server, "score-configs", name="csat", dataType="NUMERIC", minValue=0, maxValue=10)
    score(server, "boolean", "user_feedback", False, observationId="root")
    score(server, "number", "user-feedback", 1)
    score(server, "minus", "thumbs", -1)
    score(server, "neutral", "thumbs", 0)
    score(server, "word", "feedback", "thumbs_up")
    score(server, "riddle", "feedback", "other")
    score(server, "one star", "rating", 1)
    score(server, "four stars", "rating", 4)
    score(server, "config", "csat", 3, configId=config)
    score(server, "ours", "stars", 1, metadata={"judge": "local/1", "metric_version": "1"})
    score(server, "reviewer", "user_feedback", 1, source="ANNOTATION", author="ann")
    score(server, "their judge", "user_feedback", 1, source="EVAL")
    score(server, None, "user_feedback", 1, sessionId="s")
    score(server, "other name", "toxicity", 1)
    server.page_cap = 2
    assert mirrored(server) == [
        {"boolean": 0, "number": 1, "minus": 0, "neutral": 0.5, "word": 1, "riddle": None}
        | {"one star": 0, "four stars": 0.75, "config": 0.3}
    ]


def test_a_scale_is_never_guessed_against_the_evidence(v4_langfuse, any_database, caplog):
    score(v4_langfuse, "a", "rating", 1)
    later = (
        lambda _, given=given: score(v4_langfuse, given[0], "rating", given[1])
        for given in (("b", 5), ("c", 10))
    )
    assert mirrored(v4_langfuse, *later) == [{"a": None}, {"a": 0, "b": 1}, dict.fromkeys("abc")]
    assert "EVALUATOR_FEEDBACK__SCALES" in caplog.text
    assert mirrored(v4_langfuse, scales={"rating": [0, 10]}) == [{"a": 0.1, "b": 0.5, "c": 1}]


def test_second_thoughts_edits_and_deletions_are_followed(server):
    now = time.time()
    score(server, "twice", "thumbs", True, at=now - 30)
    edited = score(server, "edited", "thumbs", True, at=now - 1800)
    assert mirrored(
        server,
        lambda _: score(server, "twice", "thumbs", False, id="second"),
        lambda clock: (
            score(server, "edited", "thumbs", False, at=now - 1800, id=edited),
            clock.advance(300),
        ),
        lambda clock: (delete_score(server, "second"), delete_score(server, edited), clock.advance(300)),
    ) == [{"twice": 1, "edited": 1}, {"twice": 0, "edited": 1}, {"twice": 0, "edited": 0}, {"twice": 1}]


def test_an_old_server_is_polled_only_for_the_names_in_use(v4_langfuse):
    v4_langfuse.generation = "legacy"
    v4_langfuse.fail("GET", "/api/public/v3/scores", 404, times=10)
    score(v4_langfuse, "a", "thumbs", True)
    mirrored(v4_langfuse, lambda _: v4_langfuse.requests.clear())
    assert [request.path for request in v4_langfuse.requests].count("/api/public/v2/scores") == 1


@ONE_GENERATION_QUICKLY
def test_a_thumb_in_langfuse_reaches_the_dashboard(any_langfuse):
    with running(langfuse=langfuse_settings(any_langfuse)) as service:
        any_langfuse.ingest((trace := rag_trace(at=time.time() + 1)).body())
        post(any_langfuse, "scores", traceId=trace.id, name="user-feedback", value=0, comment="Too short")
        post(any_langfuse, "scores", traceId=trace.id, name="rating", value=80)
        eventually(lambda: service.get("feedback", kind="disagreement")["items"])
        eventually(lambda: service.get("feedback/trend")["unreadable"])
        text = visit(service, "/feedback").text
    assert "Too short" in text and "'rating' has values that fit no known scale" in text
