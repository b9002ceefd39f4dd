"""The friends' scores, for a person at a terminal."""

from sansi.audit import wording
from sansi.audit.friends import Circle
from sansi.cli.reports import Printer, grade_text, marked_text, score_text
from sansi.i18n import tr


def print_circle(circle: Circle) -> None:
    out = Printer()
    if not circle.friends:
        out.line(tr("friends.none"))
        return
    out.heading(tr("friends.scores"))
    rows = [
        (
            friend.name,
            score_text(friend.tally.score, str(friend.tally.score or wording.friend_score(friend))),
            f"{friend.tally.share:.0%} ({wording.interval(friend.tally)})" if friend.tally.score else "",
            str(friend.tally.posts),
            wording.categories(friend.categories),
        )
        for friend in circle.friends
    ]
    out.table([tr(f"friends.{name}") for name in ("name", "score", "share", "posts", "main")], rows)
    for gap in wording.friends_gaps(circle):
        out.line(gap, "dim")

    out.heading(tr("friends.about_me"))
    guesses = [
        (tr(f"friends.item_{each.item}"), each.value, wording.inference(each, circle)) for each in circle.inferred
    ]
    out.table(["", "", ""], guesses)
    if not guesses:
        out.line(tr("friends.nothing_inferred"))

    out.heading(tr("friends.mentions"))
    mentions = [
        (grade_text(each.grade), f"{each.author}\n{wording.day(each.post.time)}", marked_text(each.post, each.findings))
        for each in circle.mentions
    ]
    out.table(["", "", ""], mentions)
    if not mentions:
        out.line(wording.no_mentions(circle))

    out.heading(tr("friends.analyses"))
    results = [
        (tr(f"friends.against_{each.against}"), "\n".join(wording.correlation(each))) for each in circle.correlations
    ]
    out.table(["", ""], results)
    out.line(tr("friends.analyses_note"), "dim")
