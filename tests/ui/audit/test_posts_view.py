from dataclasses import replace

from sansi.account import Account
from tests.audit.fakes import post, reader  # noqa: F401
from tests.ui.audit.pages import at_rest, page_of


def test_the_list_opens_on_the_gravest_post_though_the_audit_came_in_parts(open_window):
    window = open_window(Account(posts=(post("我有糖尿病"), post("天气真好"))))
    page = page_of(window, "audit")
    whole = page.result
    for audit in replace(whole, posts=whole.posts[1:]), whole:
        page.posts.show_audit(audit)
        at_rest(window)
    assert page.posts.list.chosen() == [whole.posts[0]]
