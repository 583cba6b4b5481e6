; Five doublings that pass through Jacobian coordinates, where b plays no part.
;
; Inside the run, the point (x, y) is held as
;     X = x Z^2      Y = 2y Z^3      W = 3 Z^4      A = 3 X^2 - W, the numerator of the slope.
; With S = X Y^2 and C = Y^4, its double has
;     X' = A^2 - 2S      Y' = A (6S - 2A^2) - C      Z' = Y Z      W' = C W.
;
; A' is three products deep, but Y' only two if its bracket is multiplied out. So a second doubling
; can start early, and a pair takes five batches. The whole run takes thirteen.
;
; The order is odd, so no point has y = 0 and no finite point is an exception. O is the only one:
; it becomes all zeros and stays so, and the end of the run must be told when to mend it.

; From projective X, Y, Z to their double: X, Y, Z, W, A and X6 = 6X.
%macro jacobian_enter 0
    product xx,     X,          X
    product xy,     Y,          X
    product yz,     Y,          Z
    product zz,     Z,          Z
    multiply

    sum     A,      3*xx - 3*zz
    sum     xy2,    2*xy
    sum     Z,      2*yz
    sum     Y2,     2*Y
    combine

    product AA,     A,          A
    product S,      xy2,        Z
    product ZZ,     Z,          Z
    product YY,     Y2,         Z
    multiply

    sum     X,      AA - 2*S
    sum     D,      6*S - 2*AA
    sum     ZZ,     ZZ
    sum     YY,     YY
    combine

    product XX,     X,          X
    product AD,     D,          A
    product ZZZZ,   ZZ,         ZZ
    product C,      YY,         YY
    multiply

    sum     A,      3*XX - 3*ZZZZ
    sum     Y,      AD - C
    sum     W,      3*ZZZZ
    sum     X6,     6*X
    combine
%endmacro

; One doubling, and most of the next: its A and W, its Z', and AA, S, C and ZZ = Z'^2.
%macro jacobian_pair 0
    product AA,     A,          A
    product YY,     Y,          Y
    product Z,      Z,          Y
    product AX6,    X6,         A
    multiply

    sum     AA,     AA
    sum     YY,     YY
    sum     Z,      Z
    sum     AX6,    AX6
    combine

    product AAA,    AA,         A
    product C,      YY,         YY
    product S,      X,          YY
    product AS6,    AX6,        YY
    multiply

    sum     Y,      AS6 - 2*AAA - C
    sum     C,      C
    sum     X,      AA - 2*S
    combine

    product YY,     Y,          Y
    product W,      C,          W
    product XX,     X,          X
    product Z,      Z,          Y
    multiply

    sum     YY,     YY
    sum     W,      W
    sum     A,      3*XX - W
    sum     Z,      Z
    combine

    product C,      YY,         YY
    product S,      X,          YY
    product AA,     A,          A
    product ZZ,     Z,          Z
    multiply
%endmacro

; Ends a pair with all that the next one takes.
%macro jacobian_continue 0
    sum     C,      C
    sum     D,      6*S - 2*AA
    sum     X,      AA - 2*S
    combine

    product W,      C,          W
    product AD,     D,          A
    product XX,     X,          X
    multiply

    sum     A,      3*XX - W
    sum     Y,      AD - C
    sum     W,      W
    sum     X6,     6*X
    combine
%endmacro

; jacobian_leave out: ends a pair in projective coordinates, as (2XZ : Y : 2Z^3).
%macro jacobian_leave 1
    sum     C,      C
    sum     D,      6*S - 2*AA
    sum     X,      AA - 2*S
    sum     ZZ,     ZZ
    combine

    product XZ,     X,          Z
    product AD,     D,          A
    product ZZZ,    ZZ,         Z
    multiply

    sum     X,      2*XZ
    sum     Y,      AD - C + is_identity
    sum     Z,      2*ZZZ
    combine %1
%endmacro

; jacobian_times_32 out, in, flag: the flag holds the element 1 if the point is O, else 0.
%macro jacobian_times_32 3
    formula
    given   %2, X, Y, Z
    given   %3, is_identity
    jacobian_enter
    jacobian_pair
    jacobian_continue
    jacobian_pair
    jacobian_leave %1
%endmacro
