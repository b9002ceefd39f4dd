"""The shipped models, and the version by which results are cached."""

import json
from functools import cache
from typing import Any

from sansi.bundled import MODELS

ENCODE = MODELS / "encode.onnx"
ENCODE_CPU = MODELS / "encode-cpu.onnx"  # The same weights, with integer products that only a CPU has.
FUSE = MODELS / "fuse.onnx"
GRADER = MODELS / "grader.npz"
SCREEN = MODELS / "screen.ftz"
TOKENIZER = MODELS / "tokenizer.json"
MANIFEST = MODELS / "manifest.json"

# Raise it when a change to the code changes what `Reader` makes of a text.
_READING_REVISION = 1


@cache
def manifest() -> dict[str, Any]:
    """What training recorded beside the weights: their digest and the fitted thresholds."""
    recorded: dict[str, Any] = json.loads(MANIFEST.read_text(encoding="utf-8"))
    return recorded


def model_version() -> str:
    return f"{manifest()['encoder']}.{_READING_REVISION}"
