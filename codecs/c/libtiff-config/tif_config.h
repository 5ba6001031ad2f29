// The machine that libtiff is built for: any that is 64-bit and little-endian.
#pragma once

#include "tiffconf.h"

#define HAVE_ASSERT_H 1
#define HAVE_FCNTL_H 1
#define HAVE_SYS_TYPES_H 1
#define SIZEOF_SIZE_T 8
#define WORDS_BIGENDIAN 0
#define TIFF_SIZE_FORMAT "zu"
#define TIFF_SSIZE_FORMAT PRId64
#define TIFF_MAX_DIR_COUNT 1048576
