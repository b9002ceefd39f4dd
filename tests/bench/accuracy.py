"""The shipped check on the dev split's real posts, beside the paper's fastText recipe and argus-redact."""

from models.training.corpus import Corpus
from sansi import Checker
from sansi.check.kinds import CATEGORIES
from tests.bench import peers
from tests.bench.checking import check_all, figure, parser, share
from tests.bench.metrics import f1, findings_f1, kappa


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--no-peers", action="store_true")
    options = arguments.parse_args()
    corpus = Corpus(options.corpus)
    rows = corpus.dev_rows
    in_context = [(number, line) for number, line in enumerate(_timeline_lines(rows)) if line]
    verdicts = check_all([{"text": row["text"]} for row in rows] + [line for _, line in in_context], options.cache)
    judged = list(zip(rows, verdicts, strict=False))
    natural = [(row, verdict) for row, verdict in judged if row["sample"] != "keyword"]

    private = [row["grade"] >= 3 for row, _ in natural]
    figure("F1 on private, natural posts: Sansi", f1([verdict["private"] for _, verdict in natural], private))
    if not options.no_peers:
        for name, peer in (
            ("paper's fastText", peers.papers_fasttext(corpus.train_rows)),
            ("argus-redact", peers.argus_redact()),
        ):
            figure(f"F1 on private, natural posts: {name}", f1([peer(row["text"]) for row, _ in natural], private))
    _grades(judged)
    rises = [(rows[number], verdict) for (number, _), verdict in zip(in_context, verdicts[len(rows) :], strict=True)]
    for name, joint in ("posts with a joint grade that rise", True), ("other timeline posts that rise", False):
        share(name, (verdict["grade"] > verdict["grade_alone"] for row, verdict in rises if ("joint" in row) == joint))
    _screen(rows)
    _by_category(judged)


def _timeline_lines(rows):
    earlier = {}
    for row in rows:
        if row["sample"] != "timeline":
            yield None
            continue
        posts = earlier.setdefault(row["author"], [])
        yield {"text": row["text"], "time": row["time"], "account": {"profile": row["profile"], "posts": posts[:]}}
        posts.append({key: row[key] for key in ("id", "text", "time")})


def _grades(judged):
    said, real = [verdict["grade"] for _, verdict in judged], [row["grade"] for row, _ in judged]
    serious = [verdict for row, verdict in judged if row["grade"] >= 5]
    share("serious posts that get warn", (verdict["level"] == "warn" for verdict in serious))
    share("serious posts that get at least note", (verdict["private"] for verdict in serious))
    figure("F1 on serious", f1([grade >= 5 for grade in said], [grade >= 5 for grade in real]))
    share("grade 1-2 posts that get warn", (verdict["level"] == "warn" for row, verdict in judged if row["grade"] <= 2))
    figure("weighted kappa", kappa(said, real))
    figure("findings F1", findings_f1([(verdict["findings"], row["findings"]) for row, verdict in judged]))
    warned = [verdict for _, verdict in judged if verdict["level"] == "warn"]
    share("warned posts with a safer wording", (verdict["suggestion"] is not None for verdict in warned))
    by_rule = [verdict for verdict in warned if any("rule" in finding for finding in verdict["findings"])]
    share("  of those warned for an identifier", (verdict["suggestion"] is not None for verdict in by_rule))


def _screen(rows):
    screen = Checker().screen
    share("screen flags: serious posts", (screen(row["text"]).flagged for row in rows if row["grade"] >= 5))
    share("screen flags: private posts", (screen(row["text"]).flagged for row in rows if row["grade"] >= 3))
    share("screen flags: natural posts", (screen(row["text"]).flagged for row in rows if row["sample"] != "keyword"))


def _by_category(judged):
    print("\ncategory | labelled findings | findings F1 | posts at least noted | serious posts warned")
    for category in CATEGORIES:
        pairs = [
            tuple([each for each in side["findings"] if each["category"] == category] for side in (verdict, row))
            for row, verdict in judged
        ]
        having = [pair for pair, (_, labels) in zip(judged, pairs, strict=True) if labels]
        noted = sum(verdict["private"] for _, verdict in having) / len(having)
        warned = [verdict["level"] == "warn" for row, verdict in having if row["grade"] >= 5]
        count = sum(len(labels) for _, labels in pairs)
        print(f"{category} | {count} | {findings_f1(pairs):.2f} | {noted:.0%} | {sum(warned)} of {len(warned)}")


if __name__ == "__main__":
    main()
