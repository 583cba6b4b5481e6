/* Each of these reads the fields of the file's current case, and tries it on the library. */
#ifndef TESTS_CASES_H
#define TESTS_CASES_H

#include "functions.h"
#include "vector_file.h"

bool scalarmult_case_passes(vector_file *file);

/* Tries every way in which the operands can share buffers. */
bool group_case_passes(vector_file *file, const function *f);

#endif
