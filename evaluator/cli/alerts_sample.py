"""Sends a sample alert straight to each channel, so that a failure shows at once."""

import secrets
from datetime import UTC, datetime, timedelta

from evaluator import outbound
from evaluator.cli.console import out
from evaluator.errors import EvaluatorError, PermanentError, RetryableError
from evaluator.metrics.diagnosis import ADVICE
from evaluator.model import Alert, Example
from evaluator.model.alert import GrownDiagnosis, Level
from evaluator.model.text import one_line
from evaluator.settings import AlertSettings
from evaluator.sinks.channels import channels


async def send_sample(settings: AlertSettings) -> None:
    async with outbound.new_client() as http:
        if not (sinks := channels(settings, http)):
            raise PermanentError(
                "No channel is set. Set EVALUATOR_ALERTS__WEBHOOK_URL, EVALUATOR_ALERTS__SLACK_URL or "
                "EVALUATOR_ALERTS__ALERTMANAGER_URL."
            )
        failed = []
        for sink in sinks:
            try:
                for alert in _sample(ends_by_itself=sink.forgets):
                    await sink.send(sink.alert_writes(alert))
            except EvaluatorError as error:
                failed.append(sink.destination)
                out.print(f"{sink.destination}: {one_line(str(error))}", soft_wrap=True)
            else:
                out.print(f"{sink.destination}: sent")
    if failed:
        raise RetryableError(f"The sample did not reach {', '.join(failed)}.")


def _sample(*, ends_by_itself: bool) -> list[Alert]:
    now = datetime.now(UTC)
    firing = Alert(
        id=secrets.token_hex(16),
        rule="test",
        name="test",
        metric="faithfulness",
        severity="info",
        state="firing",
        summary="This is a test. A real alert gives the old and the new level, and the likely cause.",
        value=0.62,
        threshold=0.88,
        count=20,
        baseline=Level(mean=0.9, count=500),
        began_at=now - timedelta(minutes=5),
        diagnosis=GrownDiagnosis(
            label="hallucination", advice=ADVICE["hallucination"], share=0.7, share_before=0.2
        ),
        worst_traces=[Example(trace_id="0" * 32, value=0)],
        fired_at=now,
        notifications=1,
        notified_at=now,
    )
    if ends_by_itself:
        # Alertmanager waits before it notifies, and would drop an alert that resolves at once.
        return [firing.model_copy(update={"resolved_at": now + timedelta(minutes=2)})]
    return [
        firing,
        firing.model_copy(update={"state": "resolved", "resolved_at": now, "summary": "The test is over."}),
    ]
