"""Turns the languages' folders into the one file that the game and the page read.

Usage: compile_languages.py OUTPUT FILE...    The files are each language.json and every .po.

The game cannot use gettext itself: libintl translates only under locales that are installed.
"""

import gettext
import io
import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

SOURCE_LANGUAGE = "en"
COLUMNS = 15


class Fault(Exception):
    pass


def read_catalogue(file: Path) -> gettext.GNUTranslations:
    """msgfmt leaves out what is fuzzy or untranslated, and names the line of a mistake."""
    done = subprocess.run(["msgfmt", "--check", "--output-file=-", file], capture_output=True)
    if done.returncode != 0 or not done.stdout:
        raise Fault(done.stderr.decode(errors="replace") or f"{file}: it has no header")
    return gettext.GNUTranslations(io.BytesIO(done.stdout))


def messages_of(catalogue: gettext.GNUTranslations) -> dict[str, list[str]]:
    messages: dict[str, list[str]] = {}
    # The module has no public way to list them. A plural's key is (message, form).
    for key, text in vars(catalogue)["_catalog"].items():
        messages.setdefault(key if isinstance(key, str) else key[0], []).append(text)
    return {message: forms for message, forms in messages.items() if message and all(forms)}


def plural_forms(folder: Path, rules: list[Callable[[int], int]]) -> list[int]:
    """The form for each number below 200. The game repeats the second hundred for the rest."""
    forms = [rules[0](number) for number in range(200)]
    if any([rule(number) for number in range(1200)] != forms + forms[100:] * 10 for rule in rules):
        raise Fault(f"{folder}: Plural-Forms must be one rule, which repeats every hundred")
    return forms


def shape_of(value: object) -> object:
    return {key: shape_of(value[key]) for key in value} if isinstance(value, dict) else type(value)


def read_facts(file: Path) -> dict[str, Any]:
    try:
        facts = dict(json.loads(file.read_bytes()))
    except (OSError, TypeError, ValueError) as error:
        raise Fault(f"{file}: {error}") from error
    model = file.parents[1] / SOURCE_LANGUAGE / file.name
    if file != model and shape_of(facts) != shape_of(read_facts(model)):
        raise Fault(f"{file}: it must have the same keys as {model}")
    if len(facts["column_letters"].split()) != COLUMNS:
        raise Fault(f"{file}: column_letters must be {COLUMNS} letters, with spaces between")
    return facts


def compile_language(folder: Path, files: list[Path]) -> dict[str, Any]:
    catalogues = [read_catalogue(file) for file in files if file.suffix == ".po"]
    rules = [vars(each)["plural"] for each in catalogues if "plural-forms" in each.info()]
    return read_facts(folder / "language.json") | {
        "code": folder.name,
        "plural_forms": plural_forms(folder, rules or [lambda number: int(number != 1)]),
        "messages": {key: forms for each in catalogues for key, forms in messages_of(each).items()},
    }


def main() -> None:
    output, *files = map(Path, sys.argv[1:])
    folders = sorted({file.parent for file in files}, key=lambda f: (f.name != SOURCE_LANGUAGE, f))
    try:
        languages = [
            compile_language(folder, [file for file in files if file.parent == folder])
            for folder in folders
        ]
    except Fault as fault:
        sys.exit(str(fault))
    text = json.dumps(languages, ensure_ascii=False, separators=(",", ":"))
    output.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
