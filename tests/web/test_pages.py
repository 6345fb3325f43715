import time

import pytest

from evaluator.model import Citation, Claim, Evidence, Span
from evaluator.monitoring.calibration import queries as calibration_queries
from evaluator.monitoring.calibration.label import Label
from evaluator.store import spans, traces
from tests.support.pages import visit
from tests.support.service import eventually, langfuse_settings, running
from tests.support.stored import in_database, pending, scored, skipped
from tests.support.traces import CHUNK, INVENTED, QUESTION, chat_trace, rag_trace

HOUR = 3600


@pytest.fixture
def service():
    with running() as service:
        yield service


def questions(page):
    return [link["text"] for link in page.all("a", "row-link")]


def test_with_no_data_the_pages_say_how_to_begin(service):
    for path in ("/", "/traces"):
        assert f"OTEL_EXPORTER_OTLP_ENDPOINT={service.url} " in visit(service, path).text
    assert "evaluator run" in visit(service, "/runs").text
    assert service.get("overview")["funnel"]["seen"] == 0
    service.send((trace := rag_trace(f"{CHUNK} {INVENTED}")).body())
    service.outcome(trace.id)
    page = visit(service, visit(service, "/").link(QUESTION))
    assert [mark["text"] for mark in page.all("mark", "unsupported")] == [INVENTED]
    assert [mark["text"] for mark in page.all("mark", "passage")] == [CHUNK]
    assert "Hallucination. Claims are not supported" in page.text
    assert [name["text"].split()[0] for name in page.all("div", "span-name")] == [
        "ask",
        "search",
        "llm",
        "Evaluation",
    ]


def test_much_that_is_undecided_is_said_with_the_way_out(service):
    claims = [Claim(text="A.", verdict="uncertain")]

    def fill(tx, diagnosis, count):
        result = {"diagnosis": [diagnosis], "claims": claims}
        return [scored(tx, time.time() - 60, {"hallucination": 0.4}, result=result) for _ in range(count)]

    in_database(fill, "healthy", 6)
    [trace_id] = in_database(fill, "unclear", 1)
    assert "EVALUATOR_JUDGE__KIND=llm" not in visit(service, "/").text
    in_database(fill, "unclear", 3)
    text = visit(service, "/").text
    assert "left 40% of the scored traces unclear" in text and "EVALUATOR_JUDGE__KIND=llm" in text
    assert not visit(service, "/traces").all("p", "row-claim")
    assert "0 of 1 claim supported, 1 uncertain" in visit(service, f"/traces/{trace_id}").text


def test_a_wrong_citation_is_marked(service):
    answer = "It takes 30 days [1]. It is free [2]."
    citations = [
        Citation(label="1", start=17, end=20, sentence="It takes 30 days.", chunks=[0], verdict="right"),
        Citation(label="2", start=33, end=36, sentence="It is <b>free.", chunks=[], verdict="no_such_source"),
    ]
    fields = ({"response": answer, "retrieved_contexts": [CHUNK]}, {"citations": citations})
    trace_id = in_database(scored, time.time(), {"citation_accuracy": 0.5}, "scripted/1", *fields)
    page = visit(service, f"/traces/{trace_id}")
    assert [mark["text"] for mark in page.all("a", "miscited")] == ["[2]"]
    assert "No such source It is <b>free. Cites “2”, but no chunk has that number" in page.text


