# shellcheck shell=bash disable=SC2154 # `tools` and `without_pure_tests` are set before this file is read.
# The tests, built for Windows and run under Wine with the Windows builds of Python, Node and the JDK.

readonly wine_target=x86_64-pc-windows-gnu
readonly mingw=x86_64-w64-mingw32-gcc-posix

# A program takes long to start under Wine. These tests start many, for logic that no system changes.
readonly alike_on_every_system=(
    stress::tests:: problems::tests:: described:: exploring:: examples:: groups:: misjudged:: repeating:: searching::
    votes:: samples::java _goes_cold_ helpers::{a_,beyond} fixes::{a_change,a_guessed,why_} why::{a,each,only,the}
    verdicts::{a_checker,a_missing,a_reference,a_search,the_side}
)

# A Windows 10 drive, with what fills Wine 8's two gaps.
make_wine_prefix() {
    wineboot --init
    winecfg -v win10
    # A cross-build gives the tests paths with no drive. They hold only while the tests work on Z:, the root.
    wine reg add 'HKCU\Environment' /f /v TMP /d 'Z:\tmp'
    wineserver --wait
    "$mingw" -Wall -Wextra -Werror -shared .ci/wine/bcryptprimitives.c \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    "$mingw" -Wall -Wextra -Werror -c .ci/wine/signal.c -o "$WINEPREFIX/signal.o"
}

# Sets up the environment in which `wine` runs a Windows program that finds python, node and javac.
need_wine() {
    # Without the preloader, the heap may land on an address that Wine needs, and one start in 5,000 fails.
    need wine:wine wine64 wine64-preloader "$mingw:gcc-mingw-w64-x86-64-posix"
    from_conda wine/python-node --platform win-64 python=3.11 nodejs=20
    from_conda wine/jdk --platform win-64 openjdk=17

    local prefix
    prefix=wine/prefix-$(cat .ci/wine/*.c | cksum | cut -d ' ' -f 1)
    export WINEPREFIX=$tools/$prefix WINEDEBUG=-all
    # No offer to download Mono or Gecko, no desktop menus, and no debugger that waits after a crash.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    # Wine can then store Hangul file names, while programs see English Windows with code page 1252.
    export LC_ALL=C.UTF-8
    unset DISPLAY PYTHONDONTWRITEBYTECODE
    once "$prefix" make_wine_prefix

    local folders=$tools/wine
    WINEPATH="Z:$folders/python-node;Z:$folders/python-node/Library/bin;Z:$folders/jdk/Library/lib/jvm/bin"
    export WINEPATH=${WINEPATH//\//\\}
}

wine_cargo() {
    local command=$1 flags="'--sysroot', '''$sysroot'''"
    flags+=", '-Clink-arg=-Wl,--wrap=signal', '''-Clink-arg=$WINEPREFIX/signal.o''', '-Clink-arg=-lmsvcrt'"
    # Far more than the tests need: a stray process that holds a pipe open would otherwise hang them for good.
    TARGET_CC=$mingw timeout --foreground 25m cargo "$command" --locked --target "$wine_target" --target-dir target/wine \
        --config "target.$wine_target.rustflags = [$flags]" \
        --config "target.$wine_target.rustdocflags = [$flags]" \
        --config "target.$wine_target.linker = '$mingw'" \
        --config "target.$wine_target.runner = 'wine'" \
        --config profile.dev.debug=false --config profile.dev.package.kote.opt-level=0 "${@:2}"
}

# The first checkout to build leaves its dependencies for the others to start from.
save_dependencies() {
    wine_cargo build --tests
    cp -a target/wine "$tools/$1"
    cargo clean --quiet --package kote --target "$wine_target" --target-dir "$tools/$1"
}

# In a subshell, so that its variables do not reach other stages.
stage_wine() (
    need_wine
    find_sysroot "$wine_target"

    local saved
    saved=wine/dependencies-$(rust_version)
    if [[ ! -d target/wine && -f $tools/$saved.done ]]; then
        mkdir -p target
        cp -a "$tools/$saved" target/wine
    fi
    once "$saved" save_dependencies "$saved"

    # A JVM takes seconds to start under Wine, so tests side by side push right solutions past the time limit.
    export RUST_TEST_THREADS=${RUST_TEST_THREADS:-1}
    (($#)) || set -- -- "${without_pure_tests[@]}" "${alike_on_every_system[@]/#/--skip=}"
    KOTE_TEST_LANGUAGES='py js java' wine_cargo test --no-fail-fast "$@"
)
