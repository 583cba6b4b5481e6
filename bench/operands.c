#include "operands.h"

#include "report.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    curve13318_point point;
    curve13318_scalar log;
} multiple;

static bool random_multiple(multiple *m)
{
    int status = curve13318_scalar_random(&m->log);
    curve13318_point_mul_base(&m->point, &m->log);
    return status == CURVE13318_OK;
}

static void set_key(operands *o, size_t i, const uint8_t key[CURVE13318_KEY_BYTES])
{
    uint8_t wide[CURVE13318_REDUCE_BYTES] = {0};
    memcpy(wide, key, CURVE13318_KEY_BYTES);
    memcpy(o->keys[i], key, CURVE13318_KEY_BYTES);
    curve13318_scalar_reduce(&o->scalars[i], wide);
}

static bool set_point(operands *o, size_t i, const multiple *m)
{
    o->points[i] = m->point;
    o->logs[i] = m->log;
    int status = curve13318_point_encode_xy(o->xy[i], &m->point);
    if (i == 0) {
        memcpy(o->compressed, o->xy[0], sizeof o->compressed);
        o->compressed[31] |= (uint8_t)(o->xy[0][32] << 7);
    }
    return status == CURVE13318_OK;
}

void operands_free(operands *o)
{
    free(o->keys);
    free(o->scalars);
    free(o->points);
    free(o->logs);
    free(o->xy);
    free(o->out);
}

static void resize(operands *o, size_t count)
{
    operands_free(o);
    o->count = count;
    o->keys = allocated(calloc(count, sizeof *o->keys));
    o->scalars = allocated(calloc(count, sizeof *o->scalars));
    o->points = allocated(calloc(count, sizeof *o->points));
    o->logs = allocated(calloc(count, sizeof *o->logs));
    o->xy = allocated(calloc(count, sizeof *o->xy));
    o->out = allocated(calloc(count, sizeof *o->out));
}

/* Points come from a walk with a random start and stride: an addition each, not a multiple. */
bool operands_draw(operands *o, size_t count)
{
    static multiple walk, stride;
    bool sound = curve13318_point_is_valid(&walk.point) ||
                 (random_multiple(&walk) && random_multiple(&stride));

    count = count < 2 ? 2 : count;
    if (count != o->count) {
        resize(o, count);
    }
    randombytes_buf(o->hash, sizeof o->hash);
    for (size_t i = 0; sound && i < count; i++) {
        uint8_t key[CURVE13318_KEY_BYTES];
        randombytes_buf(key, sizeof key);
        set_key(o, i, key);
        curve13318_point_add(&walk.point, &walk.point, &stride.point);
        curve13318_scalar_add(&walk.log, &walk.log, &stride.log);
        sound = set_point(o, i, &walk);
    }
    memset(o->out, 0, count * sizeof *o->out); /* so that no page fault is timed */
    return sound;
}

void operands_fix_keys(operands *o)
{
    memset(o->hash, 0, sizeof o->hash);
    for (size_t i = 0; i < o->count; i++) {
        set_key(o, i, (const uint8_t[CURVE13318_KEY_BYTES]){1});
    }
}

bool operands_fix_points(operands *o)
{
    multiple g;
    curve13318_point_generator(&g.point);
    curve13318_scalar_from_u64(&g.log, 1);
    bool sound = true;
    for (size_t i = 0; sound && i < o->count; i++) {
        sound = set_point(o, i, &g);
    }
    return sound;
}
