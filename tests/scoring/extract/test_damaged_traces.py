import copy
import json
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from evaluator.connectors.trace_files import read_traces
from evaluator.scoring.extract import extract
from tests.support import cases

KEYS = [
    "role",
    "content",
    "type",
    "parts",
    "text",
    "id",
    "documents",
    "ids",
    "messages",
    "kwargs",
    "lc",
    "data",
]
WORDS = st.sampled_from(
    ["user", "assistant", "tool", "text", "constructor", "\ud83d", "\0", "page_content='"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=20) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
    max_leaves=12,
)


@cache
def recorded(case, form):
    *_, spans = read_traces(cases.files(case, form)).values()
    return spans


@pytest.mark.slow
@settings(
    max_examples=500, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
@given(st.sampled_from(cases.RECORDINGS), st.data())
def test_a_damaged_trace_is_scorable_or_has_a_reason(recording, data):
    case, form = recording
    spans = copy.deepcopy(recorded(case, form))
    for _ in range(data.draw(st.integers(1, 12))):
        span = data.draw(st.sampled_from(spans))
        key = data.draw(st.sampled_from(sorted(span.attributes) or ["input.value"]))
        match data.draw(st.integers(0, 4)):
            case 0:
                span.attributes[key] = data.draw(VALUES)
            case 1:
                span.attributes[key] = json.dumps(data.draw(VALUES))
            case 2:
                span.attributes[key] = str(span.attributes.get(key))[: data.draw(st.integers(0, 400))]
            case 3:
                span.parent_id = data.draw(st.sampled_from(spans)).span_id
            case 4 if len(spans) > 1:
                spans.remove(span)
    found = extract(spans).report()
    assert json.dumps(found, ensure_ascii=False).encode()
    if found["scorable"]:
        assert found["question"] and found["response"] and found["contexts"] is not None
    else:
        assert found["skip_reason"] and found["skip_detail"]
