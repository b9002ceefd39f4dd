"""One verdict on a draft and its pictures. It needs none of the picture libraries."""

from collections.abc import Sequence
from dataclasses import replace

from sansi.account import Audience
from sansi.check.rewording.advice import advise
from sansi.check.verdict import Verdict


def with_pictures(draft: Verdict, pictures: Sequence[Verdict], audience: Audience) -> Verdict:
    """The gravest part sets the grade and the channels."""
    numbered = [
        replace(
            verdict,
            findings=tuple(replace(finding, picture=index) for finding in verdict.findings),
            unchecked=tuple(replace(each, picture=index) for each in verdict.unchecked),
        )
        for index, verdict in enumerate(pictures)
    ]
    parts = [draft, *numbered]
    gravest = max(parts, key=lambda part: (part.grade, bool(part.exposures)))
    whole = replace(
        gravest,
        grade_alone=max(part.grade_alone for part in parts),
        probability=max(part.probability for part in parts),
        findings=tuple(finding for part in parts for finding in part.findings),
        exposures=tuple(
            dict.fromkeys(each for part in parts if part.grade == gravest.grade for each in part.exposures)
        ),
        holds=any(part.holds for part in parts),
        suggestion=draft.suggestion,
        unchecked=tuple(each for part in parts for each in part.unchecked),
    )
    return replace(whole, advice=advise(whole, audience))
