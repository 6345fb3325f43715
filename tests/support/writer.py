"""Stands in for an LLM that writes test questions. It takes a passage's sentences for its facts."""

import json
from pathlib import Path
from unittest import mock

import evaluator.demo
from benchmarks.scripted_endpoint import answer, asked_keys, completion, material, sentences
from evaluator import cli
from evaluator.scoring.judges import create_judge
from tests.support.target import evaluator_here

DOCUMENTS = Path(evaluator.demo.__file__).with_name("documents")


def write(body):
    keys, given = asked_keys(body), material(body)
    if "stands_alone" in keys:
        return dict.fromkeys(keys, True)
    if "question" not in keys:
        return answer(body)
    first, second = (sentences(given["passages"][at].rpartition("\n\n")[2]) for at in (0, -1))
    if "keywords" in keys:
        return {"question": f"Who decided that {first[0][:-1].lower()}?", "keywords": "board decision"}
    if "correction" in keys:
        return {"question": f"Why is it never so that {first[0][:-1].lower()}?", "correction": first[0]}
    if "answer" in keys:
        fact = first[len(given.get("already_asked", [])) % len(first)]
        return {"question": f"Is it true that {fact[:-1].lower()}?", "answer": fact}
    question = f"Is it true that {first[-1][:-1].lower()}, and that {second[-1][:-1].lower()}?"
    return {"question": question, "first_answer": first[-1], "second_answer": second[-1]}


def script(llm, change=lambda reply, given: reply):
    """`change` may replace each reply."""
    llm.chat = lambda body: completion(body, json.dumps(change(write(body), material(body))))
    return llm


def llm_environment(llm):
    names = {"KIND": "llm", "MODEL": "writer", "BASE_URL": llm.base_url}
    return {f"EVALUATOR_JUDGE__{name}": value for name, value in names.items()}


def generate(llm, *arguments, **variables):
    """With the real LLM judge, where `evaluator_here` would put a scripted one."""
    main = cli.main

    def with_real_judge():
        with mock.patch("evaluator.scoring.judges.create_judge", create_judge):
            main()

    with mock.patch.object(cli, "main", with_real_judge):
        return evaluator_here("generate", *arguments, **llm_environment(llm) | variables)
