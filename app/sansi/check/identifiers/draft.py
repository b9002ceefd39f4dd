"""The text as recognisers see it, and the bounded windows through which they read context."""

import re

from sansi.bundled import words
from sansi.text.markup import LINK, MENTION, PICTURE

MASK = "\0"  # Normalising drops control characters, so no draft has one of its own.
LINKING = r"[\W_是为系係]{0,5}"  # What stands between a label and its value: a colon, a space, an emoji.

_BARE_LINK = r"(?<![\w@.-])(?:www\.[a-z0-9-]{1,40}\.|(?:[a-z0-9-]{1,40}\.){1,3}(?:com|cn|net|org|tv)/)[!-~]+"
_MARKUP = re.compile(f"{LINK.pattern}|{PICTURE.pattern}|{MENTION.pattern}|(?a:{_BARE_LINK})")
_MAY_HAVE_MARKUP = re.compile(r"[@/]|www\.")
# Weibo would find a name in "@小王我电话138…", "lin@163点com" or "Lin@0714", but its readers would not.
_NO_MENTION = re.compile(r"@.*(?:电话|手机号|微信|身份证|卡号|密码|验证码|我住)|(?<=[a-z0-9])@[a-z0-9]|@[a-z0-9]+点c")
_SENTENCE_END = re.compile(r"[。！？!?；]")


class Draft:
    """In lower case, with links and mentions masked. Offsets are those of the normalised text."""

    def __init__(self, normalised: str) -> None:
        self.cased = normalised
        self.text = normalised.replace("İ", "i").lower()  # The one letter whose lower case is longer.
        self.masked: list[tuple[int, int]] = []
        if _MAY_HAVE_MARKUP.search(self.text):
            self.text = _MARKUP.sub(self._mask, self.text)

    def before(self, start: int, width: int) -> str:
        return self.text[max(0, start - width) : start]

    def after(self, end: int, width: int) -> str:
        return self.text[end : end + width]

    def around(self, start: int, end: int, width: int) -> str:
        """The text on both sides, without what is between."""
        return self.before(start, width) + MASK + self.after(end, width)

    def lead_in(self, start: int, width: int) -> str:
        """The text before, within its sentence."""
        return _SENTENCE_END.split(self.before(start, width))[-1]

    def _mask(self, match: re.Match[str]) -> str:
        if _NO_MENTION.match(self.text, match.start(), match.end()):
            return match[0]
        self.masked.append(match.span())
        return MASK * len(match[0])


def any_of(word_list: str) -> str:
    """A pattern for the entries of a bundled word list, longest first."""
    return "(?:" + "|".join(map(re.escape, sorted(words(word_list), key=len, reverse=True))) + ")"
