"""How particular endpoints behave. The stand-ins are scripted from source code, documentation and users' reports."""

import asyncio
import json
import re
import sys
import time
from pathlib import Path

import pytest
from pydantic import ValidationError

from benchmarks.scripted_endpoint import answer, asked_keys, completion, prompt_text
from evaluator.errors import BudgetSpentError, RetryableError
from evaluator.experiments.generate import forms
from evaluator.experiments.stress.cases import TargetAnswer
from evaluator.experiments.stress.llm_assessor import LlmAssessor
from evaluator.model import Message
from evaluator.scoring.judges.endpoint import estimate_tokens
from evaluator.scoring.judges.endpoint.connection import Connection
from evaluator.scoring.judges.ledger import MemoryLedger
from evaluator.settings import JudgeSettings
from evaluator.settings.service import RedactionSettings
from tests.support.llm import (
    edit_replies,
    judge_all,
    judge_environment,
    judge_settings,
    judged,
    refusal,
    sample,
)
from tests.support.rows import tables_holding
from tests.support.service import command, running
from tests.support.traces import CHUNK, INVENTED, QUESTION, rag_trace

BOTH = pytest.mark.parametrize("kind", ["llm", "ragas"])
NOW = {"retry-after": 0}
TONE = {"tone": {"criterion": "The answer is polite."}}
SUPPORTED = {"faithfulness": 1}
ENGLISH = "Parcels of kind {} travel by ferry on Mondays, and the depot signs for them. "
GERMAN = "Sendungen der Versandart {} werden montags über die Niederlassung zugestellt. "
FIGURES = "| {} | 2026-11-04 | 48213.75 | 0.193 | 7750021 |\n"


