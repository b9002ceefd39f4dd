"""Weibo's markup: emoticons, mentions, topics, links and repost chains."""

import re

from sansi.text.normalise import Normalised

_NAME = r"[\w\-·]{1,30}"

EMOTICON = re.compile(r"\[[^\[\]\s\d]{1,8}\]")
MENTION = re.compile(rf"@(?![A-Za-z0-9\-]{{1,30}}\.[A-Za-z]{{2}})({_NAME})")  # Not the host of an e-mail address.
TOPIC = re.compile(r"#([^#\n]{1,60})#")
LINK = re.compile(r"https?://[!-.0-~]+(?:/(?!/@)[!-.0-~]*)*|网页链接")
PICTURE = re.compile(r"\[img://[^\]\s]{1,300}\]|查看图片")
_CHAIN = re.compile(rf"//\s?@({_NAME})")


def own_words(text: Normalised) -> Normalised:
    """All before the first `//@`: the rest was written by others."""
    chain = _CHAIN.search(text.text)
    return text.cut(0, chain.start()) if chain else text


def own_text(text: str) -> str:
    """`own_words` for a text whose offsets do not matter."""
    chain = _CHAIN.search(text)
    return text[: chain.start()] if chain else text


def mentions(text: str) -> list[str]:
    """The names that the author mentions."""
    return MENTION.findall(own_text(text))


def chain(text: str) -> list[str]:
    """The names through which a repost came, nearest first."""
    return _CHAIN.findall(text)


def topics(text: str) -> list[str]:
    return [topic.removesuffix("[超话]") for topic in TOPIC.findall(text)]
