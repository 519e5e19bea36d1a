"""How many cases a generated test tries. They are seeded: a quick run tries the first of them."""

is_thorough = False  # set by --thorough, before any test is imported


def cases(thorough, quick=None):
    """All of them with --thorough, and else a sixth."""
    return thorough if is_thorough else quick or max(thorough // 6, 2)
