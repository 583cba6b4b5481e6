/* Reads the files of tests/vectors: one case a line, a label and then fields in hex. Lines that
 * start with # are comments. A file that is missing or malformed ends the program as failed. */
#ifndef TESTS_VECTOR_FILE_H
#define TESTS_VECTOR_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    const char *path;
    FILE *stream;
    char label[128]; /* of the current case */
} vector_file;

vector_file vector_file_open(const char *path);

/* Moves to the next case. At the end, closes the file and returns false. */
bool vector_file_next(vector_file *file);

/* Reads the case's next field, which must have exactly n bytes. */
void vector_file_field(vector_file *file, uint8_t *out, size_t n);

#endif
