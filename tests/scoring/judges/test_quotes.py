import gc
import tracemalloc

import pytest

from evaluator.scoring.judges.llm.quotes import Quotes
from tests.support.llm import sample


def found(quote, *chunks):
    evidence = Quotes(sample(chunks=chunks)).find(quote, "A claim of some length.")
    return evidence and evidence.text


@pytest.mark.parametrize(
    ("quote", "text"),
    [
        ("the  FEE is 1.5 euros", "The fee is 1.5 euros"),
        ("“The fee … per night”", "The fee is 1.5 euros per night"),
        ("The fee [...] per night", "The fee is 1.5 euros per night"),
        ("Café opens ... The fee is 1.5", "The fee is 1.5"),
        ("cafe opens at 10", "Café opens at 10"),
        ("Café opens at 10. The fee is 1.5 euros per night.", "The fee is 1.5 euros per night"),
        ("Café opens at 10\nThe fee is 1.5 euros", "The fee is 1.5 euros"),
        ("Pets stay free. The fee is 1.5 euros.", "The fee is 1.5 euros"),
        (
            "The fee is 1.5 euros per night. Pets stay free.",
            "The fee is 1.5 euros per night. Do not smoke. Pets stay free",
        ),
        ("Café opens at 10. Dogs stay free.", None),
        ("The fee is 15 euros", None),
        ("Café opens at 1", None),
        ("The", None),
        ("...", None),
    ],
)
def test_quotes_across_sentences_and_chunks(quote, text):
    chunks = "The fee is 1.5 euros per night. Do not smoke. Pets stay free.", "Café opens at 10."
    assert found(quote, *chunks) == text


@pytest.mark.parametrize(
    ("quote", "chunk", "text"),
    [
        ("5 EUR", "The fee is 5 EUR.", "5 EUR"),
        ("Oslo", "It sits in Oslo.", "Oslo"),
        ("No", "Parking: no", "no"),
        ("7", "Floors: 7.", "7"),
        ("$40", "It costs **$40**.", "$40"),
        ("at -20 °C", "Store at \u221220°C.", "at \u221220°C"),
        ("20 items", "- 20 items", "20 items"),
        ("10-20 days", "Allow 10\u201320 days.", "10\u201320 days"),
        ("can't send email", "You can\u2019t send e-mail.", "can\u2019t send e-mail"),
        ("legal in Texas", "Illegal in Texas then, legal in Texas now.", "legal in Texas"),
        ("Refunds take 30 days", "Our policyRefunds take 30 days¹", "Refunds take 30 days"),
        ("Refunds are not ... accepted", "Refunds are not now accepted", "Refunds are not now accepted"),
        ("Refunds ... not accepted", "Refunds are not accepted", "Refunds are not accepted"),
        ("30日以内", "返金は３０日以内です。", "３０日以内"),
        ("送料は無料です。返金は30日。", "返金は30日。電話は不可。送料は無料です。", "送料は無料です"),
        ("คืนเงิน", "สามารถคืนเงินได้", "คืนเงิน"),
        ("वापसी संभव है", "यहाँ वापसी संभव है।", "वापसी संभव है"),
    ],
)
def test_an_honest_quote_is_found(quote, chunk, text):
    assert found(quote, chunk) == text


@pytest.mark.parametrize(
    ("quote", "chunk"),
    [
        ("legal in Texas", "It is illegal in Texas."),
        ("safe", "The toy is unsafe."),
        ("It is harm", "It is harmless."),
        ("refundable ticket", "A non-refundable ticket."),
        ("You can", "You can't return it."),
        ("законно", "Это незаконно."),
        ("संभव है", "यह असंभव है।"),
        ("20 C", "Store at -20 C."),
        ("Store at 20 C", "Store at \u221220 C."),
        ("Store at -20 C", "Store at 20 C."),
        ("20度", "温度は-20度"),
        ("$40", "It costs €40."),
        ("$40", "The balance is -$40."),
        ("costs 40 £", "It costs 40 €."),
        ("5 million", "It has 1.5 million users."),
        ("500 users", "It has 1,500 users."),
        ("5 mg", "Take .5 mg."),
        ("costs 5", "It costs 5k."),
        ("take 12 tablets", "Take 1-2 tablets."),
        ("rows 12", "Rows 1, 2"),
        ("keep it > 5 C", "Keep it < 5 C."),
        ("rose 5% today", "It rose 5 today."),
        ("Refunds are ... accepted", "Refunds are not accepted. Cards are accepted."),
        ("Refunds are\naccepted", "Refunds are not accepted."),
        ("Refunds are ... accepted", "Refunds are, sadly, never accepted."),
        ("Refunds ... accepted", "Refunds aren\u2019t accepted."),
        ("Rückgaben sind … möglich", "Rückgaben sind nicht möglich."),
        ("商品…可以退款", "商品不可以退款。"),
    ],
)
def test_a_changed_word_or_number_is_no_quote(quote, chunk):
    assert found(quote, chunk) is None


def test_a_samples_index_is_small_and_goes_with_the_sample():
    chunks = [f"Chunk {number} says that we open at nine. " * 500 + "x" * 10_000 for number in range(3)]
    long, size = sample(chunks=chunks), sum(map(len, chunks))
    assert found("chunk 2 says", "Chunk 2 says so.")
    tracemalloc.start()
    try:
        quotes = Quotes(long)
        assert quotes.find("chunk 2 says", "A claim.").chunk == 2
        held = tracemalloc.get_traced_memory()[0]
        del quotes
        gc.collect()
        left = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert held < 6 * size and left < size / 5
