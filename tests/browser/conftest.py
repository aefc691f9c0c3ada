import pytest
from playwright.sync_api import sync_playwright

from tests.support.chromium import ARGUMENTS, PLAIN_HOST, find_chromium
from tests.support.phone import SCREEN, Phone
from tests.support.server import Server
from tests.support.wifi import WiFi


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def launch_options(playwright):
    return {
        "executable_path": find_chromium(playwright),
        "args": [*ARGUMENTS, "--disable-gpu", "--disable-software-rasterizer"],
    }


@pytest.fixture(scope="session")
def browser(playwright, launch_options):
    with playwright.chromium.launch(**launch_options) as launched:
        yield launched


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("shared")) as started:
        yield started


@pytest.fixture
def server(request, tmp_path):
    """Starting one takes seconds, so tests that only play games on it share one."""
    if not request.node.get_closest_marker("own_server"):
        yield request.getfixturevalue("shared_server")
        return
    with Server(tmp_path / "served") as started:
        yield started


@pytest.fixture
def host():
    """Plain HTTP, as from a laptop. The browser treats "localhost" as it does HTTPS."""
    return PLAIN_HOST


@pytest.fixture
def new_phone(browser, server, host):
    """Each phone has its own storage and its own Wi-Fi. No page may throw."""
    phones = []

    def new_phone(context=None, script=None, host=host, **screen):
        wifi = WiFi(server)
        context = context or browser.new_context(**{**SCREEN, **screen})
        if script:
            context.add_init_script(script)
        phones.append(Phone(context, f"http://{host}:{wifi.port}", wifi))
        return phones[-1]

    yield new_phone
    for phone in phones:
        phone.context.close()
        phone.wifi.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def phone(new_phone):
    return new_phone().open()
