// Sums the products of an 8U template with each window, four bytes to an instruction, into 64-bit integers.
//
// A group makes a tile of places, and takes the template in pieces through local memory. A work-item makes RUN places
// of a row, which lie four pixels apart: so their windows share whole words. It does that for ROWS rows.
//
// @name match bytes
// @macro CHANNELS: count. The channels of the image.
// @shared RUN ROWS TILE_COLS TILE_ROWS PIECE_COLS

#define RUN 8
#define ROWS 2
#define TILE_COLS (16 * RUN)
#define TILE_ROWS (16 * ROWS)
#define PIECE_COLS 16
#define PIECE_ROWS 16
#define PIECE_WORDS (PIECE_COLS / 4)
// Each channel has a plane of its own. An odd pitch spreads the rows over the banks.
#define PLANE_ROWS (TILE_ROWS + PIECE_ROWS - 1)
#define PLANE_WORDS ((TILE_COLS + PIECE_COLS) / 4)
#define PITCH (PLANE_WORDS + 1)

// Gives each channel of the four pixels from (x, y) a word of its own. Outside the image they are 0.
FN void load_planar(uint* planar, Image image, int x, int y) {
    uint words[CHANNELS] = {0};
    if (y < image.rows && x + 4 <= image.cols) {
        load_span(words, pixel_at(image, x, y, CHANNELS), 4 * CHANNELS, 1);
    } else if (y < image.rows) {
        UNROLL for (int i = 0; i < 3 * CHANNELS; i++) {
            if (x + i / CHANNELS < image.cols) words[i / 4] |= (uint)pixel_at(image, x, y, CHANNELS)[i] << 8 * (i % 4);
        }
    }
    UNROLL for (int c = 0; c < CHANNELS; c++) {
        UNROLL for (int i = 0; i < 4; i++) pack_u8(planar + c, i, unpack_u8(words, i * CHANNELS + c));
    }
}

// Adds one channel of a piece. `from` is the word that holds the item's first pixel, `skew` bytes up.
FN void add_piece(uint* sums, LOCAL const uint* from, LOCAL const uint* piece, int rows, int skew) {
    // Each row of the image meets ROWS rows of the template.
    uint weights[ROWS][PIECE_WORDS] = {{0}};
    for (int j = 0; j < rows + ROWS - 1; j++) {
        uint words[RUN + PIECE_WORDS];
        UNROLL for (int i = 0; i < RUN + PIECE_WORDS; i++) words[i] = from[j * PITCH + i];
        UNROLL for (int i = 0; i < RUN + PIECE_WORDS - 1; i++) words[i] = funnel(words[i], words[i + 1], 8 * skew);
        UNROLL for (int i = 0; i < PIECE_WORDS; i++) {
            UNROLL for (int r = ROWS - 1; r; r--) weights[r][i] = weights[r - 1][i];
            weights[0][i] = piece[j * PIECE_WORDS + i];
            UNROLL for (int k = 0; k < ROWS * RUN; k++) {
                sums[k] = dot_bytes(words[k % RUN + i], weights[k / RUN][i], sums[k]);
            }
        }
    }
}

// The template has at most 2^16 elements, so that the sums fit 32 bits.
KERNEL entry(Grid grid, INPUT(image), INPUT(templ), OUTPUT(products)) {
    begin_kernel();
    OPEN(image); OPEN(templ); OPEN(products);
    SHARED uint planes[CHANNELS][PLANE_ROWS * PITCH];
    SHARED uint pieces[CHANNELS][(PIECE_ROWS + ROWS - 1) * PIECE_WORDS] __attribute__((aligned(16)));
    const Place tile = tile_place(grid);
    const int id = local_id(), left = tile.x * TILE_COLS, top = tile.y * TILE_ROWS;
    const int skew = id % 4, first_word = id / 4 % 4 * RUN, first_row = id / 16 * ROWS;

    uint sums[ROWS * RUN] = {0}, planar[CHANNELS];
    for (int y = 0; y < templ.rows; y += PIECE_ROWS) {
        for (int x = 0; x < templ.cols; x += PIECE_COLS) {
            UNROLL for (int pass = 0; pass * GROUP_SIZE < PLANE_ROWS * PLANE_WORDS; pass++) {
                const int i = pass * GROUP_SIZE + id, row = i / PLANE_WORDS, word = i % PLANE_WORDS;
                if (row >= PLANE_ROWS) continue;
                load_planar(planar, image, left + x + 4 * word, top + y + row);
                UNROLL for (int c = 0; c < CHANNELS; c++) planes[c][row * PITCH + word] = planar[c];
            }
            if (id < (PIECE_ROWS + ROWS - 1) * PIECE_WORDS) {
                const int row = id / PIECE_WORDS;
                load_planar(planar, templ, x + id % PIECE_WORDS * 4, row < PIECE_ROWS ? y + row : templ.rows);
                UNROLL for (int c = 0; c < CHANNELS; c++) pieces[c][id] = planar[c];
            }
            sync_group();
            NO_UNROLL for (int c = 0; c < CHANNELS; c++) {
                const int rows = min(templ.rows - y, PIECE_ROWS);
                add_piece(sums, planes[c] + first_row * PITCH + first_word, pieces[c], rows, skew);
            }
            sync_group();
        }
    }
    UNROLL for (int k = 0; k < ROWS * RUN; k++) {
        const int x = left + 4 * (first_word + k % RUN) + skew, y = top + first_row + k / RUN;
        if (x < products.cols && y < products.rows) ROW(s64, products, y)[x] = sums[k];
    }
}
