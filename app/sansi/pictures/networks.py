"""RapidOCR's three networks, opened from the files in its wheel. Its own loader, which can download, is never run."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sansi.check.runtime import Graph, onnxruntime  # type: ignore[attr-defined]
from sansi.pictures.limits import PictureError
from sansi.pictures.shapes import Pixels

DETECTOR = "PP-OCRv6_det_small.onnx"
DIRECTION = "ch_ppocr_mobile_v2.0_cls_mobile.onnx"
RECOGNISER = "PP-OCRv6_rec_small.onnx"


class Network(Graph):
    def __call__(self, pixels: Pixels) -> NDArray[np.float32]:
        """From one RGB picture. The networks learnt from BGR, scaled to ±1."""
        batch = pixels.transpose(2, 0, 1)[None, ::-1].astype(np.float32, order="C") / 127.5 - 1
        options = onnxruntime.RunOptions()
        # Sansi stays open all day, and would otherwise keep the memory that its largest picture took.
        options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        output: NDArray[np.float32] = self._session.run(None, {"x": batch}, options)[0][0]
        return output

    def characters(self) -> list[str]:
        """What each of the recogniser's outputs stands for."""
        return ["", *self._session.get_modelmeta().custom_metadata_map["character"].splitlines(), " "]


@cache
def network(name: str) -> Network:
    path = Path(str(files("rapidocr") / "models" / name))
    if not path.is_file():
        raise PictureError("pictures.no_models")
    return Network(path)
