; The complete formulas of Renes, Costello and Batina for a = -3, in projective coordinates. They
; are right for every input, O included. Each takes three batches of products.

; complete_double out, in: (X : Y : Z) doubled.
%macro complete_double 2
    formula
    given   %2, X, Y, Z

    product xx,     X,          X
    product yz,     Y,          Z
    product zz,     Z,          Z
    product xz,     X,          Z
    multiply

    sum     c,      6*CURVE_B*xz - 3*xx - 9*zz
    sum     yz8,    8*yz
    sum     a,      3*CURVE_B*zz - 6*xz
    sum     d,      3*xx - 3*zz
    combine

    product xy,     X,          Y
    product yy,     Y,          Y
    product cyz,    yz,         c
    product cd,     d,          c
    multiply

    product x_part, xy,         yy - a
    product y_part, yy + a,     yy - a
    product z_part, yy,         yz8
    multiply

    sum     X,      2*x_part - 2*cyz
    sum     Y,      y_part + cd
    sum     Z,      z_part
    combine %1
%endmacro

; complete_add out, first, second
%macro complete_add 3
    formula
    given   %2, X1, Y1, Z1
    given   %3, X2, Y2, Z2

    product xx,     X1,         X2
    product yy,     Y1,         Y2
    product zz,     Z1,         Z2
    product sxz,    X1 + Z1,    X2 + Z2
    multiply

    sum     d3,     xx - zz
    sum     nzz,    -zz
    sum     zz,     zz
    sum     xz,     sxz - xx - zz
    combine_loosely

    sum     d,      3*d3
    sum     minus,  3*CURVE_B*nzz + 3*xz + yy
    sum     plus,   3*CURVE_B*zz - 3*xz + yy
    sum     c,      3*CURVE_B*xz - 3*d3 - 12*zz
    combine

    product cd,     d,          c
    product pm,     minus,      plus
    product sxy,    X1 + Y1,    X2 + Y2
    product syz,    Y1 + Z1,    Y2 + Z2
    multiply

    sum     xy,     sxy - xx - yy
    sum     yz,     syz - yy - zz
    combine_loosely

    product xy_d,   xy,         d
    product xy_m,   xy,         minus
    product yz_p,   yz,         plus
    product yz_c,   yz,         c
    multiply

    sum     X,      xy_m - yz_c
    sum     Y,      pm + cd
    sum     Z,      yz_p + xy_d
    combine %1
%endmacro
