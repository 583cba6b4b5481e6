/* Points into and out of lanes, and tables of their multiples. All constant time. */
#ifndef CURVE13318_LANE_POINTS_H
#define CURVE13318_LANE_POINTS_H

#include "backend/lanes.h"
#include "group.h"
#include "recode.h"

#define lanes_put curve13318_lanes_put
#define lanes_get curve13318_lanes_get
#define lanes_clear curve13318_lanes_clear
#define lanes_fill_table curve13318_lanes_fill_table

/* Room for that many points, whatever the number of lanes. */
#define LANE_STORAGE(name, points) _Alignas(64) uint64_t name[(points)*POINT_WORDS]

#define LANE_WINDOWS FILL_LANES(WINDOW_DIGITS, MAX_LANES)

/* Points are numbered through the lanes of consecutive lane points. */
static inline size_t lanes_first_word(const lane_kernels *lanes, size_t index)
{
    size_t lane = index & (lanes->count - 1);
    return (index - lane) * POINT_WORDS + lane;
}

void lanes_put(const lane_kernels *lanes, uint64_t *points, size_t index, const ge *p);
void lanes_get(const lane_kernels *lanes, ge *r, const uint64_t *points, size_t index);

/* Sets the first n points to O. */
void lanes_clear(const lane_kernels *lanes, uint64_t *points, size_t n);

/* Given the first of its WINDOW_ENTRIES entries, makes the rest. */
void lanes_fill_table(const lane_kernels *lanes, uint64_t *table);

#endif
