%assign POINT_PER_LANE 1

%include "avx2/backend.inc"
%include "integer_lanes.inc"
