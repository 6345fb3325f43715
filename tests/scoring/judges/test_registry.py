import pytest

from evaluator.errors import PermanentError
from evaluator.scoring.judges import create_judge
from evaluator.settings import JudgeSettings, load_settings
from evaluator.settings.judges import JUDGES, judge_choices


@pytest.mark.parametrize("kind", JUDGES)
def test_each_registered_judge_takes_the_arguments_that_its_entry_states(kind):
    settings = JudgeSettings(kind=kind, model="any", base_url="http://127.0.0.1:21500/v1")
    built = type(create_judge(settings))
    assert built.__name__.lower() == f"{kind}judge"


def test_the_settings_and_the_options_offer_the_registered_judges():
    with pytest.raises(PermanentError, match="'local', 'llm' or 'ragas'"):
        load_settings(judge={"kind": "other"})
    assert (judge_choices(), judge_choices(with_evidence=True)) == ("local, llm or ragas", "local or llm")
