# shellcheck shell=bash
# The first C block of the README is a program that builds against an install, and succeeds.
awk '/^```c$/ { inside = 1; next } inside && /^```/ { exit } inside' "$SOURCE/README.md" >readme.c
[[ -s readme.c ]] || fail "README.md has no C block"

use_install static
compile_with_pkg_config "$PREFIX" readme.c -o readme
quietly ./readme
