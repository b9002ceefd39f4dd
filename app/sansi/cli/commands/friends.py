"""`sansi friends`"""

from argparse import ArgumentParser, Namespace

from sansi.audit.masking import masked_circle
from sansi.audit.report import friends_report
from sansi.audit.tables import friends_csv
from sansi.cli.friends_view import print_circle
from sansi.cli.opening import progress_bar
from sansi.cli.output import printable
from sansi.cli.reports import add_report_arguments, service_for, write_outputs
from sansi.i18n import tr
from sansi.service.friends import Scorer


def add_arguments(parser: ArgumentParser) -> None:
    add_report_arguments(parser)
    parser.add_argument(
        "--names", type=int, nargs="+", choices=(1, 2, 3), metavar="SCORE", help=tr("cli_friends.names")
    )


def run(arguments: Namespace) -> int:
    with service_for(arguments) as service, progress_bar(tr("cli_friends.working")) as progress:
        circle = Scorer(service).run(lambda done, total, _: progress(done, total))
    written = write_outputs(arguments, circle.to_dict, lambda: friends_csv(circle), lambda: friends_report(circle))
    if arguments.names and not arguments.json:
        for friend in circle.with_scores(arguments.names):
            print(printable(friend.name))
    elif not written:
        print_circle(masked_circle(circle))
    return 0
