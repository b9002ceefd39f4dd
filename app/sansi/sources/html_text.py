"""A post's HTML as the text that its author typed."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

_WEIBO_TAG = re.compile(r"<(?:a\s+(?:href|data-url|target|class)=|br ?/>|img\s+(?:alt|class|src)=|span\s+class=)")
_PLACE_ICON = "timeline_card_small_location"
_SUPER_TOPIC_ICON = "timeline_card_small_super"
_READ_MORE = re.compile(r"(?:\.{3}|…+)\s*(?:展开全文|全文|展开)[cO]?\s*$")


class PostText(NamedTuple):
    text: str
    place: str = ""
    cut: bool = False  # It ended in the link to the full text.


def read_either(text: str) -> PostText:
    """For the tools that write HTML or plain text. Only Weibo's own markup makes it HTML: people do type `<`."""
    return read_html(text) if _WEIBO_TAG.search(text) else read_plain(text)


def read_html(html: str) -> PostText:
    parser = _Parser()
    parser.feed(html.replace("<![", "&lt;!["))  # The parser takes that for a marked section, and may raise.
    parser.close()
    return read_plain("".join(parser.parts))._replace(place=tidy(parser.place))


def read_plain(text: str) -> PostText:
    text = tidy(text)
    read_more = _READ_MORE.search(text, max(0, len(text) - 20))
    return PostText(text[: read_more.start()].rstrip(), cut=True) if read_more else PostText(text)


def tidy(text: str) -> str:
    """Without the invisible characters that Weibo appends."""
    return text.replace("\u200b", "").replace("\ufeff", "").replace("\xa0", " ").replace("\r\n", "\n").strip()


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.place = ""
        self._icon = ""  # Of the link that is open.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self.parts.append("\n")
        elif tag == "img":
            attributes = dict(attrs)
            self.parts.append(attributes.get("alt") or "")
            self._icon = attributes.get("src") or ""

    def handle_endtag(self, tag: str) -> None:
        if tag == "a":
            self._icon = ""

    def handle_data(self, data: str) -> None:
        if _PLACE_ICON in self._icon and data.strip():
            self.place, self._icon = self.place or data, ""
        elif _SUPER_TOPIC_ICON in self._icon and data.strip():
            self.parts.append(f"#{data.removesuffix('超话')}[超话]#")
            self._icon = ""
        else:
            self.parts.append(data)
