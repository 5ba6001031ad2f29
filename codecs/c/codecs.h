// What the JPEG and the TIFF functions share. Each of them returns false after filling in a Failure.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    bool out_of_memory;
    char message[1024];
} Failure;

// A file in memory that is being written. `put` writes at an offset.
typedef struct {
    void *file;
    void (*put)(void *file, size_t offset, const void *bytes, size_t count);
} Sink;
