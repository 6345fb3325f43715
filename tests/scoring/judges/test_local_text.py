import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evaluator.model import Message, Sample
from evaluator.scoring.judges.local.text.context import ChunkIndex
from evaluator.scoring.judges.local.text.language import LanguageCheck
from evaluator.scoring.judges.local.text.question import is_casual, read_question
from evaluator.scoring.judges.local.text.segments import MAX_SEGMENT_CHARS, segments
from evaluator.scoring.judges.local.text.statements import read_answer
from evaluator.scoring.judges.local.text.words import terms


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Refunds take 30 days. Shipping is free", ["Refunds take 30 days.", "Shipping is free"]),
        ("Dr. Lee charges $3.50, e.g. by card.", ["Dr. Lee charges $3.50, e.g. by card."]),
        ("Sure! According to the documents, it is **free** [1]. Hope this helps!", ["it is free."]),
        ("It is free.[1][2] It is fast (passage 2).", ["It is free.", "It is fast."]),
        ("See [the form](https://example.com/a.b) today.", ["See the form today."]),
        ("## Steps\nDo this:\n1. Open the app.\n2. Tap *Pay*\n- Wait", ["Open the app.", "Tap Pay", "Wait"]),
        ("| Plan | Price |\n|---|---|\n| Pro | 20 EUR |", ["Plan: Pro, Price: 20 EUR"]),
        ("Run:\n```sh\n# as root\nctl restore --all\n```", ["# as root ctl restore --all"]),
        ("Refunds are paid to the\noriginal card.", ["Refunds are paid to the original card."]),
        ("Yes. Dogs travel free. Anything else?", ["Dogs travel free."]),
        ("Yes.", ["Yes."]),
        ("No, you can't.", ["No, you can't."]),
        ("30 days.", ["30 days."]),
        ("42", ["42"]),
        ("Thanks for asking, parking costs 9 EUR.", ["parking costs 9 EUR."]),
        ("The documents do not give a date, but the fee is 15 EUR.", ["the fee is 15 EUR."]),
        ("While I can't confirm the date, the fee is 15 EUR.", ["the fee is 15 EUR."]),
        ("", []),
    ],
)
def test_statements(answer, expected):
    assert [each.text for each in read_answer(answer).statements] == expected


@pytest.mark.parametrize(
    "answer",
    [
        "I can't find that in the documents",
        "I could not find anything about gift vouchers in the documents.",
        "I don’t know.",
        "Sorry, I don't have enough information to answer that. Please contact support.",
        "I'm sorry, but I can't help with that request.",
        "Unable to answer based on given passages.",
        "The provided context does not mention parking. It only covers opening hours.",
        "Unfortunately, there is no information about parking in the sources, so I cannot say.",
        "That is not covered in the documentation. You may want to check the website.",
        "As an AI language model, I cannot give legal advice. I recommend consulting a lawyer.",
        "That's outside my area. Is there anything else I can help with?",
        "Could you clarify what you mean?",
    ],
)
def test_a_refusal_has_no_statements(answer):
    read = read_answer(answer)
    assert (read.is_refusal, read.statements) == (True, [])


@pytest.mark.parametrize(
    "answer",
    [
        "No.",
        "You cannot return gift cards.",
        "I'm sorry, but we can't refund gift cards.",
        "The warranty does not cover water damage.",
        "The document does not need to be notarised.",
        "Please contact support to reset your PIN.",
        "Refunds take 30 days. I couldn't find anything about shipping.",
        "I'm not sure, but I think refunds take 30 days.",
        "Refunds take 30 days, and I could not find anything about shipping.",
        "No information is shared with third parties.",
        'The error "I can\'t find the printer" means that the cable is loose.',
        "Here's the thing: refunds are free.",
        "Thanksgiving is a company holiday.",
    ],
)
def test_an_answer_that_says_no_or_has_a_caveat_is_no_refusal(answer):
    read = read_answer(answer)
    assert not read.is_refusal
    assert read.statements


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
    for pieces in (segments(text), read_answer(text).statements):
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
