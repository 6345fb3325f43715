import pytest

from evaluator.scoring.extract import extract
from evaluator.settings import MappingSettings
from tests.support.traces import Trace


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
