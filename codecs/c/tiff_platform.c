// What libtiff asks of a platform. It gets memory, but no files and no standard error.
#include <stdlib.h>
#include <string.h>

#include "tiffiop.h"

TIFFErrorHandler _TIFFwarningHandler = NULL;
TIFFErrorHandler _TIFFerrorHandler = NULL;

void *_TIFFmalloc(tmsize_t size) { return size ? malloc((size_t)size) : NULL; }
void *_TIFFcalloc(tmsize_t count, tmsize_t size) { return count && size ? calloc((size_t)count, (size_t)size) : NULL; }
void *_TIFFrealloc(void *memory, tmsize_t size) { return realloc(memory, (size_t)size); }
void _TIFFfree(void *memory) { free(memory); }
void _TIFFmemset(void *memory, int value, tmsize_t size) { memset(memory, value, (size_t)size); }
void _TIFFmemcpy(void *to, const void *from, tmsize_t size) { memcpy(to, from, (size_t)size); }
int _TIFFmemcmp(const void *a, const void *b, tmsize_t size) { return memcmp(a, b, (size_t)size); }
