"""Opening the audit's and the friends' pages, and waiting for their work."""

from tests.ui.driving import settle, wait_until


def at_rest(window):
    """Until the page's jobs have ended, and so has all that their ends set off."""

    def busy():
        jobs = window.workspace.service.jobs._jobs.values()
        return [job for job in jobs if not job.wait(0)]

    while True:
        settle(window)
        if not busy():
            settle(window)
            if not busy():
                return
        wait_until(lambda: not busy())


def page_of(window, name):
    window.show_page(name)
    at_rest(window)
    return window.page(name)


def enter(field, text):
    field.setText(text)
    field.returnPressed.emit()
    settle(field.window())