def test_the_overview_keeps_versions_apart_and_obeys_its_filters(service):
    now = time.time()

    def fill(tx):
        for minute in range(20):
            labelled = {"service": "shop", "result": {"diagnosis": ["hallucination"]}}
            scored(tx, now - 5 * HOUR + minute * 60, {"faithfulness": 0.2}, "old", release="1.0", **labelled)
            trace_id = scored(
                tx, now - HOUR + minute * 60, {"faithfulness": 0.9}, "new", service="shop", release="1.1"
            )
            calibration_queries.save(tx, Label(trace_id=trace_id, metric="faithfulness", value=minute % 2))
        scored(tx, now - 50 * HOUR, {"faithfulness": 0}, "old", service="help")
        for reason in ("not_sampled", "not_sampled", "no_answer"):
            skipped(tx, now - HOUR, reason, service="shop")
        skipped(tx, now - HOUR, "judge_error", "failed", service="help")
        pending(tx, now - HOUR, service="help")

    in_database(fill)
    found = service.get("overview")
    old, new = found["trends"][0]["series"]
    assert (old["level"]["mean"], new["level"]["mean"]) == pytest.approx((0.2, 0.9))
    assert new["level"]["low"] < 0.9 < new["level"]["high"] and new["level"]["count"] == 20
    assert (old["estimate"], new["estimate"]["calibrated"]["value"]) == (None, pytest.approx(0.5))
    assert found["funnel"] == {
        "seen": 45,
        "sampled": 43,
        "scored": 40,
        "skipped": 1,
        "failed": 1,
        "pending": 1,
    }
    assert [(item["label"], item["share"]) for item in found["diagnoses"]] == [("hallucination", 0.5)]
    assert [release["name"] for release in found["releases"]] == ["1.1"]

    page = visit(service, "/")
    assert page.all("p", "figure")[0]["text"].split()[0] == "0.90" and len(page.all("g", "series")) == 2
    for words in ("changed its version", "Earlier version 0.20", "Calibrated 0.50", "How to fix no_answer."):
        assert words in page.text
    assert len(questions(visit(service, page.link("Hallucination")))) == 20
    assert len(questions(visit(service, page.link("not_sampled")))) == 2
    steps = page.all("a", "step")
    assert sum(len(questions(visit(service, page.resolved(step["href"])))) for step in steps) == 40
    assert "2 versions" in visit(service, "/traces").text

    page = visit(service, "/", service="help", range="7d", release="", since="")
    assert page.all("p", "figure")[0]["text"].split()[0] == "0.00" and "no_answer" not in page.text
    assert len(questions(visit(service, page.link("Traces")))) == 3
    assert "No trace matches" in visit(service, "/", environment="none").text


def test_the_list_is_worst_first_searchable_and_paged(service):
    def fill(tx):
        scored(
            tx,
            time.time(),
            {"refusal": 1},
            "scripted/1",
            {"user_input": "Question on zebras"},
            {"diagnosis": ["needless_refusal"]},
        )
        return [
            scored(tx, time.time() - n, {"faithfulness": n / 60}, sample={"user_input": f"Question {n}"})
            for n in range(60)
        ]

    ids = in_database(fill)
    first = visit(service, "/traces")
    assert questions(first) + questions(visit(service, first.link("Next page"))) == [
        *(f"Question {n}" for n in range(60)),
        "Question on zebras",
    ]
    assert questions(visit(service, "/traces", below=0.03)) == ["Question 0", "Question 1"]
    assert questions(visit(service, "/traces", q="zebra")) == ["Question on zebras"]
    assert "1.00 Question on zebras" in visit(service, "/traces", diagnosis="needless_refusal").text
    assert "No trace matches" in visit(service, "/traces", q="giraffe").text
    assert visit(service, "/traces", q=f" {ids[7].upper()} ").all("h1")[0]["text"] == "Question 7"

    wanted = {"metric": "faithfulness", "order": "worst", "q": "question", "limit": 40}
    start = service.get("traces", **wanted)
    rest = service.get("traces", **wanted, cursor=start["next_cursor"])
    assert [trace["id"] for trace in start["items"] + rest["items"]] == ids and rest["next_cursor"] is None


def test_traces_without_scores_say_why(service):
    plain = chat_trace()
    service.send(plain.body())
    service.outcome(plain.id)
    page = visit(service, f"/traces/{plain.id}")
    assert "Skipped" in page.text and "mapping.contexts" in page.text and not page.all("form")
    failed, waiting = in_database(
        lambda tx: (skipped(tx, 5, "judge_error", "failed"), pending(tx, 1.8e10, "a/b c?"))
    )
    assert "How to fix judge_error." in visit(service, f"/traces/{failed}").text
    page = visit(service, visit(service, "/traces", state="pending", range="all").link(waiting))
    assert "Not scored yet" in page.text and page.link("Overview") == f"{service.url}/?range=all"
    assert "Seen" in visit(service, "/", range="all").text


