"""Puts the engine's pages into a notebook. Each is in a frame, so that no script, style or id can meet another's."""

from __future__ import annotations

import html
from collections.abc import Iterable

_WALKTHROUGH_HEIGHT = 720
_FRAME_STYLE = "box-sizing: border-box; width: 100%; max-height: 960px; border: 1px solid #8884; border-radius: 6px"

# A notebook has margins and a background already.
_WITHOUT_MARGINS = (
    "<style>body { background: var(--paper) } "
    "main.document { max-width: none; margin: 0; padding: 12px 16px; border: 0; font-size: 14px } "
    "main.document h1 { font-size: 1.4em }</style>"
)

# Where a notebook does not allow this, the frame keeps its first height and scrolls.
_FIT_FRAME = (
    "<script>new ResizeObserver(() => { if (frameElement) frameElement.style.height = "
    "Math.ceil(document.querySelector('main').getBoundingClientRect().height) + 4 + 'px' })"
    ".observe(document.querySelector('main'))</script>"
)


def walkthrough(page: str, notes: Iterable[str]) -> str:
    """Frame the interactive page. The sandbox keeps it from the storage that the notebook's pages share."""
    return _frame(page, "A search, step by step", _WALKTHROUGH_HEIGHT, ' sandbox="allow-scripts allow-forms"') + _notes(
        notes
    )


def document(page: str, title: str, notes: Iterable[str] = ()) -> str:
    """Frame a page that is only read. The frame takes the page's height, and scrolls if that is very great."""
    before, end, after = page.rpartition("</body>")
    return _frame(before + _WITHOUT_MARGINS + _FIT_FRAME + end + after, title, 480, "") + _notes(notes)


def text(content: str, notes: Iterable[str]) -> str:
    """Show plain text."""
    return f"<pre>{html.escape(content)}</pre>{_notes(notes)}"


def _frame(page: str, title: str, height: int, attributes: str) -> str:
    style = f"display: block; {_FRAME_STYLE}; height: {height}px"
    source = page.replace("&", "&amp;").replace('"', "&quot;")
    return f'<div><iframe title="{title}" style="{style}"{attributes} srcdoc="{source}"></iframe></div>'


def _notes(notes: Iterable[str]) -> str:
    return "".join(f'<div style="margin-top: 4px; opacity: 0.75">Note: {html.escape(note)}</div>' for note in notes)