def filler(characters, line=ENGLISH, start=0):
    return "".join(line.format(start + number) for number in range(characters // len(line)))


def sized(characters, line=ENGLISH):
    return sample(chunks=[CHUNK, *(filler(1500, line, 100 * n) for n in range(characters // 1500))])


def distinct(count):
    return [sample(f"Refund {number} is paid.", [f"Refund {number} is paid."]) for number in range(count)]


def with_usage(given, **usage):
    status, document, headers = given
    return status, document | {"usage": usage}, headers


def tokens_of(body):
    """As in Qwen's tokenizer, each digit is a token, so a text's length says little of its count."""
    return len(re.findall(r"[^\W\d]{1,5}|\d|[^\w\s]{1,2}", prompt_text(body)))


def ollama(llm, context):
    """A cut prompt gets a reply that fits the schema, and supports nothing."""

    def chat(body):
        text, read = json.dumps(answer(body)), tokens_of(body)
        if read > context:
            text = text.replace('"supported"', '"unsupported"').replace('"verdict": 1', '"verdict": 0')
            text, read = f'{text[:-1]}, "from": "CUT-PROMPT"}}', context // 2 + 2
        return with_usage(completion(body, text), prompt_tokens=read, completion_tokens=len(text) // 4)

    llm.chat = chat


@pytest.mark.parametrize(
    ("kind", "context", "line"),
    [("llm", 4096, ENGLISH), ("llm", 5003, GERMAN), ("llm", 6000, FIGURES), ("ragas", 4096, ENGLISH)],
    ids=["default", "german", "figures", "ragas"],
)
def test_ollama_never_gets_a_cut_prompt_scored(llm, kind, context, line):
    ollama(llm, context)
    per_token = len(text := filler(5000, line)) / tokens_of({"messages": [{"content": text}]})
    samples = [sized(int(share * context * per_token), line) for share in (0.55, 1.05, 2, 0.1)]
    results = judge_all(llm, samples, ["faithfulness"], at_once=False, kind=kind)
    assert [result.scores for result in results] == [SUPPORTED] * 4
    assert [any("parts" in note for note in result.notes) for result in results] == [False, True, True, False]


def test_a_prompt_that_nearly_fills_ollamas_context_is_not_taken_for_a_cut_one(llm):
    def chat(body):
        read = 2050 if " pad" in prompt_text(body) else 4094
        return with_usage(completion(body, json.dumps(answer(body))), prompt_tokens=read)

    llm.chat = chat
    assert judged(llm, names=["faithfulness"]).scores == SUPPORTED


def test_a_made_up_token_count_is_not_taken_for_a_cut(llm):
    llm.chat = lambda body: with_usage(completion(body, json.dumps(answer(body))), prompt_tokens=1024)
    assert judged(llm, sized(20_000), ["faithfulness"]).scores == SUPPORTED
    assert len(llm.chats) == 4


@pytest.mark.slow
def test_no_reply_to_a_cut_prompt_is_saved_and_a_rubric_is_not_graded_on_one(llm):
    ollama(llm, 4096)
    with running(judge_settings(llm, rubrics=TONE)) as service:
        service.send((trace := rag_trace(CHUNK, sized(20_000).retrieved_contexts)).body())
        found = service.outcome(trace.id)
    assert (found["scores"]["faithfulness"], found["unscored"]["tone"]) == (1, "too_long")
    assert not tables_holding("CUT-PROMPT")


def azure(llm, tokens_per_minute):
    over = refusal(
        429,
        "Requests to the ChatCompletions_Create Operation have exceeded token rate limit of your current pricing "
        "tier. Please retry after 86400 seconds. Please go here: https://aka.ms/oai/quotaincrease.",
        {"retry-after": 86400},
    )
    edit_replies(
        llm, lambda body, reply: over if tokens_of(body) + body["max_tokens"] > tokens_per_minute else reply
    )


@BOTH
def test_one_trace_over_azures_token_limit_is_split_and_holds_up_no_other(llm, kind, caplog):
    azure(llm, 8000)
    results = judge_all(llm, [sized(40_000), *distinct(3)], ["faithfulness"], kind=kind)
    assert [result.scores for result in results] == [SUPPORTED] * 4
    assert "parts" in results[0].notes[0] and "exceeds the endpoint's rate limit" in caplog.text


def test_the_reply_limit_gives_way_where_it_counts_towards_azures_limit(llm):
    azure(llm, 1500)
    assert judged(llm, names=["faithfulness"]).scores == SUPPORTED


def test_a_limit_that_stops_every_request_is_logged_and_respected(llm, caplog):
    azure(llm, 0)

    async def ask_twice():
        connection = Connection(JudgeSettings(**judge_settings(llm)), MemoryLedger())
        for _ in range(2):
            with pytest.raises(RetryableError) as raised:
                await LlmAssessor(connection, RedactionSettings()).declines(TargetAnswer(QUESTION, CHUNK))
            assert raised.value.retry_after == 3600

    asyncio.run(ask_twice())
    assert len(llm.chats) == 2 and "rate limit stops the judge" in caplog.text


GEMINI_THROTTLING = (
    "You exceeded your current quota, please check your plan and billing details. Please retry in 0.6s."
)


@pytest.mark.parametrize(
    "throttled",
    [
        refusal(429, "Rate limit exceeded. Try again in 600ms, or visit https://aka.ms/oai/quotaincrease."),
        (429, [{"error": {"code": 429, "message": GEMINI_THROTTLING, "status": "RESOURCE_EXHAUSTED"}}], {}),
    ],
    ids=["azure", "gemini"],
)
def test_throttling_that_speaks_of_quota_is_waited_out(llm, throttled):
    arrivals = []
    edit_replies(
        llm, lambda body, reply: arrivals.append(time.monotonic()) or (reply if arrivals[1:] else throttled)
    )
    assert judged(llm, names=["refusal"]).scores == {"refusal": 0}
    assert len(arrivals) == 2 and arrivals[1] - arrivals[0] >= 0.6


def test_no_credit_is_not_waited_out(llm):
    llm.chat = lambda body: refusal(429, "You exceeded your current quota.", code="insufficient_quota")
    with pytest.raises(RetryableError, match="exceeded your current quota"):
        judged(llm)
    assert len(llm.chats) == 2


@pytest.mark.parametrize("message", ["You are not allowed to request logprobs from this model", "Forbidden."])
def test_a_403_for_log_probabilities_costs_no_score(llm, message):
    edit_replies(llm, lambda body, reply: refusal(403, message) if "logprobs" in body else reply)
    results = judge_all(llm, distinct(2), ["faithfulness", "tone"], at_once=False, rubrics=TONE)
    assert [result.scores for result in results] == [SUPPORTED | {"tone": 0.75}] * 2
    assert results[1].usage.calls == 3 and "logprobs" not in llm.chats[-1]


def thinking(llm, tokens, reply=answer, *, only_in_total=False):
    def chat(body):
        text = json.dumps(reply(body))
        fits = body["max_tokens"] >= tokens + len(text) // 4
        read, shown = len(prompt_text(body)) // 4, fits * len(text) // 4
        written = shown + min(tokens, body["max_tokens"])
        return with_usage(
            completion(body, text * fits, "stop" if fits else "length"),
            prompt_tokens=read,
            completion_tokens=shown if only_in_total else written,
            total_tokens=read + written,
        )

    llm.chat = chat


@BOTH
@pytest.mark.parametrize("only_in_total", [False, True])
def test_the_room_for_thinking_is_learned_once_and_counted(llm, kind, only_in_total):
    thinking(llm, 9000, only_in_total=only_in_total)
    results = judge_all(llm, distinct(3), ["faithfulness"], at_once=False, kind=kind)
    assert [result.scores for result in results] == [SUPPORTED] * 3
    assert results[0].usage.calls <= 4 and [result.usage.calls for result in results[1:]] == [2, 2]
    assert 18_000 < results[2].usage.completion_tokens < 18_200


def test_thinking_that_shows_only_in_the_total_spends_the_budget(llm):
    thinking(llm, 1000, only_in_total=True)
    with pytest.raises(BudgetSpentError):
        judge_all(llm, distinct(2), ["refusal"], at_once=False, daily_tokens=1000)


def test_generate_learns_the_room_too(llm):
    thinking(llm, 9000, lambda body: {"stands_alone": True})

    async def review_twice():
        session = Connection(JudgeSettings(**judge_settings(llm)), MemoryLedger()).session()
        return [await forms.ask(session, "Review.", forms.Review, {"n": number}) for number in range(2)]

    assert len(asyncio.run(review_twice())) == 2 and len(llm.chats) == 4


def test_endless_thinking_ends_and_names_the_settings(llm):
    thinking(llm, 10**6)
    result = judged(llm, names=["refusal"])
    assert result.unscored == {"refusal": "truncated_reply"} and len(llm.chats) == 4
    assert "REASONING_EFFORT" in result.errors["refusal"]


def test_the_settings_for_thinking_reach_every_request_and_the_version(llm):
    extra = {"chat_template_kwargs": {"enable_thinking": False}}
    result = judged(llm, reasoning_effort="low", reply_tokens=5000, extra_body=extra)
    sent = extra | {"reasoning_effort": "low", "max_tokens": 5000}
    assert [{key: body[key] for key in sent} for body in llm.chats] == [sent] * 2
    assert result.versions.judge != judged(llm).versions.judge
    with pytest.raises(ValidationError, match="must not set messages"):
        JudgeSettings(extra_body={"messages": []})


def test_a_setting_that_the_endpoint_refuses_fails_no_trace(llm):
    llm.chat = lambda body: refusal(400, "Unsupported parameter: 'reasoning_effort'.")
    with pytest.raises(RetryableError, match="EVALUATOR_JUDGE__REASONING_EFFORT"):
        judged(llm, reasoning_effort="low")


LONG = f"{filler(60_000)} {QUESTION}"


@pytest.mark.parametrize("context", [16_000, 4000])
@pytest.mark.parametrize(
    ("name", "fields"),
    [
        ("question", {"question": LONG}),
        ("history", {"history": [Message(role="user", content=LONG)] * 2}),
        ("rewritten query", {"rephrased_query": LONG}),
        ("reference", {"reference": LONG}),
    ],
)
def test_a_long_text_is_shortened_and_noted(llm, name, fields, context):
    chunks = sized(6000).retrieved_contexts
    result = judged(llm, sample(chunks=chunks, **fields), context_tokens=context)
    assert (result.scores["faithfulness"], result.errors) == (1, {})
    assert any(note.startswith(f"The {name} was shortened") for note in result.notes)
    sizes = [estimate_tokens(prompt_text(body)) for body in llm.chats]
    assert max(sizes) <= context and sum(sizes) < 25_000 and len(sizes) <= (3 if context > 4000 else 9)


@BOTH
def test_a_long_question_is_shortened_for_a_context_that_was_not_set(llm, kind):
    ollama(llm, 4096)
    result = judged(llm, sample(question=LONG), ["faithfulness", "tone"], kind=kind, rubrics=TONE)
    assert result.scores == SUPPORTED | {"tone": 0.75} and "question was shortened" in result.notes[0]
    assert len(llm.chats) < 15


def test_a_long_answer_is_read_to_its_end(llm):
    result = judged(llm, sample(filler(60_000) + INVENTED), ["faithfulness"])
    assert result.claims[-1].start > 55_000 and len(llm.chats) <= 6
    assert max(estimate_tokens(prompt_text(body)) for body in llm.chats) <= 16_000


@pytest.mark.parametrize(("setting", "limit"), [("trace_calls", 3), ("trace_tokens", 20_000)])
def test_evidence_beyond_a_traces_limits_is_refused_unpaid(llm, setting, limit):
    result = judged(llm, sized(200_000), **{setting: limit})
    assert setting.upper() in result.errors["faithfulness"] and not llm.chats


def test_the_limit_on_calls_holds_for_ragas(llm):
    result = judged(llm, sized(30_000), ["context_precision"], kind="ragas", trace_calls=5)
    assert (result.unscored, len(llm.chats)) == ({"context_precision": "too_large"}, 5)


@pytest.mark.parametrize("status", [500, 403])
def test_a_text_on_which_the_endpoint_always_fails_fails_alone(llm, status):
    edit_replies(
        llm, lambda body, reply: refusal(status, "No.", NOW) if "poison" in prompt_text(body) else reply
    )
    bad, good = judge_all(llm, [sample("poison"), sample()], ["faithfulness"])
    assert (bad.unscored, good.scores) == ({"faithfulness": "endpoint_error"}, SUPPORTED)


def test_an_outage_that_ends_before_the_control_request_fails_nothing(llm):
    edit_replies(llm, lambda body, reply: reply if llm.chats[4:] else refusal(500, "Down.", NOW))
    assert judged(llm, names=["refusal"]).scores == {"refusal": 0}
    assert [asked_keys(body) for body in llm.chats[4:]] == [[], ["declines"]]


def poisoned(llm):
    edit_replies(
        llm, lambda body, reply: refusal(500, "No.", NOW) if "poison" in prompt_text(body) else reply
    )


@pytest.mark.slow
def test_such_a_trace_ends_in_the_service_and_opens_no_alert(llm):
    poisoned(llm)
    with running(judge_settings(llm)) as service:
        service.send((trace := rag_trace("poison", ["poison"])).body(), rag_trace().body())
        assert service.outcome(trace.id, "failed")["reason"] == "endpoint_error"
        service.scored(1)
        assert (service.status()["backlog"], service.status()["alerts_firing"]) == (0, 0)


@pytest.mark.slow
def test_score_outlasts_such_a_record(llm):
    poisoned(llm)
    Path("rows.jsonl").write_text("\n".join(row.model_dump_json() for row in (sample("poison"), sample())))
    arguments = ("score", "rows.jsonl", "--metrics", "faithfulness", "--format", "jsonl")
    done = command(*arguments, program=[sys.executable, "-m", "evaluator"], **judge_environment(llm))
    assert [json.loads(line)["scores"] for line in done.stdout.splitlines()] == [{}, SUPPORTED], done.stderr
