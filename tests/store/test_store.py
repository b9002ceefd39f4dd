import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from sansi.account import Profile
from sansi.store import schema, system_keyring
from sansi.store.errors import PassphraseNeeded, StoreError
from sansi.store.store import Store, store_folder
from tests.store import versions
from tests.store.fakes import FakeReader, record

SECRET = "阳光海岸小区"


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def failure(action, *arguments):
    with pytest.raises(StoreError) as raised:
        action(*arguments)
    assert str(raised.value)
    return raised.value.key.removeprefix("store.")


def test_nothing_lies_in_the_clear_or_open_to_others(store, home, keyring):
    account = store.accounts.add("7", SECRET)
    account.posts.merge([record(SECRET)])
    account.index.encode(list(account.posts), FakeReader())
    (key,) = keyring.secrets.values()
    assert any(path.name.endswith("-wal") for path in files(home))
    for path, data in files(home).items():
        assert not any(clear.encode() in data for clear in (SECRET, key[2:-1], "SQLite format", "CREATE TABLE"))
        assert sys.platform == "win32" or (path.stat().st_mode | path.parent.stat().st_mode) & 0o077 == 0
    assert store.database.value("PRAGMA temp_store") == 2


def test_without_a_keyring_that_keeps_the_key_no_store_is_made(home, keyring, monkeypatch):
    monkeypatch.setattr(keyring, "set_password", lambda *_: None)
    assert failure(Store.open_or_create) == "no_keyring"
    monkeypatch.setattr(system_keyring, "back_end", lambda: None)
    assert failure(Store.open_or_create) == "no_keyring"
    assert list(home.iterdir()) == []


def test_a_lost_or_wrong_key_changes_nothing(store, home, keyring, capfd):
    store.close()
    before = files(home)
    keyring.secrets = dict.fromkeys(keyring.secrets, f"x'{'0' * 64}'")
    assert failure(Store.open_or_create) == "wrong_key"
    keyring.secrets.clear()
    assert failure(Store.open_or_create, "a passphrase") == "key_missing"
    assert (files(home), keyring.secrets, capfd.readouterr().err) == (before, {}, "")


def test_switching_to_a_passphrase_and_back(store, keyring, monkeypatch):
    store.values.set("a", 1)
    store.set_passphrase("口令 'with\" quotes")
    assert (keyring.secrets, Store.has_passphrase()) == ({}, True)
    assert (failure(Store.open), failure(Store.open, "wrong")) == ("locked", "wrong_passphrase")
    monkeypatch.setenv("SANSI_PASSPHRASE", "口令 'with\" quotes")
    with closing(Store.open()) as other:
        other.set_passphrase(None)
    monkeypatch.delenv("SANSI_PASSPHRASE")
    with closing(Store.open()) as other:
        assert (other.values.get("a"), Store.has_passphrase()) == (1, False)


def test_the_passphrase_stays_if_the_keyring_cannot_take_over():
    with closing(Store.open_or_create("secret")) as store, pytest.raises(PassphraseNeeded):
        store.set_passphrase(None)
    assert Store.has_passphrase()


def test_choosing_the_keyring_again_while_it_is_closed_loses_no_key(store, monkeypatch):
    store.values.set("a", 1)
    with monkeypatch.context() as patch:
        patch.setattr(system_keyring, "back_end", lambda: None)
        store.set_passphrase(None)
    with closing(Store.open()) as other:
        assert other.values.get("a") == 1


def test_a_newer_format_is_refused_also_by_a_store_that_is_open(store):
    store.database.rows("PRAGMA user_version = 99")
    assert failure(Store.open) == failure(store.values.set, "a", 1) == "newer"
    assert store.values.get("a") is None


def test_an_emptied_database_is_not_taken_for_a_new_one(store):
    store.close()
    store.database.path.write_bytes(b"")
    assert failure(Store.open_or_create) == "damaged"


def test_a_full_disk_changes_nothing(store):
    account = store.accounts.add()
    account.posts.merge([record("先有的")])
    generation = store.generation
    with store.database.connection() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    assert failure(account.posts.merge, [record(f"{number}{'长' * 500}") for number in range(100)]) == "full"
    assert (len(account.posts), store.generation) == (1, generation)


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_the_stored_file_of_each_version_opens(version):
    shutil.copytree(versions.FOLDER / str(version), store_folder())
    tables = "SELECT sql FROM sqlite_schema ORDER BY name"
    with closing(Store.open(versions.PASSPHRASE)) as store, closing(Store.in_memory()) as fresh:
        assert store.accounts.current().load(friends_posts=True) == versions.ACCOUNT
        assert store.accounts.current().values.get("draft")[0] == "写到一半"
        assert store.database.rows(tables) == fresh.database.rows(tables), "run python -m tests.store.versions"


