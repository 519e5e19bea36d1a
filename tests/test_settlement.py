from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from scoreboard.settlement import (
    Transfer,
    after_payment,
    balances_of,
    fewest_transfers,
    updated_plan,
)


def balances(most):
    amounts = st.lists(st.integers(-8, 8), min_size=1, max_size=most - 1)
    return amounts.map(lambda cents: {p: c for p, c in enumerate([*cents, -sum(cents)]) if c})


def fewest_by_trying_everything(amounts):
    amounts = [cents for cents in amounts if cents]
    if not amounts:
        return 0
    first, *rest = amounts
    return 1 + min(
        fewest_by_trying_everything([*rest[:at], cents + first, *rest[at + 1 :]])
        for at, cents in enumerate(rest)
        if cents * first < 0
    )


def test_three_transfers_where_greedy_takes_four():
    plan = fewest_transfers(dict(enumerate([95, -75, -35, -95, 110])))
    assert plan == [(1, 4, 75), (2, 4, 35), (3, 0, 95)]


def test_sixteen_people_are_still_exact():
    amounts = [cents * scale for scale in (1, 101, 10_007) for cents in (95, -75, -35, -95, 110)]
    amounts[-1:] = [60 * 10_007, 50 * 10_007]
    assert len(fewest_transfers(dict(enumerate(amounts)))) == 10


@given(balances(8))
def test_a_plan_squares_everyone_in_the_fewest_transfers(owed):
    plan = fewest_transfers(owed)
    assert balances_of(plan) == owed
    assert all(owed[line.payer] < 0 < owed[line.payee] and line.cents > 0 for line in plan)
    assert len(plan) == fewest_by_trying_everything(owed.values())


def test_a_large_group_gets_a_plan_that_squares_it():
    owed = {person: person + 1 for person in range(40)} | {40: -400, 41: -420}
    plan = fewest_transfers(owed)
    assert balances_of(plan) == owed
    assert len(plan) < len(owed)


@given(balances(9))
def test_paying_a_line_leaves_the_others_and_taking_it_back_restores_it(owed):
    plan = fewest_transfers(owed)
    for line in plan:
        rest = after_payment(plan, line)
        assert sorted([*rest, line]) == plan
        assert after_payment(rest, Transfer(line.payee, line.payer, line.cents)) == plan


@given(balances(7), st.permutations(range(7)), st.integers(1, 9))
def test_any_payment_leaves_a_minimal_plan(owed, people, cents):
    payer, payee = people[:2]
    plan = after_payment(fewest_transfers(owed), Transfer(payer, payee, cents))
    after = owed | {payer: owed.get(payer, 0) + cents, payee: owed.get(payee, 0) - cents}
    assert balances_of(plan) == {person: cents for person, cents in after.items() if cents}
    assert len(plan) == fewest_by_trying_everything(after.values())


@given(balances(8), st.data())
def test_after_any_payments_the_plan_is_minimal_and_a_paid_line_leaves_the_rest(owed, data):
    owed, plan = Counter(owed), []
    for _ in range(8):
        if not (plan := updated_plan(plan, owed)):
            break
        assert balances_of(plan) == {person: cents for person, cents in owed.items() if cents}
        assert len(plan) == fewest_by_trying_everything(owed.values())
        line = data.draw(st.sampled_from(plan))
        payment = line._replace(cents=data.draw(st.just(line.cents) | st.integers(1, 9)))
        owed.subtract(balances_of([payment]))
        assert payment != line or sorted([*updated_plan(plan, owed), line]) == plan
