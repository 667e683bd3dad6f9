"""Whether a page can be read, in the usual type and in large type."""

LARGE_TEXT = """() => [...document.querySelectorAll("html, body, body *")]
    .map(element => [element, parseFloat(getComputedStyle(element).fontSize)])
    .forEach(([element, size]) => element.style.fontSize = `${2 * size}px`)"""

BROKEN_WORDS = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
    for (let text; text = texts.nextNode();) {
        if (text.parentElement.closest(".unseen, noscript")) continue;
        for (const word of text.data.matchAll(/[A-Za-z0-9]+/g)) {
            const range = new Range();
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const lines = new Set([...range.getClientRects()].map(box => box.top));
            if (lines.size > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""

# Tall letters may stand a little above and below their line.
SPILLING = """boxes => boxes
    .filter(box => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 8)
    .map(box => box.innerText)"""


def expect_readable(page, boxes):
    """At both sizes: whole words, nothing spilling out of the `boxes`, and no sideways scrolling."""
    for is_large in (False, True):
        if is_large:
            page.evaluate(LARGE_TEXT)
        assert page.evaluate(BROKEN_WORDS) == []
        assert page.locator(boxes).evaluate_all(SPILLING) == []
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
