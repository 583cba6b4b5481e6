#include "lane_points.h"

#include "backend/words.h"

void lanes_put(const lane_kernels *lanes, uint64_t *points, size_t index, const ge *p)
{
    size_t row = lanes->count;
    uint64_t *words = points + lanes_first_word(lanes, index);
    words_put(words, row, lanes->cut, &p->x);
    words_put(words + 5 * row, row, lanes->cut, &p->y);
    words_put(words + 10 * row, row, lanes->cut, &p->z);
}

void lanes_get(const lane_kernels *lanes, ge *r, const uint64_t *points, size_t index)
{
    size_t row = lanes->count;
    const uint64_t *words = points + lanes_first_word(lanes, index);
    words_get(&r->x, words, row, lanes->cut);
    words_get(&r->y, words + 5 * row, row, lanes->cut);
    words_get(&r->z, words + 10 * row, row, lanes->cut);
}

void lanes_clear(const lane_kernels *lanes, uint64_t *points, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        lanes_put(lanes, points, i, &ge_identity);
    }
}

void lanes_fill_table(const lane_kernels *lanes, uint64_t *table)
{
    size_t entry = POINT_WORDS * (size_t)lanes->count;
    for (size_t i = 1; i < WINDOW_ENTRIES; i++) {
        lanes->add(table + i * entry, table + (i - 1) * entry, table);
    }
}
