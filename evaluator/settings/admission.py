"""What is taken in: how much, and with which text hidden."""

from pydantic import PositiveInt

from evaluator.settings.fields import Section


class LimitSettings(Section):
    spans_per_trace: PositiveInt = 10_000
    trace_bytes: PositiveInt = 64 * 2**20


class RedactionSettings(Section):
    pass
