/* An oblivious PRF, in the shape of RFC 9497's base mode. A client learns
 * hash(input, k hash_to_point(input)); the server learns no input, and the client not k.
 *
 * The client cannot tell which k the server used. The server should limit its answers, since each
 * lets a client test one guess at a password. */
#include "demo.h"

#include <curve13318_sodium.h>

static const char input_tag[] = "curve13318-example-OPRF-V01-with-" CURVE13318_HASH_SUITE;
static const char output_tag[] = "curve13318 example: OPRF v1 output";

/* Compressed, so O cannot be sent or received. A server that could answer O would make the output
 * a plain hash of the input. */
typedef struct {
    uint8_t bytes[CURVE13318_POINT_BYTES];
} element;

/* r = k p, encoded; and p is wiped. Fails if that is O, or if p is invalid. */
CURVE13318_MUST_USE static bool encode_product(element *r, const curve13318_scalar *k,
                                               curve13318_point *p)
{
    curve13318_point_mul(p, k, p);
    int status = curve13318_point_encode(r->bytes, p);
    curve13318_wipe(p, sizeof *p);
    return status == 0;
}

/* The client's first step. The blind is secret, and serves for one request only. */
CURVE13318_MUST_USE static bool blind_input(element *request, curve13318_scalar *blind,
                                            const void *input, size_t length)
{
    curve13318_point p;
    return curve13318_scalar_random(blind) == 0 &&
           curve13318_hash_to_point(&p, input, length, input_tag, strlen(input_tag)) == 0 &&
           encode_product(request, blind, &p);
}

/* The server's step. Whatever decodes has order N, so there is no subgroup to check. */
CURVE13318_MUST_USE static bool evaluate(element *response, const curve13318_scalar *key,
                                         const element *request)
{
    curve13318_point p;
    return curve13318_point_decode(&p, request->bytes) == 0 && encode_product(response, key, &p);
}

/* The client's last step, which uses up the blind. To unblind is to evaluate with its inverse. */
CURVE13318_MUST_USE static bool finalize(uint8_t output[64], curve13318_scalar *blind,
                                         const element *response, const void *input, size_t length)
{
    element unblinded;
    bool ok = curve13318_scalar_invert(blind, blind) == 0 && evaluate(&unblinded, blind, response);
    if (ok) {
        crypto_hash_sha512_state hash;
        crypto_hash_sha512_init(&hash);
        crypto_hash_sha512_update(&hash, (const uint8_t *)output_tag, sizeof output_tag);
        crypto_hash_sha512_update(&hash, unblinded.bytes, sizeof unblinded.bytes);
        crypto_hash_sha512_update(&hash, input, length);
        crypto_hash_sha512_final(&hash, output);
    }
    curve13318_wipe(blind, sizeof *blind);
    curve13318_wipe(&unblinded, sizeof unblinded);
    return ok;
}

typedef struct {
    element request;
    uint8_t output[64];
} exchange;

static exchange run(const curve13318_scalar *key, const char *password)
{
    exchange e;
    curve13318_scalar blind;
    element response;
    MUST(blind_input(&e.request, &blind, password, strlen(password)));
    MUST(evaluate(&response, key, &e.request));
    MUST(finalize(e.output, &blind, &response, password, strlen(password)));
    return e;
}

int main(void)
{
    MUST(sodium_init() >= 0);
    curve13318_scalar key, other_key, blind;
    MUST(curve13318_scalar_random(&key) == 0);
    MUST(curve13318_scalar_random(&other_key) == 0);

    exchange first = run(&key, "open sesame"), again = run(&key, "open sesame");
    claim("the same password gives the same output", memcmp(first.output, again.output, 64) == 0);
    claim("the server sees two different requests",
          memcmp(&first.request, &again.request, sizeof(element)) != 0);
    claim("another password gives another output",
          memcmp(first.output, run(&key, "open barley").output, 64) != 0);
    claim("another key gives another output",
          memcmp(first.output, run(&other_key, "open sesame").output, 64) != 0);

    element off_the_curve = {{1}}, message;
    claim("the server refuses a request off the curve", !evaluate(&message, &key, &off_the_curve));
    MUST(blind_input(&message, &blind, "x", 1));
    claim("the client refuses such a response",
          !finalize(again.output, &blind, &off_the_curve, "x", 1));
    curve13318_scalar_from_u64(&other_key, 0);
    claim("a key of 0, whose answer is O, is refused",
          !evaluate(&message, &other_key, &first.request));

    curve13318_wipe(&key, sizeof key);
    return 0;
}
