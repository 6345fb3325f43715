"""An e-detector: the evidence that scores from 0 to 1 have come to lie below a bound.

Each score starts a bet that its successors fall short. While their mean is at or above the bound, no bet
wins on average, whatever the shape of the scores. So a fortune of N takes about N scores or more to come by chance.
"""

from dataclasses import dataclass, field

# Small stakes win on a slight drop, and large ones quickly on a steep one.
_STAKES = (0.05, 0.1, 0.2, 0.4, 0.7)
_RICHEST = 1e12


@dataclass
class Bets:
    fortunes: list[float] = field(default_factory=lambda: [0.0] * len(_STAKES))

    def add(self, score: float, bound: float) -> None:
        gain = (bound - score) / (1 - bound)
        self.fortunes = [
            min((fortune + 1) * (1 + stake * gain), _RICHEST)
            for fortune, stake in zip(self.fortunes, _STAKES, strict=True)
        ]

    @property
    def evidence(self) -> float:
        return sum(self.fortunes) / len(_STAKES)
