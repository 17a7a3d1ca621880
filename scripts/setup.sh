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
# NAVKILN_WARNINGS_AS_ERRORS=ON or OFF sets how strict the compiler is.
configure() {
    cmake -S "$root" --log-level=WARNING --preset "$@" \
        ${NAVKILN_WARNINGS_AS_ERRORS:+"-DCMAKE_COMPILE_WARNING_AS_ERROR=$NAVKILN_WARNINGS_AS_ERRORS"} >/dev/null
}

core_count() {
    getconf _NPROCESSORS_ONLN
}

# build_runtime PRESET [TARGET...]
# Builds the runtime alone for the preset runtime, windows, arm, wasm or libcxx. The default target is the library that
# a binding loads.
build_runtime() {
    local preset=$1 library=navkiln_runtime_shared packages
    shift
    case $preset in
    windows) packages=(g++-mingw-w64-x86-64-posix) ;;
    arm) packages=(g++-aarch64-linux-gnu) ;;
    libcxx) packages=(clang-16 libc++-16-dev libc++abi-16-dev) ;;
    wasm)
        packages=(clang-22 llvm-22 lld-22 wasi-libc libc++-22-dev-wasm32 libc++abi-22-dev-wasm32 libclang-rt-22-dev-wasm32)
        library=navkiln_wasm
        ;;
    *) packages=(g++) ;;
    esac
    install_missing cmake ninja-build ccache "${packages[@]}"
    configure "$preset"
    cmake --build "$root/build/$preset" --target "${@:-$library}"
}

# shellcheck disable=SC2034
# Sets $navkiln to the command line: NAVKILN_PROGRAM, or else one that it builds.
build_navkiln() {
    navkiln=${NAVKILN_PROGRAM:-$root/build/release/bin/navkiln}
    [[ -z ${NAVKILN_PROGRAM:-} ]] || return 0
    install_missing "${build_packages[@]}"
    [[ -e $root/build/release/build.ninja ]] || configure release
    cmake --build "$root/build/release" --target navkiln
}

# conda_environment NAME PACKAGE...
# Sets $environment to a folder of conda-forge's packages, which it makes the first time.
conda_environment() {
    environment=${XDG_CACHE_HOME:-$HOME/.cache}/navkiln/conda/$1
    shift
    [[ $(cat "$environment/packages" 2>/dev/null) != "$*" ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba on the PATH, to install $* from conda-forge." >&2
        return 1
    fi
    rm -rf "$environment"
    micromamba create --quiet --yes --prefix "$environment" --override-channels --channel conda-forge "$@"
    echo "$*" >"$environment/packages"
}

# Installs Node, and the locked npm packages of the current folder, and puts their programs on the PATH.
# Their versions must run on Debian 12's Node 18.
install_npm_packages() {
    export npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false npm_config_loglevel=error
    command -v npm >/dev/null || install_missing nodejs npm
    if ! cmp --silent package-lock.json node_modules/installed-lock.json; then
        npm ci --ignore-scripts
        cp package-lock.json node_modules/installed-lock.json
    fi
    PATH=$PWD/node_modules/.bin:$PATH
}
