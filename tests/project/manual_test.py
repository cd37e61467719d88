"""Every link in the manual leads to a file, and to a heading that is there.

SEABATTLE_MANUAL names an installed copy to check instead of the source.
"""

import os
import re
import tempfile
import unittest
from pathlib import Path

ROOT = Path(os.environ.get("SEABATTLE_MANUAL", Path(__file__).resolve().parents[2]))


def prose_of(page: Path) -> str:
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors_of(page: Path) -> set[str]:
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page: Path) -> list[str]:
    broken = []
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose_of(page)):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(link)
    return broken


class Links(unittest.TestCase):
    def test_none_is_broken(self) -> None:
        for page in {ROOT / "README.md", *ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")}:
            with self.subTest(page.name):
                self.assertEqual(broken_links(page), [])

    def test_a_missing_file_and_a_missing_heading_are_found(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            page = Path(folder, "page.md")
            page.write_text("# One, `two`\n[a](#one-two) [b](page.md#three) [c](other.md)")
            self.assertEqual(broken_links(page), ["page.md#three", "other.md"])


if __name__ == "__main__":
    unittest.main()
