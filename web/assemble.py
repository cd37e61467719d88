"""Puts the site together in BUILD/site: assemble.py BUILD LIBRARY_SOURCES EMSCRIPTEN_ROOT LLVM_ROOT

All that the page loads is in one folder, named after its content, so that no cache can mix two
versions.
"""

import hashlib
import json
import shutil
import subprocess
import sys
from pathlib import Path

from pad_catches import pad_catches

WEB = Path(__file__).resolve().parent
ROOT = WEB.parent
ASSETS = ROOT / "assets"
ICON = ASSETS / "sprites/app-icon.svg"
DEBIAN_DOCS = Path("/usr/share/doc")
# No phone reads a manifest's own translations, so index.html chooses between two manifests.
MANIFEST_IN_UKRAINIAN = {
    "lang": "uk",
    "name": "Морський бій",
    "short_name": "Морський бій",
    "description": "Морський бій кульковою ручкою на папері в клітинку.",
}


def lean_font(file: Path) -> bytes:
    """Every character stays. The game uses neither a font's own hints nor its other letterforms."""
    command = ["pyftsubset", str(file), "--unicodes=*", "--no-hinting", "--layout-features=kern"]
    command += ["--legacy-kern", "--notdef-outline", "--name-IDs=*", "--output-file=/dev/stdout"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def app_files(build: Path, llvm: Path) -> dict[str, bytes]:
    texts = {
        file.relative_to(ASSETS).as_posix(): file.read_text(encoding="utf-8")
        for file in sorted([*ASSETS.rglob("*.svg"), *ASSETS.rglob("*.po")])
    }
    files = {"texts.json": json.dumps(texts, ensure_ascii=False).encode()}
    files["icon.svg"] = ICON.read_bytes()
    for file in [*WEB.glob("*.js"), WEB / "page.css", build / "bin/seabattle.js"]:
        files[file.name] = file.read_bytes()
    files["seabattle.wasm"] = pad_catches(build / "bin/seabattle.wasm", llvm / "llvm-objdump")
    for file in ASSETS.rglob("*.[ot]tf"):
        files[file.relative_to(ASSETS).as_posix()] = lean_font(file)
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
    manifest = (WEB / "manifest.webmanifest").read_bytes()
    site = {
        "index.html": (WEB / "index.html").read_bytes(),
        "manifest.webmanifest": manifest,
        "manifest-uk.webmanifest": json.dumps(
            json.loads(manifest) | MANIFEST_IN_UKRAINIAN, ensure_ascii=False
        ).encode(),
        "licences.txt": licences(sources, emscripten),
        "icon-192.png": icon(192),
        "icon-512.png": icon(512),
    }
    worker = (WEB / "worker/service_worker.js").read_bytes()
    folder = (
        "app-" + hashlib.sha256(b"".join([*app.values(), *site.values(), worker])).hexdigest()[:12]
    )
    site |= {f"{folder}/{name}": content for name, content in app.items()}
    listing = {
        "first": {name: len(app[name]) for name in app if name.endswith(("wasm", "json", "tf"))},
        "sounds": [Path(name).stem for name in app if name.endswith(".ogg")],
    }
    blanks = {"@APP@": folder, "@FILES@": json.dumps(listing), "@NAMES@": " ".join(site)}
    site["service_worker.js"] = worker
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
