import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.account import Post
from sansi.check import model_files
from sansi.check.encoder import Encoder
from sansi.check.reader import Reader, shared_reader
from sansi.check.reading import Reading
from sansi.check.runtime import Graph

PARTS = [
    "确诊了糖尿病",
    "🎉",
    "\u200b",
    "\ud800",
    "\x00",
    "住在東莞",
    "１３９５７１０４８２６",
    "@小林 ",
    "http://t.cn/a",
    "//@甲:",
    "㎡",
]
mixed = st.lists(st.sampled_from(PARTS), max_size=5).map("".join)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(mixed, mixed)
def test_marks_quote_the_text_as_given(text, place):
    for mark in shared_reader().read(text, place).marks:
        assert mark.text == (place if mark.in_place else text)[mark.start : mark.end] != ""


def test_a_result_does_not_depend_on_its_batch():
    texts = ["下周三住院做手术", "今天的云真好看，像一只趴着的小狗，看了好久好久", "早"]
    together = Reader().read_posts([Post(text=text) for text in texts])
    for text, reading in zip(texts, together, strict=True):
        np.testing.assert_allclose(shared_reader().read(text).logits, reading.logits, atol=0.1)


def test_the_graph_for_gpus_agrees_with_the_one_for_cpus():
    text = "下周三住院做手术"
    portable = Encoder(Graph(model_files.ENCODE)).encode([text])[text]
    np.testing.assert_allclose(portable.logits, shared_reader().read(text).logits, atol=0.5)


def test_a_reading_survives_the_cache():
    reading = shared_reader().read("确诊了糖尿病，电话13957104826")
    again = Reading.from_bytes(reading.to_bytes())
    assert again.marks == reading.marks != ()
    for part in "vector", "logits", "kinds":
        np.testing.assert_array_equal(getattr(again, part), getattr(reading, part))
