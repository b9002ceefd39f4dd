from queue import Queue
from threading import Event

from sansi.errors import SansiError
from sansi.service.jobs import Jobs, Progress


def test_progress_and_result_reach_the_listeners():
    jobs, seen = Jobs(), []
    unsubscribe = jobs.subscribe(lambda job: seen.append((job.state, job.progress)))
    job = jobs.start("count", lambda job: job.report(1, 2, "half") or "answer")
    assert job.wait(60) and job.result == "answer"
    unsubscribe()
    jobs.start("count", lambda job: None).wait(60)
    assert seen == [("running", Progress()), ("running", Progress(1, 2, "half")), ("done", Progress(1, 2, "half"))]


def test_a_paused_job_goes_on_only_when_resumed():
    steps = Queue()

    def work(job):
        job.pause()
        steps.put("before")
        job.checkpoint()
        steps.put(job.state)

    job = Jobs().start("work", work)
    assert (steps.get(timeout=60), job.state) == ("before", "paused")
    job.resume()
    assert steps.get(timeout=60) == "running"


def test_stopping_wakes_a_sleeping_or_paused_job():
    jobs = Jobs()
    sleeping, paused = (jobs.start(name, lambda job: job.sleep(3600)) for name in "ab")
    paused.pause()
    jobs.stop_all(60)
    assert (sleeping.state, paused.state) == ("cancelled", "cancelled")


def test_one_job_of_a_name_runs_and_can_be_asked_to_run_again():
    jobs, go, runs = Jobs(), Event(), []
    job = jobs.start("work", lambda job: runs.append(go.wait(60)))
    assert jobs.start("work", print) is jobs.start("work", print, again=True) is jobs.get("work") is job
    go.set()
    assert job.wait(60) and runs == [True, True]


def test_errors_are_reported_without_what_they_may_quote():
    def known(job):
        raise SansiError("service.no_account")

    jobs = Jobs()
    first, second = jobs.start("a", known), jobs.start("b", lambda job: int("我的草稿"))
    assert first.wait(60) and second.wait(60)
    assert (first.state, first.error.key, second.state) == ("failed", "service.no_account", "failed")
    assert "ValueError" in str(second.error) and "草稿" not in str(second.error)
