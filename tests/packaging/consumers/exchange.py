"""A key exchange through ctypes, without the headers. Takes the path of the shared library."""

import ctypes
import sys

library = ctypes.CDLL(sys.argv[1])
library.curve13318_strerror.restype = ctypes.c_char_p
library.curve13318_point_size.restype = ctypes.c_size_t
library.curve13318_scalar_size.restype = ctypes.c_size_t


def call(name, *arguments):
    status = getattr(library, f"curve13318_{name}")(*arguments)
    if status != 0:
        raise ValueError(library.curve13318_strerror(status).decode())


def opaque(size):
    return (ctypes.c_uint64 * (size // 8))()


def keypair():
    pk, sk = ctypes.create_string_buffer(32), ctypes.create_string_buffer(32)
    call("keypair", pk, sk)
    return pk.raw, sk.raw


def ecdh(sk, pk):
    x = ctypes.create_string_buffer(32)
    call("ecdh", x, sk, pk)
    return x.raw


def ecdh_in_the_group(sk, pk):
    scalar = opaque(library.curve13318_scalar_size())
    point = opaque(library.curve13318_point_size())
    xy = ctypes.create_string_buffer(64)
    call("scalar_decode", scalar, sk)
    call("point_decode", point, pk)
    library.curve13318_point_mul(point, scalar, point)
    call("point_encode_xy", xy, point)
    return xy.raw[:32]


alice_pk, alice_sk = keypair()
bob_pk, bob_sk = keypair()
if ecdh(alice_sk, bob_pk) != ecdh_in_the_group(bob_sk, alice_pk):
    sys.exit("no agreement")
try:
    ecdh(alice_sk, b"\xff" * 32)
except ValueError as error:
    print(f"agreed, and refused a bad key: {error}")
else:
    sys.exit("a bad key was accepted")
