"""Importing a backup into the store, and exporting an account from it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from sansi.account import Account, as_json
from sansi.service.jobs import Job
from sansi.service.service import Service
from sansi.sources.archives.backup import Backup, Part
from sansi.sources.archives.reading import Backups, id_in_file_name, read_backups
from sansi.store.account import StoredAccount
from sansi.store.accounts import Accounts
from sansi.store.likeness import has_weibo_id
from sansi.store.record import Record

IMPORT = "import"  # The job's name.
_REPORT_EVERY = 500
_IDS_TO_TRY = 200


@dataclass(slots=True)
class Imported:
    """What an import held for one account. `posts` counts each once, however often the files repeat it."""

    account: StoredAccount
    added: int = 0
    updated: int = 0
    friends_added: int = 0
    keys: set[int] = field(default_factory=set)

    @property
    def posts(self) -> int:
        return len(self.keys)


@dataclass(frozen=True, slots=True)
class ImportReport:
    accounts: list[Imported]
    formats: list[str]
    unread_rows: list[str]  # Each named, with its cause.
    skipped_files: list[str]


def start_import(service: Service, path: Path, into: str | None = None) -> Job:
    """In the background; the job's result is the `ImportReport`. Cancelling it leaves the store as it was."""

    def work(job: Job) -> ImportReport:
        return import_backups(service, read_backups(path), into, partial(job.report, may_pause=False))

    return service.jobs.start(IMPORT, work)


def import_backups(
    service: Service, backups: Backups, into: str | None = None, progress: Callable[[int, int], None] | None = None
) -> ImportReport:
    """All or nothing. `into` names the account for the files that do not say whose they are."""
    store = service.unlock()
    parts = [(backup, part) for backup in backups.read for part in backup.parts.values()]
    parts.sort(key=lambda pair: (not pair[1].id, not id_in_file_name(pair[0])))
    total = sum(len(part.records) for _, part in parts)
    done = 0

    def counted(records: list[Record]) -> Iterator[Record]:
        nonlocal done
        for record in records:
            if progress and done % _REPORT_EVERY == 0:
                progress(done, total)
            done += 1
            yield record

    imported: dict[int, Imported] = {}
    with store.database.write():
        chosen = store.accounts.named(into) if into else None
        for backup, part in parts:
            alongside = next(iter(imported.values())).account if len(imported) == 1 else None
            account = _owner(store.accounts, backup, part, chosen, alongside)
            account.import_profile(part.name, part.profile)
            merged = account.posts.merge(counted(part.records))
            result = imported.setdefault(account.key, Imported(account))
            result.added += merged.added
            result.updated += len(merged.updated - result.keys)
            result.friends_added += account.friends.merge(part.friends)
            result.keys.update(merged.keys)
    service.encoding.wake()
    return ImportReport(
        list(imported.values()),
        sorted({backup.format for backup in backups.read}),
        [str(unread) for backup in backups.read for unread in backup.unread],
        [str(error) for error in backups.skipped],
    )


def export_account(account: StoredAccount) -> dict[str, Any]:
    """Sansi's own JSON form. Friends' posts are theirs, and are left out."""
    friends = tuple(stored.friend for stored in account.friends)
    data = Account("" if account.is_local else account.id, account.name, account.profile, (), friends).to_dict()
    return data | {"posts": [as_json(record.post) | ({"cut": True} if record.cut else {}) for record in account.posts]}


def _owner(
    accounts: Accounts, backup: Backup, part: Part, chosen: StoredAccount | None, alongside: StoredAccount | None
) -> StoredAccount:
    if part.id:
        return accounts.add(part.id, part.name)
    if known := chosen or _holder_of_its_posts(accounts, part):
        return known
    if account_id := id_in_file_name(backup):
        return accounts.add(account_id, part.name)
    namesakes = [account for account in accounts if part.name and account.name == part.name]
    nearest = namesakes[0] if namesakes else alongside or accounts.current()
    if nearest and (not part.name or nearest.name in ("", part.name)):
        return nearest
    return accounts.add(name=part.name)


def _holder_of_its_posts(accounts: Accounts, part: Part) -> StoredAccount | None:
    sample = part.records[:: len(part.records) // _IDS_TO_TRY + 1]
    ids = [record.post.id for record in sample if has_weibo_id(record)]
    return next((account for account in accounts if any(map(account.posts.with_id, ids))), None)
