%include "ifma/backend.inc"
%include "integer_mul.inc"
