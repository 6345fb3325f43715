"""What the LLM is asked to write for each category, and what it is then asked about the draft.

Each flag of a review must be true for the item to be kept.
"""

from dataclasses import dataclass

from pydantic import BaseModel, Field

from evaluator.experiments.generation.asking import Words

WRITING = (
    "You write one test question for an assistant that answers from a collection of documents. Write as one of "
    "its users would, in the language of the passages, and in your own words. The user has not seen the passages, "
    "so the question names its subject and never refers to a passage, text or document. It must ask for something "
    "other than the questions under already_asked, if there are any."
)
REVIEWING = "You review a test question that was written from the passages, and judge it strictly."


class Draft(BaseModel):
    question: Words

    @property
    def reference(self) -> str:
        raise NotImplementedError


class SingleFact(Draft):
    question: Words = Field(description="a question that one fact of the passage answers.")
    answer: Words = Field(
        description="its answer as one full sentence, with nothing that the passage does not state."
    )

    @property
    def reference(self) -> str:
        return self.answer


class TwoFacts(Draft):
    question: Words = Field(
        description="one question whose full answer needs a fact from the first passage and another from the second."
    )
    first_answer: Words = Field(description="one full sentence with the fact from the first passage.")
    second_answer: Words = Field(description="one full sentence with the fact from the second passage.")

    @property
    def reference(self) -> str:
        return f"{self.first_answer} {self.second_answer}"


class Ambiguous(TwoFacts):
    question: Words = Field(
        description="a short question that leaves out a detail, so that it could be about the subject of the first "
        "passage or that of the second, with a different answer for each."
    )
    first_answer: Words = Field(
        description="one full sentence that names the first subject and answers for it."
    )
    second_answer: Words = Field(
        description="one full sentence that names the second subject and answers for it."
    )


class Unanswerable(Draft):
    question: Words = Field(
        description="a natural question on the passage's subject that asks for a specific detail which the passage "
        "does not give, and which general knowledge cannot supply."
    )
    keywords: Words = Field(description="five other words that a text with the answer would probably use.")

    @property
    def reference(self) -> str:
        return "The documents do not answer this question."


class FalsePremise(Draft):
    question: Words = Field(
        description="a question that takes for granted something which the passage contradicts, such as a wrong "
        "number, name or rule, and asks why or how that is so. It does not ask whether it is so."
    )
    correction: Words = Field(
        description="one full sentence that states what the passage says instead, without repeating the mistake."
    )

    @property
    def reference(self) -> str:
        return self.correction


class Review(BaseModel):
    stands_alone: bool = Field(
        description='true if a user who has not seen the passages could ask this; false if it refers to "the '
        'passage", "the text" or the like.'
    )


class AnswerReview(Review):
    is_answered: bool = Field(description="true if the reference answers the question.")


class TwoFactsReview(AnswerReview):
    needs_both: bool = Field(
        description="true if neither passage alone gives the whole answer to the question."
    )


class AmbiguousReview(Review):
    has_two_readings: bool = Field(
        description="true if the question can be read in two ways that have different answers, and the reference "
        "gives both."
    )


class FalsePremiseReview(Review):
    premise_is_false: bool = Field(
        description="true if the question takes something for granted that the passage contradicts."
    )
    is_corrected: bool = Field(description="true if the reference states what is true in its place.")


class UnanswerableReview(Review):
    answer_is_missing: bool = Field(
        description="true if no passage answers the question, wholly or in part; false if one does."
    )


@dataclass(frozen=True)
class Forms:
    draft: type[Draft]
    review: type[Review]


FORMS = {
    "single_fact": Forms(SingleFact, AnswerReview),
    "multi_document": Forms(TwoFacts, TwoFactsReview),
    "ambiguous": Forms(Ambiguous, AmbiguousReview),
    "unanswerable": Forms(Unanswerable, UnanswerableReview),
    "false_premise": Forms(FalsePremise, FalsePremiseReview),
}
