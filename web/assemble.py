"""Puts the site together in BUILD/site: assemble.py BUILD LIBRARY_SOURCES EMSCRIPTEN_ROOT LLVM_ROOT

All that the page loads is in one folder, named after its content, so that no cache can mix two
versions. $SEABATTLE_SITE_URL, if it is set, is where the site will be.
"""

import hashlib
import html
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import link_preview
from pad_catches import pad_catches

WEB = Path(__file__).resolve().parent
ROOT = WEB.parent
ASSETS = ROOT / "assets"
ICON = ASSETS / "sprites/app-icon.svg"
DEBIAN_DOCS = Path("/usr/share/doc")
# The large pictures that the menu does not show.
LATER_SPRITES = re.compile(
    r"burst|catamaran|defeat|geyser|hull|land|medal|plane|program|rank-\w+-|scribble|ship|splash"
    r"|stern|bow|fitting|torpedo|victory|app-icon"
)
BLANK_SPRITE = '<svg viewBox="0 0 1 1">\n<g/>\n</svg>'
# The menu is set in cuts of two fonts, which lack the letters that only a name could have.
STAND_INS = {
    "fonts/Caveat-Bold.ttf": "cuts/Caveat-Bold.ttf",
    "fonts/Inter-Medium.otf": "cuts/Pangolin-Regular.ttf",
    "fonts/Pangolin-Regular.ttf": "cuts/Pangolin-Regular.ttf",
}
# What the page itself says, by language and then by key. English is first.
Words = dict[str, dict[str, str]]


