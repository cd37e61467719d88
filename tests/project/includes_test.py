"""Each module of src includes only the modules that it may."""

import graphlib
import os
import re
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"

# The modules that know nothing of the machine, not even through os.
CORE = {"base", "rules", "ai", "game"}
PLAY = CORE | {"os", "seats"}
HEADLESS = PLAY | {"net", "online", "review", "career", "store"}
MAY_INCLUDE: dict[str, set[str]] = {
    "base": set(),
    "os": set(),
    "flags": {"base"},
    "rules": {"base"},
    "ai": {"base", "rules"},
    "game": CORE,
    "net": {"base", "os"},
    "relay": {"base", "os", "flags", "net"},
    "seats": PLAY,
    "online": PLAY | {"net"},
    "review": PLAY | {"net", "online"},
    "career": HEADLESS - {"store"},
    "store": HEADLESS,
    "lab": PLAY | {"flags"},
    "cli": HEADLESS | {"flags", "lab"},
    "ui": HEADLESS,
    "sdl": HEADLESS | {"ui", "SDL"},
    "app": HEADLESS | {"flags", "relay", "ui", "sdl", "SDL"},
}
# The kit knows nothing of the game.
KIT_MAY_INCLUDE = ("base/", "os/", "ui/kit/")
INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*[<"]([^>"]+)[>"]', re.MULTILINE)


def module_of(header: str, includer: Path, source: Path) -> str | None:
    """SDL counts as a module; the other libraries do not."""
    if re.match(r"SDL\d?[_./]", header):
        return "SDL"
    if ".." in header:
        header = os.path.relpath(includer.parent / header, source)
    module = header.split("/")[0]
    return module if module in MAY_INCLUDE or (source / module).is_dir() else None


def forbidden_includes(source: Path) -> list[str]:
    faults = []
    for file in sorted(source.rglob("*.[ch]pp")):
        name = file.relative_to(source)
        module = name.parts[0]
        if module not in MAY_INCLUDE:
            faults.append(f"{name} is in no known module")
            continue
        for header in INCLUDE.findall(file.read_text(encoding="utf-8")):
            used = module_of(header, file, source)
            outside_kit = used is not None and not header.startswith(KIT_MAY_INCLUDE)
            if used not in MAY_INCLUDE[module] | {module, None} or (
                name.is_relative_to("ui/kit") and outside_kit
            ):
                faults.append(f"{name} may not include {header}")
    return faults


def ui_cycle(source: Path) -> list[str]:
    """Folders of ui that include each other, directly or through others."""
    includes: dict[str, set[str]] = {}
    for file in (source / "ui").rglob("*.[ch]pp"):
        folder = file.relative_to(source).parts[1]
        headers = INCLUDE.findall(file.read_text(encoding="utf-8"))
        used = {header.split("/")[1] for header in headers if header.startswith("ui/")}
        includes.setdefault(folder, set()).update(used - {folder})
    try:
        graphlib.TopologicalSorter(includes).prepare()
    except graphlib.CycleError as error:
        return sorted(set(error.args[1]))
    return []


def faults_of(name: str, text: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, name)
        file.parent.mkdir(parents=True)
        file.write_text(text, encoding="utf-8")
        return forbidden_includes(Path(folder))


class Includes(unittest.TestCase):
    def test_the_source_has_no_forbidden_include(self) -> None:
        self.assertTrue((SOURCE / "rules").is_dir())
        faults = forbidden_includes(SOURCE)
        self.assertFalse(faults, "\n".join(["", *faults]))

    def test_a_forbidden_include_is_found_however_it_is_written(self) -> None:
        for name, line in [
            ("ai/a.cpp", '#include "game/game.hpp"'),
            ("ai/a.cpp", '#include "lab/attack/trick.hpp"'),
            ("ui/kit/draw/a.cpp", '#include "rules/rules.hpp"'),
            ("rules/a.hpp", "#include <ai/level.hpp>"),
            ("game/a.cpp", '  #  include "os/task.hpp"'),
            ("os/a.cpp", '#include "base/text.hpp"'),
            ("cli/a.cpp", '#include "ui/stage.hpp"'),
            ("lab/a.cpp", '#include "store/settings.hpp"'),
            ("ui/board/a.cpp", '#include "../../sdl/window.hpp"'),
            ("ui/a.cpp", "#include <SDL.h>"),
            ("cli/a.cpp", "#include <SDL2/SDL_mixer.h>"),
            ("attic/a.cpp", ""),
        ]:
            with self.subTest(name=name, line=line):
                self.assertEqual(len(faults_of(name, f"#include <vector>\n{line}\n")), 1)

    def test_no_folder_of_ui_includes_one_that_includes_it_back(self) -> None:
        self.assertEqual(ui_cycle(SOURCE), [])

    def test_a_cycle_through_a_third_folder_is_found(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            for one, other in [("a", "b"), ("b", "c"), ("c", "a")]:
                Path(folder, "ui", one).mkdir(parents=True)
                Path(folder, "ui", one, "x.hpp").write_text(f'#include "ui/{other}/x.hpp"\n')
            self.assertEqual(ui_cycle(Path(folder)), ["a", "b", "c"])

    def test_only_the_stage_and_the_bindings_read_keys(self) -> None:
        readers = {
            file.parent.name
            for file in (SOURCE / "ui").rglob("*.[ch]pp")
            if re.search(r"\bKey(::|Pressed)|letter_key", file.read_text(encoding="utf-8"))
        }
        self.assertEqual(readers, {"input", "router"})

    def test_an_allowed_include_passes(self) -> None:
        text = '#include <SDL.h>\n#include "ui/stage.hpp"\n#include "sdl/owned.hpp"\n'
        self.assertEqual(faults_of("sdl/a.cpp", text), [])


if __name__ == "__main__":
    unittest.main()
