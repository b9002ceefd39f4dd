"""The audit and the friends' scores as CSV, in which a spreadsheet takes users' text for text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from sansi.account import BEIJING
from sansi.audit.friends import Circle
from sansi.audit.graded import GradedPost
from sansi.audit.masking import masked_audit
from sansi.audit.search import standing_of
from sansi.audit.timeline import Audit

# What a spreadsheet would run, round to 15 digits, or turn into a number or a date.
_NOT_TAKEN_AS_TEXT = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]|\s*(?:0\d+|\d{12,}|\d+[./:%eE-][\d./:%eE -]*)\s*$")
_POST_COLUMNS = (
    *("id", "time", "grade", "grade_alone", "categories", "findings", "exposures"),
    *("audience", "standing", "text", "place", "original", "url"),
)
_FRIEND_COLUMNS = ("id", "name", "score", "private_share", "low", "high", "posts", "categories")


def posts_csv(audit: Audit, posts: Iterable[GradedPost]) -> str:
    return _table(_POST_COLUMNS, map(_post_row, masked_audit(audit, posts).posts))


def friends_csv(circle: Circle) -> str:
    rows = []
    for friend in circle.friends:
        tally = friend.tally
        shares = [round(share, 4) if tally.score else None for share in (tally.share, *tally.interval)]
        rows.append([friend.id, friend.name, tally.score, *shares, tally.posts, " ".join(friend.categories)])
    return _table(_FRIEND_COLUMNS, rows)


def _post_row(each: GradedPost) -> Sequence[object]:
    post = each.post
    return (
        post.id,
        post.time and post.time.astimezone(BEIJING),
        each.grade,
        each.grade_alone,
        " ".join(dict.fromkeys(finding.category for finding in each.findings)),
        " | ".join(finding.text for finding in each.findings),
        " ".join(exposure.kind for exposure in each.exposures),
        post.audience,
        standing_of(each),
        post.text,
        post.place,
        post.original,
        each.url,
    )


def _table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    table = io.StringIO()
    # Every text is quoted, or a spreadsheet that splits at semicolons could start a cell, and a formula, inside one.
    writer = csv.writer(table, quoting=csv.QUOTE_NONNUMERIC)
    table.write(",".join(columns) + "\r\n")
    writer.writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return table.getvalue()


def _as_text(cell: str) -> str:
    return f"'{cell}" if _NOT_TAKEN_AS_TEXT.match(cell) else cell
