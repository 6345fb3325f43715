import pytest

from evaluator.scoring.extract import extract
from evaluator.settings import MappingSettings
from tests.support.traces import CHUNK, Trace, rag_trace


def unusual_app(rows=({"k": 7, "v": "Open at nine."},)):
    trace = Trace()
    root = trace.add("job", None, attributes={"app.ticket": '{"betreff": "Hours?"}', "app.gold": "Nine."})
    trace.add("stage", returned={"rows": list(rows)}, parent=root, attributes={"app.stage": "db"})
    trace.add("stage", returned={"mail": {"draft": "Draft."}}, parent=root)
    trace.add("stage", returned={"mail": {"draft": "At nine."}}, parent=root)
    return trace


RULES = {
    "question": {"kind": "root", "source": "app.ticket", "path": "$.betreff"},
    "contexts": {"attributes": {"app.stage": "db"}, "path": "$.rows[*].v"},
    "context_ids": {"span": "sta*", "path": "$.rows[*].k"},
    "response": {"span": "stage", "path": "$.mail.draft"},
    "reference": {"source": "app.gold"},
}


def picked(trace, **changes):
    return extract(trace.spans, MappingSettings.model_validate(RULES | changes)).report()


def test_every_field_can_be_mapped():
    found = picked(unusual_app())
    assert [
        found[key] for key in ("scorable", "question", "contexts", "context_ids", "response", "reference")
    ] == [*(True, "Hours?", ["Open at nine."], ["7"], "At nine.", "Nine.")]
    assert {origin["how"] for origin in found["origins"].values()} == {"mapping"}
    assert picked(unusual_app(), response=RULES["response"] | {"pick": "first"})["response"] == "Draft."


def test_no_hits_are_an_empty_retrieval():
    found = picked(unusual_app(rows=[]))
    assert (found["scorable"], found["contexts"]) == (True, [])


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"response": {"span": "mailer"}}, "no span matches span='mailer'"),
        ({"contexts": {"path": "$.rows[*].text"}}, "$.rows[*].text"),
        ({"context_ids": {"path": "$.rows[0].*"}}, "2 ids for 1 chunks"),
    ],
)
def test_a_rule_that_does_not_fit_names_itself(changes, named):
    found = picked(unusual_app(), **changes)
    assert found["skip_reason"] == "mapping_failed"
    assert named in found["skip_detail"]


def test_an_optional_rule_may_find_nothing():
    assert picked(unusual_app(), reference={"source": "absent", "optional": True})["scorable"]


def test_a_failed_rule_shows_what_was_there_without_its_text():
    assert (
        "The spans are 'job' (root), 'stage' (other)."
        in picked(unusual_app(), response={"span": "x"})["skip_detail"]
    )
    detail = picked(unusual_app(), contexts={"attributes": {"app.stage": "db"}, "path": "$.hits"})[
        "skip_detail"
    ]
    assert "It has the paths $.rows[*].k, $.rows[*].v." in detail and "nine" not in detail
    detail = picked(unusual_app(), question={"kind": "root"})["skip_detail"]
    assert "It has no input. It has app.ticket, app.gold." in detail


@pytest.mark.parametrize(
    ("limit", "response"),
    [
        ({"service": "mailer"}, "Draft."),
        ({"service": "mail*", "trace_name": "job"}, "Draft."),
        ({"service": "search"}, "At nine."),
        ({"service": "mailer", "trace_name": "chat"}, "At nine."),
    ],
)
def test_the_first_rule_for_this_service_and_trace_name_applies(limit, response):
    trace = unusual_app()
    trace.spans[0].resource = {"service.name": "mailer"}
    rules = [RULES["response"] | {"pick": "first"} | limit, RULES["response"]]
    assert picked(trace, response=rules)["response"] == response


def test_a_rule_for_another_service_leaves_a_trace_alone():
    rules = MappingSettings.model_validate({"contexts": {"service": "mailer", "span": "absent"}})
    assert extract(rag_trace().spans, rules).report()["contexts"] == [CHUNK]


def test_background_can_be_mapped():
    assert picked(unusual_app(), background={"source": "app.ticket"})["background"] == [
        '{"betreff": "Hours?"}'
    ]
