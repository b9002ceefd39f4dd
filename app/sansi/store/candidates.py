"""Finds the few stored posts that an arriving one might be, through indexes alone. `likeness` then decides."""

from sansi.check.history import timestamp
from sansi.store import likeness
from sansi.store.database import Connection, storable
from sansi.store.record import SELECTED, Record

OF_AUTHOR = f"SELECT {SELECTED} FROM posts WHERE account = ?1 AND author = ?2"
WITH_ID = f"{OF_AUTHOR} AND id = ?3 UNION ALL {OF_AUTHOR} AND mid = ?3 AND mid != ''"

# The limits are beyond what a person posts. They keep a file of near-identical rows from taking quadratic time.
_IN_MINUTE = f"SELECT * FROM ({OF_AUTHOR} AND time >= ?3 AND time < ?3 + 60 LIMIT 10) WHERE (id = '') = ?4"
_OF_DAY = f"""SELECT * FROM ({OF_AUTHOR} AND time >= ?3 AND time < ?3 + {likeness.DAY} {{}} LIMIT 200)
    WHERE ?4 OR id = '' OR rounded_id"""
_WHOLE_DAY, _CUT_THAT_DAY = _OF_DAY.format(""), _OF_DAY.format("AND cut")
_ALIKE = f"{OF_AUTHOR} AND fingerprint = ?3"
_NEAREST_ALIKE = f"{_ALIKE} ORDER BY abs(time - ?4) LIMIT 50"
_ALIKE_WITHOUT_OTHER_ID = f"{_ALIKE} AND id = '' UNION ALL {_ALIKE} AND id BETWEEN ?4 AND ?5 AND (rounded_id OR ?6)"


def candidates(connection: Connection, account_and_author: tuple[int, int], new: Record) -> list[Record]:
    found: list[Record] = []

    def look(query: str, *values: object) -> None:
        found.extend(map(Record.from_row, connection.execute(query, (*account_and_author, *values))))

    post_id = storable(new.post.id)
    if post_id:
        look(WITH_ID, post_id)
    if new.mid:
        look(f"{OF_AUTHOR} AND id = ?3", new.mid)
    if likeness.has_weibo_id(new) and any(map(likeness.has_weibo_id, found)):
        return found
    if minute := likeness.minute_of(new.post):
        look(_IN_MINUTE, minute, bool(post_id))
    any_id = likeness.may_have_another_id(new.post)
    stem = post_id[: likeness.KEPT_DIGITS]
    for day in likeness.days_near(new.post):
        fingerprint = likeness.fingerprint(new.post, day)
        if any_id:
            look(_NEAREST_ALIKE, fingerprint, timestamp(new.post))
        else:
            look(_ALIKE_WITHOUT_OTHER_ID, fingerprint, stem, stem if stem == post_id else f"{stem}~", new.rounded_id)
        # A cut text has another fingerprint than the whole.
        look(_WHOLE_DAY if new.cut else _CUT_THAT_DAY, likeness.start_of(day), any_id or new.rounded_id)
    return found
