"""Traffic after which every metric has a value."""

from prometheus_client.parser import text_string_to_metric_families

from tests.support.service import eventually
from tests.support.traces import CHUNK, INVENTED, Trace, export_body, rag_trace

GOOD, BAD = 50, 30


def samples(service):
    families = text_string_to_metric_families(service.http.get("/metrics").raise_for_status().text)
    return [sample for family in families for sample in family.samples]


def value(service, name, **labels):
    found = (each for each in samples(service) if (each.name, each.labels) == (name, labels))
    return next((each.value for each in found), None)


def degrade(service):
    """Sends a trace that is not RAG, then good answers, then enough bad ones to fire the drop and floor rules."""
    (plain := Trace()).add("chat", "generation", "Hello", "Hello")
    service.send(plain.body())
    for answer, numbers in ((CHUNK, range(GOOD)), (INVENTED, range(GOOD, GOOD + BAD))):
        traces = [rag_trace(answer, question=f"Can I return order {number}?") for number in numbers]
        service.send(export_body([span for trace in traces for span in trace.spans]))
        service.scored(numbers.stop)
    eventually(lambda: value(service, "evaluator_score_mean", metric="faithfulness") == 0)
    eventually(lambda: value(service, "evaluator_alert_firing", rule="drop", metric="faithfulness"))
