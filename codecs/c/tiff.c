// Calls of libtiff on files in memory. They are in C because its tags and messages are variadic.
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include <tiffio.h>

#include "codecs.h"

// A file that is read from `bytes`, or written to `sink`.
typedef struct {
    const uint8_t *bytes;
    const Sink *sink;
    uint64_t length, offset;
    Failure failure;
} Stream;

static tmsize_t read_stream(thandle_t handle, void *to, tmsize_t wanted) {
    Stream *stream = handle;
    if (!stream->bytes || stream->offset >= stream->length) return 0;
    uint64_t left = stream->length - stream->offset, count = left < (uint64_t)wanted ? left : (uint64_t)wanted;
    memcpy(to, stream->bytes + stream->offset, count);
    stream->offset += count;
    return (tmsize_t)count;
}

static tmsize_t write_stream(thandle_t handle, void *from, tmsize_t count) {
    Stream *stream = handle;
    stream->sink->put(stream->sink->file, stream->offset, from, (size_t)count);
    stream->offset += (uint64_t)count;
    if (stream->offset > stream->length) stream->length = stream->offset;
    return count;
}

static toff_t seek_stream(thandle_t handle, toff_t offset, int origin) {
    Stream *stream = handle;
    return stream->offset = offset + (origin == SEEK_CUR ? stream->offset : origin == SEEK_END ? stream->length : 0);
}

static toff_t stream_length(thandle_t handle) { return ((Stream *)handle)->length; }

static int close_stream(thandle_t handle) {
    (void)handle;
    return 0;
}

static int map_stream(thandle_t handle, void **bytes, toff_t *length) {
    Stream *stream = handle;
    *bytes = (void *)stream->bytes;
    *length = stream->length;
    return 1;
}

// Keeps a call's first error, which is the cause of the others.
static int keep_error(TIFF *tiff, void *context, const char *function, const char *format, va_list arguments) {
    (void)tiff, (void)function;
    Failure *failure = context;
    if (!failure->message[0]) vsnprintf(failure->message, sizeof failure->message, format, arguments);
    return 1;
}

static void forget_errors(Stream *stream) {
    errno = 0;
    stream->failure.message[0] = 0;
}

// Ends a call. libtiff has no code for a lack of memory, and at times no message either, but malloc sets errno.
static bool outcome(Stream *stream, bool done) {
    stream->failure.out_of_memory = !done && errno == ENOMEM;
    return done;
}

static TIFF *open_stream(Stream *stream, const char *mode) {
    forget_errors(stream);
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    if (!outcome(stream, options != NULL)) return NULL;
    TIFFOpenOptionsSetErrorHandlerExtR(options, keep_error, &stream->failure);
    TIFF *tiff = TIFFClientOpenExt("TIFF", mode, stream, read_stream, write_stream, seek_stream, close_stream,
                                   stream_length, map_stream, NULL, options);
    outcome(stream, tiff != NULL);
    TIFFOpenOptionsFree(options);
    return tiff;
}

typedef struct {
    uint32_t width, height, chunk_width, chunk_height;
    uint16_t samples, bits, sample_format, photometric, compression, orientation;
    bool is_planar;
} TiffHeader;

// Opens the first picture; null on failure. TIFFClose ends it.
TIFF *codecs_tiff_open(Stream *stream, bool deep, TiffHeader *header) {
    TIFF *tiff = open_stream(stream, "r");
    if (!tiff) return NULL;
    if (!TIFFGetField(tiff, TIFFTAG_PHOTOMETRIC, &header->photometric)) header->photometric = PHOTOMETRIC_MINISBLACK;
    if (header->photometric == PHOTOMETRIC_LOGLUV) {
        TIFFSetField(tiff, TIFFTAG_SGILOGDATAFMT, deep ? SGILOGDATAFMT_FLOAT : SGILOGDATAFMT_8BIT);
    }
    uint16_t layout;
    TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &header->width);
    TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &header->height);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_SAMPLESPERPIXEL, &header->samples);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_BITSPERSAMPLE, &header->bits);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_SAMPLEFORMAT, &header->sample_format);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_ORIENTATION, &header->orientation);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_PLANARCONFIG, &layout);
    TIFFGetField(tiff, TIFFTAG_COMPRESSION, &header->compression);
    header->is_planar = layout == PLANARCONFIG_SEPARATE;
    if (TIFFIsTiled(tiff)) {
        TIFFGetField(tiff, TIFFTAG_TILEWIDTH, &header->chunk_width);
        TIFFGetField(tiff, TIFFTAG_TILELENGTH, &header->chunk_height);
    } else {
        header->chunk_width = header->width;
        TIFFGetFieldDefaulted(tiff, TIFFTAG_ROWSPERSTRIP, &header->chunk_height);
        if (header->chunk_height > header->height) header->chunk_height = header->height;
    }
    return tiff;
}

