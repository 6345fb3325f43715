"""What each kind of error from the endpoint costs: a wait, one call's scores, or nothing."""

import asyncio

import pytest

from benchmarks.scripted_endpoint import asked_keys, completion, material, prompt_text
from evaluator.errors import BudgetSpentError, RetryableError
from evaluator.model import Usage
from evaluator.scoring.judges.endpoint import Endpoint, Prompt
from evaluator.settings import JudgeSettings
from tests.support.llm import edit_replies, judge_all, judge_settings, judged, refusal, sample
from tests.support.traces import CHUNK

NOW = {"retry-after": 0}
TONE = {"tone": {"criterion": "The answer is polite."}}
TOO_LONG = refusal(400, "This model's maximum context length is 4096 tokens.")


def large(name, chunks):
    return sample(chunks=[CHUNK, *(f"Other words {name}{n} stand here. " * 40 for n in range(chunks))])


@pytest.mark.parametrize(
    ("status", "message"),
    [
        (429, "Too many tokens, please wait before trying again."),
        (429, "Too many tokens."),
        (429, "Rate limit reached on tokens per min: Limit 30000, Used 29000, Requested 2000."),
        (429, "The long context window tier is busy for json_schema requests."),
        (400, "ThrottlingException: Too many tokens, please wait before trying again."),
        (500, "Too many tokens, please wait before trying again."),
    ],
)
def test_throttling_is_waited_out_and_shrinks_nothing(llm, status, message):
    edit_replies(llm, lambda body, reply: refusal(status, message, NOW) if len(llm.chats) == 2 else reply)
    results = judge_all(llm, [large("a", 5), large("b", 25)], ["faithfulness"], at_once=False)
    assert [(result.scores, result.notes) for result in results] == [({"faithfulness": 1}, [])] * 2
    assert len(llm.chats) == 4 and llm.chats[2] == llm.chats[1]


@pytest.mark.parametrize("status", [413, 429])
def test_a_request_that_can_never_pass_the_rate_limit_is_split(llm, status):
    never = refusal(status, "Request too large on tokens per min: Limit 4000, Requested 9000. See /billing.")
    edit_replies(llm, lambda body, reply: never if len(prompt_text(body)) > 16_000 else reply)
    result = judged(llm, large("a", 25), ["faithfulness"])
    assert result.scores == {"faithfulness": 1} and "parts" in result.notes[0]


@pytest.mark.parametrize(
    ("status", "message", "hint"),
    [
        (400, "API key not valid. Please pass a valid API key.", "JUDGE__API_KEY"),
        (400, "Incorrect API key provided.", "JUDGE__API_KEY"),
        (400, "Invalid model name passed in model=structured-judge.", "JUDGE__MODEL"),
        (400, "The model `judge-prod` does not exist.", "JUDGE__MODEL"),
        (400, "Your credit balance is too low to access the API.", "credit"),
        (400, "Billing hard limit has been reached.", "Billing"),
        (400, "Budget has been exceeded! Current cost: 11, Max budget: 10", "Budget"),
        (403, "Your account was suspended under our content policy.", "suspended"),
        (403, "Forbidden.", "Forbidden"),
        (500, "The content filter is unavailable.", "unavailable"),
    ],
)
def test_a_fault_of_the_account_or_the_server_leaves_the_trace_pending(llm, status, message, hint):
    llm.chat = lambda body: refusal(status, message, NOW)
    with pytest.raises(RetryableError, match=hint):
        judged(llm)


def test_a_trace_about_billing_is_not_an_unpaid_bill(llm):
    llm.chat = lambda body: (422, {"detail": [{"msg": "Bad text", "input": material(body)}]}, {})
    result = judged(llm, sample("Billing says: invalid API key."), ["faithfulness"])
    assert result.unscored == {"faithfulness": "request_refused"}


@pytest.mark.parametrize("status", [400, 403, 451, 500])
def test_a_flagged_trace_is_not_retried(llm, status):
    llm.chat = lambda body: refusal(status, "Your input was flagged by the content filter")
    result = judged(llm, names=["faithfulness"])
    assert (result.unscored, len(llm.chats)) == ({"faithfulness": "content_filter"}, 1)


