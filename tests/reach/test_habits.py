from collections import Counter

import pytest

from sansi.account import Account, Friend, Post
from sansi.bundled import words
from sansi.i18n import tr
from sansi.reach.habits import Habits
from sansi.reach.topics import likeness, main_topics, topics_of
from sansi.text.normalise import fold
from tests.reach.accounts import DRAFT


def friend(text, **details):
    return Friend(posts=(Post(text=text, **details),) * 10)


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("今天陪我妈去人民医院复查", ("health/illness", "family/relatives")),
        ("又要加班，老闆還在開會", ("work/office",)),
        ("NBA 绝杀了", ("sports/ball_games",)),
        ("出一个猫爬架", ("home/pets",)),
        ("please wait @医院小王 [生病]", ()),
        ("", ()),
    ],
)
def test_topics(text, topics):
    assert main_topics(topics_of([text])[0]) == topics


def test_the_word_list_is_in_the_form_that_is_looked_up():
    listed = words("topics")
    assert [word for word, count in Counter(listed).items() if count > 1 or word != fold(word).lower()] == []
    assert all(tr(f"topics.{word[:-1].partition('/')[2]}") for word in listed if word.endswith(":"))


def test_a_shared_broad_topic_counts_half():
    vectors = topics_of(["住院", "健身", "足球"])
    assert likeness(vectors, vectors[0]) == pytest.approx([1, 0.5, 0])


def test_interest_and_habit_raise_the_chance_of_passing_it_on_and_silence_does_not_lower_it():
    friends = (
        friend("看足球"),
        friend("去医院"),
        friend("看足球 //@某人:好"),
        friend("转发", original="去医院"),
        Friend(),
    )
    appeal = Habits(Account(friends=friends)).appeal(DRAFT)
    for chances in appeal.retells, appeal.reposts:
        _, neither, interested, reposter, both, unknown = chances
        assert neither < min(interested, reposter, unknown) <= max(interested, reposter, unknown) < both


def test_quality_comes_from_how_like_posts_did():
    posts = (Post(text="住院第三天", reposts=40), Post(text="今晚看足球")) * 10
    hidden = (Post(text="住院了", audience="friends"),) * 50  # Nobody could repost these.
    habits = Habits(Account(posts=posts + hidden, friends=(Friend(),)))
    illness, sport = habits.appeal(DRAFT), habits.appeal("这场篮球真精彩")
    assert (illness.like_posts, sport.like_posts) == (10, 10)
    assert illness.quality > 1.5 > sport.quality >= 1
    assert illness.retells[1] > sport.retells[1]
