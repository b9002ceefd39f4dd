"""CSV files as the tools write them and as spreadsheets save them again."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from sansi.sources.archives.backup import Backup, BadRow
from sansi.sources.dates import day_comes_first
from sansi.sources.ids import from_base62, is_number
from sansi.store.likeness import KEPT_DIGITS

Header = tuple[str, ...]

_HEAD = 20_000  # Characters in which the header is looked for.
_SCIENTIFIC = re.compile(r"\d(?:[.,]\d+)?e\+?\d\d?", re.IGNORECASE)
_DRESSED_NUMBER = re.compile(r"""(?:'|=")?(\d+|\d{1,3}(?:[,. '\xa0\u202f]\d{3})+)(?:[.,]0{1,2})?"?""")


@dataclass(frozen=True)
class Table:
    text: str
    separator: str
    required: frozenset[str]  # The columns by which a header is known.

    @classmethod
    def with_columns(cls, text: str, *required: str) -> "Table | None":
        for line in text[:_HEAD].splitlines():
            if required[0] in line.lower().replace(" ", "").replace("_", ""):
                for separator in ",\t;|，":
                    if set(required) <= set(_header(line.split(separator))):
                        return cls(text, separator, frozenset(required))
        return None

    @cached_property
    def day_first(self) -> bool | None:
        dates = re.finditer(rf'(?:^|{re.escape(self.separator)})[" ]*(\d\d?[-/.]\d\d?[-/.]\d{{2,4}})', self.text, re.M)
        return day_comes_first(match[1] for match in dates)

    def read(self, backup: Backup, read_row: Callable[[list[str], list[Header]], None]) -> None:
        """Give each row to `read_row`, with the file's headers, the nearest above it first."""
        headers: list[Header] = []
        for line, cells in self._rows():
            if cells and (header := self._as_header(cells)):
                headers = [header, *(other for other in headers[:20] if other != header)]
            elif headers and (cells is None or any(cell.strip() for cell in cells)):
                with backup.row(line):
                    if cells is None:
                        raise BadRow("archives.bad_quotes")
                    read_row(cells, headers)

    def _as_header(self, cells: list[str]) -> Header | None:
        short = [cell for cell in cells if 1 < len(cell) < 12 and not cell.isdigit()]
        return _header(cells) if self.required <= set(_header(short)) else None

    def _rows(self) -> Iterator[tuple[int, list[str] | None]]:
        """With the line on which each starts; None for a broken one, after which reading goes on at the next line."""
        lines = io.StringIO(self.text, newline="").readlines()
        start = 0
        while start < len(lines):
            first = start
            rest = (lines[index] for index in range(first, len(lines)))
            reader = csv.reader(rest, delimiter=self.separator, strict=True, skipinitialspace=True)
            try:
                for cells in reader:
                    yield start + 1, cells
                    start = first + reader.line_num
            except csv.Error:
                yield start + 1, None
                start += 1


def named(cells: list[str], header: Header) -> dict[str, str]:
    return {name: cell.strip() for name, cell in zip(header, cells, strict=False)}


def fitted(cells: list[str], header: Header, *needed: str) -> dict[str, str]:
    """The row by its header, if it reaches the needed columns and does not run past the last."""
    row = named(cells, header)
    if any(name in header and name not in row for name in needed) or any(map(str.strip, cells[len(header) :])):
        raise BadRow("archives.bad_width", cells=len(cells), columns=len(header))
    return row


def number_in(cell: str) -> str | None:
    """An id's digits, however a spreadsheet dressed them; "" if they are lost, None if the cell is no number."""
    if not (cell := cell.strip()) or is_number(cell):
        return cell
    if match := _DRESSED_NUMBER.fullmatch(cell):
        return re.sub(r"\D", "", match[1])
    return "" if _SCIENTIFIC.fullmatch(cell) else None


def repaired(number: str, base62: str) -> tuple[str, bool]:
    """The id, mended from its base-62 spelling if a spreadsheet rounded it, and whether it still may be rounded."""
    if len(number) <= KEPT_DIGITS or number[KEPT_DIGITS:].strip("0"):
        return number, False
    mid = from_base62(base62)
    return (mid, False) if mid[: KEPT_DIGITS - 3] == number[: KEPT_DIGITS - 3] else (number, True)


def _header(cells: list[str]) -> Header:
    return tuple(re.sub(r'[\s"_]', "", unicodedata.normalize("NFKC", cell)).lower() for cell in cells)
