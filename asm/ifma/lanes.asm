%assign POINT_PER_LANE 1

%include "ifma/backend.inc"
%include "integer_lanes.inc"
