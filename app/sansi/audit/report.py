"""Reports: each one HTML file with no script, which asks for nothing from anywhere."""

import os
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from sansi.account import BEIJING
from sansi.audit import looks, scores, wording
from sansi.audit.friends import Circle
from sansi.audit.graded import GradedPost
from sansi.audit.layout import lay_out
from sansi.audit.masking import masked_audit, masked_circle
from sansi.audit.timeline import Audit
from sansi.bundled import RESOURCES
from sansi.check import explain
from sansi.check.kinds import CATEGORIES
from sansi.check.verdict import PRIVATE_GRADE, level_of
from sansi.errors import SansiError
from sansi.i18n import language, tr

MOST_POSTS = 300
_MOST_LINKS = 3000


def audit_report(audit: Audit, posts: Sequence[GradedPost]) -> str:
    """Of those posts it lists the riskiest private ones."""
    private = [each for each in posts if each.grade >= PRIVATE_GRADE]
    return _render("audit", audit=masked_audit(audit, private[:MOST_POSTS]), private=len(private))


def friends_report(circle: Circle) -> str:
    points, links = lay_out(circle.network.weights()).tolist(), circle.network.links()[:_MOST_LINKS].tolist()
    return _render("friends", circle=masked_circle(circle), points=points, links=links)


def save_privately(path: Path, content: bytes) -> None:
    """Only its owner can read the file, from before anything is in it."""
    try:
        with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            if path.is_file():
                path.chmod(0o600)  # An older file of that name keeps its mode.
            file.write(content)
    except OSError as error:
        raise SansiError("audit.not_saved", path=path, cause=error.strerror) from None


def save_text(path: Path, text: str) -> None:
    """With a byte order mark, without which Excel does not read Chinese."""
    save_privately(path, text.encode("utf-8-sig", "replace"))


def _render(name: str, **values: object) -> str:
    templates = Environment(
        loader=FileSystemLoader(RESOURCES / "report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        tr=tr, wording=wording, explain=explain, looks=looks, scores=scores, level_of=level_of, CATEGORIES=CATEGORIES
    )
    return templates.get_template(f"{name}.html").render(values, language=language(), now=datetime.now(BEIJING))
