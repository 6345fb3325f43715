import json
import time

import pytest

from evaluator.errors import PermanentError
from tests.support.langfuse.annotations import annotate
from tests.support.service import eventually, langfuse_settings, running
from tests.support.stored_scores import store_scores
from tests.support.traces import rag_trace


@pytest.mark.slow
def test_traces_go_to_the_queue_and_labels_come_back_as_an_estimate(any_langfuse):
    calibration = {"queue": "review", "daily_sample": 12, "poll_seconds": 0.2}
    with running(langfuse=langfuse_settings(any_langfuse), calibration=calibration) as service:
        for _ in range(12):
            any_langfuse.ingest(rag_trace(at=time.time() + 1).body())
        eventually(lambda: len(any_langfuse.annotations.queued()) == 12)
        for number, trace_id in enumerate(any_langfuse.annotations.queued()):
            annotate(any_langfuse, trace_id, "human_faithfulness", number >= 3)
        eventually(lambda: service.get("calibration")["labels"] == 12)
        estimate = service.get("calibration")["estimate"]
    assert (estimate["raw_mean"], estimate["calibrated"]["value"]) == (1, pytest.approx(0.75))
    assert estimate["warnings"] == []


def test_labelling_without_langfuse():
    store_scores({f"t{number}": 1 for number in range(30)}, service="shop")
    with running(calibration={"daily_sample": 0}) as service:

        def post(path, **body):
            return service.http.post(f"/api/v1/{path}", json=body).raise_for_status().json()

        assert "/api/v1/calibration" in service.http.get("/openapi.json").json()["paths"]
        assert service.get("calibration")["estimate"] is None
        assert "Did you mean service?" in service.http.get("/api/v1/calibration?servce=shop").text
        for number in range(10):
            [trace_id] = post("calibration/sample")["trace_ids"]
            post(
                "labels", trace_id=trace_id.upper(), metric="faithfulness", value=number > 0, annotator="ann"
            )
        report = service.get("calibration", service="shop", since="2020-01-01")
        assert report["estimate"]["calibrated"]["value"] == pytest.approx(0.9)
        assert (report["scores"], report["estimate"]["warnings"]) == (30, [])
        assert service.get("calibration", service="other")["unpaired"] == {"outside_filters": 10}

        [label] = service.get("labels", trace_id=trace_id)["labels"]
        assert (label["value"], label["annotator"]) == (1, "ann")
        withdrawn = post("labels", trace_id=trace_id, metric="faithfulness", value=None, annotator="ann")
        assert withdrawn == {"labels": []}


def test_bad_requests_change_nothing():
    store_scores({"t": 1})
    label, text = (
        {"trace_id": "t", "metric": "faithfulness", "value": 1},
        '{"trace_id":"t","metric":"refusal","value":1}',
    )
    with running(auth_token="secret") as service:
        http = service.http
        assert http.post("/api/v1/labels", json=label).status_code == 401
        assert http.get("/api/v1/calibration").status_code == 401
        http.headers["authorization"] = "Bearer secret"
        for kind in ("text/plain", "application/x-www-form-urlencoded", "text/plain; application/json", None):
            for path in ("labels", "calibration/sample"):
                headers = {"content-type": kind} if kind else {}
                assert http.post(f"/api/v1/{path}", content=text, headers=headers).status_code == 415
        for change, status, cause in (
            ({"value": 2}, 400, "value"),
            ({"metric": "faithful"}, 400, "no score is named"),
            ({"trace_id": "\ud800other"}, 404, "No trace"),
            ({"lable": 1}, 400, "lable"),
        ):
            reply = http.post(
                "/api/v1/labels",
                content=json.dumps(label | change),
                headers={"content-type": "application/json"},
            )
            assert (reply.status_code, cause in reply.json()["detail"]) == (status, True)
        for query in ({"version": "none"}, {"threshold": "nan"}, {"since": "soon"}, {"metric": "x"}):
            assert http.get("/api/v1/calibration", params=query).status_code == 400
        assert service.get("labels", trace_id="t") == {"labels": []}


@pytest.mark.parametrize(
    ("calibration", "cause"),
    [({"metrics": ["faithful"]}, "no score is named"), ({"queue": "q"}, "needs Langfuse")],
)
def test_a_setting_that_could_never_work_stops_the_start(calibration, cause):
    with pytest.raises(PermanentError, match=cause), running(calibration=calibration):
        pass