// Decodes the samples of the tile or strip that starts at (x, y), up to `length` bytes.
bool codecs_tiff_read_chunk(TIFF *tiff, uint32_t x, uint32_t y, uint16_t plane, uint8_t *to, size_t length) {
    Stream *stream = TIFFClientdata(tiff);
    forget_errors(stream);
    tmsize_t wanted = (tmsize_t)length;
    tmsize_t got = TIFFIsTiled(tiff) ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, x, y, 0, plane), to, wanted)
                                     : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, y, plane), to, wanted);
    return outcome(stream, got == wanted);
}

// Decodes `rows` rows from `y` on as 8-bit RGBA, in the order in which they are stored. `cols` covers whole tiles,
// because libtiff garbles grey with alpha where it has to cut a tile.
bool codecs_tiff_read_rgba(TIFF *tiff, uint32_t y, uint32_t cols, uint32_t rows, uint32_t *to) {
    Stream *stream = TIFFClientdata(tiff);
    TIFFRGBAImage image;
    forget_errors(stream);
    if (!TIFFRGBAImageBegin(&image, tiff, /* stop at an error */ 1, stream->failure.message)) {
        return outcome(stream, false);
    }
    image.req_orientation = image.orientation;
    image.row_offset = (int)y;
    image.width = cols;
    bool done = outcome(stream, TIFFRGBAImageGet(&image, to, cols, rows));
    TIFFRGBAImageEnd(&image);
    return done;
}

// A fourth sample gets no ExtraSamples tag. Readers then take it as alpha, and leave the colours as they are.
static bool write_tags(TIFF *tiff, const TiffHeader *header) {
    uint16_t compression = header->compression;
    int predictor = header->sample_format == SAMPLEFORMAT_IEEEFP ? PREDICTOR_FLOATINGPOINT : PREDICTOR_HORIZONTAL;
    bool predicts = compression != COMPRESSION_NONE && compression != COMPRESSION_PACKBITS;
    return TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, header->width) &&
           TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, header->height) &&
           TIFFSetField(tiff, TIFFTAG_ROWSPERSTRIP, header->chunk_height) &&
           TIFFSetField(tiff, TIFFTAG_SAMPLESPERPIXEL, header->samples) &&
           TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, header->bits) &&
           TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, header->sample_format) &&
           TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, header->photometric) &&
           TIFFSetField(tiff, TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG) &&
           TIFFSetField(tiff, TIFFTAG_COMPRESSION, compression) &&
           (!predicts || TIFFSetField(tiff, TIFFTAG_PREDICTOR, predictor));
}

// Writes one picture in strips. libtiff may change `pixels`.
bool codecs_tiff_encode(Stream *stream, const TiffHeader *header, uint8_t *pixels, size_t length) {
    // Offsets have 32 bits unless the file is a BigTIFF, and compression can make noise larger.
    TIFF *tiff = open_stream(stream, length < UINT32_MAX / 2 ? "w" : "w8");
    if (!tiff) return false;
    bool done = write_tags(tiff, header);
    size_t strip = length / header->height * header->chunk_height;
    for (size_t at = 0; done && at < length; at += strip) {
        size_t count = length - at < strip ? length - at : strip;
        done = TIFFWriteEncodedStrip(tiff, (uint32_t)(at / strip), pixels + at, (tmsize_t)count) >= 0;
    }
    done = outcome(stream, done && TIFFFlush(tiff));
    TIFFClose(tiff);
    return done;
}
