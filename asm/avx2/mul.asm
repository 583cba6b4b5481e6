%include "avx2/backend.inc"
%include "integer_mul.inc"
