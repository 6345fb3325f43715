"""Picks what a judge needs out of a trace's spans. Pure: no clock, network or database."""

from evaluator.scoring.extract.extraction import Extraction
from evaluator.scoring.extract.pick import extract

__all__ = ["Extraction", "extract"]
