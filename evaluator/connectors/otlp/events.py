"""`gen_ai.evaluation.result` events, as OTLP log records tied to the judged span."""

from typing import Any

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord, SeverityNumber

from evaluator.connectors import report
from evaluator.connectors.otlp.exporter import Exporter, id_bytes
from evaluator.model import Evaluation, Write
from evaluator.model.span import OWN_SCOPE
from evaluator.scoring.metrics import explain
from evaluator.store.traces import Trace
from evaluator.text import one_line

_VALUE, _LABEL = "gen_ai.evaluation.score.value", "gen_ai.evaluation.score.label"
_EXPLANATION = "gen_ai.evaluation.explanation"


class OtlpEvents:
    destination = "otlp_event"
    batch_size = 200
    gather_seconds = 0.0

    def __init__(self, exporter: Exporter) -> None:
        self._exporter = exporter

    def evaluation_writes(self, evaluation: Evaluation) -> list[Write]:
        result = evaluation.result
        outcomes: dict[str, dict[str, Any]] = {
            name: {_VALUE: float(value), _EXPLANATION: explain(name, evaluation)}
            for name, value in result.scores.items()
        }
        outcomes |= {
            name: {"error.type": result.unscored[name], _EXPLANATION: error}
            for name, error in result.errors.items()
        }
        if result.diagnosis:
            outcomes["diagnosis"] = {
                _LABEL: result.diagnosis[0],
                _EXPLANATION: report.diagnosis_comment(result),
            }
        return [self._write(evaluation, name, outcome) for name, outcome in outcomes.items()]

    def hold_seconds(self, trace: Trace) -> None:
        return None

    def _write(self, evaluation: Evaluation, name: str, outcome: dict[str, Any]) -> Write:
        result, anchor = evaluation.result, evaluation.anchor
        version = result.versions.metrics.get(name, result.versions.diagnosis)
        # A failure has its own id, so that a backend does not drop the retry's score as a duplicate.
        kind = "failure" if name in result.errors else "event"
        write_id = evaluation.write_id(kind, name, version, result.versions.judge)
        attributes = {
            "gen_ai.evaluation.name": name,
            **outcome,
            "gen_ai.response.id": anchor.response_id,
            # The same on a repeated delivery, so that a backend can drop the copy.
            "log.record.uid": write_id,
            "evaluator.replaces": result.replaces or None,
            "evaluator.trace_id": result.id,
            "evaluator.judge.version": result.versions.judge,
            "evaluator.metric.version": version,
            "evaluator.subject.service": evaluation.labels.service,
            "deployment.environment.name": evaluation.labels.environment,
        }
        event = {
            "time_ns": int(evaluation.finished_at * 1e9),
            "trace_id": result.id,
            "span_id": anchor.judged_span_id,
            "attributes": {key: value for key, value in attributes.items() if value not in (None, "")},
        }
        return Write(write_id, self.destination, event, result.id)

    async def send(self, writes: list[Write]) -> dict[str, str]:
        request = ExportLogsServiceRequest()
        resource_logs = request.resource_logs.add()
        resource_logs.resource.attributes.append(_attribute("service.name", OWN_SCOPE))
        scope_logs = resource_logs.scope_logs.add()
        scope_logs.scope.name = OWN_SCOPE
        scope_logs.log_records.extend(_record(write.payload) for write in writes)
        return await self._exporter.export("logs", request.SerializeToString(), writes)


def _body(attributes: dict[str, Any]) -> str:
    """One line, since log viewers show the body and hide the attributes."""
    if "error.type" in attributes:
        outcome = f"was not scored ({attributes['error.type']})"
    else:
        outcome = f"is {attributes[_LABEL]}" if _LABEL in attributes else f"is {attributes[_VALUE]:.2f}"
    explanation = attributes.get(_EXPLANATION, "").removeprefix(f"{attributes.get(_LABEL)}: ")
    return one_line(f"{attributes['gen_ai.evaluation.name']} {outcome}. {explanation}")


def _record(event: dict[str, Any]) -> LogRecord:
    trace_id = id_bytes(event["trace_id"], 16)
    return LogRecord(
        event_name="gen_ai.evaluation.result",
        time_unix_nano=event["time_ns"],
        observed_time_unix_nano=event["time_ns"],
        severity_number=SeverityNumber.SEVERITY_NUMBER_INFO,
        body=AnyValue(string_value=_body(event["attributes"])),
        trace_id=trace_id,
        span_id=id_bytes(event["span_id"], 8) if trace_id else b"",
        attributes=[_attribute(key, value) for key, value in event["attributes"].items()],
    )


def _attribute(key: str, value: str | float) -> KeyValue:
    return KeyValue(
        key=key,
        value=AnyValue(string_value=value) if isinstance(value, str) else AnyValue(double_value=value),
    )
