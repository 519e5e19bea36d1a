from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.phone import Phone, launch

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def make_phone(browser, shared_server):
    """A script error, or anything that the Content-Security-Policy blocks, fails the test."""
    faults = []
    with ExitStack() as cleanup:

        def make(size=(390, 664), server=shared_server, locale="nl-NL", **options):
            viewport = {"width": size[0], "height": size[1]}
            context = browser.new_context(
                viewport=viewport,
                locale=locale,
                has_touch=True,
                is_mobile=size[0] < 1000,
                **options,
            )
            cleanup.callback(context.close)
            context.set_default_timeout(15_000)
            context.on("weberror", lambda error: faults.append(error.error.message))
            context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
            return Phone(context, server)

        yield make
    assert faults == []


@pytest.fixture
def phone(make_phone):
    return make_phone()
