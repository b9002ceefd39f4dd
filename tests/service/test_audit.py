from dataclasses import replace

import pytest

from sansi.account import Account, Friend, Profile
from sansi.check.checker import Checker
from sansi.service import audit_pace
from sansi.service.audit import Auditor, set_disregarded, set_fine
from sansi.service.service import Service
from sansi.store.record import Record
from tests.audit.fakes import post, reader, timeline  # noqa: F401

POSTS = post("翡翠华庭", 90, id="5100000000000001"), post("每天七点出门", 200), post("出远门", 2), *timeline(4, 20)


@pytest.fixture
def service():
    with Service.of_account(Account(posts=POSTS, friends=(Friend(name="阿周", posts=(post("朋友的"),)),))) as opened:
        yield opened


@pytest.fixture
def linked(monkeypatch):
    """The texts that have been set beside their context."""
    texts, links = set(), Checker.links
    monkeypatch.setattr(
        Checker, "links", lambda self, post, reading: texts.add(post.text) or links(self, post, reading)
    )
    return texts


def find(audit, text):
    return next(each for each in audit.posts if each.post.text == text)


def test_each_post_gets_the_verdict_that_a_check_would_have_given(service):
    for each in Auditor(service).run().posts:
        verdict = service.checker().check(each.post.text, each.post.time)
        assert (each.grade, each.findings, each.exposures) == (verdict.grade, verdict.findings, verdict.exposures)


def test_it_reads_the_users_private_posts_but_not_the_friends(service, reader):  # noqa: F811
    service.account().posts.add([post("日记", audience="self")])
    assert Auditor(service).run().finished
    assert ("日记" in reader.texts, "朋友的" in reader.texts) == (True, False)


def test_a_second_audit_only_does_what_is_new(service, reader, linked):  # noqa: F811
    auditor = Auditor(service)
    auditor.run()
    reader.texts.clear(), linked.clear()
    service.account().posts.add([post("又感冒了", 0)])
    audit = auditor.run()
    assert (reader.texts, linked, find(audit, "出远门").grade) == (["又感冒了"], {"又感冒了"}, 6)
    linked.clear()
    assert Auditor(service).run().to_dict() == audit.to_dict()
    assert linked == {"出远门"}


def test_an_older_post_or_a_new_profile_changes_later_verdicts(service):
    assert find(Auditor(service).run(), "每天七点出门").grade == 2
    service.type_profile(Profile(occupation="示例科技"))
    assert find(Auditor(service).run(), "每天七点出门").grade == 5
    assert find(Auditor(service).run(), "感冒0").grade == 3
    service.account().posts.add([post("糖尿病", 500)])
    assert find(Auditor(service).run(), "感冒0").grade == 5


def test_results_fill_in_and_say_that_they_are_unfinished(service, monkeypatch):
    monkeypatch.setattr(audit_pace, "_LEAST_SECONDS", 0)
    monkeypatch.setattr(audit_pace, "_REST", 0)
    service.account().posts.add(post(f"旧{number}", 300) for number in range(300))
    shown = []
    assert Auditor(service).run(show=shown.append).finished
    assert not any(audit.finished for audit in shown)
    assert any(0 < len(audit.posts) < 323 and audit.gaps.unread == 323 - len(audit.posts) for audit in shown)


def test_a_post_marked_fine_leaves_the_list_until_it_is_edited(service):
    auditor, account = Auditor(service), service.account()
    home = find(before := auditor.run(), "翡翠华庭")
    set_fine(account, [home.key], True)
    after = auditor.run()
    assert ("home" in [step.kind for step in after.to_do], after.tally) == (False, before.tally)
    account.posts.merge([Record(replace(home.post, text="翡翠华庭，又改了"))], synced=True)
    assert "home" in [step.kind for step in auditor.run().to_do]


def test_only_a_hidden_post_can_be_taken_as_forgotten(service):
    auditor, account = Auditor(service), service.account()
    key = find(auditor.run(), "翡翠华庭").key
    set_disregarded(service, account, [key], True)
    account.posts.set_audience(key, "self")
    assert find(auditor.run(), "出远门").grade == 6
    set_disregarded(service, account, [key], True)
    assert (find(audit := auditor.run(), "出远门").grade, audit.exposures) == (4, [])


def test_what_the_user_has_declared_public_or_watched_is_heeded(service):
    auditor = Auditor(service)
    service.type_profile(Profile(education="示例大学"))
    assert "school" in [step.kind for step in auditor.run().to_do]
    service.preferences.make_public("示例大学", service.account())
    service.preferences.watch("晴19")
    audit = auditor.run()
    assert ("school" in [step.kind for step in audit.to_do], find(audit, "晴19").grade) == (False, 5)
