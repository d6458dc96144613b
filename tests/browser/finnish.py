"""Notes every word that a page ever shows or speaks, to find those that are not Finnish."""

import re
from functools import cache

from playwright.sync_api import Page

from pakka.engine.words import catalogue

_NOTE_ALL = """
window.seenTexts = new Set(JSON.parse(sessionStorage.seenTexts ?? '[]'));
addEventListener('pagehide', () => sessionStorage.seenTexts = JSON.stringify([...seenTexts]));
const note = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return seenTexts.add(node.data);
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches('script, style, noscript')) return;
    for (const name of SPOKEN) seenTexts.add(node.getAttribute(name) ?? '');
    node.childNodes.forEach(note);
};
const SPOKEN = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'alt'];
addEventListener('DOMContentLoaded', () => {
    note(document.documentElement);
    new MutationObserver((changes) => {
        for (const {type, target, addedNodes} of changes)
            (type === 'childList' ? addedNodes : [target]).forEach(note);
    }).observe(document, {
        subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN,
    });
});
"""
# Not from the catalogue: names, the browser's words for dates and lists, and one command.
ALSO = """Aino Eino Oiva Tyyne Terve Karhu Ilves Kettu Hirvi Pöllö Kurki Saukko Jänis Norppa
          English Suomi klo sitten eilen min serve lan"""


def words(text: str) -> set[str]:
    """Single letters, addresses, codes in capitals and `{parameters}` are no language."""
    prose = re.sub(r"\{\w+\}|\S+\.\S+:\d+\S*|\b[A-Z]{4}\b", " ", text)
    return {word.lower() for word in re.findall(r"[^\W\d_]{2,}", prose)}


@cache
def finnish_words() -> set[str]:
    entries = catalogue("fi")
    suits, ranks = (
        [entry for key, entry in entries.items() if key.startswith(f"card.{part}.")]
        for part in ("suit", "rank")
    )
    texts = [" ".join(e.values()) if isinstance(e, dict) else e for e in entries.values()]
    cards = [suit.format(rank=rank) for suit in suits for rank in ranks]
    return words(" ".join([*texts, *cards, ALSO]))


def listen(page: Page) -> Page:
    """Call it before the page is loaded."""
    page.add_init_script(f"{{{_NOTE_ALL}}}")
    return page


def foreign_words(page: Page) -> dict[str, str]:
    """Each with a text that it was in."""
    texts = page.evaluate("[...seenTexts]")
    assert len(texts) > 10, "nothing was heard"
    return {word: text for text in texts for word in words(text) - finnish_words()}
