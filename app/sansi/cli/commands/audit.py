"""`sansi audit`"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from sansi.account import AUDIENCES
from sansi.audit.masking import masked_audit
from sansi.audit.report import audit_report
from sansi.audit.search import Filter, first_day_of, words_in
from sansi.audit.tables import posts_csv
from sansi.check.kinds import CATEGORIES
from sansi.check.verdict import PRIVATE_GRADE, TOP_GRADE
from sansi.cli.audit_view import print_audit, print_posts
from sansi.cli.opening import progress_bar
from sansi.cli.reports import Printer, add_report_arguments, service_for, write_outputs
from sansi.errors import InputError
from sansi.i18n import tr
from sansi.service.audit import Auditor, keywords


def add_arguments(parser: ArgumentParser) -> None:
    add_report_arguments(parser)
    filters = parser.add_argument_group(tr("cli_audit.filters"))
    filters.add_argument("--search", default="", metavar="WORDS", help=tr("cli_audit.search"))
    filters.add_argument("--keywords", nargs="*", metavar="WORD", help=tr("cli_audit.keywords"))
    filters.add_argument("--category", choices=CATEGORIES, help=tr("cli_audit.category"))
    grades = range(1, TOP_GRADE + 1)
    filters.add_argument("--min-grade", type=int, choices=grades, default=1, help=tr("cli_audit.min_grade"))
    filters.add_argument("--since", default="", metavar="DAY", help=tr("cli_audit.since"))
    filters.add_argument("--before", default="", metavar="DAY", help=tr("cli_audit.before"))
    filters.add_argument("--audience", choices=AUDIENCES, help=tr("cli_audit.audience"))
    filters.add_argument("--limit", type=int, default=20, metavar="N", help=tr("cli_audit.limit"))


def run(arguments: Namespace) -> int:
    wanted = Filter(
        words_in(arguments.search),
        category=arguments.category,
        least_grade=arguments.min_grade,
        since=first_day_of(arguments.since),
        before=first_day_of(arguments.before),
        audience=arguments.audience,
    )
    with service_for(arguments) as service, progress_bar(tr("cli_audit.working")) as progress:
        auditor = Auditor(service)
        if arguments.keywords is not None:
            wanted = replace(wanted, keywords=words_in(" ".join(arguments.keywords)) or keywords(auditor.account))
            if not wanted.keywords:
                raise InputError("cli_audit.no_keywords")
        audit = auditor.run(lambda done, total, _: progress(done, total))
    posts = wanted.apply(audit.posts)
    if write_outputs(
        arguments,
        replace(audit, posts=posts).to_dict,
        lambda: posts_csv(audit, posts),
        lambda: audit_report(audit, posts),
    ):
        return 0
    listed = posts if wanted != Filter() else Filter(least_grade=PRIVATE_GRADE).apply(posts)
    shown = masked_audit(audit, listed[: max(0, arguments.limit)])
    if wanted == Filter():
        print_audit(shown, len(listed) - len(shown.posts))
    else:
        print_posts(Printer(), shown, len(listed) - len(shown.posts))
    return 0
