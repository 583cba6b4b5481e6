%assign POINT_PER_LANE 0

%include "ifma/backend.inc"
%include "integer_mul.inc"
