"""The largest sample that any judge takes on."""

from evaluator.errors import JudgeError
from evaluator.model import Sample
from evaluator.settings import JudgeSettings


def check_size(sample: Sample, settings: JudgeSettings) -> None:
    """A part is never judged instead, because claims that rest on the other part would count as invented."""
    if (chunks := len(sample.retrieved_contexts)) > settings.max_chunks:
        raise JudgeError(
            "too_large",
            f"There are {chunks} chunks, and EVALUATOR_JUDGE__MAX_CHUNKS is {settings.max_chunks}.",
        )
    texts = [sample.user_input, sample.response, sample.rephrased_query or "", sample.reference or ""]
    texts += [*sample.retrieved_contexts, *(message.content for message in sample.history)]
    if (characters := sum(map(len, texts))) > settings.max_characters:
        raise JudgeError(
            "too_large",
            f"There are {characters} characters to judge, "
            f"and EVALUATOR_JUDGE__MAX_CHARACTERS is {settings.max_characters}.",
        )
