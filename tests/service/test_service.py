import json
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from sansi.account import BEIJING, Account, Friend, Profile
from sansi.errors import SansiError
from sansi.service.drafts import Draft
from sansi.service.service import Service
from sansi.settings import Settings
from sansi.store import system_keyring
from sansi.store.errors import PassphraseNeeded
from tests.store.fakes import FakeReader, post, record

NOW = datetime.now(BEIJING) + timedelta(hours=1)


@pytest.fixture(autouse=True)
def reader(monkeypatch):
    fake = FakeReader()
    monkeypatch.setattr("sansi.service.encoding.read_posts", fake)
    monkeypatch.setattr("sansi.service.service.read_posts", fake)
    return fake


@pytest.fixture
def service(keyring):
    with Service.open() as opened:
        yield opened


def test_with_no_store_nothing_is_made_and_the_keyring_is_not_asked(home, monkeypatch):
    monkeypatch.setattr(system_keyring, "back_end", lambda: pytest.fail("asked the keyring"))
    with Service.open() as service:
        service.encoding.wait()
        service.drafts.autosave(Draft())
        assert (service.state, service.account(), service.drafts.autosaved()) == ("empty", None, Draft())
    assert not home.exists()


def test_a_locked_store_gives_no_checker_until_it_is_unlocked():
    with Service.open() as service:
        service.unlock("芝麻开门")
        service.type_profile(Profile(location="杭州"))
    with Service.open() as service:
        assert service.state == "locked"
        with pytest.raises(PassphraseNeeded):
            service.checker()
        service.unlock("芝麻开门")
        assert (service.state, service.account().profile.location) == ("open", "杭州")


def test_an_account_file_is_taken_as_it_is_and_nothing_is_stored(home, tmp_path):
    posts = post("一样"), post("一样"), post("别的", id="1"), post("又一条", id="1")
    account = Account("7", "小林", Profile(tags=("猫",)), posts, (Friend(posts=posts), Friend()))
    (tmp_path / "a.json").write_text(json.dumps(account.to_dict()))
    with Service.of_file(tmp_path / "a.json") as service:
        service.drafts.autosave(Draft("草稿"))
        service.change_settings(Settings(theme="dark"))
        loaded = service.account().load(friends_posts=True)
        assert service.state == "memory"
    assert (loaded.profile, loaded.posts, len(loaded.friends)) == (account.profile, posts, 2)
    assert loaded.friends[0].posts == posts
    assert not home.exists()


def test_it_follows_a_store_that_another_process_makes_and_erases(service):
    with Service.open() as other:
        other.type_profile(Profile(bio="爱猫"))
        assert service.account().profile.bio == "爱猫"
        other.forget()
    assert (service.state, service.account()) == ("empty", None)


def test_a_sent_post_is_history_at_once_and_the_sync_does_not_double_it(service):
    account = service.ensure_account()
    service.record_sent(post("搬进阳光小区"))
    assert [entry.post.text for entry in account.history().find("home", NOW, 5)] == ["搬进阳光小区"]
    account.posts.merge([record("搬进阳光小区 \u200b", datetime.now(BEIJING), "5100123412345678")], synced=True)
    assert [stored.post.id for stored in account.posts] == ["5100123412345678"]


def test_encoding_goes_newest_first_and_does_first_what_checks_need(service, reader):
    account = service.unlock().accounts.add("7", "小林")
    account.posts.merge(
        [record("旧", "2020-01-01"), record("新", "2024-01-01"), record("私", "2025-01-01", audience="self")]
    )
    account.friends.merge([Friend("8", "阿周", posts=(post("无关", "2026-01-01"), post("@小林 你好", "2022-01-01")))])
    assert account.history().coverage == "partial"
    seen = []
    service.encoding.wait(progress=lambda done, total: seen.append((done, total)))
    assert (reader.texts, account.history().coverage) == (["新", "@小林 你好", "旧"], "complete")
    assert seen == [(0, 3), (3, 3)]
    service.encoding.start()
    assert service.jobs.get("encoding").wait(60)
    assert reader.texts[3:] == ["无关", "私"]


def test_waiting_leaves_the_work_to_the_process_that_is_at_it(service, reader, monkeypatch):
    account = service.ensure_account()
    account.posts.merge([record("一条")])
    assert service.store.lease("encoding", 3600).acquire()
    monkeypatch.setattr("time.sleep", lambda _: account.index.encode(account.index.next_unread(9), FakeReader()))
    service.encoding.wait()
    assert (reader.texts, account.history().coverage) == ([], "complete")


def test_drafts_outlive_the_process_and_belong_to_one_account(service):
    for account_id in "1", "2":
        service.unlock().accounts.add(account_id)
    service.drafts.autosave(Draft("写到一半\ud83d", "西湖", "friends"))
    later = service.drafts.postpone(Draft("回来再发"), NOW)
    due = service.drafts.postpone(Draft("该发了"), NOW - timedelta(days=1))
    with Service.open() as again:
        assert again.drafts.autosaved() == Draft("写到一半\ud83d", "西湖", "friends")
        assert (again.drafts.postponed(), again.drafts.due()) == ([due, later], [due])
        again.drafts.discard(due)
        again.drafts.autosave(Draft())
        assert (again.drafts.autosaved(), again.drafts.postponed()) == (Draft(), [later])
        again.switch("2")
    assert (service.account().id, service.drafts.postponed()) == ("2", [])


def test_settings_are_read_while_the_store_is_locked():
    with Service.open() as service:
        service.unlock("secret")
        service.change_settings(replace(service.settings, language="zh", friend_confidence=0.5))
    with Service.open() as service:
        assert (service.state, service.settings) == ("locked", Settings(language="zh", friend_confidence=0.5))
        assert "锁定" in str(service.problem)


@pytest.mark.parametrize(
    "saved", ["{", "[]", '{"theme": "pink"}', '{"sync_friends": "no"}', '{"friend_confidence": 2}']
)
def test_bad_settings_are_named_and_not_replaced_by_defaults(home, saved):
    home.mkdir()
    (home / "settings.json").write_text(saved)
    with pytest.raises(SansiError, match=r"settings\.json"):
        Settings.load()


def test_the_checker_is_kept_until_the_store_or_the_settings_change(service):
    account = service.ensure_account()
    checker = service.checker()
    service.drafts.autosave(Draft("草稿"))
    assert service.checker() is service.checker(account.id) is checker
    assert service.checker("a stranger") is service.draft_checker() is not checker
    with Service.open() as other:
        other.type_profile(Profile(location="杭州"))
    assert (reloaded := service.checker()) is not checker
    service.change_settings(Settings(friend_confidence=0.9))
    assert service.checker() is not reloaded


def test_a_store_that_cannot_be_erased_keeps_its_settings(service, monkeypatch):
    def in_use(*_):
        raise PermissionError

    service.unlock()
    service.change_settings(Settings(sync_friends=False))
    monkeypatch.setattr("pathlib.Path.rename", in_use)
    with pytest.raises(SansiError):
        service.forget()
    assert (service.state, Settings.load().sync_friends) == ("open", False)
