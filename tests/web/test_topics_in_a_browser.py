import time

import pytest
from playwright.sync_api import expect

from evaluator.model import KnownPassage
from tests.support.browser import chromium
from tests.support.service import running
from tests.support.stored import in_database, scored
from tests.support.topics import SUBJECTS, ask, group, usual_traffic

pytestmark = pytest.mark.slow

DOCUMENT = "<img src=x onerror=\"document.title='ran'\">/" + "W" * 200


@pytest.fixture(scope="module")
def browser():
    # A loaded machine can take longer than the default to show a page.
    expect.set_options(timeout=60_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def service():
    def fill(tx):
        began = time.time() - 900
        usual_traffic(tx, began, 20, {"refund": SUBJECTS["refund"]}, failing=None)
        for number in range(20):
            ask(tx, began + number, f"parking garage p{number}", DOCUMENT)
        missed = {"missed_passage": KnownPassage(text="Park here.", document=DOCUMENT)}
        for number in range(30):
            whose = {"user_id": "ann", "session_id": "chat/1"} if number < 3 else {}
            ask(tx, began + 60 + number, f"parking garage m{number}", None, "retrieval_miss", missed, **whose)
        refusal = {"user_input": "Is parking free?"}, {"diagnosis": ["retrieval_miss"]}
        scored(tx, began + 100, {"refusal": 1}, "scripted/1", *refusal)

    with running() as service:
        in_database(fill)
        group()
        yield service


def test_clicks_lead_from_a_topic_or_a_document_to_a_trace_its_user_and_its_conversation(browser, service):
    with browser.new_page() as page:
        rows = page.locator(".rows .row-link")
        page.goto(service.url)
        page.get_by_role("link", name="Documents").click()
        expect(page.get_by_role("region", name="No longer retrieved")).to_contain_text(DOCUMENT[:100])
        expect(page.locator("main img")).to_have_count(0)
        page.get_by_role("link", name="30", exact=True).click()
        expect(rows).to_have_count(30)

        page.get_by_role("link", name="Topics", exact=True).click()
        expect(page.locator(".at-fault").first).to_contain_text("missed 30 times")
        rows.first.click()
        expect(page.locator("h1")).to_contain_text("parking")
        page.get_by_role("link", name="All its failures").click()
        page.get_by_role("link", name="parking garage m1", exact=True).click()
        page.get_by_role("link", name="Conversation").click()
        expect(page.locator(".conversation h2")).to_have_text(
            [f"parking garage m{number}" for number in range(3)]
        )
        page.get_by_role("link", name="User ann").click()
        expect(rows).to_have_count(3)
        expect(page.get_by_label("User", exact=True)).to_have_value("ann")


def test_the_form_finds_refusals_filters_exactly_and_is_kept(browser, service):
    with browser.new_page() as page:
        rows, apply = page.locator(".rows .row-link"), page.get_by_role("button", name="Apply")
        page.goto(f"{service.url}/traces")
        page.locator("[name=diagnosis]").select_option("retrieval_miss")
        apply.click()
        expect(rows.first).to_have_text("Is parking free?")
        page.locator("[name=q]").fill("free")
        page.locator("[name=metric]").select_option("faithfulness")
        page.locator("[name=order]").select_option("worst")
        apply.click()
        expect(rows).to_have_text(["Is parking free?"])
        rows.click()
        page.locator(".crumbs a").click()
        expect(page.locator("[name=q]")).to_have_value("free")

        page.locator("[name=q]").fill("garage")
        page.get_by_text("User, conversation, tag").click()
        page.locator("[name=session_id]").fill("chat/1")
        apply.click()
        expect(rows).to_have_count(3)
        page.get_by_label("From").fill("2026-03-02T10:00")
        page.get_by_label("To (UTC)").fill("2026-03-01T10:00")
        apply.click()
        expect(page.get_by_role("alert")).to_contain_text("must be later")
        expect(page.locator("[name=q]")).to_have_value("garage")

        page.goto(f"{service.url}/traces?userid=ann")
        expect(page.locator("main")).to_contain_text("'userid' is unknown")


def test_the_pages_fit_a_phone(browser, service):
    topic = service.get("topics")["items"][0]["id"]
    with browser.new_page(viewport={"width": 360, "height": 700}) as page:
        for path in (
            "topics",
            f"topics/{topic}",
            "documents",
            "conversations/chat%2F1",
            "traces?user_id=ann",
        ):
            assert page.goto(f"{service.url}/{path}").status == 200
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
