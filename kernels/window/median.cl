// The median of a 3x3 or 5x5 window, as in filter/median_small.cl.

#include "window/tile.cl"
#define FLOATS_AS_INTEGERS 1
#include "window/packs.cl"
#define reordered OWN(reordered)
#define order OWN(order)
#define sort_two OWN(sort_two)
#define sort_three OWN(sort_three)
#define sort_packs OWN(sort_packs)
#define median_of_rows OWN(median_of_rows)
#define median_with_row OWN(median_with_row)
#define merge_0_1 OWN(merge_0_1)
#define merge_1_1 OWN(merge_1_1)
#define merge_1_2 OWN(merge_1_2)
#define merge_2_2 OWN(merge_2_2)
#define merge_2_3 OWN(merge_2_3)
#define merge_3_3 OWN(merge_3_3)
#define merge_3_4 OWN(merge_3_4)
#define merge_5_5 OWN(merge_5_5)
#define merge_10_10 OWN(merge_10_10)
#include "filter/median_networks.cl"

// The last rows, each sorted, with the newest first. Every other row is merged with the one before it into `pair`, and
// that with the last pair into `common`, which serves two windows.
typedef struct { Pack rows[HEIGHT][WIDTH], pair[10], common[20]; } OWN(Column);
typedef struct { OWN(Column) columns[RUN_WORDS][PACKS]; int rows; } Past;

FN Pack OWN(next_median)(OWN(Column)* column, const bool is_odd) {
#if WIDTH == 3
    return median_of_rows(column->rows[2], column->rows[1], column->rows[0]);
#else
    if (is_odd) return median_with_row(column->common + 7, column->rows[0]);
    Pack pair[10];
    merge_5_5(pair, column->rows[1], column->rows[0], 1, true);
    merge_10_10(column->common, column->pair, pair, 1, false);
    UNROLL for (int k = 0; k < 10; k++) column->pair[k] = pair[k];
    return median_with_row(column->common + 7, column->rows[4]);
#endif
}

FN void APPLY(Past* past, const uint* src, uint* made) {
    UNROLL for (int w = 0; w < RUN_WORDS; w++) {
        Pack medians[PACKS];
        UNROLL for (int p = 0; p < PACKS; p++) {
            OWN(Column)* column = &past->columns[w][p];
            Pack row[WIDTH];
            UNROLL for (int k = 0; k < WIDTH; k++) {
                row[k] = reordered(OWN(pack_at)(src, w, k - WIDTH / 2, p));
                UNROLL for (int j = HEIGHT - 1; j > 0; j--) column->rows[j][k] = column->rows[j - 1][k];
            }
            sort_packs(column->rows[0], row);
            medians[p] = OWN(next_median)(column, past->rows % 2);
        }
        made[w] = reordered(word_of(medians));
    }
    past->rows++;
}
