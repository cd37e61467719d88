"""Each language's catalogues, together, hold exactly the messages that src shows."""

import ast
import json
import os
import re
import shutil
import string
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
LANGUAGES = ROOT / "assets" / "lang"
FIELD = re.compile(r'^(msg[\w\[\]]+)\s+((?:".*"\s*)+)', re.MULTILINE)


@dataclass(frozen=True, order=True)
class Message:
    context: str
    english: str
    plural: str

    def __str__(self) -> str:
        return " | ".join(f'"{part}"' for part in (self.context, self.english, self.plural) if part)


def entries(catalogue: str) -> Iterator[tuple[Message, list[str]]]:
    """Each message with its forms, from a catalogue as gettext's own tools write it."""
    for paragraph in catalogue.split("\n\n"):
        fields = {key: ast.literal_eval(f"({text})") for key, text in FIELD.findall(paragraph)}
        if fields.get("msgid"):
            yield (
                Message(fields.get("msgctxt", ""), fields["msgid"], fields.get("msgid_plural", "")),
                [text for key, text in fields.items() if key.startswith("msgstr")],
            )


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def shown_messages(source: Path) -> set[Message]:
    keywords = ["--keyword=", "--keyword=tr", "--keyword=tr_n:1,2", "--keyword=tr_as:1c,2"]
    keywords += ["--keyword=translatable", "--keyword=translatable_n:1,2"]
    files = sorted(source.rglob("*.[ch]pp"))
    found = run("xgettext", "--c++", "--from-code=UTF-8", "--output=-", *keywords, *files)
    found.check_returncode()
    return {message for message, _ in entries(found.stdout)}


def placeholders(pattern: str) -> list[tuple[int, str]]:
    """The argument and the format of each {}. Raises ValueError where fmt would throw."""
    fields = [
        (name, form or "")
        for _, name, form, _ in string.Formatter().parse(pattern)
        if name is not None
    ]
    if any(name for name, _ in fields):
        return sorted({(int(name), form) for name, form in fields})
    return [(place, form) for place, (_, form) in enumerate(fields)]


def form_faults(message: Message, forms: list[str]) -> Iterator[str]:
    for form in forms:
        try:
            if not form:
                yield f"empty: {message}"
            elif placeholders(form) != placeholders(message.plural or message.english):
                yield f'placeholders differ: {message} and "{form}"'
        except ValueError:
            yield f'malformed: "{form}"'
        if re.search(r"[\u0400-\u04ff]['`\u02bc][\u0400-\u04ff]", form):
            yield f'apostrophe is not U+2019: "{form}"'


def language_faults(folder: Path, shown: set[Message]) -> Iterator[str]:
    homes: dict[tuple[str, str], Path] = {}
    translated = set()
    for file in sorted(folder.glob("*.po")):
        checked = run("msgfmt", "--check", f"--output-file={os.devnull}", file)
        if checked.returncode != 0:
            yield f"malformed: {checked.stderr}"
            continue
        catalogue = run("msgcat", file).stdout
        if re.search(r"^#,.*\bfuzzy\b", catalogue, re.MULTILINE):
            yield f"fuzzy: an entry of {file.name}"
        for message, forms in entries(catalogue):
            home = homes.setdefault((message.context, message.english), file)
            if home != file:
                yield f"duplicated: {message} in {home.name} and {file.name}"
            translated.add(message)
            yield from form_faults(message, forms)
    yield from (f"missing: {message}" for message in sorted(shown - translated))
    yield from (f"unused: {message}" for message in sorted(translated - shown))


SAMPLE_SOURCE = """
auto a = tr("Fire at {} " "with {}", x, y) + s.tr_as("verb", "Play");
auto b = s.tr_n("{} hit", "{} hits", n);
"""
SAMPLE_HEADER = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n<5 ? 1 : 2);\n"
"""
SAMPLE_CATALOGUE = """
msgid "Fire at {} with {}"
msgstr "{1} б’є по {0}"

msgctxt "verb"
msgid "Play"
msgstr "Грати"

msgid "{} hit"
msgid_plural "{} hits"
msgstr[0] "{} влучення"
msgstr[1] "{} влучення"
msgstr[2] "{} влучень"
"""


def sample_faults(*catalogues: str, source: str = SAMPLE_SOURCE) -> list[str]:
    """The kind of each fault in a small project."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "a.cpp").write_text(source, encoding="utf-8")
        for number, catalogue in enumerate(catalogues):
            (folder / f"{number}.po").write_text(SAMPLE_HEADER + catalogue, encoding="utf-8")
        return [fault.split(":")[0] for fault in language_faults(folder, shown_messages(folder))]


