import pytest

from evaluator.scoring.citation_marks import blank_marks, find_marks


@pytest.mark.parametrize(
    ("mark", "labels"),
    [
        ("[2]", "2"),
        ("[^2]", "2"),
        ("[[2]]", "2"),
        ("[2](https://example.org/a)", "2"),
        ("[1, 3]", "1 3"),
        ("[1-3]", "1 2 3"),
        ("[ID:0]", "0"),
        ("[ID: 0, ID: 4]", "0 4"),
        ("##0$$", "0"),
        ("[doc2]", "2"),
        ("[citation:2]", "2"),
        ("(Source 2)", "2"),
        ("(see Sources 1 and 3)", "1 3"),
        ("(Quelle 2, S. 14)", "2"),
        ("【2】", "2"),
        ("【2†source】", "2"),
        ("<sup>[2]</sup>", "2"),
        ("[fares#day-pass]", "fares#day-pass"),
        ("[handbook.pdf, kb-12]", "handbook.pdf kb-12"),
        ("(Source: handbook.pdf)", "handbook.pdf"),
        ("[returns]", "returns"),
        ("【4:0†source】", ""),
        ("\\ue202turn0file1", ""),
        ("\ue202turn0search3", ""),
        ("\ue200cite\ue202turn0file0\ue201", ""),
    ],
)
def test_a_mark_is_found_and_blanked(mark, labels):
    text = f"It costs nine euros {mark}."
    [found] = find_marks(text, ["returns"])
    assert (text[found.start : found.end], found.labels) == (mark, tuple(labels.split()))
    assert blank_marks(text, ["returns"]) == f"It costs nine euros {' ' * len(mark)}."


@pytest.mark.parametrize(
    "text",
    [
        "Use `items[0]` or\n```\nrows[1]\n```",
        "It opened in [2024] (2 floors), with 40 m<sup>2</sup>.",
        "See [the form](https://example.org) and tick [x].",
        "【重要】 Bring two documents (2).",
    ],
)
def test_other_brackets_are_no_marks(text):
    assert find_marks(text) == []
