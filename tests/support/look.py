"""What every screen must hold to: it can be read, by day and in a dim pub, at any size of text."""

from axe_playwright_python.base import AXE_SCRIPT

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Or the contrast is that of a colour halfway.
END_TRANSITIONS = """document.getAnimations().forEach((each) => each.animationName === "leave"
    || each.effect.getComputedTiming().endTime === Infinity || each.finish())"""
VIOLATIONS = """async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ nodes }) => nodes.map((it) => `${it.html} ${it.failureSummary}`));
}"""
# Text under 12 px, and the words of buttons that break over two lines.
HARD_TO_READ = """() => {
    const UNSEEN = ".unseen, #stage[data-layout=result] #cards";
    const found = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const boxes = (node, from, to) => {
        const range = new Range();
        range.setStart(node, from);
        range.setEnd(node, to);
        return [...range.getClientRects()].filter((box) => box.width);
    };
    for (let node; (node = walker.nextNode()); ) {
        const parent = node.parentElement, text = node.data.trim();
        if (!text || parent.closest(UNSEEN) || !boxes(node, 0, node.length).length) continue;
        if (!parent.checkVisibility({ visibilityProperty: true })) continue;
        const size = parseFloat(getComputedStyle(parent).fontSize) * (parent.getCTM?.().a ?? 1);
        if (size > 0 && size < 11.95) found.push(`${size} px: ${text}`);
        if (!parent.closest("button, .button, .segments, .tabs")) continue;
        for (const { 0: word, index } of node.data.matchAll(/[^\\s-]+/g))
            if (boxes(node, index, index + word.length).length > 1) found.push(`broken: ${word}`);
    }
    return found;
}"""


def check(phone):
    """Assert that the screen is accessible, also in dark mode, and fits, also at 200% text."""
    page = phone.page
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    for scheme, rules in (("dark", ["color-contrast"]), ("light", WCAG)):
        page.emulate_media(color_scheme=scheme)
        page.evaluate(END_TRANSITIONS)
        found = page.evaluate(VIOLATIONS, rules)
        assert found == [], (page.url, scheme, found)
    found = page.evaluate(HARD_TO_READ)
    assert found == [], (page.url, found)
    for size in ("200%", ""):
        page.evaluate("(size) => document.documentElement.style.fontSize = size", size)
        assert phone.overflow()[0] == 0, (page.url, size)
