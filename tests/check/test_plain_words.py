import pytest

from sansi.check.plain_words import named_by_words
from sansi.check.verdict import Finding


@pytest.mark.parametrize(
    ("text", "phrase", "category", "kind"),
    [
        ("儿子在育才小学读一年级", "育才小学", "personal", "child_school"),
        ("我在育才小学读过书", "育才小学", "personal", "guess"),
        ("昨晚又割腕了", "昨晚又", "medical", "self_harm"),
        ("困得想死", "困得想死", "emotion", "guess"),
    ],
)
def test_kind(text, phrase, category, kind):
    span = text.index(phrase), text.index(phrase) + len(phrase)
    assert named_by_words(Finding(category, "self", "guess", *span, phrase, 5), text, *span).kind == kind
