"""ONNX Runtime sessions, and the GPUs that they can run on."""

import os
from functools import cache
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It is read when the library loads.

import onnxruntime

VERSION: str = onnxruntime.__version__

CPU = "CPUExecutionProvider"
CUDA = "CUDAExecutionProvider"
CORE_ML = "CoreMLExecutionProvider"
WEB_GPU = "WebGpuExecutionProvider"

HEAVY_OPERATORS = frozenset({"MatMulNBits", "MatMul", "FusedMatMul"})


class Graph:
    def __init__(self, path: Path, threads: int = 0, provider: str = CPU, profile: Path | None = None) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.add_session_config_entry("session.force_spinning_stop", "1")  # No CPU use between checks.
        options.add_session_config_entry("session.x64quantprecision", "1")  # No overflow on a CPU without VNNI.
        options.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
        if profile:
            options.enable_profiling, options.profile_file_prefix = True, str(profile)
        if provider == WEB_GPU:
            options.add_provider_for_devices(web_gpu_devices()[:1], {"powerPreference": "high-performance"})
        elif provider == CUDA:
            onnxruntime.preload_dlls()  # NVIDIA's libraries, if pip installed them.
        providers = None if provider == WEB_GPU else [provider]
        self._session = onnxruntime.InferenceSession(path, options, providers=providers, enable_fallback=False)
        self._provider = provider

    def run(self, **inputs: NDArray[Any]) -> list[NDArray[Any]]:
        outputs: list[NDArray[Any]] = self._session.run(None, inputs)
        return outputs

    def is_placed(self) -> bool:
        """Whether the provider took the heavy operators: ONNX Runtime gives the CPU what it cannot, without a word."""
        return all(
            part.ep_name == self._provider
            for part in self._session.get_provider_graph_assignment_info()
            if any(node.op_type in HEAVY_OPERATORS for node in part.get_nodes())
        )

    def end_profile(self) -> Path:
        return Path(self._session.end_profiling())


def built_in_providers() -> list[str]:
    providers: list[str] = onnxruntime.get_available_providers()
    return providers


@cache
def web_gpu_devices() -> list[Any]:
    """The fastest first, which is the one that WebGPU is asked for. No graphics driver is loaded for this."""
    try:
        import onnxruntime_ep_webgpu

        onnxruntime.register_execution_provider_library("webgpu", onnxruntime_ep_webgpu.get_library_path())
    except Exception:  # The plug-in is not built for every system, and its errors share no class.
        return []
    return sorted(
        (each for each in onnxruntime.get_ep_devices() if each.ep_name == WEB_GPU),
        key=lambda each: (
            each.device.metadata.get("DxgiHighPerformanceIndex", "9"),
            each.device.metadata.get("Discrete") != "1",
        ),
    )
