// Calls of libjpeg. They are in C because it reports errors by longjmp.
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

#include "codecs.h"

// Each scan of a progressive file is a pass over the whole picture. Ordinary files have about ten.
#define MAX_SCANS 500

typedef struct {
    struct jpeg_error_mgr manager;
    jmp_buf exit;
    Failure *failure;
    bool file_ended;
} Errors;

static void fail(j_common_ptr codec) {
    Errors *errors = (Errors *)codec->err;
    errors->failure->out_of_memory = codec->err->msg_code == JERR_OUT_OF_MEMORY;
    codec->err->format_message(codec, errors->failure->message);
    longjmp(errors->exit, 1);
}

// A file may lack its end marker. If libjpeg then misses anything else, it would paint that part grey.
static void warn(j_common_ptr codec, int level) {
    Errors *errors = (Errors *)codec->err;
    if (level >= 0) return;
    if (errors->file_ended) ERREXIT(codec, JERR_INPUT_EOF);
    errors->file_ended = codec->err->msg_code == JWRN_JPEG_EOF;
}

static struct jpeg_error_mgr *report_to(Errors *errors) {
    jpeg_std_error(&errors->manager);
    errors->manager.error_exit = fail;
    errors->manager.emit_message = warn;
    return &errors->manager;
}

static void limit_scans(j_common_ptr codec) {
    Errors *errors = (Errors *)codec->err;
    if (((j_decompress_ptr)codec)->input_scan_number <= MAX_SCANS) return;
    snprintf(errors->failure->message, sizeof errors->failure->message, "more than the limit of %d scans", MAX_SCANS);
    longjmp(errors->exit, 1);
}

// Whether the scans so far gave every component in full precision.
static bool has_all_scans(j_decompress_ptr codec) {
    for (int component = 0; component < codec->num_components; component++) {
        if (!codec->comp_info[component].quant_table) return false;
        for (int i = 0; codec->progressive_mode && i < DCTSIZE2; i++) {
            if (codec->coef_bits[component][i] != 0) return false;
        }
    }
    return true;
}

typedef struct {
    uint32_t stored_width, stored_height, width, height, channels, exif_length;
    uint8_t exif[65536];
} JpegHeader;

static void describe(j_decompress_ptr codec, JpegHeader *header) {
    header->stored_width = codec->image_width;
    header->stored_height = codec->image_height;
    header->width = codec->output_width;
    header->height = codec->output_height;
    header->channels = (uint32_t)codec->output_components;
    for (jpeg_saved_marker_ptr marker = codec->marker_list; marker; marker = marker->next) {
        if (marker->data_length > 6 && memcmp(marker->data, "Exif\0", 6) == 0) {
            header->exif_length = marker->data_length - 6;
            memcpy(header->exif, marker->data + 6, header->exif_length);
            return;
        }
    }
}

// Fills in `header` or `pixels`, whichever is not null.
bool codecs_jpeg_decode(const uint8_t *file, size_t length, bool grey, uint32_t reduction, JpegHeader *header,
                        uint8_t *pixels, Failure *failure) {
    Errors errors = {.failure = failure};
    struct jpeg_progress_mgr progress = {.progress_monitor = limit_scans};
    struct jpeg_decompress_struct codec = {.err = report_to(&errors)};
    if (setjmp(errors.exit)) {
        jpeg_destroy_decompress(&codec);
        return false;
    }
    jpeg_create_decompress(&codec);
    codec.progress = &progress;
    jpeg_mem_src(&codec, file, length);
    if (header) jpeg_save_markers(&codec, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(&codec, TRUE);
    if (grey && codec.out_color_space == JCS_RGB) codec.out_color_space = JCS_GRAYSCALE;
    codec.scale_num = 1;
    codec.scale_denom = reduction;
    jpeg_calc_output_dimensions(&codec);
    if (header) {
        describe(&codec, header);
    } else {
        jpeg_start_decompress(&codec);
        if (errors.file_ended && !has_all_scans(&codec)) ERREXIT(&codec, JERR_INPUT_EOF);
        while (codec.output_scanline < codec.output_height) {
            JSAMPROW row = pixels + (size_t)codec.output_scanline * codec.output_width * codec.output_components;
            jpeg_read_scanlines(&codec, &row, 1);
        }
    }
    jpeg_destroy_decompress(&codec);
    return true;
}

typedef struct {
    struct jpeg_destination_mgr manager;
    const Sink *sink;
    size_t offset;
    JOCTET buffer[4096];
} Destination;

static void start_buffer(j_compress_ptr codec) {
    Destination *destination = (Destination *)codec->dest;
    codec->dest->next_output_byte = destination->buffer;
    codec->dest->free_in_buffer = sizeof destination->buffer;
}

static void put(j_compress_ptr codec, size_t count) {
    Destination *destination = (Destination *)codec->dest;
    destination->sink->put(destination->sink->file, destination->offset, destination->buffer, count);
    destination->offset += count;
    start_buffer(codec);
}

static boolean put_full_buffer(j_compress_ptr codec) {
    put(codec, sizeof((Destination *)codec->dest)->buffer);
    return TRUE;
}

static void put_last_buffer(j_compress_ptr codec) {
    put(codec, (size_t)(codec->dest->next_output_byte - ((Destination *)codec->dest)->buffer));
}

typedef struct {
    uint32_t width, height, channels;
    int32_t luma_quality, chroma_quality, restart_interval;
    bool progressive, optimize;
} JpegSettings;

static void apply(j_compress_ptr codec, const JpegSettings *settings) {
    codec->image_width = settings->width;
    codec->image_height = settings->height;
    codec->input_components = (int)settings->channels;
    codec->in_color_space = settings->channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    // Plain libjpeg, without MozJPEG's slow search for a smaller file.
    jpeg_c_set_int_param(codec, JINT_COMPRESS_PROFILE, JCP_FASTEST);
    jpeg_set_defaults(codec);

    // A quality sets both tables, so the chroma's is put back after the luma's is made.
    jpeg_set_quality(codec, settings->chroma_quality, TRUE);
    JQUANT_TBL chroma = *codec->quant_tbl_ptrs[1];
    jpeg_set_quality(codec, settings->luma_quality, TRUE);
    *codec->quant_tbl_ptrs[1] = chroma;

    codec->restart_interval = (unsigned)settings->restart_interval;
    codec->optimize_coding = settings->optimize;
    if (settings->progressive) jpeg_simple_progression(codec);
}

bool codecs_jpeg_encode(const JpegSettings *settings, const uint8_t *pixels, const Sink *sink, Failure *failure) {
    Errors errors = {.failure = failure};
    Destination destination = {.sink = sink};
    destination.manager.init_destination = start_buffer;
    destination.manager.empty_output_buffer = put_full_buffer;
    destination.manager.term_destination = put_last_buffer;
    struct jpeg_compress_struct codec = {.err = report_to(&errors)};
    if (setjmp(errors.exit)) {
        jpeg_destroy_compress(&codec);
        return false;
    }
    jpeg_create_compress(&codec);
    codec.dest = &destination.manager;
    apply(&codec, settings);
    jpeg_start_compress(&codec, TRUE);
    while (codec.next_scanline < codec.image_height) {
        JSAMPROW row = (JSAMPROW)pixels + (size_t)codec.next_scanline * settings->width * settings->channels;
        jpeg_write_scanlines(&codec, &row, 1);
    }
    jpeg_finish_compress(&codec);
    jpeg_destroy_compress(&codec);
    return true;
}
