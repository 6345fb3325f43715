import random

import pytest

from evaluator.model import Labels
from evaluator.monitoring.alerts.engine import RuleEngine
from evaluator.monitoring.alerts.observation import Observation
from evaluator.pipeline.selection import draw
from evaluator.settings import AlertSettings


@pytest.mark.parametrize(("is_chance_known", "fires"), [(True, False), (False, True)])
def test_looking_harder_at_a_worse_service_does_not_lower_a_rule_over_all(is_chance_known, fires):
    settings = AlertSettings(drop={"group_by": []}, floor={"metrics": []})
    engine, dice, events = RuleEngine(settings, {}), random.Random(1), []
    for index in range(20_000):
        is_small = dice.random() < 0.05
        chance = 1 if is_small and index > 10_000 else 0.05
        if draw(str(index)) < chance:
            observation = Observation(
                str(index),
                index,
                {"faithfulness": float(dice.random() < (0.5 if is_small else 0.95))},
                labels=Labels(service="small" if is_small else "large"),
                chance=chance if is_chance_known else 1,
            )
            events += engine.observe(observation, index)
    assert any(event.result.firing for event in events) == fires