def test_a_migration_makes_a_copy_and_is_all_or_nothing(store, monkeypatch):
    store.accounts.add("7", SECRET)
    store.close()
    steps = [*schema.MIGRATIONS, "CREATE TABLE later (a);\nINSERT INTO nowhere VALUES (1);\n"]
    monkeypatch.setattr("sansi.store.migrate.MIGRATIONS", steps)
    with pytest.raises(Exception, match="nowhere"):
        Store.open()
    steps[-1] = "CREATE TABLE later (a);\n"
    with closing(Store.open()) as migrated:
        assert (migrated.accounts.current().name, migrated.database.rows("SELECT * FROM later")) == (SECRET, [])
        (copy,) = store_folder().glob("before-*")
        assert copy.stat().st_size and SECRET.encode() not in copy.read_bytes()
        migrated.accounts.remove(migrated.accounts.current())
    assert not copy.exists()


KILLED_WHILE_WRITING = """
import sys
from sansi.store.store import Store
from sansi.account import Post
store = Store.open("secret")
store.values.set("committed", True)
with store.database.write() as connection:
    connection.execute("PRAGMA cache_size = 5")
    store.accounts.current().posts.add(Post(text="x" * 500) for _ in range(1000))
    print("writing", flush=True)
    sys.stdin.read()
"""


def test_a_writer_does_not_hold_up_readers_and_its_death_leaves_the_store_whole():
    with closing(Store.open_or_create("secret")) as store:
        account = store.accounts.add()
        with subprocess.Popen([sys.executable, "-c", KILLED_WHILE_WRITING], stdin=-1, stdout=-1) as writer:
            assert writer.stdout.readline().strip() == b"writing"
            assert (store.values.get("committed"), len(account.posts)) == (True, 0)
            writer.kill()
        account.posts.merge([record("之后")])
        assert (len(account.posts), store.database.value("PRAGMA integrity_check")) == (1, "ok")


def test_many_that_create_and_write_at_once_share_one_store_and_one_key(home, keyring):
    def count(_):
        with closing(Store.open_or_create()) as store:
            return [store.values.update("count", lambda value: value + 1, 0) for _ in range(5)]

    with ThreadPoolExecutor(4) as pool:
        assert sorted(value for values in pool.map(count, range(4)) for value in values) == list(range(1, 21))
    assert (len(keyring.secrets), list(home.iterdir())) == (1, [store_folder()])


def test_a_lease_has_one_holder_until_it_is_released_or_lapses(store, monkeypatch):
    now = 1000
    monkeypatch.setattr("time.time", lambda: now)
    first, second = store.lease("sync", 30), store.lease("sync", 30)
    assert (first.acquire(), first.acquire(), second.acquire(), store.lease("other").acquire()) == (
        True,
        True,
        False,
        True,
    )
    now += 30
    assert (second.acquire(), first.acquire()) == (True, False)
    first.release()
    assert not first.acquire()
    second.release()
    assert first.acquire()


def test_the_generation_rises_only_with_what_bears_on_checks(store):
    account = store.accounts.add()
    account.posts.merge([record("一")])
    generation = store.generation
    account.values.set("draft", "x")
    account.posts.merge([record("一")])
    assert store.generation == generation
    account.type_profile(Profile(bio="猫"))
    assert store.generation > generation


def test_accounts_are_kept_apart_and_removed_whole(store):
    first, second = store.accounts.add("1"), store.accounts.add("2")
    for account in first, second:
        account.posts.merge([record(f"小区{account.id}", id="5100123412345678")])
        account.values.set("cookies", account.id)
        account.index.encode(list(account.posts), FakeReader())
    store.accounts.switch(second)
    assert (store.accounts.current().id, store.values.get("cookies")) == ("2", None)
    store.accounts.remove(second)
    assert (store.accounts.current().values.get("cookies"), next(iter(first.posts)).post.text) == ("1", "小区1")
    counts = [store.database.value(f"SELECT count(*) FROM {table}") for table in ("posts", "readings", "named_values")]
    assert counts == [1, 1, 1]


def test_the_first_weibo_id_goes_to_the_typed_profile_unless_the_names_differ(store):
    local = store.accounts.add(name="小林")
    other = store.accounts.add("1", "小号")
    assert local.is_local
    store.accounts.remove(other)
    assert (store.accounts.add("2", "小林").key, local.id) == (local.key, "2")


def test_erasing_leaves_neither_files_nor_key(store, home, keyring):
    store.close()
    Store.erase()
    assert (list(home.iterdir()), keyring.secrets, store.erased) == ([], {}, True)
