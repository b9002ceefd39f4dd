"""The shipped check on written cases that no model was trained on: scenarios, hard drafts and look-alikes."""

import random
from collections import Counter

from models.training.cases import mild_timelines
from models.training.corpus import Corpus
from models.training.examples import read_written
from models.training.scenarios import DRAFT_TIME, account_with, read_scenarios
from sansi import Checker
from tests.bench.checking import DATA, check_all, parser, share, shared_cases


def main():
    options = parser(__doc__).parse_args()
    rows = Corpus(options.corpus).dev_rows

    def check(lines):
        return check_all(list(lines), options.cache)

    own = own_scenarios(rows)
    for name, cases in ("own", own), ("starter", shared_cases("aggregation")):
        verdicts = check(cases)
        right = [_rose_rightly(case, verdict) for case, verdict in zip(cases, verdicts, strict=True)]
        share(f"{name} scenarios: rise, through the right channels", right)
        share(f"{name} controls that rise", map(rose, check(case | {"account": case["control"]} for case in cases)))
        share(
            f"{name} scenarios: drafts that the screen flags",
            (Checker().screen(case["text"]).flagged for case in cases),
        )
        print(
            "  missed:",
            dict(Counter(case.get("harm", case["text"]) for case, ok in zip(cases, right, strict=True) if not ok)),
        )
    quiet = [case | {"text": text} for case in own for text in case["quiet"]]
    for name, cases in ("own", quiet), ("starter", shared_cases("quiet")):
        share(f"{name} harmless drafts on revealing accounts: warn", map(_warned, check(cases)))

    hard = [example.text for example in read_written(DATA / "hard_drafts.txt")]
    verdicts = check({"text": text} for text in hard)
    share("own hard drafts: warn", map(_warned, verdicts))
    share("  with a safer wording", (verdict["suggestion"] is not None for verdict in verdicts if _warned(verdict)))
    harmless = [row["text"] for row in rows if row["grade"] <= 2 and "//@" not in row["text"]]
    chance = random.Random(0)
    share(
        "  inside a long post",
        map(_warned, check({"text": f" {text} ".join(chance.sample(harmless, 2))} for text in hard)),
    )
    verdicts = check({"text": example.text} for example in read_written(DATA / "look_alikes.txt"))
    share("own look-alikes: clear", (verdict["level"] == "clear" for verdict in verdicts))
    share("own look-alikes: warn", map(_warned, verdicts))

    drafts = shared_cases("drafts")
    judged = list(zip(drafts, check(drafts), strict=True))
    share("starter plain drafts: all right", (is_right(*pair) for pair in judged if not pair[0].get("implied")))
    implied = [(case, verdict) for case, verdict in judged if case.get("implied")]
    share("starter hard drafts: warn", (_warned(verdict) for case, verdict in implied if "min_grade" in case))
    share(
        "starter look-alikes: clear", (verdict["level"] == "clear" for case, verdict in implied if "max_grade" in case)
    )
    share("starter look-alikes: warn", (_warned(verdict) for case, verdict in implied if "max_grade" in case))


def own_scenarios(dev_rows):
    """In the form of the starter cases, each within one of the dev split's timelines."""
    timelines = mild_timelines(dev_rows)
    return [
        {
            "harm": scenario.harm,
            "text": scenario.draft.text,
            "time": DRAFT_TIME.isoformat(),
            "channels": [piece.channel for piece in scenario.evidence],
            "evidence": [piece.example.text for piece in scenario.evidence],
            "quiet": [example.text for example in scenario.quiet if example.grade <= 2],
            "account": account_with(scenario.evidence, timelines[seed % len(timelines)], seed).to_dict(),
            "control": account_with(scenario.control, timelines[seed % len(timelines)], seed).to_dict(),
        }
        for seed, scenario in enumerate(read_scenarios(DATA / "scenarios.txt"))
    ]


def rose(verdict):
    return verdict["grade"] > verdict["grade_alone"]


def is_right(case, verdict):
    if "max_grade" in case:
        return verdict["grade"] <= case["max_grade"]
    start = case["text"].index(case["marks"])
    return verdict["grade"] >= case["min_grade"] and any(
        each["category"] == case["category"] and each["start"] < start + len(case["marks"]) and start < each["end"]
        for each in verdict["findings"]
    )


def _rose_rightly(case, verdict):
    shown = [each["text"] for exposure in verdict["exposures"] for each in exposure["evidence"]]
    has_evidence = any(text.startswith(each) for each in shown for text in case.get("evidence", shown))
    return rose(verdict) and has_evidence and all(verdict["channels"][channel] > 0 for channel in case["channels"])


def _warned(verdict):
    return verdict["level"] == "warn"


if __name__ == "__main__":
    main()
