"""Pictures from the page. They come and go in parts, and are checked on a thread, so that typing is answered meanwhile.

The extension sends `picture_part`s under a `key` of its choice, repeats `picture_check` until that has an answer,
fetches any covered copy with `picture_copy`, and ends with `picture_forget`.
"""

from base64 import b64decode, b64encode
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

from cachetools import LRUCache

from sansi.account import Fields
from sansi.bridge.author import Author
from sansi.check import explain
from sansi.errors import InputError
from sansi.pictures.limits import refuse_too_large
from sansi.service.service import Service

Result = dict[str, Any]

_PART_BYTES = 512 * 1024  # In Base64 it still fits a message.
_PREVIEW = 560, 1680
_MOST_FINDINGS = 6
_MOST_OUTLINES = 500


@dataclass
class _Slot:
    data: bytearray = field(default_factory=bytearray)
    answer: Future[Result] | None = None
    copy: bytes = b""


_slots: LRUCache[str, _Slot] = LRUCache(4)  # A tab uses one at a time.
_worker = ThreadPoolExecutor(1, thread_name_prefix="sansi-pictures")


def picture_part(service: Service, request: Fields) -> Result:
    """`size` is that of the whole file, so that one too large is refused at its first part."""
    try:
        part = b64decode(request.text("data"), validate=True)
    except ValueError:
        raise InputError("bridge.bad_message") from None
    offset = request.count("offset")
    refuse_too_large(max(request.count("size"), offset + len(part)))
    if not offset:
        _slots[request.text("key")] = _Slot()
    slot = _slot(request)
    if slot.answer or offset != len(slot.data):
        raise InputError("bridge.bad_message")
    slot.data += part
    return {}


def picture_check(service: Service, request: Fields) -> Result:
    """Empty until it is done. With `cover`, the answer is about the covered copy."""
    slot = _slot(request)
    if not slot.answer:
        author, covers = Author(service, request.id("uid")), bool(request.count("cover"))
        slot.answer = _worker.submit(_answer, service, author, slot, covers)
    return slot.answer.result() if slot.answer.done() else {}


def picture_copy(service: Service, request: Fields) -> Result:
    offset = request.count("offset")
    part = _slot(request).copy[offset : offset + _PART_BYTES]
    return {"data": b64encode(part).decode(), "next": offset + len(part)}


def picture_forget(service: Service, request: Fields) -> Result:
    if (slot := _slots.pop(request.text("key"), None)) and slot.answer:
        slot.answer.cancel()
    return {}


PICTURE_HANDLERS = {each.__name__: each for each in (picture_part, picture_check, picture_copy, picture_forget)}


def _slot(request: Fields) -> _Slot:
    if (key := request.text("key")) not in _slots:
        raise InputError("pictures.lost")
    return _slots[key]


def _answer(service: Service, author: Author, slot: _Slot, covers: bool) -> Result:
    """For the public: the page uploads a picture before any audience is settled."""
    data, extension = bytes(slot.data), ""
    if covers:
        covered = service.pictures.cover(data, author.checker)
        data, extension, checked = covered.data, covered.extension, covered.checked
        slot.copy = data
    else:
        checked = service.pictures.check(data, author.checker)
    verdict = checked.verdict
    main = explain.main_finding(verdict)
    worst_first = sorted(verdict.findings, key=lambda finding: -finding.grade)[:_MOST_FINDINGS]
    return {
        "tone": verdict.level,
        "holds": verdict.holds,
        "title": explain.describe_level(verdict),
        "texts": [
            *([explain.describe_rule(main) if main.rule else explain.headline(verdict)] if main else []),
            *(explain.describe_evidence(exposure.evidence[0]) for exposure in verdict.exposures[:1]),
            *(each.reason for each in verdict.unchecked),
        ],
        "findings": [explain.describe_sight(finding) for finding in worst_first],
        "preview": b64encode(service.pictures.preview(data, _PREVIEW)).decode(),
        "outlines": [
            [[round(x / checked.size[0], 4), round(y / checked.size[1], 4)] for x, y in outline]
            for outline in checked.outlines[:_MOST_OUTLINES]
        ],
        "extension": extension,
    }
