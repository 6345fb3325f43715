import pytest

from tests.support.pages import visit
from tests.support.service import running
from tests.support.stored import in_database, scored_run


@pytest.fixture
def service():
    with running() as service:
        yield service


def item_ids(service, page):
    """Of this page and those that follow it."""
    found = [summary["text"].split("?")[1].split()[0] for summary in page.all("summary")]
    return found + (
        item_ids(service, visit(service, page.link("Next page"))) if "Next page" in page.text else []
    )


def test_two_runs_are_compared(service):
    in_database(scored_run, "other judge", [1] * 20, "other")
    in_database(scored_run, "before", [1] * 20)
    in_database(scored_run, "a/b <i>", [0.5] * 20)
    page = visit(service, "/runs")
    chosen = {field["name"]: field["value"] for field in page.all("input") if "checked" in field}
    assert chosen == {"base": "before", "candidate": "a/b <i>"}
    page = visit(service, "/compare", **chosen)
    assert "Failed." in page.text and "-0.500" in page.text and "Question 0?" in page.text
    assert "Passed." in visit(service, page.link("Swap")).text
    assert "20 of 20 items scored" in visit(service, page.link("a/b <i>")).text
    assert (
        "cannot be compared" in visit(service, "/compare", 400, base="before", candidate="other judge").text
    )
    visit(service, "/compare", 404, base="before", candidate="none")
    itself = visit(service, "/compare", base="before", candidate="before").text
    assert "compared with itself" in itself and "Passed" not in itself


def test_a_comparison_reaches_every_item_that_got_worse_with_both_sides(service):
    in_database(scored_run, "before", [1] * 60, "scripted/1", "It opens at nine.")
    in_database(scored_run, "after", [index / 55 for index in range(55)] + [1] * 5, "scripted/1", "At ten.")
    page = visit(service, "/compare", base="before", candidate="after")
    assert (
        item_ids(service, page)
        == item_ids(service, visit(service, page.link("55")))
        == list(map(str, range(55)))
    )
    base, candidate = (" ".join(side["text"].split()) for side in page.all("section")[:2])
    assert "Supported It opens at nine." in base and "Only here Found by before." in base
    assert "Unsupported At ten." in candidate and "a Shared. 2Only here Found by after." in candidate

    found = service.get("compare", base="before", candidate="after")
    assert len(found["metrics"][0]["worsened"]) == len(found["regressions"]) == 55
    worst = found["regressions"][0]
    assert (worst["id"], worst["scores"]) == ("0", {"faithfulness": [1, 0]})
    assert worst["base"]["retrieved_contexts"] == ["Shared.", "Found by before."]
    assert worst["candidate"]["claims"][0]["verdict"] == "unsupported"


def test_a_run_has_a_page_with_its_items_worst_first(any_database, service):
    in_database(scored_run, "nightly", [1 - index / 30 for index in range(30)])
    page = visit(service, visit(service, "/runs").link("nightly"))
    assert item_ids(service, page) == list(map(str, range(29, -1, -1)))
    assert "Faithfulness 0.52" in page.text and "Found by nightly." in page.text
    assert "no score named" in visit(service, "/runs/nightly", 400, metric='"').text
    visit(service, "/runs/other", 404)
