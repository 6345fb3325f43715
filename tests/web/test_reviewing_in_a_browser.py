"""Labels, feedback, runs and regression sets, as a person uses them."""

import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from evaluator.experiments.datasets.item_files import read_items
from evaluator.monitoring.calibration import queries as calibration_queries
from tests.support.browser import chromium
from tests.support.service import eventually, running
from tests.support.stored import in_database, scored, scored_run
from tests.support.traces import INVENTED, rag_trace

pytestmark = pytest.mark.slow

MARKUP = "<img src=x><script>document.title='ran'</script>"
PHONE = {"width": 360, "height": 700}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def service():
    with running(alerts={"floor": {"window": 3}}) as service:
        yield service


def click(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).first.click()


def test_two_reviewers_label_correct_and_withdraw(browser, service):
    for name in ("shop", "help") * 6:
        in_database(lambda tx, name=name: scored(tx, time.time() - 60, {"faithfulness": 1}, service=name))

    def values():
        return sorted(label.value for label in in_database(calibration_queries.of_metric, "faithfulness"))

    with browser.new_page() as ann, browser.new_page() as bob:
        for page in (ann, bob):
            page.goto(f"{service.url}/?service=shop&range=1h")
            expect(page.locator("#needed")).to_have_text("10 more labels")
            click(page, "Label a random trace")
            expect(page.locator(".facts")).to_contain_text("shop")
        first = ann.url
        assert first != bob.url and "range=1h" in first
        ann.get_by_label("Should be").fill("0.5")
        click(ann, "Save, then a random trace")
        expect(ann.locator("#needed")).to_have_text("9 more labels needed")

        for page, shown, value in ((bob, "", "1"), (ann, "0.5", "0")):
            page.goto(first)
            expect(page.get_by_label("Should be")).to_have_value(shown)
            page.get_by_label("Should be").fill(value)
            click(page, "Save")
        assert values() == [0, 1]
        click(ann, "Withdraw")
        assert values() == [1]


def test_feedback_leads_to_its_trace_and_to_a_regression_set(browser, service):
    service.send((trace := rag_trace(question=f"Asked {MARKUP}?")).body())
    service.outcome(trace.id)
    comment = f"Wrong {MARKUP} {'W' * 500}"
    service.http.post("/api/v1/feedback", json={"trace_id": trace.id, "value": "down", "comment": comment})
    with browser.new_page(viewport=PHONE) as page:
        page.goto(service.url)
        click(page, "1 vote against the judge", "link")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        with page.expect_download() as download:
            page.get_by_role("link", name="Save as a regression set").click()
        download.value.save_as(download.value.suggested_filename)
        assert [item.id for item in read_items(Path("regression-set.jsonl"))] == [trace.id]
        click(page, f"Asked {MARKUP}?", "link")
        expect(page.get_by_role("region", name="User feedback")).to_contain_text(comment)
        expect(page.locator("script, main img")).to_have_count(0)


def test_a_run_leads_to_the_last_item_that_got_worse(browser, service):
    in_database(scored_run, "before", [1] * 30)
    in_database(scored_run, "after", [number / 30 for number in range(30)], "scripted/1", MARKUP + "W" * 500)
    with browser.new_page(viewport=PHONE) as page:
        page.goto(f"{service.url}/runs")
        click(page, "after", "link")
        click(page, "Compare")
        click(page, "Next page", "link")
        page.get_by_text("Question 29?").click()
        for side in ("before", "after"):
            expect(page.locator("details.item").last.get_by_text(f"Found by {side}.")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        expect(page.locator("script, main img")).to_have_count(0)
        page.goto(f"{service.url}/compare?base=after&candidate=after")
        expect(page.get_by_text("compared with itself")).to_be_visible()


def test_on_a_phone_an_alert_shows_its_service(browser, service):
    service.send(*(rag_trace(INVENTED, question=f"Order {number}?").body() for number in range(3)))
    [incident] = eventually(lambda: service.get("incidents")["items"])
    with browser.new_page(viewport=PHONE) as page:
        for path in ("", "alerts", f"alerts/{incident['id']}"):
            page.goto(f"{service.url}/{path}")
            expect(page.locator(".rows.alerts, .crumbs").get_by_text("shop").first).to_be_in_viewport()
