"""How often a test is repeated. Its cases are seeded or listed, and a quick run tries the first."""

is_thorough = False  # set by --thorough, before any test is imported


def cases(thorough, quick=None):
    """How many cases a generated test tries: all with --thorough, and else a sixth."""
    return thorough if is_thorough else quick or max(thorough // 6, 2)


def variants(values):
    """The sizes, languages or timings at which a test is repeated. A quick run takes the first."""
    return values if is_thorough else values[:1]
