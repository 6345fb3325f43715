import pytest
from playwright.sync_api import expect

from evaluator.monitoring.calibration import queries as calibration_queries
from tests.support.browser import chromium
from tests.support.service import eventually, running
from tests.support.stored import in_database, scored, scored_run
from tests.support.traces import CHUNK, rag_trace

pytestmark = pytest.mark.slow

MARKUP = "<img src=x onerror=\"document.title='ran'\"><script>document.title='ran'</script></div>{{ 7*7 }}"
QUESTION, INVENTED, NOISE = f"Asked {MARKUP}?", f"Invented {MARKUP}.", f"Retrieved {MARKUP}"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def service():
    """With a floor that fires, and markup wherever a trace can hold text."""
    with running(auth_token="secret", alerts={"floor": {"window": 3}}) as service:
        service.http.auth = ("", "secret")
        labelled = {"langfuse.release": MARKUP, "langfuse.environment": f'">{MARKUP}', "user.id": MARKUP}
        for _ in range(3):
            service.send(
                rag_trace(f"{CHUNK} {INVENTED}", [CHUNK, NOISE], QUESTION, MARKUP, **labelled).body()
            )
        eventually(lambda: service.status()["alerts_firing"])
        yield service


def tab(browser, **options):
    return browser.new_page(http_credentials={"username": "on call", "password": "secret"}, **options)


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts allowed", "no scripts"])
def test_two_clicks_lead_from_an_alert_to_the_claim_and_markup_stays_text(browser, service, scripts):
    with tab(browser, java_script_enabled=scripts) as page:
        requested, complaints = [], []
        page.on("request", lambda request: requested.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))

        def holds_no_markup():
            expect(page.locator("script, main img")).to_have_count(0)
            assert page.title() != "ran"

        page.goto(service.url)
        holds_no_markup()
        page.get_by_role("link", name="Generation is failing").click()
        holds_no_markup()
        page.get_by_role("link", name=QUESTION).first.click()

        claim = page.locator(".answer mark.unsupported")
        expect(claim).to_have_text(INVENTED)
        expect(claim).to_be_in_viewport()
        expect(claim).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
        expect(claim).to_have_css("text-decoration-style", "dashed")
        expect(page.locator("h1")).to_have_text(QUESTION)
        expect(page.locator("#chunk-2 .text")).to_have_text(NOISE)
        holds_no_markup()

        passage = page.locator("mark.passage")
        expect(passage).to_have_css("outline-style", "none")
        page.locator(".answer mark.supported").click()
        expect(passage).to_have_css("outline-style", "solid")
        expect(passage).to_have_text(CHUNK)
        assert complaints == [] and all(url.startswith(f"{service.url}/") for url in requested)


def test_the_keyboard_alone_silences_an_alert_and_labels_a_trace(browser, service):
    with tab(browser) as page:

        def tab_to(target):
            for _ in range(60):
                page.keyboard.press("Tab")
                if target.evaluate("element => element === document.activeElement"):
                    expect(target).to_have_css("outline-style", "solid")
                    return
            pytest.fail(f"Tab never reached {target}")

        def press(role, name):
            tab_to(page.get_by_role(role, name=name).first)
            with page.expect_navigation():
                page.keyboard.press("Enter")

        page.goto(service.url)
        press("link", "Generation is failing")
        press("button", "Silence")
        assert service.get("alerts")["items"][0]["silenced_until"]
        press("link", "Asked")
        tab_to(page.get_by_label("Should be"))
        page.keyboard.type("0.25")
        press("button", "Save")
        assert [label.value for label in in_database(calibration_queries.of_metric, "faithfulness")] == [0.25]


def test_no_page_is_wider_than_a_phone(browser, service):
    word = "W" * 3000
    sample = {"user_input": word, "response": word, "retrieved_contexts": [word], "reference": "長" * 3000}
    long = in_database(
        lambda tx: scored(tx, 5, {"faithfulness": 0}, word, sample, service=word, release=word)
    )
    in_database(scored_run, word, [1, 0], "scripted/1", word)
    in_database(scored_run, "before", [0, 1])
    alert = service.get("alerts")["items"][0]["id"]
    with tab(browser, viewport={"width": 360, "height": 700}) as page:
        for path in (
            *("", "?range=all", "traces?range=all", f"traces/{long}", "alerts", f"alerts/{alert}"),
            *("runs", f"compare?base=before&candidate={word}"),
        ):
            assert page.goto(f"{service.url}/{path}").status == 200
            assert page.evaluate("document.documentElement.scrollWidth") <= 360, path[:40]
