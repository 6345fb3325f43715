"""What happens to every span before it is stored."""

from evaluator.model import Span
from evaluator.settings import Settings


def admit(batch: list[Span], settings: Settings) -> list[Span]:
    return batch
