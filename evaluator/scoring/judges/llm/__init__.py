"""The judge that asks an LLM, in two calls per sample, or three with a reference."""

from evaluator.scoring.judges.llm.judge import LlmJudge

__all__ = ["LlmJudge"]
