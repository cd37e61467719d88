# shellcheck shell=bash disable=SC2034  # The scripts that source this file read its list.
# What the browser and Windows builds share: their libraries, built from Debian's sources.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/seabattle
PORT_PACKAGES=(cmake ninja-build make autoconf automake libtool xz-utils libfmt-dev libcli11-dev
    nlohmann-json3-dev libhowardhinnant-date-dev libutfcpp-dev libboost1.81-dev catch2 gettext python3)

# fetch_sources PACKAGE...: unpacks the upstream archive of each of Debian's source packages into
# $CACHE/sources/PACKAGE, unless it is there. It leaves the system's lists alone and needs no root.
fetch_sources() {
    local work=$CACHE/apt package missing=()
    for package in "$@"; do
        [[ -d $CACHE/sources/$package ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    has_apt || die "Unpack the sources of these in $CACHE/sources/NAME: ${missing[*]}"

    say "Fetching sources: ${missing[*]}"
    rm -rf "$work"
    mkdir -p "$work"/{lists/partial,parts} "$CACHE/sources"
    # Not every mirror has the sources of the security suite; point releases take in its fixes.
    # shellcheck disable=SC2016  # apt fills in these fields.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Origin: Debian' 'Label: Debian' | sort -u >"$work/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list"
        -o "Dir::Etc::SourceParts=$work/parts" -o "Dir::State::Lists=$work/lists"
        -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update >&2
    for package in "${missing[@]}"; do
        mkdir "$work/$package"
        (cd "$work" && "${apt[@]}" source --only-source --tar-only --download-only "$package") ||
            die "The source of $package could not be fetched."
        tar --extract --file "$work/$package"_*.orig.tar.?z --directory "$work/$package" \
            --strip-components 1 --no-same-owner
        mv "$work/$package" "$CACHE/sources/$package"
    done
    rm -rf "$work"
}

# build_libraries FOLDER TOOLCHAIN_FILE: installs the libraries into FOLDER/prefix.
build_libraries() {
    local folder=$1 toolchain=$2
    fetch_sources libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype libsodium libuv1 \
        qr-code-generator fmtlib
    say "Building the libraries. The first time takes a few minutes."
    cmake -S "$ROOT/cmake/ports" -B "$folder/libraries" -G Ninja --log-level=WARNING \
        -DCMAKE_TOOLCHAIN_FILE="$toolchain" -DCMAKE_INSTALL_PREFIX="$folder/prefix" \
        -DSOURCES="$CACHE/sources" >/dev/null
    build "$folder/libraries"
}
