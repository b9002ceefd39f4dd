"""Numbers as people disguise them: other numerals, homophones, look-alike letters, and fillers in between."""

import re
from typing import NamedTuple

from sansi.text.normalise import with_arabic_digits

NUMERALS = "〇零一幺壹二两贰三叁四肆五伍六陆七柒八捌九玖"
_STAND_INS = {
    "0": "o 洞 灵 凌 铃 玲 ling",
    "1": "l i 要 妖 腰 夭 yao yi",
    "2": "俩 尔 耳 er",
    "3": "伞 散 山 仨 san",
    "4": "寺 似 思 丝 si",
    "5": "舞 吴 午 武 捂 wu",
    "6": "溜 留 刘 流 liu",
    "7": "拐 妻 琪 期 齐 qi",
    "8": "吧 巴 扒 芭 发 ba",
    "9": "勾 酒 久 就 jiu",
}
_VALUES = {stand_in: digit for digit, stand_ins in _STAND_INS.items() for stand_in in stand_ins.split()}
_SYLLABLES = "|".join(stand_in for stand_in in _VALUES if len(stand_in) > 1)
_CHARACTERS = "".join(stand_in for stand_in in _VALUES if len(stand_in) == 1)
_PLAIN = f"[0-9{NUMERALS}]"

DIGIT = f"(?>{_SYLLABLES}|[0-9{NUMERALS}{_CHARACTERS}])"
ONE = "(?>yao|yi|[1一幺壹li要妖腰夭])"
GAP = r"(?>\[[^\[\]\d]{1,6}\]|中间是?|然后是?|最后是?|后面是?|空格|[^\w\0]|[_丨杠点啊呀哈哦嗯呵的]){0,3}+"
# Not in the middle of a row of digits, where each of them would start a futile match.
START = rf"(?<![0-9])(?!(?<=[{NUMERALS}]{{2}})[{NUMERALS}]|(?<={_PLAIN}\W{_PLAIN}\W){_PLAIN}\W)"
# After a number, these make it an amount.
UNIT = r" ?(?:[亿元块步条次]|万(?![一能分])|个(?!人)|人(?![在呢])|年(?![前轻])|多(?![谢多])|分钟)"

PLAIN_MOBILE = re.compile(r"(?<!\d)1[3-9]\d(?:[ -]?\d{4}){2}(?!\d)")

_DIGIT = re.compile(DIGIT)
_EMOTICON_OR_DIGIT = re.compile(rf"\[[^\[\]\d]{{1,6}}\]|({DIGIT})")
_MORE_NUMERALS = re.compile(f"[{NUMERALS}]{{2}}")


class Number(NamedTuple):
    digits: str
    groups: tuple[int, ...]  # The lengths of the parts between fillers.
    stand_ins: int  # How many digits are written as letters or homophones.


def spaced(length: str) -> str:
    """A pattern for so many further digits, given as in `{10}` or `{4,9}`, and then no more."""
    return f"(?:{GAP}{DIGIT}){length}(?![0-9])"


def read_number(written: str) -> Number:
    digits, groups, stand_ins, end = "", list[int](), 0, -1
    was_syllable = False  # Pinyin is spaced by syllable, not by group.
    for match in _EMOTICON_OR_DIGIT.finditer(written):
        if not match[1]:
            continue
        is_syllable = len(match[1]) > 1
        if match.start() != end and not (is_syllable and was_syllable):
            groups.append(0)
        groups[-1] += 1
        digits += _VALUES.get(match[1]) or with_arabic_digits(match[1])
        stand_ins += match[1] in _VALUES
        end, was_syllable = match.end(), is_syllable
    return Number(digits, tuple(groups), stand_ins)


def is_whole(text: str, start: int, end: int) -> bool:
    """Whether that span is a number by itself, and no part of a longer one, a decimal or a serial."""
    before, after = text[max(0, start - 2) : start], text[end : end + 2]
    if text[end - 1] in NUMERALS and _MORE_NUMERALS.fullmatch(after):
        return False
    return not re.fullmatch(r"\d\.", before) and not re.fullmatch(r"\.\d|%.?", after)


def is_padded(written: str) -> bool:
    """Whether an ordinary word such as 吧 or 要 was taken for the one digit that a plain number lacks."""
    has_word_at_edge = written[0] in _VALUES or written[-1] in _VALUES or written[-1] in "一两"
    return has_word_at_edge and all(digit.isascii() and digit.isdigit() for digit in _DIGIT.findall(written[1:-1]))
