from concurrent.futures import as_completed


def follow(get, address):
    """Like a phone, asks again after an empty answer, unless it is told to stay away. PostgreSQL's
    listener causes such an answer whenever it connects."""
    while (reply := get(address)).status_code == 204 and "Retry-After" not in reply.headers:
        pass
    return reply


def waiting_poll(pool, get, address):
    """On a server with one place: a second poll is turned away, so this one is waiting."""
    polls = {pool.submit(follow, get, address) for _ in range(2)}
    turned_away = next(as_completed(polls))
    assert turned_away.result().headers["Retry-After"] == "5"
    return (polls - {turned_away}).pop()