def lean_font(file: Path, *letters: str) -> bytes:
    """The game uses neither a font's own hints nor its other letterforms."""
    command = ["pyftsubset", str(file), *letters, "--no-hinting", "--layout-features=kern"]
    command += ["--legacy-kern", "--notdef-outline", "--name-IDs=*", "--output-file=/dev/stdout"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def compiled_languages(build: Path) -> str:
    return (build / "share/seabattle/languages.json").read_text(encoding="utf-8")


def page_words(build: Path) -> Words:
    return {each["code"]: each["page"] for each in json.loads(compiled_languages(build))}


def index_page(words: Words, address: str) -> bytes:
    """It says everything in every language, and the style sheet hides all but one."""
    english, *others = words
    page = (WEB / "index.html").read_text(encoding="utf-8")
    preview = link_preview.tags(words[english]["title"], words[english]["description"], address)
    page = page.replace("<!-- @PREVIEW@ -->", preview)
    for key in words[english]:
        spans = (f'<span lang="{code}">{html.escape(words[code][key])}</span>' for code in words)
        page = page.replace(f"@{key}@", "".join(spans))
    page = page.replace("@NOSCRIPT@", html.escape(" ".join(w["noscript"] for w in words.values())))
    return page.replace("@TRANSLATIONS@", " ".join(others)).encode()


def style_sheet(words: Words) -> bytes:
    foreign = ", ".join(f'html:not([lang="{code}"]) span[lang="{code}"]' for code in words)
    return (WEB / "page.css").read_bytes() + f"\n{foreign} {{ display: none; }}\n".encode()


def manifests(words: Words) -> dict[str, bytes]:
    """No phone reads a manifest's own translations, so index.html chooses among manifests."""
    common = json.loads((WEB / "manifest.webmanifest").read_bytes())
    files: dict[str, bytes] = {}
    for code, said in words.items():
        own = {"name": said["title"], "short_name": said["title"]}
        own |= {"lang": code, "description": said["description"]}
        name = f"manifest-{code}.webmanifest" if files else "manifest.webmanifest"
        files[name] = json.dumps(own | common, ensure_ascii=False).encode()
    return files


def text_files(build: Path) -> dict[str, bytes]:
    first = {"languages.json": compiled_languages(build)}
    later = {}
    for file in sorted(ASSETS.rglob("*.svg")):
        name = file.relative_to(ASSETS).as_posix()
        first[name] = file.read_text(encoding="utf-8")
        if LATER_SPRITES.match(file.name):
            later[name], first[name] = first[name], BLANK_SPRITE
    bundles = {"texts.json": first, "later.json": later}
    return {name: json.dumps(texts, ensure_ascii=False).encode() for name, texts in bundles.items()}


def listing_of(app: dict[str, bytes]) -> str:
    sizes = {name: len(app[name]) for name in app if name.endswith(("wasm", "json", "tf"))}
    later = [{name: sizes.pop(name) for name in batch} for batch in (["later.json"], STAND_INS)]
    sounds = [Path(name).stem for name in app if name.endswith(".ogg")]
    return json.dumps({"first": sizes, "later": later, "standIns": STAND_INS, "sounds": sounds})


def app_files(build: Path, llvm: Path) -> dict[str, bytes]:
    files = text_files(build)
    files["icon.svg"] = ICON.read_bytes()
    files["page.css"] = style_sheet(page_words(build))
    for file in [*WEB.glob("*.js"), WEB / "worker/pulse_worker.js", build / "bin/seabattle.js"]:
        files[file.name] = file.read_bytes()
    files["seabattle.wasm"] = pad_catches(build / "bin/seabattle.wasm", llvm / "llvm-objdump")
    for file in ASSETS.rglob("*.[ot]tf"):
        files[file.relative_to(ASSETS).as_posix()] = lean_font(file, "--unicodes=*")
    spoken = f"--text-file={build}/share/seabattle/languages.json"
    for cut in set(STAND_INS.values()):
        files[cut] = lean_font(
            ASSETS / "fonts" / Path(cut).name, "--unicodes=20-7e,400-45f", spoken
        )
    for file in ASSETS.rglob("*.ogg"):
        files[file.relative_to(ASSETS).as_posix()] = file.read_bytes()
    return dict(sorted(files.items()))


def licences(sources: Path, emscripten: Path) -> bytes:
    system = emscripten / "system/lib"
    files = {
        "Sea Battle": ROOT / "LICENSE",
        **{f"The font {file.stem}": file for file in sorted(ASSETS.glob("fonts/*.txt"))},
        "SDL": sources / "libsdl2/LICENSE.txt",
        "yuv2rgb, a part of SDL": sources / "libsdl2/src/video/yuv2rgb/LICENSE",
        "SDL_image, with NanoSVG (zlib licence, Mikko Mononen)": sources
        / "libsdl2-image/LICENSE.txt",
        "SDL_ttf": sources / "libsdl2-ttf/LICENSE.txt",
        "FreeType. Portions of this software are copyright The FreeType Project": sources
        / "freetype/docs/FTL.TXT",
        "libsodium": sources / "libsodium/LICENSE",
        "QR Code generator": sources / "qr-code-generator/Readme.markdown",
        "fmt": DEBIAN_DOCS / "libfmt-dev/copyright",
        "nlohmann/json": DEBIAN_DOCS / "nlohmann-json3-dev/copyright",
        "date": DEBIAN_DOCS / "libhowardhinnant-date-dev/copyright",
        "utfcpp": DEBIAN_DOCS / "libutfcpp-dev/copyright",
        "Emscripten": emscripten / "LICENSE",
        "musl": system / "libc/musl/COPYRIGHT",
        "libc++ and LLVM's other runtime libraries": system / "libcxx/LICENSE.TXT",
    }
    return b"\n\n".join(
        f"==== {name} ====\n\n".encode() + file.read_bytes() for name, file in files.items()
    )


def icon(side: int) -> bytes:
    command = ["rsvg-convert", f"--width={side}", "--background-color=#fbf7ec", str(ICON)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def site_files(build: Path, sources: Path, emscripten: Path, llvm: Path) -> dict[str, bytes]:
    app = app_files(build, llvm)
    words = page_words(build)
    address = os.environ.get("SEABATTLE_SITE_URL", "")
    site = {
        "index.html": index_page(words, address),
        **manifests(words),
        "licences.txt": licences(sources, emscripten),
        "icon-192.png": icon(192),
        "icon-512.png": icon(512),
    }
    worker = (WEB / "worker/service_worker.js").read_bytes()
    folder = (
        "app-" + hashlib.sha256(b"".join([*app.values(), *site.values(), worker])).hexdigest()[:12]
    )
    site |= {f"{folder}/{name}": content for name, content in app.items()}
    blanks = {"@APP@": folder, "@FILES@": listing_of(app), "@NAMES@": " ".join(site)}
    # These two come after the list of names, and so stay out of the offline cache.
    site["service_worker.js"] = worker
    if address:
        site[link_preview.PICTURE] = link_preview.picture(ASSETS / "sprites")
    for name in ("index.html", "service_worker.js"):
        for blank, text in blanks.items():
            site[name] = site[name].replace(blank.encode(), text.encode())
    return site


def main() -> None:
    build, sources, emscripten, llvm = map(Path, sys.argv[1:])
    files = site_files(build, sources, emscripten, llvm)
    shutil.rmtree(build / "site", ignore_errors=True)
    for name, content in files.items():
        file = build / "site" / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)


if __name__ == "__main__":
    main()
