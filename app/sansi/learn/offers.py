"""What the user can usefully say of a verdict, so that no front end offers what would change nothing."""

from sansi.check.preferences import GUARDED_GRADE, WATCHED, needs_care
from sansi.check.spelling import is_phrase
from sansi.check.verdict import TOP_GRADE, WARN_GRADE, Verdict
from sansi.learn.correction import Word


def grades_for(verdict: Verdict) -> range:
    """Empty for a cry for help, which is not graded to the user's face."""
    if any(map(needs_care, verdict.findings)):
        return range(0)
    if verdict.grade >= GUARDED_GRADE:
        return range(verdict.grade, TOP_GRADE + 1)
    return range(WARN_GRADE if any(each.kind == WATCHED for each in verdict.findings) else 1, TOP_GRADE + 1)


def words_for(verdict: Verdict) -> list[Word]:
    grades = grades_for(verdict)
    offered: dict[Word, bool] = {"fine": verdict.private and 1 in grades, "more": verdict.grade + 1 in grades}
    return [word for word, helps in offered.items() if helps]


def facts_of(verdict: Verdict) -> list[str]:
    """The phrases that could be called public anyway."""
    if 1 not in grades_for(verdict):
        return []
    return list(dict.fromkeys(each.text for each in verdict.findings if each.about == "self" and is_phrase(each.text)))
