import re
from contextlib import contextmanager

import pytest

from scoreboard.model.errors import Refusal
from scoreboard.wording.errors import explain


@contextmanager
def refused(pattern):
    """What is inside must raise a `Refusal` whose message holds this pattern."""
    with pytest.raises(Refusal) as caught:
        yield
    assert re.search(pattern, explain(caught.value))
