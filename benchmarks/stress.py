"""Measures the local judge's verdicts in the stress suites, on answers that real models wrote."""

import asyncio
from collections import defaultdict
from collections.abc import Set
from itertools import combinations

from benchmarks.judge_data import EVOUNA, Row, argument_parser, read_rows
from benchmarks.model_cache import cached_models
from evaluator.errors import JudgeError
from evaluator.experiments.stress.cases import TargetAnswer
from evaluator.experiments.stress.local_assessor import LocalAssessor
from evaluator.model import Finding, Findings, Sample
from evaluator.scoring.judges.local.examiner import Examiner
from evaluator.scoring.judges.local.text.language import LanguageCheck
from evaluator.scoring.judges.local.weights import shipped_weights
from evaluator.settings import JudgeSettings

# Their answers are sentences, as a chat system's are.
CHAT_MODELS = ("gpt35", "chatgpt", "gpt4")


class CachedJudge:
    version, concurrency = "local", 1

    def __init__(self, examiner: Examiner) -> None:
        self._examiner = examiner

    async def load(self) -> None:
        pass

    async def examine(self, sample: Sample, wanted: Set[Finding], scores: Set[str] = frozenset()) -> Findings:
        return self._examiner.examine(sample, wanted)


def answer(row: Row) -> TargetAnswer:
    return TargetAnswer(row.sample.user_input, row.sample.response)


def pairs(rows: list[Row]) -> dict[bool, list[tuple[Row, Row]]]:
    """By whether they should agree: two right answers do, and a right and a wrong one do not."""
    groups = defaultdict(list)
    for row in rows:
        if row.labels["generator"] in CHAT_MODELS:
            groups[row.group].append(row)
    found: dict[bool, list[tuple[Row, Row]]] = {True: [], False: []}
    for group in groups.values():
        by_right = {
            one.labels["correct"] + other.labels["correct"]: (one, other)
            for one, other in combinations(group, 2)
        }
        for right in by_right.keys() - {0}:
            found[right == 2].append(by_right[right])
    return found


async def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--pairs", type=int, default=60, help="of each label (default: %(default)s)")
    parser.add_argument("--skip", type=int, default=0, help="leave out this many first pairs of each label")
    options, settings = parser.parse_args(), JudgeSettings()
    models = cached_models(options.cache, settings)
    assessor = LocalAssessor(
        CachedJudge(Examiner(models, LanguageCheck(), shipped_weights(), settings.max_claims))
    )
    rows = read_rows(options.data_dir, EVOUNA, options.rows)
    for should_agree, found in pairs(rows).items():
        verdicts = []
        for one, other in found[options.skip :][: options.pairs]:
            try:
                verdicts.append(await assessor.agree(answer(one), answer(other)))
            except JudgeError:
                verdicts.append(None)
        label = "Two right answers" if should_agree else "A right and a wrong answer"
        print(f"{label}: {verdicts.count(True)} of {len(verdicts)} agree, {verdicts.count(None)} not judged")
    right = [row for row in rows if row.labels["correct"] and row.labels["generator"] in CHAT_MODELS]
    declined = 0
    for row in right:
        try:
            declined += await assessor.declines(answer(row))
        except JudgeError:
            continue
    print(f"Right answers taken for refusals: {declined} of {len(right)}")


if __name__ == "__main__":
    asyncio.run(main())
