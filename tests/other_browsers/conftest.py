"""Firefox and WebKit, driven by Selenium. They run with SIXSCORE_TEST_OTHER_BROWSERS set, as in .ci/run."""

import os
import shutil
from glob import glob

import pytest
from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.servers import Server

collect_ignore_glob = [] if os.environ.get("SIXSCORE_TEST_OTHER_BROWSERS") else ["test_*"]


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def start_webkit():
    options = webdriver.WebKitGTKOptions()
    (options.binary_location,) = glob("/usr/lib/*/webkit2gtk-4.1/MiniBrowser")  # noqa: PTH207
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, WebKitService(shutil.which("WebKitWebDriver")))


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture(scope="package", params=[start_firefox, start_webkit], ids=["firefox", "webkit"])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(500, 900)
        yield driver
