import shutil
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from tests.web.pages import page_of

_OFFLINE = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("the web replay is tested in Chromium, and there is none on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_OFFLINE)


@cache
def _page(played, **details):
    """Reviewing a game for its page takes longer than most of the tests."""
    return page_of(played, **details)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a game's page from a file. No page may complain, or ask for anything but itself."""
    contexts, trouble = [], []

    def visit(history, details=None, address="", size=(1280, 720), **options):
        path = tmp_path / f"{len(contexts)}.html"
        path.write_bytes(_page(history, **details or {}))
        contexts.append(browser.new_context(viewport={"width": size[0], "height": size[1]}, offline=True, **options))
        page = contexts[-1].new_page()
        page.trouble = trouble
        page.on("pageerror", trouble.append)
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or trouble.append(request.url))
        page.goto(path.as_uri() + address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert trouble == []
