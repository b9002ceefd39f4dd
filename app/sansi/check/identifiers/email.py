"""E-mail addresses, also with the @ and the dots spelt out."""

import re

from sansi.check.identifiers.draft import Draft
from sansi.check.identifiers.people import by_owner
from sansi.check.identifiers.rules import HARMLESS, Hit, Recogniser

_DOT = r"(?: ?[.。点] ?| dot |[(（\[](?:dot|点)[)）\]])"
_AT = r" ?(?:(?P<sign>@)|#|艾特|爱特|圈a?|小老鼠|(?<= )at |[(（\[](?:at|@|艾特)[)）\]]) ?"
_PROVIDERS = (
    "qq|163|126|139|189|yeah|foxmail|gmail|outlook|hotmail|live|icloud|me|yahoo|sina|sohu|aliyun|proton|protonmail"
)
_HOST = (
    rf"(?:(?:vip\.)?(?P<provider>{_PROVIDERS})(?:(?:{_DOT}| )(?:com|cn|net|me)(?:{_DOT}(?:cn|tw|hk))?|邮箱)"
    rf"|(?:[a-z0-9-]{{1,40}}+{_DOT}){{1,4}}(?:com|cn|net|org|edu|gov|io|co|me|cc|hk|tw|mo|sg|jp|uk|de|au|ca))(?![a-z])"
)
_ROLE = re.compile(
    r"(?:info|service|support|contact|sales|admin|hr|jobs?|kefu|tougao|zhaopin|jubao|bd|media|press|pr|office|help|no-?reply)\d*"
)
_PLACEHOLDER = re.compile("x{2,}")


def _judge(draft: Draft, match: re.Match[str]) -> Hit | None:
    if _ROLE.fullmatch(match["user"]) and not match["provider"]:
        return Hit(HARMLESS, *match.span())
    # "look at weibo.com" is no address: without a real @, the host must be a mail service or be spelt out too.
    is_spelt_out = re.search("dot|点|艾特|[(（\\[]at", match[0])
    if _PLACEHOLDER.fullmatch(match["user"]) or not (match["sign"] or match["provider"] or is_spelt_out):
        return None
    if " at " in match[0] and not is_spelt_out and match["user"].isalpha():
        return None
    return by_owner(draft, "email", *match.span())


EMAIL = Recogniser(
    re.compile(rf"(?<![a-z0-9._+-])(?P<user>[a-z0-9][a-z0-9._+-]{{0,63}}+(?:点[a-z0-9_]{{1,30}}+)?){_AT}{_HOST}"),
    _judge,
)
