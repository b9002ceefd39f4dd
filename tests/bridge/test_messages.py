import io
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sansi.bridge.messages import MAX_BYTES, MAX_DEPTH, encode_message, read_message
from sansi.errors import InputError

quick = settings(max_examples=60, deadline=None, derandomize=True, database=None)
leaves = st.none() | st.booleans() | st.integers() | st.text()
messages = st.dictionaries(st.text(), leaves | st.lists(leaves, max_size=3), max_size=4)
NEXT = {"next": 1}


def framed(body):
    return struct.pack("=I", len(body)) + body


@quick
@given(st.lists(messages, max_size=3))
def test_messages_come_back_as_they_were_written(written):
    stream = io.BytesIO(b"".join(map(encode_message, written)))
    assert list(iter(lambda: read_message(stream), None)) == written


@quick
@given(st.binary(max_size=40) | st.text('{}[]",:1ae\\ud8', max_size=20).map(str.encode))
def test_any_body_gives_an_object_or_an_error_and_the_next_message_is_read(body):
    stream = io.BytesIO(framed(body) + encode_message(NEXT))
    try:
        assert isinstance(read_message(stream), dict)
    except InputError as error:
        assert error.key == "bridge.bad_message"
    assert read_message(stream) == NEXT


@quick
@given(messages, st.data())
def test_a_message_cut_short_is_the_end(message, data):
    whole = encode_message(message)
    assert read_message(io.BytesIO(whole[: data.draw(st.integers(0, len(whole) - 1))])) is None


@pytest.mark.parametrize(
    "body",
    [
        b" " * MAX_BYTES + b"{}",
        b"[" * 100_000,
        b'{"a":' * (MAX_DEPTH + 1) + b"1" + b"}" * (MAX_DEPTH + 1),
        b'{"a":' + b"9" * 100_000 + b"}",
        b"[]",
        b'{"a":"\xff"}',
    ],
    ids=["large", "endless", "deep", "huge number", "no object", "not UTF-8"],
)
def test_what_is_past_a_limit_is_refused_and_skipped(body):
    stream = io.BytesIO(framed(body) + encode_message(NEXT))
    with pytest.raises(InputError):
        read_message(stream)
    assert read_message(stream) == NEXT


def test_a_length_with_nothing_behind_it_is_refused():
    with pytest.raises(InputError):
        read_message(io.BytesIO(b"\xff\xff\xff\xff"))


def test_a_reply_is_always_one_that_a_browser_takes():
    assert read_message(io.BytesIO(encode_message({"text": "半个\ud83d"}))) == {"text": "半个?"}
    with pytest.raises(InputError):
        encode_message({"text": "长" * (MAX_BYTES // 3)})
