from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.text.segment import PASSAGE_LENGTH, passages, sentences, words

long_text = st.lists(st.sampled_from(["字" * 37, "a" * 250, "。", "，", "\n", " "]), max_size=40).map("".join)


@settings(derandomize=True)
@given(long_text)
def test_passages_join_to_the_text(text):
    parts = passages(text)
    assert "".join(parts) == text
    assert all(0 < len(part) <= PASSAGE_LENGTH for part in parts)


@settings(derandomize=True)
@given(long_text)
def test_typing_on_leaves_the_earlier_passages(text):
    before = passages(text)[:-1]
    assert passages(f"{text}新")[: len(before)] == before


def test_sentences():
    assert sentences("下雨了。好困！\n睡") == ["下雨了", "好困", "睡"]


def test_markup_becomes_placeholders():
    cut = [word for word in words("吃饭[允悲]@小林 http://t.cn/a [img://x.jpg]") if word.strip()]
    assert cut == ["吃饭", "name", "friends", "URL", "img"]
