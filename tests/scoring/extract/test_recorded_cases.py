import random

import pytest

from evaluator.connectors.trace_files import read_traces
from evaluator.scoring.extract import extract
from tests.support import cases


def report(case, form):
    [spans] = read_traces(cases.files(case, form)).values()
    return extract(spans).report()


@pytest.mark.parametrize(("case", "form"), cases.RECORDINGS)
def test_extracts_as_recorded(case, form):
    expected = cases.expected(case)
    if case == "openllmetry-chroma-japanese" and form != "otlp":
        expected["context_ids"] = None  # Langfuse drops span events.
    reports = [extract(spans).report() for spans in read_traces(cases.files(case, form)).values()]
    # Some products split a request over several traces, of which only one may be judged.
    [found] = reports if len(reports) == 1 else [each for each in reports if each["scorable"]]
    chunks, background = found["contexts"] or [], "\n".join(found["background"])
    said = [message["content"] for message in found["history"] if message["role"] == "user"]
    assert all(each["question"] in found["warnings"][0] for each in expected.pop("earlier_exchanges", []))
    assert len(chunks) == expected.pop("contexts_count", len(chunks))
    assert [
        text for text in expected.pop("contexts_contain", []) if not any(text in each for each in chunks)
    ] == []
    assert [
        text for text in expected.pop("background_contains", []) if text not in f"{background}{said}"
    ] == []
    assert [
        text for text in expected.pop("never_evidence", []) if text in "\n".join([*chunks, background])
    ] == []
    assert {key: found[key] for key in expected} == expected
    assert [chunk for chunk in chunks if chunk[-40:] in background] == []


@pytest.mark.parametrize("case", [case for case, form in cases.RECORDINGS if form == "otlp"])
def test_order_and_repeats_of_spans_do_not_matter(case):
    [spans] = read_traces(cases.files(case)).values()
    shuffled = spans * 2
    random.Random(1).shuffle(shuffled)
    assert extract(shuffled).report() == extract(spans).report()


@pytest.mark.parametrize("form", cases.ALL_FORMS)
@pytest.mark.parametrize(
    ("case", "first"),
    [
        ("langfuse-observe-stream-missing-root", "Can I return a jacket?"),
        ("openinference-langchain-history", "How big is the battery on the Corvo C2?"),
        ("openllmetry-langchain-history", "How often do I feed my sourdough starter?"),
        ("vercel-ai-stream-json", "My train to Lyon is running late."),
    ],
)
def test_history(case, first, form):
    history = report(case, form)["history"]
    assert [message["role"] for message in history] == ["user", "assistant"]
    assert history[0]["content"] == first


@pytest.mark.parametrize("form", cases.ALL_FORMS)
@pytest.mark.parametrize("case", ["pydanticai-agent-two-searches", "openinference-langgraph-agent-truncated"])
def test_tool_calls_are_not_history(case, form):
    assert report(case, form)["history"] == []


@pytest.mark.parametrize(
    ("case", "how"),
    [
        ("openlit-chroma-rephrase", "prompt"),
        ("otelgenai-openai-retrieval-span", "prompt"),
        ("vercel-ai-stream-json", "prompt"),
        ("mlflow-openai-rerank", "span"),
        ("openinference-langchain-attribute-limit", "span"),
    ],
)
def test_chunks_from_the_prompt_are_marked(case, how):
    assert report(case, "otlp")["origins"]["contexts"]["how"] == how


@pytest.mark.parametrize("case", ["otelgenai-langchain-content-off", "otelgenai-openaiv2-log-events"])
def test_missing_content_names_the_setting(case):
    assert (
        "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY" in report(case, "otlp")["skip_detail"]
    )
