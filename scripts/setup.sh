# shellcheck shell=bash
# The set-up that the other scripts share. Source it; it runs nothing by itself.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

# shellcheck disable=SC2034 # The scripts read it.
build_packages=(g++ cmake ninja-build ccache pkg-config qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev
    libyaml-cpp-dev libzstd-dev zlib1g-dev libxxhash-dev libcli11-dev fonts-dejavu-core)
# shellcheck disable=SC2034
test_packages=(locales git python3)
# shellcheck disable=SC2034
sanitizer_packages=(clang-22 libclang-rt-22-dev llvm-22)
# shellcheck disable=SC2034
bench_packages=(libbenchmark-dev libboost-graph-dev libtcod-dev)

# Installs whichever of the packages are missing.
# Where there is no apt, CMake names what it cannot find.
install_missing() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]})) || return 0

    echo "Installing the missing packages: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# configure PRESET [CMAKE_OPTION...]
configure() {
    cmake -S "$root" --log-level=WARNING --preset "$@" >/dev/null
}

core_count() {
    getconf _NPROCESSORS_ONLN
}
