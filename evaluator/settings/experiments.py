"""Ground truth, the system under test, and probes."""

from evaluator.settings.fields import Section


class GroundTruthSettings(Section):
    pass


class TargetSettings(Section):
    pass


class ProbeSettings(Section):
    pass
