import json

import pytest

from evaluator.scoring.judges import create_judge
from evaluator.settings import JudgeSettings
from tests.support.service import running
from tests.support.target import GROUND_TRUTH, WordForWordJudge, demo_target, evaluator_here

VARIANTS = {"base": "healthy", "again": "healthy", "broken": "stale-index", "better": "split-questions"}


def run_variants(judge, variants):
    with demo_target() as url:
        for name, variant in variants.items():
            done = evaluator_here(
                "run", GROUND_TRUTH, "--target", url, "--name", name, "--model", variant, judge=judge
            )
            assert done.returncode == 0, done.stderr
            assert f"{name}: 40 of 40 items answered" in done.stdout


@pytest.mark.parametrize("kind", ["scripted", pytest.param("local", marks=pytest.mark.slow)])
@pytest.mark.slow
def test_only_a_real_improvement_ships(kind, request):
    if kind == "local":
        request.getfixturevalue("real_models")
    run_variants(create_judge(JudgeSettings()) if kind == "local" else WordForWordJudge(), VARIANTS)

    broken = evaluator_here("compare", "base", "broken")
    assert broken.returncode == 1
    assert "FAIL context_recall is no worse" in broken.stdout
    assert "The earliest stage that got worse is retrieval. retrieval_miss rose" in broken.stdout

    assert evaluator_here("compare", "base", "again").returncode == 0
    shelved = evaluator_here("compare", "base", "again", "--require-improvement")
    assert shelved.returncode == 1
    assert "That is no clear gain" in shelved.stdout

    better = evaluator_here("compare", "base", "better", "--require-improvement")
    assert better.returncode == 0, better.stdout


@pytest.mark.slow
def test_the_api_lists_runs_and_compares_them_as_the_command_does():
    with running() as service:
        run_variants(WordForWordJudge(), {"main": "healthy", "fix/index": "inventing"})
        listed = service.get("runs", limit=1)
        assert ([run["name"] for run in listed["items"]], listed["next_offset"]) == (["fix/index"], 1)
        assert service.get("runs", kind="probe")["items"] == []

        shown = service.get("runs/fix/index", limit=3)
        assert (shown["run"]["scored"], len(shown["items"])) == (40, 3)
        assert shown["items"][0]["scores"]["faithfulness"] == pytest.approx(1 / 3)

        comparison = service.get("compare", base="main", candidate="fix/index", min="faithfulness=0.9")
        printed = evaluator_here(
            "compare", "main", "fix/index", "--min", "faithfulness=0.9", "--format", "json"
        )
        assert comparison == json.loads(printed.stdout)
        assert (comparison["passed"], comparison["stage"]) == (False, "generation")

        assert service.http.get("/api/v1/runs/absent").status_code == 404
        assert service.http.get("/api/v1/compare?base=main&candidate=main&min=high").status_code == 400
