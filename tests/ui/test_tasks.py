import threading

import pytest
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from sansi.ui.tasks import Task, run_once, wait_for_tasks
from tests.ui.driving import wait_until


@pytest.fixture
def owner(qapp):
    return QObject()


def test_work_runs_elsewhere_and_is_answered_here(owner):
    threads = []
    run_once(owner, threading.get_ident, lambda worker: threads.extend([worker, threading.get_ident()]), pytest.fail)
    worker, answered_on = wait_until(lambda: threads)
    assert answered_on == threading.get_ident() != worker


def test_only_the_newest_is_answered_and_what_waited_never_runs(owner):
    task, started, go, ran, answers = Task(owner), threading.Event(), threading.Event(), [], []
    task.run(lambda: (started.set(), go.wait()), answers.append, pytest.fail)
    started.wait()
    for name in "waited", "newest":
        task.run(lambda name=name: ran.append(name) or name, answers.append, pytest.fail)
    go.set()
    wait_until(lambda: not task.busy)
    assert ran == answers == ["newest"]


@pytest.mark.parametrize("end", [Task.cancel, delete])
def test_a_cancelled_or_deleted_task_is_not_answered(owner, end):
    task, answers = Task(owner), []
    task.run(lambda: 1, answers.append, answers.append)
    wait_for_tasks(60)
    end(task)
    QApplication.processEvents()
    assert answers == []


def test_an_unforeseen_error_does_not_quote_the_draft(owner):
    errors = []
    run_once(owner, lambda: int("我的草稿"), pytest.fail, errors.append)
    (error,) = wait_until(lambda: errors)
    assert "ValueError" in str(error)
    assert "草稿" not in str(error)
