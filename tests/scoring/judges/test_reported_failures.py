"""What went wrong for users of other judges, each linked to its public report."""

import json
import re
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from benchmarks.scripted_endpoint import asked_keys, completion, prompt_text
from tests.support.llm import edit_replies, judge_all, judge_environment, judged, refusal, sample
from tests.support.service import command, environment
from tests.support.traces import CHUNK

BOTH = pytest.mark.parametrize("kind", ["llm", "ragas"])
REAL_COMMAND = [sys.executable, "-m", "evaluator"]


def facts(count):
    text = " ".join(f"Rule {number} applies." for number in range(count))
    return sample(text, [text])


def claim_keys(reply):
    return [key for key in reply if re.fullmatch(r"c\d+", key)]


def distinct(count):
    return [sample(f"Refund {number} is paid.", [f"Refund {number} is paid."]) for number in range(count)]


@BOTH
def test_an_unusable_reply_is_an_error_with_a_piece_of_it(llm, kind):
    """https://github.com/vibrantlabsai/ragas/issues/1681"""
    llm.chat = lambda body: completion(body, "Looks fine to me.")
    result = judged(llm, names=["faithfulness"], kind=kind)
    assert (result.scores, result.unscored, len(llm.chats)) == ({}, {"faithfulness": "invalid_reply"}, 3)
    assert "Looks fine to me." in result.errors["faithfulness"]
    assert result.diagnosis == []


def test_other_metrics_finish_when_one_fails(llm):
    edit_replies(llm, lambda body, reply: "Looks fine to me." if "claims" in reply else reply)
    result = judged(llm)
    assert (result.unscored["faithfulness"], result.scores["context_sufficiency"]) == ("invalid_reply", 1)
    assert result.diagnosis == []


@pytest.mark.slow
def test_a_failure_stays_out_of_the_mean(llm):
    """https://github.com/confident-ai/deepeval/pull/3234"""
    edit_replies(llm, lambda body, reply: "?" if "garbled" in prompt_text(body) else reply)
    whole = facts(5)
    rows = [whole, whole.model_copy(update={"retrieved_contexts": [facts(4).response]}), sample("garbled")]
    Path("rows.jsonl").write_text("\n".join(row.model_dump_json() for row in rows))
    done = command(
        "score", "rows.jsonl", "--metrics", "faithfulness", program=REAL_COMMAND, **judge_environment(llm)
    )
    assert re.search(r"^faithfulness +0\.90 +2 +1 +1 invalid_reply", done.stdout, re.MULTILINE), done.stdout


