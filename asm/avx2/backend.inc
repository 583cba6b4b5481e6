; The avx2 back end: complete additions, between runs of Jacobian doublings.

%assign JACOBIAN_DOUBLINGS 1

%include "avx2/field.inc"
%include "batches.inc"
%include "integer_rows.inc"