class Translations(unittest.TestCase):
    def test_every_language_is_complete_and_sound(self) -> None:
        shown = shown_messages(ROOT / "src")
        for file in LANGUAGES.glob("*/language.json"):
            shown.add(Message("", json.loads(file.read_bytes())["alphabet"]["name"], ""))
        languages = sorted(set(LANGUAGES.iterdir()) - {LANGUAGES / "en"})
        self.assertTrue(shown and languages)
        faults = [f"{at.name}: {fault}" for at in languages for fault in language_faults(at, shown)]
        self.assertFalse(faults, "\n".join(["", *faults]))

    def test_a_sound_translation_passes_in_one_file_or_in_several(self) -> None:
        self.assertEqual(sample_faults(SAMPLE_CATALOGUE), [])
        self.assertEqual(sample_faults(*SAMPLE_CATALOGUE.split("\n\n")), [])

    def test_a_missing_message_is_found(self) -> None:
        source = SAMPLE_SOURCE + 'auto c = tr("Play");'
        self.assertEqual(sample_faults(SAMPLE_CATALOGUE, source=source), ["missing"])

    def test_an_unused_message_is_found(self) -> None:
        self.assertEqual(sample_faults(SAMPLE_CATALOGUE, 'msgid "a"\nmsgstr "б"'), ["unused"])

    def test_a_message_in_two_files_is_found(self) -> None:
        again = 'msgctxt "verb"\nmsgid "Play"\nmsgstr "Грай"'
        self.assertEqual(sample_faults(SAMPLE_CATALOGUE, again), ["duplicated"])

    def test_a_damaged_entry_is_found(self) -> None:
        for right, wrong, fault in [
            ('"Грати"', '""', "empty"),
            ('"Грати"', '"Грати', "malformed"),
            ('"Грати"', '"Грати"\nmsgctxt "verb"\nmsgid "Play"\nmsgstr "Грай"', "malformed"),
            ('msgstr[2] "{} влучень"', "", "malformed"),
            ("{0}", "{0", "malformed"),
            ("{0}", "{}", "malformed"),
            ("{0}", "{2}", "placeholders differ"),
            ("{} влучень", "влучень", "placeholders differ"),
            ("{} влучень", "{:.1f} влучень", "placeholders differ"),
            ("msgctxt", "#, fuzzy\nmsgctxt", "fuzzy"),
            ("’", "'", "apostrophe is not U+2019"),
        ]:
            with self.subTest(wrong=wrong):
                self.assertIn(fault, sample_faults(SAMPLE_CATALOGUE.replace(right, wrong)))


def compiled(*catalogues: str, **facts: object) -> Any:
    """The language that the build makes of these, or its complaint."""
    with tempfile.TemporaryDirectory() as name:
        shutil.copytree(LANGUAGES / "en", Path(name, "en"))
        folder, output = Path(name, "de"), Path(name, "languages.json")
        folder.mkdir()
        english = json.loads((LANGUAGES / "en/language.json").read_bytes())
        (folder / "language.json").write_text(json.dumps(english | facts))
        for number, catalogue in enumerate(catalogues):
            (folder / f"{number}.po").write_text(catalogue, encoding="utf-8")
        script = ROOT / "cmake/compile_languages.py"
        done = run(sys.executable, script, output, *Path(name).glob("*/*"))
        return done.stderr if done.returncode != 0 else json.loads(output.read_bytes())[1]


class Compiling(unittest.TestCase):
    def test_contexts_plurals_and_the_rule_reach_the_game(self) -> None:
        language = compiled(*(SAMPLE_HEADER + part for part in SAMPLE_CATALOGUE.split("\n\n")))
        self.assertEqual(language["code"], "de")
        self.assertEqual(language["plural_forms"], [1, 0, 1, 1, 1] + [2] * 195)
        self.assertEqual(
            language["messages"],
            {
                "Fire at {} with {}": ["{1} б’є по {0}"],
                "verb\x04Play": ["Грати"],
                "{} hit": ["{} влучення", "{} влучення", "{} влучень"],
            },
        )

    def test_what_is_fuzzy_or_unfinished_stays_out(self) -> None:
        catalogue = SAMPLE_CATALOGUE.replace("msgctxt", "#, fuzzy\nmsgctxt")
        language = compiled(SAMPLE_HEADER + catalogue.replace("{} влучень", ""))
        self.assertEqual(list(language["messages"]), ["Fire at {} with {}"])

    def test_a_mistake_fails_the_build_and_says_where(self) -> None:
        self.assertIn("0.po:7:", compiled(SAMPLE_HEADER + 'msgid "a"\nmsgtsr "b"\n'))
        self.assertIn("one rule", compiled(SAMPLE_HEADER, SAMPLE_HEADER.replace("n<5", "n<6")))
        self.assertIn("one rule", compiled(SAMPLE_HEADER.replace("n<5", "n<500")))
        self.assertIn("the same keys", compiled(alphabet={}))
        self.assertIn("column_letters", compiled(column_letters="A B"))


if __name__ == "__main__":
    unittest.main()
