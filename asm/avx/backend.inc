; The avx back end: the thesis's design, with complete formulas throughout.

%assign JACOBIAN_DOUBLINGS 0

%include "avx/field.inc"
%include "avx/mxcsr.inc"
%include "batches.inc"
%include "avx/rows.inc"
