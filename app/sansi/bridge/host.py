"""Answers requests one by one, in order, until the browser closes the pipe."""

import os
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from typing import IO

from sansi.account import Fields
from sansi.bridge.handlers import HANDLERS
from sansi.bridge.messages import encode_message, read_message
from sansi.errors import InputError, SansiError
from sansi.i18n import tr
from sansi.service.service import Service


def run() -> None:
    with os.fdopen(0, "rb") as requests, os.fdopen(os.dup(1), "wb") as replies, ExitStack() as stack:
        os.dup2(2, 1)  # One stray line from a library would break the framing.
        # Opened by the first request, so that a failure to open is a reply that the user can read.
        serve(requests, replies, cache(lambda: stack.enter_context(Service.open())))


def serve(requests: IO[bytes], replies: IO[bytes], service: Callable[[], Service]) -> None:
    while True:
        request_id = 0  # For a message that cannot be read.
        try:
            if (message := read_message(requests)) is None:
                return
            request = Fields(message)
            request_id = request.count("id")
            if not (handler := HANDLERS.get(request.text("type"))):
                raise InputError("bridge.bad_message")
            service().reload_settings()
            reply = encode_message({"id": request_id, "result": handler(service(), request)})
        except SansiError as error:
            reply = encode_message({"id": request_id, "error": str(error)})
        except Exception as error:
            # Only the type is told: the text may quote the draft, and a browser logs what a crash prints.
            reply = encode_message({"id": request_id, "error": tr("service.failed", kind=type(error).__name__)})
        replies.write(reply)
        replies.flush()
