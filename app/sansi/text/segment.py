"""Cutting text into passages, sentences and words."""

import re

from sansi.text.markup import EMOTICON, LINK, MENTION, PICTURE

PASSAGE_LENGTH = 220

_ENDS = "。！？!?；\n"
_LONGEST = PASSAGE_LENGTH - 1
# As much as fits, ending with the text, else a sentence, else a clause.
_PASSAGE = re.compile(
    rf".{{1,{PASSAGE_LENGTH}}}\Z|.{{60,{_LONGEST}}}[{_ENDS}]|.{{60,{_LONGEST}}}[，、, ]|.{{{PASSAGE_LENGTH}}}",
    re.DOTALL,
)
_SENTENCE = re.compile(rf"[^{_ENDS}]{{1,80}}")
_MARKUP = re.compile(
    "|".join(
        f"(?P<{name}>{pattern.pattern})"
        for name, pattern in {"img": PICTURE, "URL": LINK, "friends": MENTION, "name": EMOTICON}.items()
    )
)


def passages(text: str) -> list[str]:
    """Parts that join to the whole text. An edit leaves those before it as they were, so their results can be kept."""
    return _PASSAGE.findall(text)


def sentences(text: str) -> list[str]:
    return _SENTENCE.findall(text)


def words(text: str) -> list[str]:
    """jieba's words, with a placeholder word for each emoticon, mention, picture and link."""
    import rjieba

    cut: list[str] = rjieba.cut(_MARKUP.sub(lambda match: f" {match.lastgroup} ", text))
    return cut
