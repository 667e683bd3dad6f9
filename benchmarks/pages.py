"""The builder in Chromium, on a slow link and a slow phone."""

from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.client import VETERAN, serving
from tests import chromium

LATENCY = 150
SLOW_LINK = {"offline": False, "latency": LATENCY, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
RUNS = 21

# Usable: painted, with the scripts that answer a tap in place.
USABLE = """Math.max(performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd,
    performance.getEntriesByName('first-contentful-paint')[0].startTime)"""

# From the tap to the frame that shows the new Defense.
TAP = """score => new Promise(done => {
    const start = performance.now(), watcher = new MutationObserver(() => {
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    });
    watcher.observe(document.getElementById('s-defense'), {subtree: true, characterData: true});
    document.querySelector(`[name=dex][value='${score}']`).click();
})"""


def slow_phone(browser):
    page = browser.new_context(viewport={"width": 390, "height": 664}).new_page()
    tools, page.sizes = page.context.new_cdp_session(page), []
    tools.send("Network.enable")
    tools.send("Network.emulateNetworkConditions", SLOW_LINK)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    tools.on(
        "Network.loadingFinished",
        lambda event: event["encodedDataLength"] and page.sizes.append(event["encodedDataLength"]),
    )
    return page


def measure():
    with serving() as server, sync_playwright() as playwright:
        browser, usable = chromium.launch(playwright), []
        for _ in range(RUNS):
            page = slow_phone(browser)
            page.goto(server.url, wait_until="networkidle")
            usable.append(page.evaluate(USABLE))
            page.context.close()
        yield "First load, headers included", f"{sum(page.sizes) / 1000:.1f} kB in {len(page.sizes)} requests"
        yield "Usable after", f"{median(usable):.0f} ms"

        page = slow_phone(browser)
        page.goto(f"{server.url}/?{VETERAN}", wait_until="networkidle")
        first, times = len(page.sizes), []
        for score in (10, 16, 12, 18, 8, 14) * 3:
            times.append(page.evaluate(TAP, score))
            page.wait_for_timeout(1400)
        yield "First load at level 20", f"{sum(page.sizes[:first]) / 1000:.1f} kB"
        yield "From a tap to the new stats, level 20", f"the round trip + {median(times) - LATENCY:.0f} ms"
        yield "Largest of those updates", f"{max(page.sizes[first:]) / 1000:.1f} kB"
