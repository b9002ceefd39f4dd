"""`sansi accounts`: list, switch and remove accounts, type a profile, and choose how the store is locked."""

from argparse import ArgumentParser, Namespace
from dataclasses import fields, replace

from sansi.account import Profile, as_json
from sansi.cli.opening import ask_new_passphrase, open_service, require_consent
from sansi.cli.output import print_json, printable
from sansi.i18n import tr
from sansi.store.account import StoredAccount

_ITEMS = [field.name for field in fields(Profile)]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=tr("cli_accounts.json"))
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(metavar="ACTION")
    parsers = {}
    for action in _use, _remove, _profile, _passphrase, _keyring:
        name = action.__name__.lstrip("_")
        parsers[name] = actions.add_parser(
            name, help=tr(f"cli_accounts.{name}"), description=tr(f"cli_accounts.{name}")
        )
        parsers[name].set_defaults(action=action)
    for name in "use", "remove":
        parsers[name].add_argument("account", metavar="ACCOUNT", help=tr("cli_accounts.account"))
    parsers["remove"].add_argument("-y", "--yes", action="store_true", help=tr("opening.yes"))
    for item in "name", *_ITEMS:
        choices = ["f", "m", ""] if item == "gender" else None
        parsers["profile"].add_argument(f"--{item}", choices=choices, nargs="*" if item == "tags" else None)


def run(arguments: Namespace) -> int:
    arguments.action(arguments)
    return 0


def label(account: StoredAccount) -> str:
    return printable(f"{account.name} ({account.id})" if account.name else account.id)


def _list(arguments: Namespace) -> None:
    with open_service() as service:
        current = service.account()
        rows = [
            {
                "id": account.id,
                "name": account.name,
                "current": bool(current and account.key == current.key),
                "posts": len(account.posts),
                "friends": len(account.friends),
                "coverage": account.coverage,
            }
            for account in service.accounts()
        ]
        if arguments.json:
            print_json(rows)
        elif not rows:
            print(tr("service.no_account"))
        else:
            for account, row in zip(service.accounts(), rows, strict=False):
                print("*" if row["current"] else " ", tr("cli_accounts.row", account=label(account), **row))


def _use(arguments: Namespace) -> None:
    with open_service() as service:
        account = service.store.accounts.named(arguments.account)
        service.switch(account.id)
        print(tr("cli_accounts.using", account=label(account)))


def _remove(arguments: Namespace) -> None:
    with open_service() as service:
        account = service.store.accounts.named(arguments.account)
        name = label(account)
        if not arguments.yes:
            require_consent(tr("cli_accounts.remove_question", account=name))
        service.store.accounts.remove(account)
        print(tr("cli_accounts.removed", account=name))


def _profile(arguments: Namespace) -> None:
    given = {item: value for item in _ITEMS if (value := getattr(arguments, item)) is not None}
    if "tags" in given:
        given["tags"] = tuple(given["tags"])
    typing = bool(given or arguments.name)
    with open_service(create=typing) as service:
        if typing:
            service.type_profile(replace(service.ensure_account().profile, **given), arguments.name or "")
        account = service.require_account()
        print(label(account))
        for item, value in as_json(account.profile).items():
            print(f"  {item}:", printable(", ".join(value) if item == "tags" else value))


def _passphrase(arguments: Namespace) -> None:
    with open_service() as service:
        passphrase = ask_new_passphrase()
        service.unlock(passphrase).set_passphrase(passphrase)
    print(tr("cli_accounts.passphrase_set"))


def _keyring(arguments: Namespace) -> None:
    with open_service() as service:
        service.store.set_passphrase(None)
    print(tr("cli_accounts.keyring_set"))
