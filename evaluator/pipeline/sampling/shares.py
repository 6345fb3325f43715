"""Divides a limited amount fairly."""

from collections.abc import Iterable
from itertools import repeat


def fair_level(demands: Iterable[float], supply: float, weights: Iterable[float] = repeat(1)) -> float:
    """The max-min fair share: everyone gets their demand, up to this level times their weight.

    If the supply meets all demands, the level is what the largest could grow to.
    """
    claims = sorted((demand / weight, weight) for demand, weight in zip(demands, weights, strict=False))
    unserved = sum(weight for _, weight in claims)
    for level, weight in claims[:-1]:
        if level * unserved >= supply:
            break
        supply, unserved = supply - level * weight, unserved - weight
    return supply / unserved if claims else supply


def ceiling(chances: Iterable[float], keep: float) -> float:
    """The chance to which the higher ones among picked traces must fall, so that about `keep` traces remain.

    One remains at least, on average, to stand for the rest.
    """
    chances = list(chances)
    return fair_level([1] * len(chances), max(keep, 1), (1 / chance for chance in chances))
