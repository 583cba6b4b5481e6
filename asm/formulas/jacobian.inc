; A run of doublings that passes through Jacobian coordinates, where b plays no part.
;
; Inside the run, the point (x, y) is held as
;     X = x Z^2      Y = 2y Z^3      W = 3 Z^4      A = 3 X^2 - W, the numerator of the slope.
; With S = X Y^2 and C = Y^4, its double has
;     X' = A^2 - 2S      Y' = A (A^2 - 3X') - C      Z' = Y Z      W' = C W.
;
; The order is odd, so no point has y = 0 and no finite point is an exception. O is the only one:
; it becomes all zeros and stays so, and jacobian_double_last must be told when to mend it.

vector JACOBIAN, HELD_LIMIT             ; Y, A, W, Z
vector JACOBIAN_X, CARRIED_SIZE

; jacobian_double_first in: doubles a projective point, and enters the run.
%macro jacobian_double_first 1
    formula
    given   %1, X, Y, Z

    product A,      3*X + 3*Z,  X - Z
    product xy,     2*X,        Y
    product Z,      2*Y,        Z
    multiply

    product AA,     A,          A
    product S,      xy,         Z
    product ZZ,     Z,          Z
    product YY,     2*Y,        Z
    multiply

    sum     X,      AA - 2*S
    combine JACOBIAN_X

    product AD,     AA - 3*X,   A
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

; Two of its three batches are squares: 2S = (X + Y^2)^2 - X^2 - C.
%macro jacobian_double 0
    formula
    given   JACOBIAN, Y, A, W, Z
    given   JACOBIAN_X, X

    square  YY,     Y
    square  AA,     A
    square  XX,     X
    multiply

    square  U,      YY + X
    square  C,      YY
    multiply

    sum     X,      AA + XX + C - U
    combine JACOBIAN_X

    product AD,     -3*X + AA,  A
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
    given   JACOBIAN_X, X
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

    sum     X,      AA - 2*S
    combine JACOBIAN_X

    product XZ,     2*X,        Z
    product AD,     -3*X + AA,  A
    product ZZZ,    2*ZZ,       Z
    multiply

    sum     X,      XZ
    sum     Y,      AD - C + is_identity
    sum     Z,      ZZZ
    combine %1
%endmacro
