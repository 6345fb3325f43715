"""Where people's labels come from, and the daily sample that asks for them."""

from evaluator.settings.fields import Section


class CalibrationSettings(Section):
    pass
