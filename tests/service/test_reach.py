import pytest

from sansi.account import Friend
from sansi.errors import SansiError
from sansi.reach.plan import make_plan
from sansi.reach.wish import Person, Wish
from sansi.service.service import Service
from tests.reach.accounts import DRAFT, FAMILY, three_circles


@pytest.fixture
def service(keyring):
    with Service.open() as service:
        service.unlock().accounts.add_whole(three_circles())
        yield service


def names(people):
    return {person.name for person in people}


def name_the_family(service, name="亲戚们"):
    service.reach.put_in_community(service.reach.circle().look_up("Around 妈妈"), name)


def protected(service, category="medical"):
    plan = make_plan(service.reach.circle(), DRAFT, service.reach.remembered()[category])
    return set(map(plan.circle.name_of, plan.protected))


def test_names_and_choices_are_kept_encrypted(service, home):
    name_the_family(service)
    service.reach.remember(["medical", "family"], Wish(service.reach.circle().look_up("亲戚们"), 0.02))
    service.reach.forget(["family"])
    with Service.open() as again:
        assert names(again.reach.circle().look_up("亲戚们")) == set(FAMILY)
        ((category, wish),) = again.reach.remembered_for(["medical", "family", "location"]).items()
        assert (category, names(wish.keep_from), wish.tolerance) == ("medical", set(FAMILY), 0.02)
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert not any(word in stored for word in (b"reach/", "亲戚们".encode(), "亲戚们".encode("unicode_escape")))


def test_a_community_can_be_renamed_and_people_moved(service):
    reach = service.reach
    name_the_family(service)
    reach.put_in_community(reach.circle().look_up("亲戚们"), "Family")
    reach.put_in_community(reach.circle().look_up("Amy"), " family ")
    reach.put_in_community(reach.circle().look_up("表姐"), "")
    assert [each.name for each in reach.circle().communities if each.name] == ["Family"]
    assert names(reach.circle().look_up("family")) == {*FAMILY, "Amy"} - {"表姐"}
    with pytest.raises(SansiError, match="at most 30"):
        reach.put_in_community(reach.circle().look_up("Amy"), "长" * 31)


def test_a_newcomer_to_a_remembered_community_is_protected_too(service):
    name_the_family(service)
    service.reach.remember(["medical"], Wish(service.reach.circle().look_up("亲戚们")))
    service.account().friends.merge([Friend("9", "舅舅", follows=FAMILY)])
    assert "舅舅" in names(service.reach.circle().look_up("亲戚们"))
    assert protected(service) == {*FAMILY, "舅舅"}


def test_a_remembered_person_stays_protected_under_a_new_name_and_after_unfollowing(service):
    friends = service.account().friends
    service.reach.remember(["medical"], Wish(frozenset({Person("200", "王经理")})))
    friends.merge([Friend("200", "王总")], synced=True)
    assert protected(service) == {"王总"}
    friends.remove(friends.with_id("200").key)
    assert protected(service) == {"王经理"}


def test_each_account_has_its_own(service):
    service.reach.remember(["medical"], Wish(service.reach.circle().look_up("妈妈")))
    other = service.store.accounts.add()
    assert service.reach.remembered(other.id) == {}
    with pytest.raises(SansiError, match="No mutual follows"):
        service.reach.circle(other.id)
