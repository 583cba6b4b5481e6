/* The group law in portable C. All constant time; outputs may alias inputs. */
#ifndef CURVE13318_GROUP_H
#define CURVE13318_GROUP_H

#include "field.h"

#define ge_identity curve13318_ge_identity
#define ge_generator curve13318_ge_generator
#define ge_add curve13318_ge_add
#define ge_double curve13318_ge_double

#define CURVE_B 13318

/* (X : Y : Z) stands for (X/Z, Y/Z), and O is (0 : 1 : 0). Coordinates have magnitude 1.
 *
 * No point has Y = 0, which leaves (0 : 0 : 0) for the invalid point. The formulas are
 * homogeneous in each input, so they keep it invalid. */
typedef struct {
    fe x, y, z;
} ge;

extern const ge ge_identity, ge_generator;

#define GE_INVALID ((ge){FE_CONSTANT(0), FE_CONSTANT(0), FE_CONSTANT(0)})

/* Complete: right for every pair of points. */
void ge_add(ge *r, const ge *p, const ge *q);
void ge_double(ge *r, const ge *p);

static inline void ge_select(ge *r, const ge *p, const ge *q, ct_mask choose_q)
{
    fe_select(&r->x, &p->x, &q->x, choose_q);
    fe_select(&r->y, &p->y, &q->y, choose_q);
    fe_select(&r->z, &p->z, &q->z, choose_q);
}

static inline void ge_negate_if(ge *p, ct_mask negate)
{
    fe minus_y;
    fe_neg(&minus_y, &p->y);
    fe_select(&p->y, &p->y, &minus_y, negate);
}

static inline ct_mask ge_is_invalid(const ge *p)
{
    return fe_is_zero(&p->y);
}

#endif
