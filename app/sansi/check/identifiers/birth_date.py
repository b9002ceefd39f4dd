"""A full date of birth, said to be the author's or that of someone close."""

import re

from sansi.check.identifiers.draft import Draft
from sansi.check.identifiers.people import OTHER_PERSON, is_made_up
from sansi.check.identifiers.rules import Hit, Recogniser
from sansi.text.normalise import with_arabic_digits

_NUMERAL = "[〇零一二三四五六七八九]"
_YEAR = rf"(?:19|20)\d\d|\d\d|{_NUMERAL}{{4}}|{_NUMERAL}{{2}}"
_MONTH = r"(?:1[0-2]|0?[1-9]|十[一二]?|[一二三四五六七八九正冬腊])"
_DAY = (
    r"(?:3[01]|[12]\d|0?[1-9]"
    r"|[二三]十[一二三四五六七八九]?|[初十廿][一二三四五六七八九十]?|[一二三四五六七八九](?=[日号]))"
)
_DATE = (
    rf"(?P<year>{_YEAR}) ?年的? ?(?:[农阴阳公]历)?闰?{_MONTH} ?月 ?{_DAY}[日号]?"
    r"|(?:(?:19|20)\d\d|[089]\d)(?P<mark>[./ -])(?:1[0-2]|0?[1-9])(?P=mark)(?:3[01]|[12]\d|0?[1-9])"
    r"|(?:19|20)?\d\d(?:1[0-2]|0[1-9])(?:3[01]|[12]\d|0[1-9])"
)

_WHO = rf"(?:(?:我[的家]?)?{OTHER_PERSON}|我|本人|俺)"
_FILLER = r"[\W是在于为的就]{0,4}"
_BIRTH = r"(?:生日|出生(?:日期|年月日?|时间)?|生于|生辰(?:八字)?|八字)"
_SAID_BEFORE = re.compile(
    rf"(?<![日号天]是){_WHO}(?:[的是就，, 男女]|[农阴阳公]历){{0,4}}{_BIRTH}{_FILLER}(?:[农阴阳公]历)?$"
)
_SUBJECT = re.compile(rf"{_WHO}[\W是就在于男女]{{0,5}}(?:[农阴阳公]历)?$")
_BORN = re.compile(
    r"\W?(?:[凌早上中下晚][晨上午])?(?:\d{1,2}[点时:][\d分半]{0,3})?(?:那天|这天)?(?:出生|出世|生的|生人|生日|生(?!\w)|的生日)"
)
_BORN_AUTHOR = re.compile(r"\W?(?:出生的我|[，, ]?我(?:就?出生|来到这个世界)|\W?是我的?生日)")
_OF_THAT_DAY = re.compile(r"的(?:\W|$|白羊|金牛|双[子鱼]|巨蟹|狮子|处女|天[秤蝎]|射手|摩羯|水瓶)")  # 我是95年3月8号的
_SUBJECT_DROPPED = re.compile(r"(?:出?生的|生人)(?!\w)")
_FORM_LABEL = re.compile(rf"(?:^|\W)(?:出生(?:日期|年月日?)|生日){_FILLER}$")
_FORM = re.compile("本人|征婚|相亲|寻人|走失|身份证|求大师|帮我[算看]|我[^，。]{0,6}同年同月同日|有没有同年同月同日")
_NOT_A_PERSON = re.compile("[猫狗喵汪犬]|宠物|爱豆|偶像|本命|我推|超话|生日快乐|生快|应援|(?<!我)(?:哥哥|姐姐)")


def _judge(draft: Draft, match: re.Match[str]) -> Hit | None:
    start, end = match.span()
    year = with_arabic_digits(match["year"] or "")
    before, context = draft.before(start, 20), draft.around(start, end, 30)
    is_birth = (
        _SAID_BEFORE.search(before)
        or _BORN_AUTHOR.match(draft.text, end)
        or (_SUBJECT.search(before) and (_BORN.match(draft.text, end) or _OF_THAT_DAY.match(draft.text, end)))
        or (start == len(before) and _FORM_LABEL.fullmatch(before))
        or (start == 0 and _SUBJECT_DROPPED.match(draft.text, end))
        or ((_FORM_LABEL.search(before) or _BORN.match(draft.text, end)) and _FORM.search(context))
    )
    if not is_birth or (len(year) == 4 and not "1920" <= year < "2100") or is_made_up(draft, start, end):
        return None
    is_authors = re.search("(?:我的?|本人)(?:生日|出生|生于|是)", before)
    return Hit("birth_date", start, end) if is_authors or not _NOT_A_PERSON.search(context) else None


BIRTH_DATE = Recogniser(re.compile(rf"(?<![0-9.])(?:{_DATE})(?![0-9])"), _judge)