def test_claims_that_overlap_repeat_or_have_no_place_are_all_shown(service):
    answer = "🙂 It is free and fast. Yes. Yes."
    claims = [
        Claim(text="It is free.", start=2, end=22, verdict="supported"),
        Claim(
            text="It is fast.",
            start=2,
            end=22,
            verdict="contradicted",
            evidence=Evidence(chunk=0, text="很慢", start=2, end=4),
        ),
        Claim(text="Yes.", verdict="supported", evidence=Evidence(chunk=7, text="gone", start=0, end=4)),
        Claim(text="Yes.", start=90, end=94, verdict="unsupported"),
        Claim(text="A reworded claim.", verdict="unsupported"),
    ]
    sample = {"response": answer, "retrieved_contexts": ["配送很慢。"]}
    marked = in_database(scored, 5, {"faithfulness": 0.4}, "llm", sample, {"claims": claims})
    page = visit(service, f"/traces/{marked}")
    assert [(mark["class"], mark["text"]) for mark in page.all("mark")] == [
        ("contradicted", "It is free and fast."),
        ("supported", "Yes."),
        ("unsupported", "Yes."),
        ("passage contradicted", "很慢"),
    ]
    assert "A reworded claim." in page.text and "2 of 5 claims supported" in page.text
    targets = {f"#{element.get('id')}" for element in page.elements}
    assert {link["href"] for link in page.all("a") if link["href"].startswith("#")} <= targets
    long = {"response": f"{CHUNK * 50} {INVENTED}"}, {"claims": [Claim(text=INVENTED, verdict="unsupported")]}
    text = visit(service, f"/traces/{in_database(scored, 5, {'faithfulness': 0}, 'llm', *long)}").text
    assert text.index(INVENTED) < text.index(CHUNK) < text.rindex(INVENTED)
    bare = in_database(scored, 5, {"faithfulness": 0.4}, "ragas", sample)
    assert "without naming single claims" in visit(service, f"/traces/{bare}").text


def test_a_timeline_survives_rings_open_spans_and_half_an_emoji(service):
    trace_id = in_database(skipped, 5)
    ring = [
        Span(trace_id, "a", "b", "first \ud83d", 10**9, 0),
        Span(trace_id, "b", "a", "second", 0, 5, error="It broke."),
        *(Span(trace_id, str(n), "a", "step", 10**9 + n, 2 * 10**9) for n in range(200)),
    ]
    in_database(spans.add, ring, "otlp")
    page = visit(service, f"/traces/{trace_id}")
    assert "It broke." in page.text and "And 52 more spans" in page.text


def test_a_trace_links_to_langfuse(v4_langfuse):
    with running(langfuse=langfuse_settings(v4_langfuse)) as service:
        trace_id = in_database(scored, 5, {"faithfulness": 1})
        assert "Langfuse" not in visit(service, f"/traces/{trace_id}").text
        in_database(traces.mark_in_langfuse, [trace_id])
        url = eventually(lambda: service.get(f"traces/{trace_id}")["langfuse_url"])
        assert visit(service, f"/traces/{trace_id}").link("Langfuse") == url and url.startswith(
            v4_langfuse.url
        )


def test_bad_addresses_name_their_fault(service):
    in_database(scored, time.time(), {"faithfulness": 1})
    for query, cause in (
        ("range=week", "range"),
        ("since=yesterday", "since"),
        ("since=0001-01-01T00:00:00%2B10:00", "since"),
        ("below=nan", "below"),
        ("cursor=%C3%A9", "cursor"),
        ("cursor=W10", "cursor"),
        ("q=" + "x" * 501, "q"),
    ):
        assert f"{cause}:" in visit(service, f"/traces?{query}", 400).text
        assert service.http.get(f"/api/v1/traces?{query}").json()["detail"].startswith(cause)
    for query in (
        "since=1970-01-01&until=2999-01-01",
        "since=2999-01-01",
        "until=1970-01-01",
        "service=%00%ff",
    ):
        for path in ("/", "/traces", "/api/v1/overview"):
            visit(service, f"{path}?{query}")
    assert "No trace matches" in visit(service, "/traces?metric=refusal&version=1&q=%22").text
    assert "No trace with this id" in visit(service, "/traces/none", 404).text
    assert "no such page" in visit(service, "/no/where", 404).text


def test_the_api_describes_itself(service):
    described = service.http.get("/openapi.json").json()
    assert all(path.startswith(("/api/", "/healthz", "/readyz", "/metrics")) for path in described["paths"])
    listing = described["paths"]["/api/v1/traces"]["get"]
    assert {"q", "cursor", "diagnosis", "limit"} <= {parameter["name"] for parameter in listing["parameters"]}
    assert listing["security"] and set(listing["responses"]) == {"200", "4XX"}
    assert set(described["components"]["schemas"]["Status"]["properties"]) == set(service.status())
