import pytest

from evaluator.model.sample import without_reasoning

ANSWER = "The warranty lasts three years."


@pytest.mark.parametrize(
    "reply",
    [
        f"<think>One year? No.</think>\n\n{ANSWER}",
        f"One year? No.\n</think>\n{ANSWER}",
        f"<thinking>One.</thinking><reasoning>Two.</reasoning>{ANSWER}",
        "The warranty <think>check</think>lasts three years.",
        f"[THINK]One year?[/THINK]{ANSWER}",
        f'<details type="reasoning" done="true">\n<summary>Thought</summary>\n> One year?\n</details>\n{ANSWER}',
        f"<|channel|>analysis<|message|>One year?<|end|><|channel|>final<|message|>{ANSWER}",
        f"<think>Is `warranty` set?</think>{ANSWER}",
        f"{ANSWER}\n<think>Should I add",
    ],
    ids=range(9),
)
def test_reasoning_is_removed(reply):
    assert without_reasoning(reply) == ANSWER


@pytest.mark.parametrize(
    "reply",
    [
        f" {ANSWER}\n",
        "The model ends its reasoning with `</think>`.",
        "```\n<think>a</think>\n```",
        "Look for the <think> tag in the output.",
        "<details><summary>More</summary>Three years.</details>",
    ],
)
def test_other_text_is_kept_as_it_is(reply):
    assert without_reasoning(reply) == reply


def test_reasoning_that_never_ends_leaves_no_answer():
    assert without_reasoning("<think>One year? Or") == ""
