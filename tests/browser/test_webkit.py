"""A whole game in WebKit, the engine of every iPhone's browser."""

import contextlib
import os
import subprocess
import time
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.chromium import PLAIN_HOST
from tests.support.pdf import pages_of
from tests.support.programs import program
from tests.support.wifi import WiFi


@pytest.fixture
def display():
    command = [program("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "600x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        yield f":{xvfb.stdout.readline().strip()}"
        xvfb.terminate()


@pytest.fixture
def wifi(server):
    with contextlib.closing(WiFi(server)) as relay:
        yield relay


@pytest.fixture
def webkit(display, wifi, host, monkeypatch):
    for name in [name for name in os.environ if "proxy" in name.lower()]:
        monkeypatch.delenv(name)
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program("MiniBrowser", "webkit2gtk-driver", Path("/usr/lib").glob("*/webkit2gtk-4.*"))
    options.add_argument("--automation")
    if host == PLAIN_HOST:
        # WebKit cannot be told where a name leads, but it can be given the relay as its proxy.
        options.proxy = Proxy({"proxyType": "manual", "httpProxy": f"127.0.0.1:{wifi.port}"})
    service = webdriver.WebKitGTKService(
        program("WebKitWebDriver", "webkit2gtk-driver"),
        env={**os.environ, "DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"},
    )
    with webdriver.WebKitGTK(options, service) as driver:
        driver.set_window_size(390, 800)
        yield WebKitPhone(driver)


class WebKitPhone:
    def __init__(self, driver):
        self.driver, self._wait = driver, WebDriverWait(driver, 20, 0.1, [StaleElementReferenceException])

    def find(self, xpath):
        return self._wait.until(lambda driver: driver.find_element(By.XPATH, xpath), xpath)

    def tap(self, *labels):
        for label in labels:
            self.find(
                f"(//button | //a)[normalize-space() = '{label}' or (small and concat(b, ' | ', span) = '{label}')]"
            ).click()
            time.sleep(0.32)  # Any sooner could be a bounce.

    def leave_and_open_again(self):
        link = self.driver.current_url
        self.driver.get("about:blank")
        self.driver.get(link)

    def sees(self, text):
        self.find(f"//main[contains(normalize-space(), '{text}')]")


@pytest.mark.parametrize("host", ["127.0.0.1", PLAIN_HOST], ids=["secure", "plain"])
def test_a_whole_game_with_an_offline_spell_and_signing(webkit, wifi, server, host):
    webkit.driver.get(f"http://{host}:{wifi.port}/")
    is_secure = webkit.driver.execute_script("return isSecureContext")
    assert is_secure == (host != PLAIN_HOST)
    webkit.tap("New game")
    for seat, name in zip(("Top", "Right", "Bottom", "Left"), ("Ann", "Bo", "Cy", "Di"), strict=True):
        webkit.find(f"//input[@aria-label = '{seat} seat']").send_keys(name)
    webkit.find("//label[b = '8 hands']").click()
    webkit.tap("Next", "Di", 4, 3, 3, 2, "8 | 5", 3, 2, 4, 2, "6 | 7")
    webkit.find("//span[. = 'Saved']")

    wifi.fault = "down"
    webkit.tap(3, 3, 3, 3, "5 | 8", 2, "Nil", 3, 5, "None", "6 | 7", 2, 4, 2, 3, "7 | 6")
    webkit.sees("Saved on this phone")
    if is_secure:
        webkit.driver.refresh()
    else:
        webkit.leave_and_open_again()
    webkit.tap(2, 2, 3, 1, "6 | 7")
    wifi.fault = None
    webkit.find("//span[. = 'Saved']")

    webkit.tap(4, 2, 3, 4, "7 | 6", 2, 4, 3, 4, "8 | 5", "Check the sheet and sign", "Ann")
    stroke = webdriver.ActionChains(webkit.driver, 20).click_and_hold(webkit.find("//*[@aria-label = 'Signature']"))
    for step in range(8):
        stroke.move_by_offset(12, 30 if step % 2 else -30)
    stroke.release().perform()
    webkit.tap("Sign the sheet", "Bo", "Type instead")
    webkit.find("//input").send_keys("Bo")
    webkit.tap("Sign the sheet")
    path = webkit.find("//a[normalize-space() = 'Print the sheet']").get_property("pathname")
    [page] = pages_of(server.get(f"{path}.pdf"))
    assert "Signed by both teams" in page
    assert "Ann & Cy win, 330 to 326" in page