@pytest.mark.parametrize(
    ("reason", "refuse"),
    [
        ("content_filter", lambda body: refusal(400, "Filtered.", code="content_filter")),
        ("content_filter", lambda body: completion(body, "", "content_filter")),
        ("request_refused", lambda body: refusal(400, "No.")),
        ("too_long", lambda body: TOO_LONG),
    ],
)
@pytest.mark.parametrize(
    ("key", "lost"),
    [
        ("grade", "tone"),
        ("facts", "context_recall"),
        ("declines", "refusal"),
        ("needs", "context_sufficiency"),
    ],
)
def test_one_refused_call_leaves_the_other_scores_and_the_usage(llm, reason, refuse, key, lost):
    statuses = []

    def refuse_one(body):
        given = refuse(body) if key in asked_keys(body) else type(llm).chat(llm, body)
        statuses.append(given[0])
        return given

    llm.chat = refuse_one
    whole = {"tone": 0.75, "context_recall": 1, "refusal": 0, "context_sufficiency": 1}
    result = judged(llm, sample(reference=CHUNK), list(whole), rubrics=TONE)
    assert result.unscored == {lost: reason}
    assert result.scores == {name: value for name, value in whole.items() if name != lost}
    assert result.usage.calls == statuses.count(200)


def test_one_filtered_ragas_metric_leaves_the_others(llm):
    edit_replies(
        llm,
        lambda body, reply: completion(body, "", "content_filter") if "classifications" in reply else reply,
    )
    result = judged(llm, sample(reference=CHUNK), ["faithfulness", "context_recall"], kind="ragas")
    assert (result.scores, result.unscored) == ({"faithfulness": 1}, {"context_recall": "content_filter"})
    assert result.usage.calls == len(llm.chats) == 3


def test_a_filtered_reply_counts_towards_the_budget(llm):
    llm.chat = lambda body: completion(body, "", "content_filter")
    with pytest.raises(BudgetSpentError):
        judge_all(llm, [sample("One."), sample("Two.")], ["refusal"], at_once=False, daily_tokens=10)
    assert len(llm.chats) == 1


def test_a_sample_too_long_for_any_limit_shrinks_nothing(llm):
    edit_replies(llm, lambda body, reply: TOO_LONG if "facts" in reply else reply)
    samples = [large("a", 5).model_copy(update={"reference": CHUNK}), large("b", 25)]
    first, second = judge_all(llm, samples, ["faithfulness", "context_recall"], at_once=False)
    assert (first.scores, first.unscored) == ({"faithfulness": 1}, {"context_recall": "too_long"})
    assert (second.scores, second.notes) == ({"faithfulness": 1}, [])


def test_our_own_estimate_is_no_sign_of_a_cut_prompt(llm):
    llm.chat = lambda body: (200, {"choices": [{"message": {"content": "Read."}}]}, {})
    endpoint, spent = Endpoint(JudgeSettings(**judge_settings(llm))), Usage()
    reply = asyncio.run(endpoint.chat(Prompt("", "x" * 3581, {}, max_tokens=100), spent))
    assert (reply.text, spent.prompt_tokens, len(llm.chats)) == ("Read.", 1024, 1)


@pytest.mark.parametrize("kind", ["llm", "ragas"])
@pytest.mark.parametrize(
    "message",
    [
        "'max_tokens' is too large: {room}. This model's maximum context length is 4096 tokens.",
        "The maximum context length is 4096 tokens ({read} in the messages, {room} in the completion).",
        "`inputs` tokens + `max_new_tokens` must be <= 4096. Given: {read} and {room}",
    ],
)
def test_the_reply_gets_less_room_where_the_prompt_alone_fits(llm, message, kind):
    def small(body, reply):
        read, room = len(prompt_text(body)) // 4, body["max_tokens"]
        return refusal(400, message.format(read=read, room=room)) if read + room > 4096 else reply

    edit_replies(llm, small)
    results = judge_all(llm, [large("a", 9), sample("Other.")], ["faithfulness"], at_once=False, kind=kind)
    assert (results[0].scores, results[0].notes) == ({"faithfulness": 1}, [])
    rooms = [body["max_tokens"] for body in llm.chats]
    assert min(rooms) < 1500 <= rooms[-1]
