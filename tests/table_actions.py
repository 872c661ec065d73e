"""What a user does in the studio's table."""

from playwright.sync_api import expect

# Unlike navigator.clipboard, a copy leaves the HTML as it is.
_ON_COPY = """(kinds) => addEventListener("copy", (event) => {
    event.preventDefault();
    event.stopPropagation();
    for (const [type, text] of Object.entries(kinds)) event.clipboardData.setData(type, text);
}, { capture: true, once: true })"""
_WRITE_PNG = """(bytes) => navigator.clipboard.write([
    new ClipboardItem({ "image/png": new Blob([Uint8Array.from(bytes)], { type: "image/png" }) }),
])"""
_READ = """async () => {
    const [item] = await navigator.clipboard.read();
    const read = async (type) => [type, await (await item.getType(type)).text()];
    return Object.fromEntries(await Promise.all(item.types.map(read)));
}"""


def cell(page, text):
    return page.locator("[role=grid] td").get_by_text(text, exact=True)


def cell_at(page, row, column):
    return page.locator(f"[role=grid] tr[aria-rowindex='{row + 2}'] td").nth(column)


def column(page, index=0):
    return page.locator(f"[role=grid] td:nth-of-type({index + 1})")


def in_hand(page):
    return page.locator("#cell-in-hand")


def headers_are(page, *names):
    shown = page.locator("[role=grid] th[scope=col]")
    for index, name in enumerate(names):
        expect(shown.nth(index)).to_have_text(name)


def type_in(page, keys, **how):
    """Tabs are pressed, and not inserted."""
    for index, text in enumerate(keys.split("\t")):
        if index:
            page.keyboard.press("Tab")
        page.keyboard.type(text, **how)


def paste(page, text=None, html=None, png=None):
    """By way of the browser's own clipboard, and Ctrl+V."""
    if png:
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.evaluate(_WRITE_PNG, list(png))
    else:
        page.evaluate(_ON_COPY, {"text/plain": text} | ({"text/html": html} if html else {}))
        page.evaluate("document.execCommand('copy')")
    page.keyboard.press("Control+v")


def copied(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.keyboard.press("Control+c")
    return page.evaluate(_READ)
