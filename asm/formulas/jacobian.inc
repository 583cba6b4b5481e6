; A run of doublings that passes through Jacobian coordinates, where b plays no part.
;
; Inside the run, the point (x, y) is held as
;     X = x Z^2      Y = 2y Z^3      W = 3 Z^4      A = 3 X^2 - W, the numerator of the slope.
; With S = X Y^2 and C = Y^4, its double has
;     X' = A^2 - 2S      Y' = A (6S - 2A^2) - C      Z' = Y Z      W' = C W.
;
; The order is odd, so no point has y = 0 and no finite point is an exception. O is the only one:
; it becomes all zeros and stays so, and jacobian_double_last must be told when to mend it.

vector JACOBIAN, STORED_SIZE            ; Y, A, W, Z
vector JACOBIAN_X, CARRIED_SIZE         ; D, X, X3, C

; From AA = A^2, S and C: the new X, and the factors of the batch that gives the new Y and A.
%macro jacobian_new_x 0
    sum     D,      6*S - 2*AA
    sum     X,      -2*S + AA
    combine JACOBIAN_X
%endmacro

; jacobian_double_first in: doubles a projective point, and enters the run.
%macro jacobian_double_first 1
    formula
    given   %1, X, Y, Z

    product A,      X + Z,      X - Z
    product xy,     X,          Y
    product yz,     Y,          Z
    multiply

    sum     A,      3*A
    sum     xy,     2*xy
    sum     Z,      2*yz
    sum     Y,      2*Y
    combine

    product AA,     A,          A
    product S,      xy,         Z
    product ZZ,     Z,          Z
    product YY,     Y,          Z
    multiply
    jacobian_new_x

    product AD,     A,          D
    product XX3,    3*X,        X
    product W,      3*ZZ,       ZZ
    product C,      YY,         YY
    multiply

    sum     Y,      AD - C
    sum     A,      XX3 - W
    sum     W,      W
    sum     Z,      Z
    combine JACOBIAN
%endmacro

%macro jacobian_double 0
    formula
    given   JACOBIAN, Y, A, W, Z
    given   JACOBIAN_X, D, X

    square  YY,     Y
    square  AA,     A
    multiply

    product S,      X,          YY
    product C,      YY,         YY
    multiply
    jacobian_new_x

    product AD,     A,          D
    product XX3,    3*X,        X
    product W,      W,          C
    product Z,      Z,          Y
    multiply

    sum     Y,      AD - C
    sum     A,      XX3 - W
    sum     W,      W
    sum     Z,      Z
    combine JACOBIAN
%endmacro

; jacobian_double_last out, flag: doubles, and leaves the run as (2XZ : Y : 2Z^3). The flag holds
; the element 1 if the point is O, else 0.
%macro jacobian_double_last 2
    formula
    given   JACOBIAN, Y, A, W, Z
    given   JACOBIAN_X, D, X
    given   %2, is_identity

    square  YY,     Y
    square  AA,     A
    square  ZZ,     Z
    multiply

    product S,      X,          YY
    product C,      YY,         YY
    product ZZ,     ZZ,         YY
    product Z,      Z,          Y
    multiply
    jacobian_new_x

    product XZ,     2*Z,        X
    product AD,     A,          D
    product ZZZ,    2*Z,        ZZ
    multiply

    sum     X,      XZ
    sum     Y,      AD - C + is_identity
    sum     Z,      ZZZ
    combine %1
%endmacro
