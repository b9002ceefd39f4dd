from contextlib import closing

from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.account import AUDIENCES, Account, Friend, Profile, parse_time
from sansi.check.history import LATEST, TIE, MemoryHistory, friend_key
from sansi.store.store import Store
from tests.store.fakes import FakeReader, post, record

NOW = parse_time("2026-01-01")


def encode(account, **options):
    reader = FakeReader()
    while batch := account.index.next_unread(100, **options):
        account.index.encode(batch, reader)
    return reader.texts


def found(account, key):
    return [entry.post.text for entry in account.history().find(key, NOW, 10)]


posts = st.lists(
    st.builds(
        post,
        st.sampled_from(["早", "住这个小区", "@小林 来我们公司", "和室友 @阿周 吃饭"]),
        st.sampled_from([None, "2024-01-01", "2025-01-01", "2026-01-01", "2027-01-01"]),
        audience=st.sampled_from(AUDIENCES),
    ),
    max_size=6,
).map(tuple)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(posts, posts, st.integers(1, 4))
def test_it_finds_what_the_history_in_memory_finds(own, friends, limit):
    data = Account("7", "小林", Profile(bio="猫"), own, (Friend("8", "阿周", Profile(location="杭州"), friends),))
    expected = MemoryHistory(data, FakeReader())
    with closing(Store.in_memory()) as store:
        account = store.accounts.add_whole(data)
        encode(account)
        assert account.history().identity == expected.identity
        for key in LATEST, TIE, "home", friend_key("home", "阿周"), friend_key("employer"):
            ours, theirs = (history.find(key, NOW, limit) for history in (account.history(), expected))
            assert [(entry.post, entry.author, entry.reading.marks) for entry in ours] == [
                (entry.post, entry.author, entry.reading.marks) for entry in theirs
            ]


def test_a_text_is_encoded_once_for_each_place_and_model(account, monkeypatch):
    account.posts.merge([record("小区", "2020-01-01"), record("小区", "2021-01-01"), record("小区", place="西湖")])
    assert encode(account) == ["小区"] * 2
    account.posts.merge([record("小区", "2022-01-01")])
    assert (encode(account), len(account.index.readings(item.key for item in account.posts))) == ([], 4)
    monkeypatch.setattr("sansi.store.index.model_version", lambda: "next")
    assert (account.coverage, account.index.unread(), found(account, "home")) == ("partial", 4, [])
    assert (encode(account), account.coverage, len(found(account, "home"))) == (["小区"] * 2, "complete", 4)


def test_the_index_follows_changes(account):
    account.friends.merge([Friend("8", "阿周", posts=(post("我的小区"), post("@新名 在公司")))])
    (key,) = account.posts.merge([record("这个小区", id="5100123412345678")]).keys
    assert encode(account) == ["这个小区"]
    account.posts.merge([record("室友 @阿周", id="5100123412345678")], synced=True)
    account.rename("新名")
    encode(account)
    assert (found(account, "home"), found(account, friend_key("home", "阿周"))) == ([], ["我的小区"])
    assert found(account, friend_key("employer")) == ["@新名 在公司"]
    account.posts.set_disregarded(key, True)
    assert found(account, LATEST) == []


def test_a_post_edited_while_the_model_runs_is_not_filed_under_its_old_text(account):
    account.posts.merge([record("这个小区", id="5100123412345678")])
    batch = account.index.next_unread(1)
    account.posts.merge([record("改了", id="5100123412345678")], synced=True)
    account.index.encode(batch, FakeReader())
    assert (found(account, "home"), account.coverage) == ([], "partial")


def test_coverage_says_when_nothing_or_only_a_part_is_known(account):
    assert account.coverage == "draft_only"
    account.type_profile(Profile(location="杭州"))
    assert account.coverage == "complete"
    account.set_partial(True)
    assert account.coverage == "partial"


def test_the_work_of_a_check_and_of_a_merge_does_not_grow_with_the_posts(account):
    def steps_after_adding(numbers):
        account.posts.merge(
            record("小区", f"2020-01-01 12:00:00.{number:06}", str(51 * 10**14 + number)) for number in numbers
        )
        encode(account)
        steps = []
        with account._database.connection() as connection:
            connection.set_progress_handler(lambda: steps.append(1), 1)
            assert (account.identity().name, account.coverage, len(found(account, "home"))) == ("小林", "complete", 10)
            account.posts.merge([record("小区", "2020-01-01 12:00:00", str(52 * 10**14 + 100 * len(numbers)))])
            connection.set_progress_handler(None, 1)
        return len(steps)

    few = steps_after_adding(range(20))
    assert steps_after_adding(range(20, 600)) <= few * 1.1
