"""An engine whose every judgement is known: a list of phrases for the encoder, and the table of harms alone."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from types import SimpleNamespace

import numpy as np
import pytest

from sansi.account import BEIJING, Account, Post
from sansi.check.exposures import Vote
from sansi.check.fusion import Fusion
from sansi.check.grader import FEATURES, STEPS, Grader
from sansi.check.view import view_of
from sansi.service.audit import Auditor
from sansi.service.service import Service
from tests.check.readings import reading_of

NOW = datetime.now(BEIJING)
# `~` makes a piece of it, and `@` someone else's.
PHRASES = {
    **{"翡翠华庭": "home", "锦绣苑": "home", "住顶楼": "~home_detail", "搬走了": "moved", "出远门": "trip"},
    **{"示例科技": "employer", "示例大学": "school", "杭州": "city", "三亚": "city", "西湖": "venue"},
    **{
        "糖尿病": "diagnosis",
        "他的抑郁症": "diagnosis@",
        "你家在云顶": "home@",
        "欠了八万": "money",
        "我妈": "relative",
    },
    **{"今天生日": "birthday", "我是98年的": "age", "她是60年的": "age@", "感冒": "ailment", "林小满": "name"},
    **{"每天七点": "~routine", "阳光小学": "child_school"},
}


class PhraseReader:
    def __init__(self):
        self.texts = []

    def read(self, text, place=""):
        return self.read_posts([Post(text=text, place=place)])[0]

    def read_posts(self, posts):
        self.texts += [post.text for post in posts]
        return [_reading(post) for post in posts]


def _reading(post):
    marks = list(view_of(post.text).identifiers)
    codes = ""
    for text, in_place in (post.text.partition("//@")[0], False), (post.place, True):
        for match in re.finditer("|".join(PHRASES), text):
            code = PHRASES[match[0]]
            codes += (written := f"{{{code.lstrip('~')} {match[0]}}}")
            mark = replace(reading_of(written).marks[0], start=match.start(), end=match.end(), in_place=in_place)
            marks.append(replace(mark, confidence=0.8, grade=2 if code[0] == "~" else mark.grade))
    return replace(reading_of(codes, max((mark.grade for mark in marks), default=1)), marks=tuple(marks))


def install(patch):
    """Gives the reader, whose `texts` are all that it has been asked to read."""
    reader = PhraseReader()
    grader = Grader(*(np.zeros(shape, np.float32) for shape in ((FEATURES, 1), 1, (1, STEPS), STEPS)))
    fusion = SimpleNamespace(vote=Vote(4, -3), logits=lambda draft, items: [{}] * len(items))
    patch.setattr("sansi.check.reader.shared_reader", lambda: reader)
    patch.setattr("sansi.check.checker.shared_reader", lambda: reader)
    patch.setattr(Grader, "shipped", staticmethod(lambda: grader))
    patch.setattr(Fusion, "shipped", staticmethod(lambda: fusion))
    return reader


@pytest.fixture(autouse=True)
def reader(monkeypatch):
    """Import it into a test module."""
    return install(monkeypatch)


def post(text, days_ago=1, **fields):
    return Post(text=text, time=None if days_ago is None else NOW - timedelta(days=days_ago), **fields)


def timeline(private, posts):
    return tuple(post(f"{'感冒' if number < private else '晴'}{number}", number + 1) for number in range(posts))


def audit_of(*posts, **fields):
    with Service.of_account(Account(name="小林", posts=posts, **fields)) as service:
        return Auditor(service).run()
