; The ifma back end: complete additions, between runs of Jacobian doublings.

%assign JACOBIAN_DOUBLINGS 1

%include "ifma/field.inc"
%include "batches.inc"
%include "integer_rows.inc"
