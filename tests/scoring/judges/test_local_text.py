import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluator.model import Message, Sample
from evaluator.scoring.judges.local.text.clauses import clauses
from evaluator.scoring.judges.local.text.context import ChunkIndex
from evaluator.scoring.judges.local.text.language import LanguageCheck
from evaluator.scoring.judges.local.text.question import is_casual, read_question
from evaluator.scoring.judges.local.text.segments import MAX_SEGMENT_CHARS, segments
from evaluator.scoring.judges.local.text.words import numbers, terms


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Refunds take 30 days. Shipping is free", ["Refunds take 30 days.", "Shipping is free"]),
        ("Dr. Lee charges $3.50, e.g. by card.", ["Dr. Lee charges $3.50, e.g. by card."]),
        ("Sure! It is **free** [1].", ["Sure!", "It is free."]),
        ("It is free.[1][2] It is fast (passage 2).", ["It is free.", "It is fast."]),
        ("See [the form](https://example.com/a.b) today.", ["See the form today."]),
        (
            "## Steps\nDo this:\n1. Open the app.\n2. Tap *Pay*\n- Wait",
            ["Steps", "Do this:", "Open the app.", "Tap Pay", "Wait"],
        ),
        ("| Plan | Price |\n|---|---|\n| Pro | 20 EUR |", ["Plan: Pro, Price: 20 EUR"]),
        ("Run:\n```sh\n# as root\nctl restore --all\n```", ["Run:", "# as root ctl restore --all"]),
        ("Refunds are paid to the\noriginal card.", ["Refunds are paid to the original card."]),
        ("Yes. Dogs travel free.", ["Yes. Dogs travel free."]),
        ("Yes.", ["Yes."]),
        ("No, you can't.", ["No, you can't."]),
        ("30 days.", ["30 days."]),
        ("42", ["42"]),
        ("", []),
    ],
)
def test_clauses(answer, expected):
    assert [each.text for each in clauses(answer)] == expected


FRAGMENTS = [
    "A b",
    ". ",
    "\n",
    "\r\n",
    "```",
    "|",
    "---",
    "- ",
    "1. ",
    "# ",
    "[1]",
    "**",
    "é",
    "。",
    "∯",
    "x" * 300,
]


@settings(deadline=None)
@given(st.lists(st.sampled_from([*FRAGMENTS, "I don't know", ", but "]) | st.text(max_size=5)).map("".join))
def test_offsets_are_ordered_and_inside_any_text(text):
    for pieces in (segments(text), clauses(text)):
        position = 0
        for piece in pieces:
            assert position <= piece.start < piece.end <= min(len(text), piece.start + MAX_SEGMENT_CHARS)
            position = piece.end


def test_passages_cover_all_of_a_long_chunk():
    context = ChunkIndex([" ".join(f"Gate {number} opens early" for number in range(2000))])
    covered = {term for passage in context.passages for sentence in passage for term in sentence.terms}
    assert covered >= {str(number) for number in range(2000)}


def test_spellings_of_one_number_or_word_match():
    assert terms("Two refunds of 1,500 can't") == terms("2 refunded 1500")
    assert terms("1.500 or 1.500,50 at 09:00") == terms("1500 or 1500,50 at 9")


def test_a_fraction_is_a_number_and_differs_from_its_digits():
    assert numbers("0.125 mg, 0,125 l and 125 g at 00:30") == {"0.125", "0,125", "125", "0:30"}


def question(text, *earlier):
    history = [Message(role="user", content=each) for each in earlier]
    return read_question(Sample(id="q", user_input=text, response="", retrieved_contexts=[], history=history))


def test_a_question_has_a_part_for_each_thing_it_asks():
    assert question("What is the fee, and when is it due?").parts == ["What is the fee", "when is it due?"]
    assert question("Hi! What is the fee? Who pays?").parts == ["What is the fee?", "Who pays?"]
    assert question("What are the terms and conditions?").parts == ["What are the terms and conditions?"]


def test_only_a_follow_up_leans_on_the_history():
    assert question("and on weekends?", "When does the ferry leave?").earlier == "When does the ferry leave?"
    assert (
        question("Which payment cards does the museum shop accept?", "When does the ferry leave?").earlier
        == ""
    )


@pytest.fixture(scope="module")
def language():
    return LanguageCheck()


@pytest.mark.parametrize(
    ("text", "is_foreign"),
    [
        ("返金は30日以内です。送料は無料です", True),
        ("Возврат в течение 30 дней.", True),
        ("Die Frist beträgt drei Monate.", True),
        ("Ich möchte ausziehen – wie früh muss ich Bescheid geben?", True),
        ("El plazo es de 30 días.", True),
        ("Quel est le délai de retour ?", True),
        ("", False),
        ("Paris", False),
        ("do u guys sell gift vouchers", False),
        ("kubectl rollout restart deployment nginx", False),
        ("Metformin dosage renal impairment eGFR", False),
        ("Ludwig van Beethoven, Johann Sebastian Bach", False),
        ("Tokyo is written 東京 in Japanese.", False),
    ],
)
def test_language(language, text, is_foreign):
    assert language.is_foreign(text) is is_foreign


@pytest.mark.parametrize(
    ("question", "casual"),
    [
        ("can u tell me the fee", True),
        ("The parcel is late. where is it", True),
        ("size of the u.s. navy", False),
        ("1. what are the duties of a trustee", False),
    ],
)
def test_an_abbreviation_or_a_list_number_is_no_chat(question, casual):
    assert is_casual(question) == casual
