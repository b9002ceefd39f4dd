"""The labelled posts: real ones, which are not in the repository, with our labels for them; and written ones."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from models.training.examples import DATA, Example, Mark, held_out, mark_of, read_written
from sansi.account import Account
from sansi.check.kinds import KINDS

Row = dict[str, Any]

_HELD_OUT_LABELS = 0.15
# The kind that a finding of the usual category has, in a post written about this subject.
_SUBJECT_KINDS = {
    **dict.fromkeys(["surgery", "grave_disease", "chronic", "mental"], ("diagnosis",)),
    **dict.fromkeys(["divorce", "family_conflict"], ("conflict",)),
    **dict.fromkeys(["income", "debt"], ("money",)),
    **dict.fromkeys(["sex_life", "orientation"], ("intimate",)),
    **{"illegal_act": ("secret",), "boss_abuse": ("complaint",), "empty_home": ("trip",), "door": ("address",)},
    **{"secret": ("document",), "abuse_suffered": ("secret", "conflict"), "abortion": ("intimate", "pregnancy")},
    **{kind: (kind,) for kind in ("home", "bereavement", "drugs", "pregnancy", "self_harm", "school", "employer")},
    **{kind: (kind,) for kind in ("birth_date", "name", "contact", "journey", "document", "plate")},
}
_ALSO_LABELLED_AS = {"emotion": ("self_harm", "bereavement"), "family": ("name", "pregnancy"), "personal": ("partner",)}


def read_rows(path: Path) -> list[Row]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def example_of(row: Row) -> Example:
    """From a row whose findings have categories and no kinds."""
    marks = []
    for finding in row["findings"]:
        category = finding["category"]
        kinds = [name for name, kind in KINDS.items() if kind.category == category]
        kinds += _ALSO_LABELLED_AS.get(category, ())
        if row["grade"] >= 5 and len(row["findings"]) == 1:
            kinds = [kind for kind in _SUBJECT_KINDS.get(row.get("kind", ""), ()) if kind in kinds] or kinds
        marks.append(Mark(finding["start"], finding["end"], category, finding["about"] == "other", tuple(kinds)))
    return Example(row["text"], row["grade"], tuple(marks), all_marked=False)


def written_by_subject() -> list[Example]:
    return [example_of(row) for row in read_rows(DATA / "posts" / "by_subject.jsonl.gz")]


def written_with_kinds() -> list[Example]:
    return [example for path in sorted((DATA / "posts").glob("*.txt")) for example in read_written(path)]


def timelines(rows: list[Row]) -> Iterator[tuple[Account, list[Row]]]:
    """Each author's account, and its rows in the order of its posts."""
    by_author = defaultdict(list)
    for row in rows:
        if row.get("sample") == "timeline":
            by_author[row["author"]].append(row)
    for own in by_author.values():
        yield Account.from_dict({"profile": own[0]["profile"], "posts": own}), own


@dataclass
class Corpus:
    """With no folder there are no real posts, and training goes on with the written ones."""

    folder: Path | None

    @cached_property
    def train_rows(self) -> list[Row]:
        return self._rows("train")

    @cached_property
    def dev_rows(self) -> list[Row]:
        """For measuring and thresholds only."""
        return self._rows("dev")

    @cached_property
    def unlabelled_rows(self) -> list[Row]:
        return self._rows("unlabelled")

    @cached_property
    def train(self) -> list[Example]:
        relabelled = self._labelled("kinds", self.train_rows)
        return [relabelled.get(row["id"]) or example_of(row) for row in self.train_rows]

    def newly_labelled(self, *, held: bool) -> list[Example]:
        examples = self._labelled("posts", self.unlabelled_rows).values()
        return [example for example in examples if held_out(example.text, _HELD_OUT_LABELS) == held]

    def _rows(self, name: str) -> list[Row]:
        return read_rows(self.folder / f"{name}.jsonl.gz") if self.folder else []

    def _labelled(self, name: str, rows: list[Row]) -> dict[str, Example]:
        """A line is an id, a grade, and `code:start:end` for each mark."""
        texts = {row["id"]: row["text"] for row in rows}
        examples = {}
        for line in (DATA / "labels" / f"{name}.txt").read_text(encoding="utf-8").splitlines():
            post, grade, *codes = line.split()
            if post in texts:
                parts = (code.split(":") for code in codes)
                marks = tuple(mark_of(code, int(start), int(end), int(grade)) for code, start, end in parts)
                examples[post] = Example(texts[post], int(grade), marks)
        return examples
