# shellcheck shell=bash
# Windows, static and as a DLL. The programs are linked, but not run.
needs gcc-mingw-w64-x86-64-win32 libsodium-dev
COMPILER=(x86_64-w64-mingw32-gcc)
target=("${COMPILER[0]}" -DCMAKE_SYSTEM_NAME=Windows)

# links OPTION IMPORT: a program built either way has that import.
links() {
    rm -rf prefix consumer
    quietly configure_for "${target[@]}" "$1"
    quietly cmake --build build
    consumer_for "${target[@]}"
    compile_with_pkg_config "$PWD/prefix" "$WORK/consumers/exchange.c" -o plain.exe
    prints "$2" x86_64-w64-mingw32-objdump -p consumer/exchange.exe
    prints "$2" x86_64-w64-mingw32-objdump -p plain.exe
}

links -DBUILD_SHARED_LIBS=OFF BCryptGenRandom
links -DBUILD_SHARED_LIBS=ON 'libcurve13318\.dll'

exports=$(x86_64-w64-mingw32-objdump -p prefix/bin/libcurve13318.dll |
    sed -nE '/Name Pointer\] Table/,/^$/s/^\t\[.* //p')
same "the exports" "$(public_symbols)" "$exports"
