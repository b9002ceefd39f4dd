"""How long an import takes, and whether start-up and a check grow with the stored history.

    python -m tests.bench.store [--quick]

The commands run as fresh processes, on a store with a passphrase. Only a pool of texts goes
through the model: the posts repeat them with a serial number, and the index is filled with the pool's readings.
"""

import argparse
import itertools
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import datetime, timedelta
from pathlib import Path

from sansi.account import BEIJING
from sansi.check.reader import shared_reader
from sansi.service.service import Service

POOL = [
    "终于搬进阳光海岸小区，收拾了一整天",
    "今天的晚霞真好看，随手拍了几张",
    "新出的那部电影比想象中好，推荐给大家",
    "每天早上七点送女儿去实验小学",
    "周末做了红烧肉，火候还是差一点",
    "这场比赛看得人心跳加速，最后一分钟绝杀",
    "入职示例科技满一年了",
    "读完一本讲城市规划的书，很有意思",
    "下雨天适合在屋里听歌",
    "猫又把杯子推下桌了",
]
DRAFT = "全家去三亚玩，初八才回来"
SERIAL = itertools.count(100)
SANSI = [sys.executable, "-c", "import sys; from sansi.cli.main import main; sys.exit(main())"]


def made_up_account(posts, friends):
    """Each friend has ten posts besides."""
    chance = random.Random(1)
    newest = datetime(2025, 1, 1, tzinfo=BEIJING)

    def timeline(count, first_id):
        return [
            {
                "id": str(first_id - 1009 * number),
                "text": f"{POOL[number % len(POOL)]} {chance.getrandbits(32)}",
                "time": (newest - timedelta(minutes=37 * number)).isoformat(),
            }
            for number in range(count)
        ]

    return {
        "id": "7000000001",
        "name": "示例小林",
        "posts": timeline(posts, 51 * 10**14),
        "friends": [
            {
                "id": str(7000000002 + number),
                "name": f"好友{number}",
                "profile": {"location": chance.choice(["浙江 杭州", "北京", "上海", "四川 成都"])},
                "posts": timeline(10, 52 * 10**14 + 10**6 * number),
            }
            for number in range(friends)
        ],
    }


def seconds_of(*arguments):
    start = time.perf_counter()
    result = subprocess.run([*SANSI, *arguments], capture_output=True, text=True, check=False)
    if result.returncode > 1 or "Traceback" in result.stderr:
        raise SystemExit(result.stderr)
    return time.perf_counter() - start


def fill_index(service):
    readings = {text: shared_reader().read(text) for text in POOL}
    index = service.account().index
    while batch := index.next_unread(2000):
        index.encode(batch, lambda posts: [readings[post.text.split()[0]] for post in posts])


def warm_check_seconds(service, runs):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        verdict = service.checker().check(f"{DRAFT}{next(SERIAL)}")  # A new text each time, as while typing.
        times.append(time.perf_counter() - start)
        assert verdict.coverage == "complete"
    return statistics.median(times)


def measure(posts, friends, runs):
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"SANSI_HOME": str(Path(folder, "home")), "SANSI_PASSPHRASE": "benchmark"}
        backup = Path(folder, "account.json")
        backup.write_text(json.dumps(made_up_account(posts, friends), ensure_ascii=False), encoding="utf-8")
        first, again = seconds_of("import", backup), seconds_of("import", backup)
        with Service.open() as service:
            assert (len(service.account().posts), service.account().coverage) == (posts, "partial")
            fill_index(service)
            warm = warm_check_seconds(service, 5 * runs)
        cold = statistics.median(seconds_of("check", DRAFT) for _ in range(runs))
    print(
        f"| {posts:,} | {friends:,} | {first:.2f} s | {again:.2f} s | {cold:.2f} s | {warm * 1000:.1f} ms |", flush=True
    )
    return first, cold, warm


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tenth of the sizes")
    quick = parser.parse_args().quick
    posts, friends, runs = (2_000, 50, 1) if quick else (20_000, 500, 7)
    print("| posts | friends | import | the same again | `sansi check` | a check, model loaded |\n" + "|---" * 6 + "|")
    (_, *small), usual, large = (
        measure(*size, runs) for size in ((10, 0), (posts, friends), (10 * posts, 10 * friends))
    )
    print(f"\nTen times the import takes {large[0] / usual[0]:.1f} times as long (target: at most 12).")
    for count, (_, cold, warm) in (posts, usual), (10 * posts, large):
        print(
            f"With {count:,} posts, start-up takes {cold / small[0]:.2f} times and a check {warm / small[1]:.2f} times"
            " what they do with ten (target: at most 1.5)."
        )


if __name__ == "__main__":
    main()
