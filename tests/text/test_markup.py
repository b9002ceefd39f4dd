import pytest

from sansi.text.markup import chain, mentions, own_words, topics
from sansi.text.normalise import normalise


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("我的话//@甲:他的话//@乙:更早", "我的话"),
        ("//@甲 :他的话", ""),
        ("好／／＠甲：他的话", "好"),
        ("看 http://t.cn/a1 好看", "看 http://t.cn/a1 好看"),
        ("http://t.cn/a1//@甲:他的话", "http://t.cn/a1"),
    ],
)
def test_own_words_end_at_the_chain(text, own):
    assert own_words(normalise(text)).text == own


def test_mentions_are_the_authors_own():
    assert mentions("和@小林 @A-b_1 写信给 a@example.com//@甲:@乙 来看") == ["小林", "A-b_1"]


def test_chain_is_nearest_first():
    assert chain("好//@甲:对//@乙:是") == ["甲", "乙"]


def test_topics():
    assert topics("#早安# 和 #猫[超话]#") == ["早安", "猫"]
