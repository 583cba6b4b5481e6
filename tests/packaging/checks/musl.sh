# shellcheck shell=bash
# As a cross build, so that it takes none of the host's glibc packages.
needs musl-tools
works_on_x86_64 musl-gcc -DCMAKE_SYSTEM_NAME=Linux
prints ld-musl readelf --program-headers consumer/exchange
