"""`sansi check --picture` and `--cover`."""

from argparse import Namespace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sansi.account import parse_time
from sansi.check.explain import describe_level
from sansi.check.verdict import Verdict
from sansi.cli.opening import progress_bar
from sansi.cli.output import printable
from sansi.i18n import tr
from sansi.pictures.files import read_picture
from sansi.pictures.limits import PictureError, refuse_too_many
from sansi.pictures.post import with_pictures
from sansi.service.service import Service


class Copy(NamedTuple):
    picture: int
    path: Path
    verdict: Verdict

    def to_dict(self) -> dict[str, object]:
        return {"picture": self.picture, "path": str(self.path), "verdict": self.verdict.to_dict()}

    def __str__(self) -> str:
        level = describe_level(self.verdict)
        return printable(tr("pictures.copy_written", number=self.picture + 1, path=self.path, level=level))


def check_pictures(service: Service, draft: Verdict, arguments: Namespace) -> tuple[Verdict, list[Copy]]:
    """The verdict on the whole post, and the covered copies that were written."""
    paths, folder, audience = arguments.picture, arguments.cover, arguments.audience
    refuse_too_many(len(paths))
    for path in paths:
        path.stat()  # A mistyped name is told at once.
    verdicts, copies = [], []
    context = service.checker(), audience, parse_time(arguments.time)
    with progress_bar(tr("pictures.checking")) as progress:
        for index, path in enumerate(paths):
            data = read_picture(path)
            verdicts.append(service.pictures.check(data, *context).verdict)
            if folder:
                try:
                    covered = service.pictures.cover(data, *context)
                except PictureError:
                    continue  # The verdict names it as not checked.
                written = _write_new(folder, f"{path.stem}-covered", covered.extension, covered.data)
                copies.append(Copy(index, written, covered.checked.verdict))
            progress(index + 1, len(paths))
    return with_pictures(draft, verdicts, audience), copies


def _write_new(folder: Path, stem: str, extension: str, data: bytes) -> Path:
    """No file is ever overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    names = (folder / f"{stem}{f'-{number}' * (number > 1)}.{extension}" for number in count(1))
    path = next(name for name in names if not name.exists())
    with path.open("xb") as file:
        file.write(data)
    return path
