"""An audit in the user's words, for the window, the terminal and the report alike."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from sansi.account import BEIJING, Post
from sansi.audit.correlations import MIN_PEOPLE, Correlation
from sansi.audit.exposed import Exposed, post_keys
from sansi.audit.friends import Circle, Scored
from sansi.audit.graded import GradedPost
from sansi.audit.scores import MIN_POSTS, Tally
from sansi.audit.timeline import Audit
from sansi.check.friends import Inference
from sansi.check.verdict import Finding
from sansi.i18n import tr

_SURENESS = ((0.9, "certain"), (0.6, "likely"), (0, "possible"))
_SIGNIFICANT = 0.05


def counted(key: str, count: int, **values: object) -> str:
    """English needs the entry `key_one` too."""
    return tr(f"{key}_one" if count == 1 else key, count=count, **values)


def day(time: datetime | None) -> str:
    return time.astimezone(BEIJING).date().isoformat() if time else tr("audit.undated")


def audience(post: Post) -> str:
    return tr("audit.gone" if post.gone else f"audit.audience_{post.audience}")


def categories(names: Sequence[str]) -> str:
    return tr("audit.comma").join(tr(f"verdict.category_{name}") for name in dict.fromkeys(names))


def categories_in(each: GradedPost) -> str:
    return categories([finding.category for finding in each.findings])


def stretches(
    text: str, findings: Sequence[Finding], *, in_place: bool = False
) -> Iterator[tuple[str, Finding | None]]:
    """The text or the place tag in order, each part with the finding that marks it."""
    done = 0
    for finding in sorted((each for each in findings if each.in_place == in_place), key=lambda each: each.start):
        if finding.end > done:
            start = max(done, finding.start)
            yield text[done:start], None
            yield text[start : finding.end], finding
            done = finding.end
    yield text[done:], None


def headline(exposed: Exposed) -> str:
    if exposed.group == "disclosure":
        whose = "audit.learns_other" if exposed.about == "other" else "audit.learns"
        return tr(whose, what=tr(f"kinds.{exposed.kind}"))
    return tr(f"harms.{exposed.kind}" if exposed.group == "harm" else f"audit.headline_{exposed.kind}")


def topic(fact: Exposed) -> str:
    return tr(f"audit.topic_{fact.kind}")


def sureness(fact: Exposed) -> str:
    if fact.state != "open":
        return tr(f"audit.state_{fact.state}")
    return tr(f"audit.{next(word for least, word in _SURENESS if (fact.confidence or 0) >= least)}")


def remedies(exposed: Exposed) -> list[str]:
    """What to hide, a sentence for each kind of thing."""
    if exposed.state != "open":
        return [tr(f"audit.remedy_{exposed.state}")]
    evidence = [source.evidence for source in exposed.to_hide]
    posts = len(post_keys(exposed.to_hide))
    items = [tr(f"verdict.item_{each.item}") for each in evidence if each.channel == "profile"]
    authors = list(dict.fromkeys(each.author for each in evidence if each.author))
    comma = tr("audit.comma")
    lines = [
        posts
        and counted("audit.remedy_first" if posts < len(post_keys(exposed.sources)) else "audit.remedy_posts", posts),
        items and tr("audit.remedy_profile", items=comma.join(items)),
        authors and tr("audit.remedy_friends", names=comma.join(authors)),
        any(each.count for each in evidence) and tr("audit.remedy_follows"),
    ]
    return [line for line in lines if isinstance(line, str)]


def band(score: int | None) -> str:
    return tr(f"audit.score_{score}") if score else tr("audit.too_few")


def score(tally: Tally) -> str:
    return band(tally.score)


def share(tally: Tally) -> str:
    if not tally.score:
        return tr("audit.too_few_text", least=MIN_POSTS, count=tally.posts)
    return tr("audit.share", share=tally.share, private=tally.private, posts=tally.posts)


def interval(tally: Tally) -> str:
    low, high = tally.interval
    return f"{low * 100:.0f}–{high:.0%}" if tally.score else ""


def gaps(audit: Audit) -> list[str]:
    """What the audit did not look at. It is never empty."""
    missing = audit.gaps
    lines = [
        missing.unread and tr("audit.gap_unread", count=missing.unread),
        missing.unjudged and not missing.unread and tr("audit.gap_unjudged"),
        missing.partial and tr("audit.gap_partial"),
        missing.cut and tr("audit.gap_cut", count=missing.cut),
        tr("audit.not_looked_at"),
    ]
    return [line for line in lines if isinstance(line, str)]


def nothing_to_do(audit: Audit) -> str:
    """For an empty to-do list, which is good news only once all posts have been judged."""
    if not audit.finished:
        return tr("audit.nothing_yet")
    return tr("audit.nothing_to_do" if audit.posts else "audit.no_posts")


def friend_score(friend: Scored) -> str:
    return tr("friends.unread") if friend.unread and not friend.tally.score else score(friend.tally)


def friends_gaps(circle: Circle) -> list[str]:
    unread = [tr("audit.gap_unread", count=circle.unread)] if circle.unread else []
    return [*unread, tr("friends.basis", least=MIN_POSTS)]


def no_mentions(circle: Circle) -> str:
    if not circle.people[0].name:
        return tr("friends.no_name")
    return tr("friends.no_mentions_yet" if circle.unread else "friends.no_mentions")


def inference(guess: Inference, circle: Circle) -> str:
    return tr("friends.inferred_by", count=guess.count, total=len(circle.people) - 1, confidence=guess.confidence)


def correlation(result: Correlation) -> tuple[str, str]:
    """Its figures, and what they mean."""
    if result.rho is None or result.p is None:
        why = tr("friends.too_few_people", least=MIN_PEOPLE) if result.n < MIN_PEOPLE else tr("friends.all_alike")
        return f"n = {result.n}", why
    meaning = "none" if result.p >= _SIGNIFICANT else "rising" if result.rho > 0 else "falling"
    p = "p < 0.001" if result.p < 0.001 else f"p = {result.p:.3f}"
    return f"ρ = {result.rho:.2f} · n = {result.n} · {p}", tr(f"friends.link_{meaning}")
