// The tile of a kernel that has windows fused in. `src/plan/tiled_source.rs` writes the rest of that kernel.
//
// Each work-item owns `rows` rows of `run` pixels, and makes them in every phase. A window's source lies in local
// memory, with a plane for each channel. Results near the tile's edges are wrong, so the tiles overlap by their halos.

#pragma once
#include "geometry/border.cl"
#include "filter/local.cl"

// `lanes` work-items lie side by side. These are constants.
typedef struct { int lanes, run, rows, halo_lanes, halo_rows; } TileShape;
// `left` and `top` are the tile's first pixel in the image, and `x` and `y` the work-item's. They may lie outside it.
typedef struct { TileShape shape; int width, height, left, top, lane, line, x, y, cols, rows; } Tile;

FN Tile open_tile(Grid grid, TileShape shape, Image image) {
    Tile tile;
    tile.shape = shape, tile.cols = image.cols, tile.rows = image.rows;
    tile.width = shape.lanes * shape.run, tile.height = GROUP_SIZE / shape.lanes * shape.rows;
    tile.left = (tile_place(grid).x * (shape.lanes - 2 * shape.halo_lanes) - shape.halo_lanes) * shape.run;
    tile.top = tile_place(grid).y * (tile.height - 2 * shape.halo_rows) - shape.halo_rows;
    tile.lane = (uint)local_id() % shape.lanes, tile.line = (uint)local_id() / shape.lanes * shape.rows;
    tile.x = tile.left + tile.lane * shape.run, tile.y = tile.top + tile.line;
    return tile;
}

// What a work-item loads. Outside the image, that is some other pixels, which the border then replaces.
FN Chunk loaded_chunk(Tile tile) {
    return chunk_from(clamp(tile.x, 0, (tile.cols - 1) & -tile.shape.run), tile.cols, tile.shape.run);
}

FN GLOBAL const u8* loaded_row(Tile tile, Image image, int i) {
    return row_at(image, clamp(tile.y + i, 0, tile.rows - 1));
}

// Whether the chunks of all rows of an image are aligned.
FN bool has_plain_chunks(Tile tile, Image image, const int pixel_bytes) {
    return (((uint)(size_t)image.data | (uint)image.step) & (VECTOR_BYTES(tile.shape.run * pixel_bytes) - 1)) == 0;
}

// Where the work-item's row i lies in a plane whose elements have `bytes`.
FN LOCAL u8* held_run(Tile tile, LOCAL u8* plane, int i, const int bytes) {
    return plane + ((tile.line + i) * tile.width + tile.lane * tile.shape.run) * bytes;
}

// Reads that row, with `beside` runs on each side of it.
FN void read_runs(uint* words, Tile tile, LOCAL u8* plane, int i, const int bytes, const int beside) {
    const int width = tile.shape.run * bytes;
    UNROLL for (int k = 0; k <= 2 * beside; k++) {
        read_local(words + k * width / 4, held_run(tile, plane, i, bytes) + (k - beside) * width, width);
    }
}

// The offset in a plane of a pixel of the image, or -1 if it is not in the tile.
FN int held_offset(Tile tile, int x, int y, const int bytes) {
    x -= tile.left, y -= tile.top;
    return (uint)x < (uint)tile.width && (uint)y < (uint)tile.height ? (y * tile.width + x) * bytes : -1;
}

// Writes the border into a plane, as far as windows reach past the image. `outside` is a constant border's element.
FN void fill_border(Tile tile, LOCAL u8* plane, const int bytes, const int across, const int down, const int row_border,
                    const int column_border, uint outside) {
    const int right = tile.cols - tile.left - tile.width, below = tile.rows - tile.top - tile.height;
    if ((tile.left | tile.top | right | below) >= 0) return;
    // First the columns beside the image, and then the rows above and below it.
    const uint beside = 2 * across * tile.height;
    NO_UNROLL for (uint i = local_id(); i < beside + 2 * down * tile.width; i += GROUP_SIZE) {
        const bool is_beside = i < beside;
        const int k = is_beside ? i / tile.height - across : (i - beside) / tile.width - down;
        const int x = is_beside ? k + (k < 0 ? 0 : tile.cols) : tile.left + (i - beside) % tile.width;
        const int y = is_beside ? tile.top + i % tile.height : k + (k < 0 ? 0 : tile.rows);
        const int to = held_offset(tile, x, y, bytes);
        if (to < 0 || (is_beside ? (uint)y >= (uint)tile.rows : x < -across || x >= tile.cols + across)) continue;
        const int from_x = border_index(x, tile.cols, row_border), from_y = border_index(y, tile.rows, column_border);
        const int from = (from_x | from_y) < 0 ? -1 : held_offset(tile, from_x, from_y, bytes);
        if (bytes == 1) plane[to] = from < 0 ? outside : plane[from];
        if (bytes == 2) *(LOCAL u16*)(plane + to) = from < 0 ? outside : *(LOCAL u16*)(plane + from);
        if (bytes == 4) *(LOCAL uint*)(plane + to) = from < 0 ? outside : *(LOCAL uint*)(plane + from);
    }
}

// Stores the work-item's row i, unless that is in the halo. With `exchanges`, runs of several vectors pass through
// `exchange`, so that a warp's stores have no gaps. That memory belongs to the work-item's row of lanes alone.
FN void store_run(Tile tile, Image dst, int i, uint* words, const int pixel_bytes, const bool exchanges,
                  LOCAL u8* exchange) {
    const TileShape shape = tile.shape;
    const uint own_lanes = shape.lanes - 2 * shape.halo_lanes, own_rows = tile.height - 2 * shape.halo_rows;
    const bool has_row = (uint)(tile.line + i - shape.halo_rows) < own_rows && tile.y + i < tile.rows;
    const int bytes = shape.run * pixel_bytes, width = VECTOR_BYTES(bytes);
    GLOBAL u8* row = row_at(dst, tile.y + i);
    const bool is_plain = has_plain_chunks(tile, dst, pixel_bytes) &&
                          tile.left + (shape.lanes - shape.halo_lanes) * shape.run <= tile.cols;
#if HAS_WARPS
    if (exchanges && is_plain) {
        UNROLL for (int at = 0; at < bytes; at += width) {
            write_local(exchange + tile.lane * bytes + at, words + at / 4, width);
        }
        sync_warp();
        UNROLL for (int k = 0; k < bytes / width; k++) {
            const int at = (k * shape.lanes + tile.lane) * width;
            read_local(words, exchange + at, width);
            const bool is_own = (uint)(at - shape.halo_lanes * bytes) < own_lanes * bytes;
            if (has_row && is_own) store_vector(row + ((s64)tile.left * pixel_bytes + at), words, width);
        }
        sync_warp();
        return;
    }
#endif
    if (!has_row || (uint)(tile.lane - shape.halo_lanes) >= own_lanes) return;
    if (is_plain) {
        UNROLL for (int at = 0; at < bytes; at += width) {
            store_vector(row + ((u64)(uint)tile.x * pixel_bytes + at), words + at / 4, width);
        }
    } else if (tile.x < tile.cols) {
        store_chunk(row, words, chunk_from(tile.x, tile.cols, shape.run), pixel_bytes);
    }
}
