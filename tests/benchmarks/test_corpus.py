import re

from benchmarks.corpus import knowledge_bases, read_cases


def test_every_split_has_english_and_german():
    found = {(base.split, base.language) for base in knowledge_bases()}
    assert found >= {(split, code) for split in ("train", "calibration", "test") for code in ("en", "de")}


def test_no_markup_is_left_and_every_fault_changes_the_answer():
    for case in read_cases():
        answers = [variant.sample.response for variant in case.variants]
        assert len(set(answers)) == len(answers)
        assert not re.search("[⟦⟧⟪⟫¦]", "".join(answers))
        assert bool(case.faulty) == (case.kind in ("answer", "memory"))


def test_spans_point_at_the_marked_text():
    (case,) = (
        case
        for case in read_cases("train", "en")
        if case.variants[0].sample.user_input.startswith("I want to move my flight to Friday")
    )
    assert not case.good.faults
    assert "**€70**" in case.good.sample.response
    marked = [
        (variant.sample.response[fault.start : fault.end], fault.type)
        for variant in case.faulty
        for fault in variant.faults
    ]
    assert marked == [("€105", "arithmetic"), ("Hop", "entity")]
    assert case.good.sample.response[slice(*case.good.remarks[0])] == "Happy to help with that! ✈️"
