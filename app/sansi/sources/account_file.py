"""An account in Sansi's own JSON form, as `--account` takes it."""

from pathlib import Path

from sansi.account import Account
from sansi.errors import InputError
from sansi.sources.files import parse_json, read_bytes


def read_account(path: Path) -> Account:
    data = parse_json(read_bytes(path), path.name)
    try:
        return Account.from_dict(data)
    except InputError as error:
        raise InputError("archives.in_file", file=path.name, cause=error) from None
