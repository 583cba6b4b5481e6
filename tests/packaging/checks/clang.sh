# shellcheck shell=bash
needs clang
works_on_x86_64 clang
