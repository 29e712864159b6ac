import html.parser
from pathlib import Path

import pytest

import tiletrace


def elements(output):
    """List the tags of what a notebook would show, each with its attributes."""
    found, parser = [], html.parser.HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(output._repr_html_())
    return found


def test_a_run_is_its_whole_page_in_a_sandbox():
    run = tiletrace.search({'"><script>': ["&amp;"], "&amp;": []}, start='"><script>', goal="&amp;")
    run.save("page.html")
    [frame] = [attributes for tag, attributes in elements(run) if tag != "div"]
    assert frame["srcdoc"] == Path("page.html").read_text(encoding="utf-8")
    assert frame["sandbox"] == "allow-scripts allow-forms"


@pytest.mark.parametrize(
    "make",
    [
        lambda: tiletrace.search("romania").table(),
        lambda: tiletrace.search("romania").handout(),
        lambda: tiletrace.audit(problem="romania"),
        lambda: tiletrace.compare("romania"),
    ],
)
def test_a_document_puts_no_style_or_id_into_the_notebook(make):
    [frame] = [attributes for tag, attributes in elements(make()) if tag != "div"]
    assert '<main class="document">' in frame["srcdoc"]


def test_a_large_search_shows_only_its_result():
    shown = tiletrace.search("724/5_6/831", algorithm="bfs")._repr_html_()
    assert "too large" in shown
    assert len(shown) < 20_000
