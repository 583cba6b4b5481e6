/* Built as C99 and as C++. It calls into each header, so that a wrong linkage fails too. */
#include <crypto_scalarmult_curve13318.h>
#include <curve13318.h>

#include <string.h>

int main(void)
{
    const uint8_t one[crypto_scalarmult_curve13318_SCALARBYTES] = {1};
    uint8_t generator[crypto_scalarmult_curve13318_BYTES];
    return crypto_scalarmult_curve13318_base(generator, one) != 0 || generator[32] != 114 ||
           strcmp(curve13318_version(), CURVE13318_VERSION) != 0;
}
