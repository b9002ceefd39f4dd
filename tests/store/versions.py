"""Writes the stored file of the current version: `python -m tests.store.versions`. Those of released versions stay."""

import os
import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from sansi.account import Account, Friend, Profile
from sansi.store.schema import MIGRATIONS
from sansi.store.store import Store, store_folder
from tests.store.fakes import FakeReader, post

FOLDER = Path(__file__).parent / "stored_versions"
PASSPHRASE = "made-up data"
ACCOUNT = Account(
    "7000000001",
    "示例小林",
    Profile(location="浙江 杭州", tags=("猫",)),
    (post("搬进阳光小区", "2024-11-12 20:15:03", "5100123412345678", place="西湖", audience="friends"), post("早")),
    (Friend("7000000002", "示例阿周", Profile(education="示例大学"), (post("@示例小林 在公司吗"),)),),
)


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["SANSI_HOME"] = home
        with closing(Store.open_or_create(PASSPHRASE)) as store:
            account = store.accounts.add_whole(ACCOUNT)
            account.values.set("draft", ["写到一半", "", "public"])
            account.index.encode(account.index.next_unread(10), FakeReader())
        shutil.copytree(store_folder(), FOLDER / str(len(MIGRATIONS)), dirs_exist_ok=True)


if __name__ == "__main__":
    main()
