"""How long each kind of data is kept."""

from pydantic import PositiveFloat

from evaluator.settings.fields import Section


class RetentionSettings(Section):
    every_seconds: PositiveFloat = 60
