from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.check.verdict import Finding
from sansi.ui.compose.edits import after_edit, edit_between, to_utf16

texts = st.text("a家😀\n", max_size=8)
quick = settings(max_examples=150, derandomize=True, deadline=None)


@quick
@given(texts, texts)
def test_an_edit_turns_the_old_text_into_the_new(old, new):
    start, old_end, new_end = edit_between(old, new)
    assert start <= min(old_end, new_end)
    assert old[:start] + new[start:new_end] + old[old_end:] == new


@quick
@given(texts, texts, texts)
def test_a_finding_keeps_to_its_phrase(before, after, typed):
    old = f"{before}小区{after}"
    found = Finding("location", "self", "home", len(before), len(before) + 2, "小区", 6)
    for new in typed + old, old + typed:
        (moved,) = after_edit([found], edit_between(old, new))
        assert new[moved.start : moved.end] == "小区"
    assert after_edit([found], edit_between(old, f"{before}小学{after}")) == []


@quick
@given(texts)
def test_offsets_are_counted_as_qt_counts_them(text):
    position = to_utf16(text)
    for offset in range(len(text) + 1):
        assert position(offset) == len(text[:offset].encode("utf-16-le")) // 2
