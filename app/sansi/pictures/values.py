"""Patterns for what documents print: names, numbers, dates and places."""

import re

from sansi.bundled import words
from sansi.check.identifiers.draft import any_of


def any_word(spelling: str) -> str:
    """Forms space out their labels (姓  名), and the recogniser may drop the space in an English one (`seat_no`)."""
    return "(?:" + "|".join(map(_loosely, sorted(spelling.split(), key=len, reverse=True))) + ")"


def _loosely(word: str) -> str:
    if word.isascii():
        return f"(?<![a-z]){word.replace('_', ' ?')}(?![a-z])"
    return " {0,2}".join(map(re.escape, word))


HAN = "[一-鿿]"
LABEL = any_word(" ".join(words("picture_labels")))

_AFTER_A_NAME = any_word(
    "性别 年龄 民族 出生 电话 手机 地址 住址 部门 工号 学号 科室 岗位 先生 女士 同学 成人 学生 身份 证件"
)
_GIVEN_NAME = rf"(?:(?!{_AFTER_A_NAME})(?:{HAN}|\*)){{1,2}}(?:(?!{HAN})|(?={_AFTER_A_NAME}|[男女收]))"
_SURNAMES = "".join(words("identifier_surnames") + words("picture_surnames"))
CHINESE_NAME = rf"(?!{LABEL})(?:欧阳|司马|上官|诸葛|[{_SURNAMES}]) ?{_GIVEN_NAME}"
# Only where nothing but a name can stand.
RARE_NAME = rf"(?!{LABEL}|[请必选收寄]){HAN}{{1,2}}(?:·{HAN}{{1,6}}|{_GIVEN_NAME})"
LATIN_NAME = r"[A-Z]{2,12} ?/ ?[A-Z]{2,}(?: ?[A-Z]{2,})?"

SERIAL = r"(?=[A-Za-z-]{0,6}\d)[A-Za-z0-9][A-Za-z0-9*-]{3,}(?: \d{3,4}(?!\S))*"
WAYBILL = r"(?<!\S)(?:SF|YT|JT|JD[A-Z]{0,2})?\d{3,4}(?: ?\d{3,4}){2,3}(?!\S)"
AMOUNT = r"[+-]?[¥￥]? ?\d[\d,，]{2,}(?:\. ?\d{1,2})?(?![\d年/-])"
MOBILE = r"(?<!\d)1[3-9]\d[ -]?\d{4}[ -]?\d{4}(?: ?[转,-] ?\d{3,4})?(?!\d)"
EMAIL = r"(?a:(?<![\w.-])[\w.-]{1,40}@[\w-]{1,30}(?:\.[a-z]{2,6}){1,2})"
MASKED_MOBILE = r"(?<!\d)1(?:[3-9]\d)? ?\*{2,8} ?\d{4}(?!\d)"
MASKED_ID = r"(?<!\d)\d{4,10} ?\*{2,12} ?\d{2,3}[\dX](?!\d)"
LONG_NUMBER = r"(?<!\d)\d{16,18}X?(?!\d)"
MACHINE_READABLE = r"^[A-Z0-9<]*<<[A-Z0-9<]*$|^[A-Z]{1,2}\d{7,9}CHN\w+"

DATE = r"(?:19|20)\d\d ?[年./-] ?\d{1,2} ?[月./-] ?\d{1,2}(?: ?日)?"
_MONTH = "JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|[O0]CT|N[O0]V|DEC"
DEPARTURE = rf"(?<!\d)(?:{DATE}|\d{{1,2}} ?月 ?\d{{1,2}} ?日|[0-3O]\d ?(?:{_MONTH}))(?: ?\d\d[:：]\d\d)?"
FLIGHT = rf"(?<![A-Za-z0-9])(?i:{any_of('identifier_airlines')}) ?\d{{3,4}}(?!\d)"
SEAT = r"\d{1,2} ?车厢? ?\d{1,3} ?[A-F号]号?"
TRAIN = rf"(?<![A-Za-z0-9])[GDCZTKYS] ?[1-9]\d{{0,3}}(?:(?![A-Za-z0-9])|(?=\d{SEAT}))"

PLACE = rf"{HAN}.{{0,40}}?(?:[省市区县镇乡村路街巷苑园府湾城]|公寓|大学|学院).*"
_DOOR = r"[\dA-Z一二三四五六七八九十] ?(?:[栋幢座室组]|号(?!线)|单元)"
ADDRESS = rf"(?<!\S)(?=.{{1,60}}{_DOOR}|.{{2,8}}[省市].{{1,10}}[区县镇] ?\S{{3}}){PLACE}"
SCHOOL = rf"(?<!\S){HAN}{{2,14}}(?:大学|学院|学校|中学|小学|幼儿园|附中|[一二三四五六七八九十]中)"
COMPANY = rf"(?<!\S){HAN}{{2}}\S{{0,30}}(?:公司|集团)"
DIAGNOSIS = rf"(?!证明|书|{LABEL})(?:\d[.、] ?)?\w?{HAN}\S+"
