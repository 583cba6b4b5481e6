# shellcheck shell=bash
needs qemu-user clang binutils-aarch64-linux-gnu libc6-dev-arm64-cross \
    "libgcc-$(gcc -dumpversion)-dev-arm64-cross"
works_under qemu-aarch64 "clang --target=aarch64-linux-gnu"
