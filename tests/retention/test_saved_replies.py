"""The replies that commands save expire and are forgotten, with no service running."""

from pathlib import Path

import pytest
import sqlalchemy as sa

from evaluator import evaluate
from evaluator.store.schema import replies
from tests.retention.test_in_service import DAY, SECRET, output_of
from tests.support.llm import judge_environment, sample
from tests.support.rows import row_counts, tables_holding
from tests.support.stored import in_database


@pytest.fixture
def score(llm, any_database, monkeypatch):
    for name, value in judge_environment(llm, rubrics='{"tone": {"criterion": "Polite."}}').items():
        monkeypatch.setenv(name, value)
    return lambda text: evaluate([sample(text)], ["faithfulness", "tone"])[0]


@pytest.mark.slow
def test_the_next_command_deletes_the_expired_replies(score):
    def age(days):
        in_database(
            lambda tx: tx.execute(sa.update(replies).values(saved_at=replies.c.saved_at - days * DAY))
        )

    score(f"I live in {SECRET}.")
    age(6)
    score("Another answer.")
    assert tables_holding(SECRET) == {"replies"}
    age(2)
    # The younger replies and the rubric's steps are still there.
    assert score("Another answer.").usage.calls == 0
    assert not tables_holding(SECRET)


def test_forget_deletes_them_although_the_user_has_no_trace(score, any_database):
    score(f"I live in {SECRET}.")
    output_of("forget", "--user", "ada", "--dry-run")
    assert tables_holding(SECRET) == {"replies"}
    assert "Deleted 3 saved judge answers" in output_of("forget", "--user", "ada")
    assert not tables_holding(SECRET) and row_counts()["replies"] == 1
    assert not any(SECRET.encode() in file.read_bytes() for file in Path().glob("*.db*"))