@pytest.mark.parametrize(
    "cut_at", [lambda body: body["max_tokens"] // 4, lambda body: 700], ids=["more-room", "hard-cap"]
)
def test_a_cut_reply_is_completed(llm, cut_at):
    """https://github.com/GetKlai/klai/pull/359"""

    def cut(body, reply):
        text = json.dumps(reply)
        return (
            completion(body, text[: cut_at(body)], "length")
            if claim_keys(reply) and len(text) > cut_at(body)
            else reply
        )

    edit_replies(llm, cut)
    result = judged(llm, facts(30), ["faithfulness"])
    assert (result.scores, len(result.claims)) == ({"faithfulness": 1}, 30)
    assert len(llm.chats) > 2


def test_missing_verdicts_are_asked_for_again(llm):
    """https://github.com/promptfoo/promptfoo/issues/9978"""
    edit_replies(llm, lambda body, reply: {"c1": reply["c1"]} if "c1" in reply else reply)
    assert judged(llm, facts(6), ["faithfulness"]).scores == {"faithfulness": 1}
    assert asked_keys(llm.chats[-1]) == ["c2", "c3", "c4", "c5", "c6"]


@BOTH
def test_verdicts_that_stay_missing_are_an_error(llm, kind):
    def only_the_first(body, reply):
        if kind == "ragas":
            return {"statements": reply["statements"][: 1 if "verdict" in json.dumps(reply) else None]}
        return {key: value for key, value in reply.items() if key not in claim_keys(reply) or key == "c1"}

    edit_replies(llm, only_the_first)
    result = judged(llm, facts(6), ["faithfulness"], kind=kind)
    assert (result.scores, result.unscored) == ({}, {"faithfulness": "invalid_reply"})


def test_verdicts_outside_the_scale_are_asked_for_again(llm):
    """https://github.com/vibrantlabsai/ragas/issues/736"""

    def odd(body, reply):
        if "c1" not in reply:
            return reply
        return {
            key: reply[key] | {"verdict": verdict}
            for key, verdict in zip(reply, (1, "yes", -1, 2), strict=True)
        }

    edit_replies(llm, odd)
    assert judged(llm, facts(4), ["faithfulness"]).scores == {"faithfulness": 1}
    assert asked_keys(llm.chats[-1]) == ["c3", "c4"]


@BOTH
def test_reasoning_before_the_json(llm, kind):
    """https://github.com/getkimchi/kimchi/pull/601"""
    edit_replies(
        llm, lambda body, reply: f'<think>maybe {{"verdict":0}}</think>\n```json\n{json.dumps(reply)}\n```'
    )
    assert (judged(llm, names=["faithfulness"], kind=kind).scores, len(llm.chats)) == ({"faithfulness": 1}, 2)


@BOTH
def test_unfinished_reasoning_counts_as_cut_off(llm, kind):
    edit_replies(llm, lambda body, reply: f"<think>maybe {json.dumps(reply)}")
    assert judged(llm, names=["faithfulness"], kind=kind).unscored == {"faithfulness": "truncated_reply"}
    assert llm.chats[1]["max_tokens"] > llm.chats[0]["max_tokens"]


@BOTH
def test_rejected_parameters_are_learned_from_the_error(llm, kind):
    """https://github.com/vibrantlabsai/ragas/issues/2422"""

    def reasoning_model(body, reply):
        if "temperature" in body:
            return refusal(400, "Unsupported value: only the default (1) is supported.", param="temperature")
        return refusal(400, "Unsupported parameter: 'max_tokens'.") if "max_tokens" in body else reply

    edit_replies(llm, reasoning_model)
    results = judge_all(llm, distinct(2), ["faithfulness"], at_once=False, kind=kind)
    assert [result.scores for result in results] == [{"faithfulness": 1}] * 2
    assert ["max_completion_tokens" in body for body in llm.chats] == [False, False, True, True, True, True]


@BOTH
def test_one_choice_per_call_and_no_prompt_twice(llm, kind):
    """https://github.com/vibrantlabsai/ragas/issues/1059 and https://github.com/vibrantlabsai/ragas/issues/1976"""
    edit_replies(llm, lambda body, reply: refusal(400, "n must be 1") if "n" in body else reply)
    assert 0 < judged(llm, sample(reference=CHUNK), kind=kind).scores["answer_relevancy"] < 1
    prompts = [prompt_text(body) for body in llm.chats]
    assert len(prompts) == len(set(prompts))
    assert kind == "ragas" or any(len(body["input"]) == 4 for body in llm.embeddings)


def test_rate_limits_make_everyone_wait_and_lose_nothing(llm):
    """https://github.com/vibrantlabsai/ragas/issues/1519"""
    arrivals = []

    def limited(body, reply):
        arrivals.append(time.monotonic())
        return refusal(429, "Slow down.", {"retry-after": 2}) if len(arrivals) <= 5 else reply

    edit_replies(llm, limited)
    assert [result.scores for result in judge_all(llm, distinct(20), ["faithfulness"])] == [
        {"faithfulness": 1}
    ] * 20
    # Four were under way when the first refusal came.
    assert arrivals[4] - arrivals[0] >= 2


@pytest.mark.slow
def test_a_judge_that_serves_one_at_a_time(llm):
    """https://github.com/vibrantlabsai/ragas/issues/1364"""
    turn, waiting, crowds = threading.Lock(), [], []

    def slow(body, reply):
        waiting.append(body)
        crowds.append(len(waiting))
        with turn:
            time.sleep(0.12)
            waiting.remove(body)
        return reply

    edit_replies(llm, slow)
    # All 100 calls take four times the timeout, so time in our own queue must not count.
    results = judge_all(llm, distinct(50), ["faithfulness"], concurrency=50, timeout_seconds=3)
    assert [result.scores for result in results] == [{"faithfulness": 1}] * 50
    assert max(crowds[50:]) < 20


@BOTH
@pytest.mark.slow
def test_no_other_connection_is_attempted(llm, kind):
    """https://github.com/vibrantlabsai/ragas/issues/2751"""
    Path("row.jsonl").write_text(sample(reference=CHUNK).model_dump_json())
    watch = (
        "import sys\n"
        "def hook(event, args):\n"
        "    if event in ('socket.connect', 'socket.getaddrinfo'):\n"
        "        host = str(args[1][0] if event == 'socket.connect' else args[0])\n"
        "        print('HOST', host, file=sys.stderr)\n"
        "        if '127.0.0.1' not in host: raise OSError('not allowed')\n"
        "sys.addaudithook(hook)\n"
        "from evaluator.cli import main; main()"
    )
    variables = environment(**judge_environment(llm, kind=kind), RAGAS_DO_NOT_TRACK="false")
    done = subprocess.run(
        [sys.executable, "-c", watch, "score", "row.jsonl"], env=variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert set(re.findall(r"HOST b?'?([\w.]+)", done.stderr)) == {"127.0.0.1"}


def test_japanese_without_a_final_stop(llm):
    """https://github.com/vibrantlabsai/ragas/issues/1383"""
    result = judged(
        llm, sample("返金は30日以内です。送料は無料です", ["返金は30日以内です。"]), ["faithfulness"]
    )
    assert (result.scores, len(result.claims)) == ({"faithfulness": 0.5}, 2)
    assert result.claims[0].evidence.text == "返金は30日以内です"


@pytest.mark.parametrize(
    ("chunk", "diagnosis"), [("Parcels travel by ferry.", "retrieval_miss"), (CHUNK, "needless_refusal")]
)
@pytest.mark.parametrize("reference", [None, CHUNK])
def test_refusals(llm, chunk, diagnosis, reference):
    """https://github.com/vibrantlabsai/ragas/issues/772"""
    result = judged(llm, sample("I can't find that in the documents", [chunk], reference=reference))
    assert (result.unscored["faithfulness"], result.diagnosis) == ("no_claims", [diagnosis])
    assert (result.scores["refusal"], result.scores["answer_relevancy"]) == (1, 0)
    assert reference is None or result.scores["answer_correctness"] <= 0.25
