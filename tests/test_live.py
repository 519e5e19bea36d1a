from concurrent.futures import ThreadPoolExecutor, as_completed

from scoreboard.live import Live


def test_only_a_newer_version_of_its_own_topic_wakes_a_watcher():
    live, woken = Live(), []
    live.publish("a", 5)
    with live.watching("a", 5, lambda: woken.append(live.waiting)):
        for topic, version in (("a", 4), ("a", 5), ("b", 9)):
            live.publish(topic, version)
        assert (woken, live.latest("a")) == ([], 5)
        live.publish("a", 6)
    live.publish("a", 7)
    assert (woken, live.waiting) == ([1], 0)


def test_news_from_just_before_the_wait_is_not_missed():
    live, woken = Live(), []
    live.publish("a", 6)
    with live.watching("a", 5, lambda: woken.append("a")):
        assert woken == ["a"]


def test_forgetting_makes_everyone_look_again():
    live, woken = Live(), []
    live.publish("a", 5)
    with live.watching("a", 5, lambda: woken.append("a")):
        live.forget()
    assert (woken, live.latest("a")) == (["a"], None)


def test_of_threads_that_want_the_last_place_one_gets_it():
    live = Live()
    live.publish("a", 5)
    with ThreadPoolExecutor(8) as pool:
        waits = as_completed([pool.submit(live.wait, "a", 5, 30, most_waiting=1) for _ in range(8)])
        turned_away = [next(waits).result() for _ in range(7)]
        live.publish("a", 6)
        assert (turned_away, next(waits).result()) == ([False] * 7, True)
