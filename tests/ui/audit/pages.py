"""Opening the audit's and the friends' pages, and waiting for their work."""

from functools import partial

from tests.ui.driving import settle, wait_until


def at_rest(window):
    """Until the page's jobs have ended, and so has all that their ends set off."""
    jobs = window.workspace.service.jobs

    def known():
        with jobs._lock:
            return list(jobs._jobs.values())

    while True:
        before = known()
        for job in before:
            wait_until(partial(job.wait, 0))
        settle(window)
        if known() == before:
            return


def page_of(window, name):
    window.show_page(name)
    at_rest(window)
    return window.page(name)


def enter(field, text):
    field.setText(text)
    field.returnPressed.emit()
    settle(field.window())
