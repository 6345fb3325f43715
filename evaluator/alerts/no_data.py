"""The no-data rule: traces keep ending without a score, so the other rules see nothing."""

from collections.abc import Mapping

from evaluator.alerts.reading import Reading

# A few odd requests in a quiet hour are no reason to wake anyone.
_FEWEST_TRACES = 10


def read_no_data(
    reasons: Mapping[str, int], fixes: Mapping[str, str], lasted: float, limit: float
) -> Reading:
    """`reasons` counts the traces that ended since the last score, the first of them `lasted` seconds ago."""
    count = sum(reasons.values())
    if count < _FEWEST_TRACES or lasted < limit:
        return Reading(False, "Traces are being scored again.", count)
    main = max(reasons, key=lambda reason: reasons[reason])
    summary = (
        f"Nothing has been scored for {lasted / 60:.0f} minutes, although {count} traces arrived. "
        f"{reasons[main]} of them ended as {main}: {fixes[main]}"
    )
    return Reading(True, summary, count)
