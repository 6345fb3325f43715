"""Lets the pool's candidates ride in the call that checks the chunks, and keeps their words out of the findings."""

import re
from dataclasses import replace

from evaluator.model import Sample, Unscored
from evaluator.model.findings import Missed
from evaluator.scoring.judges.evidence import excerpt
from evaluator.scoring.judges.llm import prompts
from evaluator.scoring.judges.llm.form import Answers
from evaluator.text import normalize

# Every judged trace pays for these.
_MOST, _EXCERPT_CHARS = 3, 450
_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff_]+")
_TRIVIAL = re.compile("[a-z]{1,3}")


class Candidates:
    def __init__(self, sample: Sample, *, is_wanted: bool) -> None:
        texts = [each.text or "" for each in sample.candidates or ()][:_MOST] if is_wanted else []
        query = f"{sample.user_input} {sample.response}"
        self.texts = [excerpt(text, query, _EXCERPT_CHARS) for text in texts]
        self.fields = [prompts.has_more(f"k{number}", text) for number, text in enumerate(self.texts, 1)]
        own = [*sample.user_messages(), sample.response, *sample.retrieved_contexts, *sample.background]
        self._foreign = _words(self.texts) - _words(own) if texts else set()
        self._verdicts: list[bool | Unscored] = []

    def take(self, answers: Answers) -> None:
        """An error can quote the reply or the prompt, and goes to the sinks."""
        if (failure := answers.failure) and failure.error:
            cause, colon, quoted = failure.error.partition(": ")
            answers.failure = replace(failure, error=cause + colon + self.masked(quoted))
        self._verdicts = [answers[field.key] for field in self.fields]

    def missed(self, sufficiency: float | Unscored | None) -> Missed | Unscored:
        """Nothing was missed if the chunks hold all that is needed. Only a part of them may have been in the call."""
        if sufficiency == 1:
            return Missed(0.0)
        if True in self._verdicts:
            return Missed(1.0, self._verdicts.index(True))
        return next((each for each in self._verdicts if isinstance(each, Unscored)), Missed(0.0))

    def may_have_shaped(self, text: str) -> bool:
        """Whether the model may have taken something in this text of its own from a candidate."""
        return True in self._verdicts or self.masked(text) != text

    def masked(self, text: str) -> str:
        def shown(word: re.Match[str]) -> str:
            return "…" if normalize(word[0]) in self._foreign and not _TRIVIAL.fullmatch(word[0]) else word[0]

        return _WORD.sub(shown, text)


def _words(texts: list[str]) -> set[str]:
    return {normalize(word) for text in texts for word in _WORD.findall(text)}
