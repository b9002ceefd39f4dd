"""Every mark about the user that still holds: in the posts, in the profile, and with the friends."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sansi.account import Post, Profile
from sansi.audit.exposed import Source, Today
from sansi.audit.graded import GradedPost
from sansi.check.context import item_text, post_evidence, published
from sansi.check.friends import Inference, infer, same_value
from sansi.check.history import TIES, Entry, Identity, mentions_user, tied_friends
from sansi.check.kinds import KINDS
from sansi.check.preferences import GUARDED_GRADE, Preferences
from sansi.check.reader import Reader
from sansi.check.verdict import PRIVATE_GRADE, Evidence, Finding

ITEM_KINDS = {"location": "city", "education": "school", "occupation": "employer"}

_SURE = 0.5  # Below it a mark counts only as a finding of a private post.


class Clue(NamedTuple):
    mark: Finding
    source: Source
    whole: bool  # It tells by itself, and not only as a piece.
    via: tuple[Source, ...] = ()  # The user's posts that make a friend's fact the user's too.

    @property
    def carriers(self) -> tuple[Source, ...]:
        """Hiding all of these takes the clue away."""
        return self.via or (self.source,)


def in_posts(posts: Iterable[GradedPost], today: Today) -> Iterator[Clue]:
    for each in posts:
        if not each.readable and not each.post.is_evidence:
            continue
        found = {(finding.start, finding.text): finding for finding in each.findings if each.private_alone}
        for mark in each.marks:
            finding = found.get((mark.start, mark.text)) if mark.grade >= PRIVATE_GRADE else None
            if mark.about == "self" and (finding or mark.confidence >= _SURE) and today.holds(mark.kind, each.post):
                yield Clue(finding or mark, Source.of_post(each, mark.text), finding is not None)


def in_profile(profile: Profile, reader: Reader) -> Iterator[Clue]:
    for item, value in published(profile):
        evidence = Evidence("profile", value, item=item)
        if item in ITEM_KINDS:
            marks = [_mark(ITEM_KINDS[item], value)] if same_value(item, value) else []
        elif item == "birthday":
            marks = [_mark(kind, value)] if (kind := _birthday_kind(value)) else []
        else:
            marks = [mark for mark in reader.read(item_text(item, value)).marks if mark.confidence >= _SURE]
        for mark in marks:
            if mark.about == "self":
                yield Clue(mark, Source(replace(evidence, phrase=mark.text)), mark.grade >= PRIVATE_GRADE)


def inferences(identity: Identity, min_confidence: float) -> list[Inference]:
    """Also for an item that is published, where the friends would give the same value away without it."""
    return [
        guess
        for guess in infer(replace(identity, profile=Profile()), min_confidence)
        if same_value(guess.item, getattr(identity.profile, guess.item)) in ("", same_value(guess.item, guess.value))
    ]


def in_friends_profiles(identity: Identity, min_confidence: float) -> Iterator[Clue]:
    for guess in inferences(identity, min_confidence):
        yield Clue(_mark(ITEM_KINDS[guess.item], guess.value, guess.confidence), Source(guess.evidence), True)


def in_friends_posts(entries: Iterable[Entry], posts: Sequence[GradedPost], name: str, today: Today) -> Iterator[Clue]:
    ties = defaultdict(list)
    for each in posts:
        if each.readable or each.post.is_evidence:
            for tie in tied_friends(each.post):
                ties[tie].append(Source.of_post(each))
    own = {
        (mark.kind, mark.text) for each in posts for mark in each.marks if mark.about == "self" and mark.kind in TIES
    }
    for entry in entries:
        names_user = bool(name) and mentions_user(entry.post, name)
        for mark in entry.reading.marks:
            if mark.confidence < _SURE or entry.post.gone or not today.holds(mark.kind, entry.post):
                continue
            evidence = replace(post_evidence(entry.post, entry.author), phrase=mark.text)
            whole = mark.grade >= PRIVATE_GRADE
            in_common = (mark.kind, mark.text) in own or _shares(entry.post, name, mark.kind)
            if names_user and (mark.about == "other" or in_common):
                yield Clue(replace(mark, about="self"), Source(evidence), whole)
            elif mark.about == "self" and (via := ties.get((entry.author, mark.kind))):
                # The rest of that post is the friend's own affair.
                yield Clue(mark, Source(replace(evidence, text=mark.text)), whole, tuple(via))


def minded(clues: Iterable[Clue], preferences: Preferences) -> list[Clue]:
    """Without those that the user has said are public anyway."""
    public = Preferences(public=preferences.public)

    def is_minded(clue: Clue) -> bool:
        return bool(public.weigh(Post(text=clue.source.evidence.text), [clue.mark], [], 1, 1).marks)

    return [clue for clue in clues if not public or clue.mark.grade >= GUARDED_GRADE or is_minded(clue)]


def _shares(post: Post, name: str, kind: str) -> bool:
    return any(tied.startswith(name) and shared == kind for tied, shared in tied_friends(post))


def _mark(kind: str, value: str, confidence: float = 1) -> Finding:
    return Finding(KINDS[kind].category, "self", kind, 0, len(value), value, KINDS[kind].grade, confidence)


def _birthday_kind(birthday: str) -> str:
    """Weibo lets people show the whole date, a part of it, or only the star sign."""
    digits = re.findall(r"\d+", birthday)
    if not digits:
        return ""
    has_year = len(digits[0]) >= 4 and int(digits[0][:4]) > 1900
    if has_year:
        return "birth_date" if len(digits) >= 3 or len(digits[0]) == 8 else "age"
    return "birthday" if len(digits) >= 2 else ""
