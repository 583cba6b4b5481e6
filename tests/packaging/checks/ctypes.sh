# shellcheck shell=bash
# Python drives the shared library.
needs python3
use_build shared
quietly "$PYTHON" "$WORK/consumers/exchange.py" "$BUILD/libcurve13318.so.1"
