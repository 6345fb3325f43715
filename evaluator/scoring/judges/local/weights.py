"""The fitted part of the judge. `python -m benchmarks.fit_local_judge` writes the file."""

import math
from collections.abc import Mapping
from importlib.resources import files

from pydantic import BaseModel

WEIGHTS_FILE = "weights.json"

Features = Mapping[str, float]


class Logistic(BaseModel):
    bias: float
    weights: dict[str, float]

    def probability(self, features: Features) -> float:
        logit = self.bias + sum(weight * features[name] for name, weight in self.weights.items())
        return (1 + math.tanh(logit / 2)) / 2


class Weights(BaseModel):
    terse_answer: Logistic
    short_reference: Logistic


def shipped_weights() -> Weights:
    return Weights.model_validate_json(files(__package__).joinpath(WEIGHTS_FILE).read_bytes())


def logit(probability: float) -> float:
    probability = min(max(probability, 1e-4), 1 - 1e-4)
    return math.log(probability / (1 - probability))
