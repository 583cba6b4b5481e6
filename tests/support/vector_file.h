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

/* Passes over what is left of the case. */
void vector_file_skip(vector_file *file);

/* Reads the case's next field, of at most `capacity` bytes, and returns its length. An empty field
 * is written as "-". */
size_t vector_file_bytes(vector_file *file, uint8_t *out, size_t capacity);

/* Reads the case's next field, which must have exactly n bytes. */
void vector_file_field(vector_file *file, uint8_t *out, size_t n);

#endif
