"""ONNX Runtime sessions."""

import os
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It is read when the library loads.

import onnxruntime


class Graph:
    def __init__(self, path: Path, threads: int = 0) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.add_session_config_entry("session.force_spinning_stop", "1")  # No CPU use between checks.
        options.add_session_config_entry("session.x64quantprecision", "1")  # No overflow on a CPU without VNNI.
        self._session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])

    def run(self, **inputs: NDArray[Any]) -> list[NDArray[Any]]:
        outputs: list[NDArray[Any]] = self._session.run(None, inputs)
        return outputs
