"""What is kept when a post arrives again."""

from dataclasses import replace

from sansi.account import Audience, Post
from sansi.store.likeness import more_exact, same_words
from sansi.store.record import Record

_NARROW_TO_WIDE: tuple[Audience, ...] = ("self", "friends", "followers", "unknown", "public")


def merged(old: Record, new: Record) -> Record:
    if old.synced and not new.synced:
        completes = old.cut and not new.cut and same_words(old, new) and len(new.post.text) > len(old.post.text)
        return replace(old, post=replace(old.post, text=new.post.text), cut=False) if completes else old
    was, now = old.post, new.post
    wording = _better_wording(old, new)
    keeps_id = not now.id or (was.id and not new.synced and (new.rounded_id or not old.rounded_id))
    named, other = (old, new) if keeps_id else (new, old)
    post = replace(
        was,
        id=named.post.id,
        text=wording.post.text,
        time=(now.time or was.time) if new.synced else more_exact(was.time, now.time),
        place=now.place or was.place,
        region=now.region or was.region,
        reposts=now.reposts if new.synced else max(was.reposts, now.reposts),
        original=max(was.original, now.original, key=len),
        original_author=was.original_author or now.original_author,
        earlier_audience=_widest(was.earlier_audience, now.earlier_audience),
        gone=False if new.synced else was.gone or now.gone,
        disregarded=was.disregarded or now.disregarded,
    )
    if was.audience == "unknown":
        post = replace(post, audience=now.audience)  # Learning the audience is not changing it.
    elif now.audience != "unknown" or new.synced:
        post = with_audience(post, now.audience)
    mid = named.mid or other.mid or ("" if other.rounded_id else other.post.id)
    return Record(post, wording.cut, "" if mid == post.id else mid, named.rounded_id, new.synced, old.key)


def with_audience(post: Post, audience: Audience) -> Post:
    """Whoever could read it before may have done so, and that is remembered."""
    widest = _widest(post.audience, post.earlier_audience)
    narrowed = _NARROW_TO_WIDE.index(audience) < _NARROW_TO_WIDE.index(widest)
    return replace(post, audience=audience, earlier_audience=widest if narrowed else "self")


def _better_wording(old: Record, new: Record) -> Record:
    if not same_words(old, new):  # It was edited.
        return new if new.synced or (new.post.text and (old.cut or not new.cut)) else old
    if old.cut != new.cut:
        whole, cut = (new, old) if old.cut else (old, new)
        return whole if len(whole.post.text) > len(cut.post.text) or whole.synced else cut
    # Some tools drop emoticons and links.
    return new if new.synced or len(new.post.text) > len(old.post.text) else old


def _widest(*audiences: Audience) -> Audience:
    return max(audiences, key=_NARROW_TO_WIDE.index)
