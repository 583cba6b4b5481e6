# shellcheck shell=bash
# 32 bits, and so no __int128. The kernel's headers for x86-64 serve this target too.
needs qemu-user libc6-dev-i386 "lib32gcc-$(gcc -dumpversion)-dev"
works_under qemu-i386 "gcc -m32 -idirafter /usr/include/x86_64-linux-gnu"
