import json

import pytest

from evaluator.connectors.langfuse.observations import observation_span
from evaluator.pipeline.redaction import redact_spans
from evaluator.scoring.extract import extract
from evaluator.settings import MappingSettings
from evaluator.settings.service import RedactionSettings
from tests.support.traces import Trace, rag_trace

A, B = "The library opens at nine on every weekday.", "A lost card is replaced at the front desk."


def with_attributes(attributes):
    spans = rag_trace().spans
    spans[0].attributes |= attributes
    return spans


@pytest.mark.parametrize(
    "attributes",
    [
        {"tenant": "acme"},
        {"tenant.id": "acme"},
        {"langfuse.trace.metadata.tenant_id": '"acme"'},
        {"langfuse.observation.metadata.tenantId": "acme"},
        {"metadata": '{"tenant": {"id": "acme"}}'},
        {"traceloop.association.properties.org_id": "acme"},
    ],
)
def test_common_tenant_keys_need_no_setting(attributes):
    assert extract(with_attributes(attributes)).labels.tenant == "acme"


def test_only_chosen_metadata_is_kept_and_it_is_redacted():
    given = {"plan": "gold", "beta": True, "owner": "ann@example.com", "note": "x", "shop": 7}
    spans = redact_spans(
        with_attributes({"metadata": json.dumps(given)}), RedactionSettings(presets=["email"])
    )
    labels = extract(
        spans, MappingSettings(metadata_keys="plan,beta,owner,absent", tenant_keys="shop")
    ).labels
    assert labels.metadata.pop("owner").startswith("EMAIL_")
    assert (labels.tenant, labels.metadata) == ("7", {"plan": "gold", "beta": "true"})


def test_a_langfuse_observation_gives_its_tenant_and_prompt():
    row = {"traceId": "t", "id": "o", "startTime": "2026-01-01T00:00:00Z", "metadata": {"tenant": "acme"}}
    labels = extract([observation_span(row | {"promptName": "answer", "promptVersion": 3})]).labels
    assert (labels.tenant, labels.prompt_version) == ("acme", "answer:3")


def documents_of(hits, attributes=None, **mapping):
    trace = Trace()
    root = trace.add("ask", given="When do you open?", returned=A)
    search = {"openinference.span.kind": "RETRIEVER", **(attributes or {})}
    trace.add("search", given="When do you open?", returned=hits, parent=root, attributes=search)
    told = {"llm.input_messages.0.message.content": f"Context:\n{B}\n\n{A}\n\nQuestion: When do you open?"}
    trace.add("llm", returned=A, parent=root, attributes={"openinference.span.kind": "LLM", **told})
    sample = extract(trace.spans, MappingSettings(**mapping)).sample()
    return dict(zip(sample.retrieved_contexts, sample.documents(), strict=True))


@pytest.mark.parametrize(
    "hit",
    [
        lambda text, name: {"page_content": text, "metadata": {"source": name, "page": 3}},
        lambda text, name: {"node": {"id_": text[:3], "text": text, "metadata": {"file_name": name}}},
        lambda text, name: {"id": 1, "content": text, "meta": {"file_path": name}},
        lambda text, name: {"id": text[:3], "payload": {"text": text, "url": name}},
        lambda text, name: {"chunk_id": text[:3], "doc_id": name, "text": text},
        lambda text, name: {"inhalt": text, "source": name},
        lambda text, name: {"id": name, "text": text},
        lambda text, name: f"Document(metadata={{'source': {name!r}}}, page_content={text!r})",
        lambda text, name: f"page_content={text!r} metadata={{'source': {name!r}}}",
    ],
)
def test_each_chunk_names_its_document(hit):
    assert documents_of([hit(A, "hours.pdf"), hit(B, "cards.pdf")]) == {A: "hours.pdf", B: "cards.pdf"}


def test_a_source_is_read_from_flattened_attributes_or_by_a_mapping():
    flat = {
        "retrieval.documents.0.document.content": A,
        "retrieval.documents.0.document.metadata": '{"source": "hours.pdf"}',
        "retrieval.documents.1.document.content": B,
    }
    assert documents_of(None, flat) == {A: "hours.pdf", B: None}
    mapped = documents_of(
        [{"text": A, "akte": "7"}, {"text": B, "akte": "8"}],
        contexts={"span": "search"},
        context_sources={"span": "search", "path": "$[*].akte"},
    )
    assert mapped == {A: "7", B: "8"}
