"""Finds Chromium for the browser tests. Run as a module, it gets one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def find(playwright):
    named = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    candidates = (os.environ.get("SIXSCORE_TEST_BROWSER"), playwright.chromium.executable_path, *named)
    return next((path for path in candidates if path and Path(path).exists()), None)


def launch(playwright, *arguments):
    path = find(playwright)
    if not path:
        raise RuntimeError("There is no Chromium. Run `make browser`, or set SIXSCORE_TEST_BROWSER.")
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *arguments])


def install():
    if subprocess.call([sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"]) == 0:
        return
    if shutil.which("apt-get"):
        as_root = [] if os.geteuid() == 0 else ["sudo"]
        subprocess.check_call([*as_root, "apt-get", "update"])
        subprocess.check_call([*as_root, "apt-get", "install", "-y", "chromium", "fonts-liberation"])


if __name__ == "__main__":
    with sync_playwright() as started:
        if not find(started):
            install()
        launch(started).close()
