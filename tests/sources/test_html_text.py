from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.sources.html_text import PostText, read_either, read_html


def link(icon, name):
    image = f'<span class="url-icon"><img src="https://h5.example/timeline_card_small_{icon}_default.png"></span>'
    return f'<a href="x">{image}<span class="surl-text">{name}</span></a>'


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ('下班啦<img alt="[允悲]" src="x" /> \u200b\u200b\u200b', PostText("下班啦[允悲]")),
        ('<span class="url-icon"><img alt=[doge] src="x"></span>1&lt;2<br />好', PostText("[doge]1<2\n好")),
        ('<a href=/n/阿周 usercard="name=@阿周">@阿周</a> 早', PostText("@阿周 早")),
        (f"到了 {link('location', '杭州·西湖')}", PostText("到了", "杭州·西湖")),
        (f"{link('super', '猫超话')} 喵", PostText("#猫[超话]# 喵")),
        ('很长 \u200b ...<span class="expand">展开</span>', PostText("很长", cut=True)),
        ('很长...<a href="/status/1">全文</a>', PostText("很长", cut=True)),
    ],
)
def test_markup(html, expected):
    assert read_either(html) == expected


def test_what_people_type_is_left_alone():
    assert read_either("a<b 而且 &lt; >_<") == PostText("a<b 而且 &lt; >_<")
    assert read_either("建议背诵全文") == PostText("建议背诵全文")


@settings(derandomize=True, deadline=None)
@given(st.text("<>&;#![]\"'a好/-"))
def test_escaped_text_comes_back_and_broken_markup_does_not_raise(text):
    assert read_html(escape(text)).text == text
    assert len(read_html(text).text) <= len(text) + 3 * text.count("<![")
