"""Fits the local judge's scales for retrieval, relevancy and refusals, and writes the file that ships in the package.

It reads the corpus without its test knowledge bases, and two of the five folds of NoMIRACL, CLAPNQ and HAGRID.
"""

from pathlib import Path

from benchmarks.corpus import read_cases
from benchmarks.judge_data import NOMIRACL, RELEVANCE, Row, argument_parser, read_rows
from benchmarks.model_cache import cached_models
from benchmarks.retrieval.matching import fit_matching
from benchmarks.retrieval.messages import fit_follow_up, fit_small_talk
from benchmarks.retrieval.missed import fit_missed, fitting_sets
from benchmarks.retrieval.refusals import fit_refusals
from evaluator.scoring.judges import local
from evaluator.scoring.judges.local.models.tasks import LocalModels
from evaluator.scoring.judges.local.scales import SCALES_FILE, Scales
from evaluator.scoring.judges.local.text.segments import segments
from evaluator.scoring.judges.local.weights import Logistic
from evaluator.settings import JudgeSettings

FITTED_FOLDS = (0, 1)
_FACTS = 600


def main() -> None:
    parser = argument_parser(__doc__)
    parser.add_argument("--output", type=Path, default=Path(local.__file__).with_name(SCALES_FILE))
    arguments = parser.parse_args()

    def rows(name: str, language: str) -> list[Row]:
        every = read_rows(arguments.data_dir, name, arguments.rows)
        return [
            row
            for row in every
            if row.fold in FITTED_FOLDS and row.labels.get("language", language) == language
        ]

    def facts(language: str) -> list[str]:
        chunks = (chunk for row in rows(NOMIRACL, language) for chunk in row.sample.retrieved_contexts)
        return [each.text for chunk in chunks for each in list(segments(chunk))[:2]][:_FACTS]

    def missed(models: LocalModels, language: str) -> Logistic:
        return fit_missed(models, fitting_sets(arguments.data_dir, language))

    english = cached_models(arguments.cache, JudgeSettings())
    multilingual = cached_models(arguments.cache, JudgeSettings(), multilingual=True)
    cases = [case for case in read_cases() if case.split != "test"]
    in_english, others = (
        [case for case in cases if (case.language == "en") == flag] for flag in (True, False)
    )
    scales = Scales(
        english=fit_matching(
            english, in_english, rows(NOMIRACL, "en"), rows(RELEVANCE, "en"), missed(english, "en")
        ),
        multilingual=fit_matching(multilingual, others, rows(NOMIRACL, "de"), [], missed(multilingual, "de")),
        refusals=fit_refusals(english, multilingual, cases, {each: facts(each) for each in ("en", "de")}),
        small_talk=fit_small_talk(cases),
        follow_up=fit_follow_up(cases),
    )
    arguments.output.write_text(scales.model_dump_json() + "\n", encoding="utf-8")
    print(f"Wrote {arguments.output}")


if __name__ == "__main__":
    main()
