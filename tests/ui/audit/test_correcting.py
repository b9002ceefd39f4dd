from sansi.account import Account
from tests.audit.fakes import post, reader  # noqa: F401
from tests.ui.audit.pages import at_rest, page_of
from tests.ui.driving import correct, press, shown


def test_a_post_is_corrected_in_the_audit_and_says_that_it_was_let_pass(open_window):
    window = open_window(Account(posts=(post("我有糖尿病"),)))
    page = page_of(window, "audit")
    page.tabs.turn_to(page.posts)
    at_rest(window)
    for use, text, grade, told in (correct, "Fine for me", 2, "Let pass by"), (press, "Take back", 5, "Correct this"):
        use(page, text)
        at_rest(window)
        assert (page.result.posts[0].grade, told in shown(page)) == (grade, True)
