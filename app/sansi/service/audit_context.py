"""Sets each post beside what came before it, and remembers which need not be again."""

import base64
import zlib
from collections.abc import Sequence
from datetime import datetime
from importlib.metadata import version
from typing import NamedTuple

import numpy as np

from sansi.account import BEIJING
from sansi.audit.graded import GradedPost
from sansi.audit.stamps import stamps_of
from sansi.check.checker import Checker
from sansi.check.friends import infer
from sansi.check.history import Entry, friend_key, tied_friends
from sansi.check.kinds import KINDS
from sansi.check.model_files import FUSE, manifest, model_version
from sansi.check.verdict import Verdict
from sansi.service.audit_grades import CHUNK, attitude_of
from sansi.service.encoding import OnProgress
from sansi.store.account import StoredAccount

# The stamps of the posts that nothing earlier links to: nearly all. The others' verdicts quote the user's and
# the friends' posts, which must not outlive them in the store, so those few are worked out again by each process.
_PLAIN = "audit/plain"
_FRIENDS_POSTS = 1000  # Of one kind.
_END_OF_TIME = datetime(9999, 1, 1, tzinfo=BEIJING)


def friends_entries(account: StoredAccount, posts: Sequence[GradedPost]) -> list[Entry]:
    """The friends' posts that a check could cite."""
    keys = {friend_key(kind) for kind in KINDS}
    keys |= {friend_key(kind, name) for each in posts for name, kind in tied_friends(each.post)}
    found = (entry for key in sorted(keys) for entry in account.index.find(key, _END_OF_TIME, _FRIENDS_POSTS))
    return list({(entry.author, entry.post): entry for entry in found}.values())


class _Raised(NamedTuple):
    made_for: object
    words: str
    verdict: Verdict


class InContext:
    def __init__(self, account: StoredAccount) -> None:
        self._account = account
        self._raised: dict[int, _Raised] = {}

    def apply(self, each: GradedPost) -> GradedPost:
        """As last judged."""
        raised = self._raised.get(each.key)
        return each.in_context(raised.verdict) if raised and raised.words == _words(each) else each

    def judge(self, posts: Sequence[GradedPost], checker: Checker, confidence: float, progress: OnProgress) -> None:
        account = self._account
        standing, attitude = self._standing(confidence), attitude_of(checker)
        stamps = stamps_of(posts, friends_entries(account, posts), standing, datetime.now(BEIJING).date())
        saved = set(np.frombuffer(base64.b64decode(account.values.get(_PLAIN, "")), "<i8").tolist())
        plain = saved.intersection(stamps.values())
        unplain = {key: stamp for key, stamp in stamps.items() if stamp not in plain}
        self._raised = {key: raised for key, raised in self._raised.items() if key in unplain}
        judged = {key for key, raised in self._raised.items() if raised.made_for == (unplain[key], attitude)}
        waiting = [each for each in posts if each.key in unplain and each.key not in judged]
        try:
            for start in range(0, len(waiting), CHUNK):
                chunk = waiting[start : start + CHUNK]
                readings = account.index.readings(each.key for each in chunk)
                for number, each in enumerate(chunk, start):
                    progress(number, len(waiting))
                    if not (reading := readings.get(each.key)):
                        continue  # Edited meanwhile.
                    if checker.links(each.post, reading):
                        verdict = checker.judge(each.post, reading)
                        self._raised[each.key] = _Raised((stamps[each.key], attitude), _words(each), verdict)
                    else:
                        self._raised.pop(each.key, None)
                        plain.add(stamps[each.key])
        finally:
            if plain != saved:
                account.values.set(_PLAIN, base64.b64encode(np.array(list(plain), "<i8").tobytes()).decode())

    def _standing(self, confidence: float) -> int:
        identity = self._account.identity()
        inferred = [(guess.item, guess.value) for guess in infer(identity, confidence)]
        fusion = zlib.crc32(FUSE.read_bytes())
        parts = version("sansi"), model_version(), manifest(), fusion, identity.name, identity.profile, inferred
        return zlib.crc32(ascii(parts).encode())


def _words(each: GradedPost) -> str:
    return f"{each.post.text}\n{each.post.place}"
