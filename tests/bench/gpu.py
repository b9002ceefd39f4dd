"""The GPU beside the CPU: where the operators run, whether the grades agree, and how long the posts take."""

import argparse
import json
import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np

from models.training.corpus import Corpus
from sansi import Checker, Post
from sansi.check import devices, model_files
from sansi.check.devices.adapters import find_adapters
from sansi.check.devices.batches import cpu_step
from sansi.check.devices.gpu import Canary
from sansi.check.reader import Reader
from sansi.check.runtime import CPU, HEAVY_OPERATORS, Graph


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True, help="the folder of labelled real posts")
    parser.add_argument("--posts", type=int, default=200, help="how many of the dev split's first posts")
    parser.add_argument("--quick", action="store_true", help="only the three shortest of them that are private")
    parser.add_argument("--software", type=Path, metavar="DIR", help="use SwiftShader from this Chromium folder")
    options = parser.parse_args()
    if options.software:
        use_swiftshader(options.software)
    rows = Corpus(options.corpus).dev_rows[: options.posts]
    if options.quick:
        rows = sorted((row for row in rows if row["grade"] >= 3), key=lambda row: len(row["text"]))[:3]
    if not (adapters := find_adapters()):
        sys.exit("No GPU was found. --software runs without one.")
    placed = show_placement(adapters[0])
    agreed = compare([Post(text=row["text"]) for row in rows])
    sys.exit(0 if placed and agreed else 1)


def use_swiftshader(chromium):
    """The process starts again, since only then is the path to Chromium's Vulkan loader read."""
    wanted = {
        "VK_ICD_FILENAMES": str(chromium / "vk_swiftshader_icd.json"),
        "ORT_WEBGPU_EP_ALLOW_SOFTWARE_ADAPTER": "1",
        "LD_LIBRARY_PATH": str(chromium),
    }
    if not wanted.items() <= os.environ.items():
        os.execve(sys.executable, sys.orig_argv, os.environ | wanted)


def show_placement(adapter):
    with tempfile.TemporaryDirectory() as folder:
        graph = Graph(model_files.ENCODE, provider=adapter.provider, profile=Path(folder, "profile"))
        cpu_step(graph, [Canary.from_cpu().ids])
        events = [event.get("args", {}) for event in json.loads(graph.end_profile().read_bytes())]
    nodes = Counter((event["op_name"], event["provider"] != CPU) for event in events if "provider" in event)
    print(f"{adapter.name}, by the profile:")
    for title, on_gpu in ("on the GPU", True), ("on the CPU", False):
        print(f"  {title}:", ", ".join(f"{n} {name}" for (name, where), n in nodes.most_common() if where == on_gpu))
    return nodes["MatMulNBits", True] > 0 and not any(nodes[name, False] for name in HEAVY_OPERATORS)


def compare(posts):
    """A grade may differ for a post on the border, where the CPU's rounding decides. The logits must be close."""
    (cpu_logits, on_cpu), (gpu_logits, on_gpu) = (judge_all(choice, posts) for choice in ("cpu", "gpu"))
    if devices.current().failure:
        return False
    gaps = np.abs(cpu_logits - gpu_logits)
    print(f"logits: {gaps.mean():.3f} apart on average, {gaps.max():.3f} at most")
    for name in "grade", "level":
        same = sum(getattr(one, name) == getattr(other, name) for one, other in zip(on_cpu, on_gpu, strict=True))
        print(f"same {name}: {same} of {len(posts)}")
    for number, (one, other) in enumerate(zip(on_cpu, on_gpu, strict=True)):
        if one.grade != other.grade:
            print(f"  post {number}: CPU {one.grade}, GPU {other.grade}; logits {gaps[number].max():.3f} apart")
    return gaps.mean() < 0.15 and gaps.max() < 1


def judge_all(choice, posts):
    devices.override(choice)
    devices.current().settle()
    reader, checker, size = Reader(), Checker(), devices.current().posts_at_once
    if choice == "cpu":
        reader.read("")  # Loading is left out of both times.
    start = time.perf_counter()
    readings = [each for at in range(0, len(posts), size) for each in reader.read_posts(posts[at : at + size])]
    seconds = time.perf_counter() - start
    print(f"{devices.current().describe()} {len(posts)} posts in {seconds:.2f} s, {len(posts) / seconds:.1f} a second")
    return np.stack([each.logits for each in readings]), list(map(checker.judge, posts, readings))


if __name__ == "__main__":
    main()
