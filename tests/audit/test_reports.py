import csv
import io
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.account import Friend, Profile
from sansi.audit.masking import Masker
from sansi.audit.report import audit_report
from sansi.audit.tables import posts_csv
from sansi.audit.wording import stretches
from sansi.check.verdict import Finding
from sansi.i18n import set_language
from tests.audit.fakes import audit_of, post, reader, timeline  # noqa: F401

MARKUP = '"><script>alert(1)</script><img src=x>{{ 7*7 }}'


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.addresses, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_report_stands_alone_and_keeps_text_as_text(language):
    set_language(language)
    posts = post(f"翡翠华庭{MARKUP}", id="5100123412345678", place=MARKUP), *timeline(5, 40)
    audit = audit_of(*posts, id="7000000001", profile=Profile(education=MARKUP))
    page = Parsed(audit_report(audit, audit.posts))
    assert MARKUP in page.text
    assert {"svg", "mark"} <= page.tags
    assert page.tags.isdisjoint({"script", "img", "link"})
    assert page.addresses == ["https://weibo.com/7000000001/P03d39Qdw"]


def test_identifiers_are_covered_wherever_they_stand():
    audit = audit_of(
        post("我是林小满，电话１３９５７１０４８２６，住翡翠华庭", 9),
        post("出远门了 林小满//@甲:我的微信 zhou_1990x", original="身份证330106199803080024", place="13957104826"),
        profile=Profile(birthday="1998年3月8日", bio="邮箱 xiaoman@qq.com"),
        friends=(Friend(name="阿周", posts=(post("@小林 你家在云顶，我电话13857104821"),)),),
    )
    for report in audit_report(audit, audit.posts), posts_csv(audit, audit.posts):
        assert "翡翠华庭" in report
        secrets = "林小满", "５７１０", "5710", "zhou_1990x", "330106", "xiaoman", "1998年"
        assert [secret for secret in secrets if secret in report] == []


@pytest.mark.parametrize(
    "text", ["=1+1", "+86", "-1", "@甲 你好", " =A1", "\t1", "＝1", "007", "3/4", "1e5", "10:30", "50%"]
)
def test_a_spreadsheet_is_told_that_it_is_text(text):
    audit = audit_of(post(text, id="5100123412345678"), post('早,\n"好";=1', 2))
    first, second = csv.DictReader(io.StringIO(posts_csv(audit, audit.posts), newline=""))
    assert (first["id"], first["text"], second["text"]) == ("'5100123412345678", f"'{text}", '早,\n"好";=1')


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("电话微信 1３9㈠\u200b🎉a-", max_size=30), st.lists(st.tuples(st.integers(0, 30), st.integers(1, 9))))
def test_covering_and_marking_keep_every_offset(text, spans):
    findings = [Finding("identifier", "self", "name", start, start + length, "", 5) for start, length in spans]
    assert len(Masker(["电话"]).text(text)) == len(text)
    assert "".join(part for part, _ in stretches(text, findings)) == text
