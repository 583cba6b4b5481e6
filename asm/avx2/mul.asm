%assign POINT_PER_LANE 0

%include "avx2/backend.inc"
%include "integer_mul.inc"
