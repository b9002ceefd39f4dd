"""Whose words a picture holds, where it is no known document.

The model takes all text for the author's own. That is true of a chat or a note, and false of a menu, a meme or a book.
"""

import math
import re
from collections.abc import Collection
from statistics import median

from sansi.check.identifiers.draft import any_of
from sansi.pictures.page import Cell, Page
from sansi.pictures.values import CHINESE_NAME, HAN

_PUBLISHED = re.compile(any_of("picture_published"))
_PRICE = re.compile(r"[¥￥] ?\d|\d ?元|(?<= )\d{1,3}$", re.MULTILINE)
_PRICES = 4
_SIGN_LINES = 5
_BANNER = 1.7
_SLOGAN = re.compile(rf"(?!{CHINESE_NAME}$|.*(?:停车|挪车|寻|招领))(?:{HAN} ?){{3,}}")
_SENTENCE = re.compile(r"(?=.*[，。？！、“”])(?!.{0,10}[:：]).{14,}")
_PROSE_LINES = 5
_CENTRED = 0.04  # Of the picture's width.

_CHAT_WORDS = re.compile(
    "按住 ?说话|对方正在输入|撤回了一条消息|以上是打招呼|拍了拍|现在可以开始聊天|短信/彩信|的聊天记录|iMessage"
)
_TIME_STAMP = re.compile(
    r"(?:[今昨前]天|(?:星期|周).|(?:\d{4}年)?\d+月\d+日)? ?(?:[上中下]午|[晚早]上|凌晨)? ?\d{1,2}[:：]\d\d"
)
_NOTES = re.compile(r"\W{0,2}(?:所有)?(?:iCloud ?)?(?:备忘录|便签|记事本)")
_HEAD_ROWS = 3
_STRAIGHT = math.radians(1.5)
_INDENT = (0.05, 0.24)  # How far from its side of the screen a message begins, as a share of the width.
_ALIGNED = 0.025
_OTHER_COLOUR = 18


def is_published(page: Page) -> bool:
    """A menu, a poster, a sign or the news: its phone numbers and addresses are there to be seen."""
    cues = (
        len(set(_PUBLISHED.findall(page.text))) + 2 * (len(_PRICE.findall(page.text)) >= _PRICES) + _has_a_banner(page)
    )
    return cues >= (1 if len(page.rows) <= _SIGN_LINES else 2)


def _has_a_banner(page: Page) -> bool:
    """Words far larger than the rest, as on a sign. On a visiting card or a résumé they are a name."""
    if len(page.cells) < 2:
        return False
    *others, largest = sorted(page.cells, key=lambda cell: cell.height)
    return largest.height > _BANNER * median(cell.height for cell in others) and bool(
        _SLOGAN.fullmatch(largest.line.text)
    )


def is_sentence(cell: Cell) -> bool:
    return bool(_SENTENCE.match(cell.line.text))


def is_story(page: Page) -> bool:
    """Running prose, or the centred captions of a meme or a film: the homes and journeys in it are a narrator's."""
    is_caption = abs(page.tilt) < _STRAIGHT and all(
        abs(cell.left + cell.right - page.width) < _CENTRED * page.width for cell in page.cells
    )
    return is_caption or sum(map(is_sentence, page.cells)) >= max(_PROSE_LINES, len(page.cells) / 2)


def own_words(page: Page) -> list[Cell]:
    """The messages of a chat, or the lines of a note, in a screenshot. Nothing for any other picture."""
    if not page.rows or abs(page.tilt) > _STRAIGHT:
        return []
    for index, row in enumerate(page.rows[:_HEAD_ROWS]):
        if _NOTES.fullmatch(row[0].line.text):
            return [cell for row in page.rows[index + 1 :] for cell in row]
    cells = [cell for cell in page.cells if not _TIME_STAMP.fullmatch(cell.line.text)]
    left = _lined_up(cells, [cell.left / page.width for cell in cells])
    others = [cell for cell in cells if cell not in left]
    right = _lined_up(others, [1 - cell.right / page.width for cell in others])
    has_bubbles = bool(left and right) and math.dist(_ground(left), _ground(right)) > _OTHER_COLOUR
    is_stamped = any(len(row) == 1 and _TIME_STAMP.fullmatch(row[0].line.text) for row in page.rows[1:])
    takes_turns = has_bubbles and not any(left & set(row) and right & set(row) for row in page.rows)
    is_plainly_a_chat = _CHAT_WORDS.search(page.text) or (takes_turns and len(left | right) > 2)
    may_be_a_chat = takes_turns or (is_stamped and max(len(left), len(right)) > 1)
    if not (is_plainly_a_chat or (may_be_a_chat and not is_published(page))):
        return []
    # The last line of a long message does not reach the side, but it is on the same colour.
    sent = [cell for cell in others if has_bubbles and math.dist(cell.line.ground, _ground(right)) < _OTHER_COLOUR / 2]
    spoken = left | right | set(sent)
    return [cell for cell in cells if cell in spoken]


def _lined_up(cells: list[Cell], indents: list[float]) -> set[Cell]:
    """The most cells that share one indent."""
    least, most = _INDENT
    indented = [(cell, indent) for cell, indent in zip(cells, indents, strict=True) if least < indent < most]
    starts = {round(indent, 2) for _, indent in indented}
    groups = ({cell for cell, indent in indented if abs(indent - start) < _ALIGNED} for start in sorted(starts))
    return max(groups, key=len, default=set())


def _ground(cells: Collection[Cell]) -> list[float]:
    return [median(channel) for channel in zip(*(cell.line.ground for cell in cells), strict=True)]
