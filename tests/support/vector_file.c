#include "vector_file.h"

#include <ctype.h>
#include <stdlib.h>

static _Noreturn void give_up(const vector_file *file, const char *problem)
{
    (void)fprintf(stderr, "%s: %s %s\n", file->path, problem, file->label);
    exit(EXIT_FAILURE);
}

vector_file vector_file_open(const char *path)
{
    vector_file file = {.path = path, .stream = fopen(path, "r")};
    if (file.stream == NULL) {
        give_up(&file, "cannot be opened");
    }
    return file;
}

void vector_file_skip(vector_file *file)
{
    int c;
    do {
        c = getc(file->stream);
    } while (c != '\n' && c != EOF);
}

bool vector_file_next(vector_file *file)
{
    while (fscanf(file->stream, "%127s", file->label) == 1) {
        if (file->label[0] != '#') {
            return true;
        }
        vector_file_skip(file);
    }
    if (ferror(file->stream) || fclose(file->stream) != 0) {
        give_up(file, "cannot be read past");
    }
    return false;
}

static int peek(vector_file *file)
{
    return ungetc(getc(file->stream), file->stream);
}

size_t vector_file_bytes(vector_file *file, uint8_t *out, size_t capacity)
{
    if (getc(file->stream) != ' ') {
        give_up(file, "lacks a field in");
    }
    if (peek(file) == '-') {
        (void)getc(file->stream);
        return 0;
    }
    size_t n = 0;
    do {
        char digits[3] = {0};
        if (fscanf(file->stream, "%2[0-9a-f]", digits) != 1 || digits[1] == 0) {
            give_up(file, "has a malformed field in");
        }
        if (n == capacity) {
            give_up(file, "has a long field in");
        }
        out[n++] = (uint8_t)strtoul(digits, NULL, 16);
    } while (isgraph(peek(file)));
    return n;
}

void vector_file_field(vector_file *file, uint8_t *out, size_t n)
{
    if (vector_file_bytes(file, out, n) != n) {
        give_up(file, "has a short field in");
    }
}
