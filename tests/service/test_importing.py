import json
from itertools import permutations

import pytest

from sansi.service.importing import export_account, import_backups, start_import
from sansi.service.service import Service
from sansi.sources.archives.reading import Backups, read_backup
from sansi.store.store import Store
from tests.sources.archives import samples
from tests.sources.archives.samples import POSTS, USER, WRITERS


@pytest.fixture
def service():
    with Service(Store.in_memory()) as opened:
        yield opened


def bring(service, text, name="backup", **options):
    return import_backups(service, Backups([read_backup(text.encode(), name)]), **options).accounts[0]


def test_any_format_after_any_other_adds_nothing():
    for first, second in [*permutations(WRITERS, 2), *zip(WRITERS, WRITERS, strict=True)]:
        with Service(Store.in_memory()) as service:
            assert (bring(service, first()).added, bring(service, second()).added) == (3, 0), (first, second)
            assert [len(account.posts) for account in service.accounts()] == [3]


def test_the_export_reads_back_the_same_without_friends_posts(service):
    bring(service, samples.spider_json([POSTS[0]._replace(id="5100999912345678", text="很长 ...全文")]))
    exported = export_account(bring(service, samples.sansi_json()).account)
    assert (exported["friends"][0]["posts"], exported["posts"][1]["cut"]) == ([], True)
    with Service(Store.in_memory()) as other:
        assert export_account(bring(other, json.dumps(exported)).account) == exported


def test_whose_a_file_without_an_owner_is(service):
    def csv_with(number):
        return samples.crawler_csv([POSTS[0]._replace(id=f"52000000000000{number}")])

    bring(service, samples.spider_json())
    assert bring(service, csv_with(11), "7000000009 (1).csv").account.id == "7000000009"
    assert bring(service, csv_with(11), "renamed.csv").account.id == "7000000009"
    assert bring(service, csv_with(22), "renamed.csv").account.id == USER
    assert bring(service, csv_with(33), "renamed.csv", into="7000000009").account.id == "7000000009"
    assert bring(service, '{"name": "别人", "posts": []}').account.is_local
    assert service.account().id == USER


def test_a_cancelled_import_leaves_nothing(service, tmp_path):
    (tmp_path / "a.json").write_text(samples.sansi_json(), encoding="utf-8")
    unsubscribe = service.jobs.subscribe(lambda job: job.progress.total and job.cancel())
    job = start_import(service, tmp_path / "a.json")
    assert (job.wait(60), job.state, service.accounts()) == (True, "cancelled", [])
    unsubscribe()
    job = start_import(service, tmp_path / "a.json")
    assert (job.wait(60), job.result.accounts[0].posts, job.result.formats) == (True, 3, ["Sansi JSON"])
