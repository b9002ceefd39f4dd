"""Stand-ins for the keyring and the model, and short ways to write posts."""

import numpy as np

from sansi.account import Post, parse_time
from sansi.check.kinds import KINDS
from sansi.check.reading import VECTOR_SIZE, Reading
from sansi.check.verdict import Finding
from sansi.store.record import Record

_KIND_OF_WORD = {"小区": "home", "公司": "employer", "大学": "school"}


class FakeKeyring:
    def __init__(self):
        self.secrets = {}

    def get_password(self, service, entry):
        return self.secrets.get((service, entry))

    def set_password(self, service, entry, secret):
        self.secrets[service, entry] = secret

    def delete_password(self, service, entry):
        del self.secrets[service, entry]


class FakeReader:
    """Marks a few words, and remembers the texts that it was given."""

    def __init__(self):
        self.texts = []

    def __call__(self, posts):
        self.texts += [post.text for post in posts]
        return [reading_of(post.text) for post in posts]


def reading_of(text):
    marks = tuple(
        Finding(KINDS[kind].category, "self", kind, text.index(word), text.index(word) + len(word), word, 5)
        for word, kind in _KIND_OF_WORD.items()
        if word in text
    )
    return Reading(*(np.zeros(size, np.float32) for size in (VECTOR_SIZE, 7, len(KINDS))), marks)


def post(text, time=None, id="", **fields):
    return Post(id=id, text=text, time=parse_time(time), **fields)


def record(text, time=None, id="", *, cut=False, mid="", rounded_id=False, **fields):
    return Record(post(text, time, id, **fields), cut, mid, rounded_id)
