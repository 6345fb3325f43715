import asyncio
import json

from benchmarks.scripted_endpoint import answer, completion
from evaluator.model import Sample
from evaluator.scoring.evaluate import score_sample
from evaluator.scoring.judges import create_judge
from evaluator.scoring.metrics import own_scores, select_metrics
from evaluator.settings import Settings
from tests.support.traces import CHUNK, QUESTION


def sample(response=CHUNK, chunks=(CHUNK,), question=QUESTION, **fields):
    return Sample(id="s", user_input=question, response=response, retrieved_contexts=list(chunks), **fields)


def judge_settings(llm, **changes):
    return {
        "kind": "llm",
        "model": "judge-prod",
        "base_url": llm.base_url,
        "endpoint_embedding_model": "embed",
    } | changes


def judge_environment(llm, **changes):
    return {
        f"EVALUATOR_JUDGE__{key.upper()}": str(value) for key, value in judge_settings(llm, **changes).items()
    }


def judge_all(llm, samples, names=None, at_once=True, **changes):
    settings = Settings.model_validate({"judge": judge_settings(llm, **changes)})
    metrics = select_metrics(names, settings)

    async def run():
        judge = create_judge(settings.judge, own_scores=own_scores(metrics))
        await judge.load()
        work = [score_sample(one, judge, metrics) for one in samples]
        return await asyncio.gather(*work) if at_once else [await one for one in work]

    return asyncio.run(run())


def judged(llm, one=None, names=None, **changes):
    return judge_all(llm, [one or sample()], names, **changes)[0]


def edit_replies(llm, edit):
    """`edit` gets the request and the right reply, and gives a reply, its text, or a whole HTTP answer."""

    def chat(body):
        edited = edit(body, answer(body))
        if isinstance(edited, tuple):
            return edited
        return completion(body, edited if isinstance(edited, str) else json.dumps(edited))

    llm.chat = chat


def refusal(status, message, headers=None, **error):
    return status, {"error": {"message": message, **error}}, headers or {}
