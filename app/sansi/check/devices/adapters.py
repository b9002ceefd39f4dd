"""The GPUs of this machine, each with a way to reach it."""

from typing import Any, NamedTuple

from sansi.check import runtime
from sansi.i18n import tr

# By PCI vendor id. Linux gives no names.
_MAKERS = {0x10DE: "NVIDIA", 0x1002: "AMD", 0x8086: "Intel", 0x106B: "Apple", 0x1ED5: "Moore Threads"}
# The displays of virtual machines and servers, for which the CPU does the drawing.
_DISPLAYS_ONLY = {0x1013, 0x102B, 0x1234, 0x1414, 0x15AD, 0x1A03, 0x1AF4, 0x1B36, 0x80EE}


class Adapter(NamedTuple):
    provider: str
    hardware: str  # Empty for a software adapter.

    @property
    def name(self) -> str:
        way = self.provider.removesuffix("ExecutionProvider").replace("Gpu", "GPU")
        return f"{self.hardware or tr('devices.software')} ({way})"


def find_adapters() -> list[Adapter]:
    """In the order to try them. Being listed does not mean that one works."""
    built_in = runtime.built_in_providers()
    return [
        *([Adapter(runtime.CUDA, "NVIDIA GPU")] if runtime.CUDA in built_in else []),
        *(Adapter(runtime.WEB_GPU, _hardware(each.device)) for each in runtime.web_gpu_devices()[:1]),
        *([Adapter(runtime.CORE_ML, "Apple GPU")] if runtime.CORE_ML in built_in else []),
    ]


def _hardware(device: Any) -> str:
    if device.type.name != "GPU" or device.vendor_id in _DISPLAYS_ONLY:
        return ""
    maker = _MAKERS.get(device.vendor_id) or device.vendor or f"{device.vendor_id:04x}"
    return str(device.metadata.get("Description") or f"{maker} GPU")
