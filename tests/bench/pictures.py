"""Which made-up pictures get a warning, whether their covered copies still leak, and how long a large photo takes."""

import argparse
import math
import re
import statistics
import time
from io import BytesIO
from pathlib import Path

import numpy as np
import zxingcpp
from PIL import Image

from sansi import Checker
from sansi.service.pictures import Pictures
from tests.bench.checking import figure, share
from tests.bench.made_up_pictures import harmless, held_out, leaking
from tests.bench.made_up_pictures.camera import TWELVE_MEGAPIXELS, shoot
from tests.bench.made_up_pictures.facts import Facts

HELD_OUT_SEED = 2029  # Develop on any other.
_TIMED = (
    leaking.train_ticket,
    leaking.parcel_label,
    harmless.menu,
    leaking.lab_report,
    harmless.landscape,
    leaking.id_card,
)


def made_up(layouts, count, seed, long_side=None):
    """The layouts in turn. A picture depends only on the seed, its layout and its round."""
    for number in range(count):
        layout = layouts[number % len(layouts)]
        name = f"{layout.__name__}-{number // len(layouts)}"
        sheet = layout(facts := Facts(f"{seed}/{name}"))
        yield name, layout, shoot(facts, sheet, long_side), sheet.secrets


def still_yields(copy, secrets, ocr):
    """As someone else would look: with RapidOCR's own pipeline and zxing, on the whole copy."""
    image = Image.open(BytesIO(copy))
    # RapidOCR shrinks a long screenshot until it is illegible, so it gets that in parts.
    step = image.height if image.height < 3 * image.width else 2 * image.width
    parts = [
        image.crop((0, top, image.width, min(image.height, top + step + 80))) for top in range(0, image.height, step)
    ]
    texts = [text for part in parts for text in ocr(np.asarray(part.convert("RGB"))[..., ::-1]).txts or ()]
    read = _bare("".join(texts + [code.text for code in zxingcpp.read_barcodes(image)]))
    return bool(image.getexif()) or any(_most_of(_bare(secret), read) for secret in secrets)


def _most_of(secret, read):
    length = math.ceil(0.7 * len(secret))
    return any(secret[start : start + length] in read for start in range(len(secret) - length + 1))


def _bare(text):
    return re.sub(r"\W", "", text)


def accuracy(count, seed, ocr, folder):
    pictures, checker = Pictures(), Checker()
    yielding = []
    for label, known, new in (
        ("leaking", leaking.LAYOUTS, held_out.LEAKING),
        ("harmless", harmless.LAYOUTS, held_out.HARMLESS),
    ):
        levels = []
        for name, layout, data, secrets in made_up(known + new, count // 2, seed):
            level = pictures.check(data, checker).verdict.level
            levels.append((level, layout in new))
            files = {name: data}
            if level != ("warn" if label == "leaking" else "clear"):
                print(f"  {name}: {level}")
            elif label == "leaking":
                files[f"{name}-covered"] = copy = pictures.cover(data, checker).data
                yielding.append(still_yields(copy, secrets, ocr))
                if yielding[-1]:
                    print(f"  {name}: the covered copy still leaks")
            for stem, content in files.items() if folder else ():
                (folder / f"{stem}.{Image.open(BytesIO(content)).format.lower()}").write_bytes(content)
        share(f"{label} pictures that get warn", (level == "warn" for level, _ in levels))
        share("  of held-out layouts", (level == "warn" for level, is_new in levels if is_new))
        share(f"{label} pictures that get note", (level == "note" for level, _ in levels))
    share("covered copies that still yield an identifier", yielding)


def speed(count, seed, ocr):
    """From the file's bytes to the answer, with the models of both loaded."""
    checker, ours, theirs = Checker(), [], []
    for name, _, data, _ in made_up(_TIMED, count + 1, seed, TWELVE_MEGAPIXELS):
        ours.append(_seconds(Pictures().check, data, checker))
        theirs.append(_seconds(ocr, data))
        print(f"  {name}: {ours[-1]:.2f} s against {theirs[-1]:.2f} s{' (warming up, not counted)' * (len(ours) == 1)}")
    figure("a 12-megapixel photo, median seconds", statistics.median(ours[1:]))
    figure("  RapidOCR's default call", statistics.median(theirs[1:]))
    figure("  ratio of the totals", sum(ours[1:]) / sum(theirs[1:]))


def _seconds(call, *arguments):
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="40 pictures in place of 240")
    parser.add_argument("--seed", type=int, default=HELD_OUT_SEED)
    parser.add_argument("--only", choices=("accuracy", "speed"))
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="write the pictures and their copies here")
    arguments = parser.parse_args()
    if arguments.keep:
        arguments.keep.mkdir(parents=True, exist_ok=True)
    from rapidocr import RapidOCR  # After Sansi, which turns the runtime's telemetry off.

    ocr = RapidOCR(params={"Global.log_level": "error"})
    if arguments.only != "speed":
        accuracy(40 if arguments.quick else 240, arguments.seed, ocr, arguments.keep)
    if arguments.only != "accuracy":
        speed(4 if arguments.quick else 18, arguments.seed, ocr)


if __name__ == "__main__":
    main()
