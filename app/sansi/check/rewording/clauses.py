"""Taking out the clauses that hold a finding, with a vague one in their place where that keeps the sense."""

import re
from collections.abc import Sequence

from sansi.check.rewording.general_terms import Edit
from sansi.check.verdict import Finding

_BREAKS = r"\s，,。！!？?；;…～~"
_CLAUSE = re.compile(rf"([^{_BREAKS}]+)([{_BREAKS}]*)")
_SENTENCE_END = re.compile("[。！!？?\n]")

_VAGUE = {
    **dict.fromkeys(["diagnosis", "treatment"], "最近在调养身体"),
    **dict.fromkeys(["conflict", "bereavement"], "家里有些事"),
    "pregnancy": "最近生活有些新变化",
    "money": "钱的事得好好打算",
    "complaint": "今天有点心累",
}
_VAGUE_OF_ANOTHER = {"diagnosis": "身边有人不太舒服", "treatment": "身边有人不太舒服"}


def clause_edits(text: str, findings: Sequence[Finding]) -> list[Edit]:
    edits: list[Edit] = []
    said = set(_VAGUE.values()) | set(_VAGUE_OF_ANOTHER.values())
    said = {clause for clause in said if clause in text}
    clauses = list(_CLAUSE.finditer(text))
    for number, clause in enumerate(clauses):
        inside = [finding for finding in findings if finding.start < clause.end(1) and clause.start() < finding.end]
        if not inside:
            continue
        vague = (_VAGUE_OF_ANOTHER if inside[0].about == "other" else _VAGUE).get(inside[0].kind)
        if vague and vague not in said:
            said.add(vague)
            edits.append((*clause.span(1), vague))
        elif (
            number and not _SENTENCE_END.search(clauses[number - 1][2]) and (not edits or edits[-1][1] < clause.start())
        ):
            edits.append((clauses[number - 1].end(1), clause.end(1), ""))  # Its own stop now ends the sentence.
        else:
            edits.append((*clause.span(), ""))
    return edits
