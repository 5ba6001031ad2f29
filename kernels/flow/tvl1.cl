// Up to HALO iterations of Zach, Pock and Bischof's duality-based TV-L1 (2007) on a square of SIDE pixels. Each
// iteration invalidates one more ring of pixels at the square's edge, so only the part inside the halo is stored.
//
// The fields are u, v and, with LIGHT, a change of brightness. Each has a dual vector, (across, down).
//
// @macro LIGHT: optional. The lighting may change between the frames.
// @shared SIDE HALO

#include "prelude/group.cl"
#include "flow/common.cl"

#define SIDE 32
#define HALO 5
#define FIELDS (2 + LIGHT)
#define RUN (SIDE * SIDE / GROUP_SIZE)

typedef struct { float reach, theta, dual_step, gamma, settled_below; } Weights;
// One launch's settings. With `is_fresh`, the duals start as 0. With `tests`, the launch records whether the flow has
// converged. With `may_skip`, it does nothing if an earlier launch recorded that it has.
typedef struct { int iterations, is_fresh, may_skip, tests; } Turn;

FN float plus(float a, float b) { return a + b; }
DEFINE_GROUP_REDUCE(group_sum, float, plus)

// `progress` holds whether the flow has converged, and then each group's sum of squared changes.
KERNEL entry(Grid grid, INPUT(brightness), INPUT(flow), INPUT(duals), OUTPUT(next_flow), OUTPUT(next_duals),
#if LIGHT
             INPUT(light), INPUT(light_duals), OUTPUT(next_light), OUTPUT(next_light_duals),
#endif
             OUTPUT(progress), ZEROS(arrivals), Weights weights, Turn turn) {
    begin_kernel();
    OPEN(brightness);
    OPEN(flow);
    OPEN(duals);
    OPEN(next_flow);
    OPEN(next_duals);
#if LIGHT
    OPEN(light);
    OPEN(light_duals);
    OPEN(next_light);
    OPEN(next_light_duals);
#endif
    OPEN(progress);
    SHARED float fields[FIELDS][SIDE][SIDE], lefts[FIELDS][SIDE][SIDE], ups[FIELDS][SIDE / RUN][SIDE];
    SHARED float scratch[REDUCE_SCRATCH];
    SHARED uint is_settled, is_last;
    GLOBAL uint* words = ROW(uint, progress, 0);
    if (local_id() == 0) is_settled = turn.may_skip && published(words);
    sync_group();
    if (is_settled) return;

    const Place tile = tile_place(grid);
    const int column = local_id() % SIDE, run = local_id() / SIDE, first_row = run * RUN;
    const int x = tile.x * (SIDE - 2 * HALO) - HALO + column, top = tile.y * (SIDE - 2 * HALO) - HALO + first_row;
    float value[FIELDS][RUN], across[FIELDS][RUN], down[FIELDS][RUN], slope[FIELDS][RUN];
    float rest[RUN], inverse[RUN], change[RUN];
    UNROLL for (int r = 0; r < RUN; r++) {
        const int y = top + r;
        const bool has_duals = !turn.is_fresh && is_inside(flow, x, y);
        const float4 c = NEAREST(float4, brightness, x, y);
        const float2 moved = NEAREST(float2, flow, x, y);
        float4 dual = four(0.0f, 0.0f, 0.0f, 0.0f);
        if (has_duals) dual = AT(float4, duals, x, y);
        value[0][r] = moved.x, slope[0][r] = c.x, across[0][r] = dual.x, down[0][r] = dual.y;
        value[1][r] = moved.y, slope[1][r] = c.y, across[1][r] = dual.z, down[1][r] = dual.w;
#if LIGHT
        if (has_duals) dual = AT(float4, light_duals, x, y);
        value[2][r] = NEAREST(float2, light, x, y).x, slope[2][r] = weights.gamma;
        across[2][r] = dual.x, down[2][r] = dual.y;
#endif
        rest[r] = c.z, change[r] = 0.0f;
        inverse[r] = 1.0f / fma(c.x, c.x, fma(c.y, c.y, fma(weights.gamma, weights.gamma, 1e-10f)));
    }

    NO_UNROLL for (int iteration = 0; iteration < turn.iterations; iteration++) {
        UNROLL for (int f = 0; f < FIELDS; f++) {
            UNROLL for (int r = 0; r < RUN; r++) lefts[f][first_row + r][column] = across[f][r];
            ups[f][run][column] = down[f][RUN - 1];
        }
        sync_group();
        UNROLL for (int r = 0; r < RUN; r++) {
            float residual = rest[r];
            UNROLL for (int f = 0; f < FIELDS; f++) residual = fma(slope[f][r], value[f][r], residual);
            const float thresholded = clamp(-residual * inverse[r], -weights.reach, weights.reach);
            change[r] = 0.0f;
            UNROLL for (int f = 0; f < FIELDS; f++) {
                const float up = r ? down[f][r ? r - 1 : 0] : ups[f][max(run - 1, 0)][column];
                const float divergence = across[f][r] - lefts[f][first_row + r][max(column - 1, 0)] + (down[f][r] - up);
                const float step = fma(thresholded, slope[f][r], weights.theta * divergence);
                fields[f][first_row + r][column] = value[f][r] += step;
                change[r] = fma(step, step, change[r]);
            }
        }
        sync_group();
        UNROLL for (int r = 0; r < RUN; r++) {
            const int row = first_row + r, y = top + r;
            const float step = is_inside(flow, x, y) ? weights.dual_step : 0.0f;
            const float step_x = x + 1 < flow.cols ? step : 0.0f, step_y = y + 1 < flow.rows ? step : 0.0f;
            UNROLL for (int f = 0; f < FIELDS; f++) {
                const float dx = step_x * (fields[f][row][min(column + 1, SIDE - 1)] - value[f][r]);
                const float dy = step_y * (fields[f][min(row + 1, SIDE - 1)][column] - value[f][r]);
                const float shrink = 1.0f / (1.0f + sqrt(fma(dx, dx, fma(dy, dy, 1e-20f))));
                across[f][r] = (across[f][r] + dx) * shrink, down[f][r] = (down[f][r] + dy) * shrink;
            }
        }
    }

    float changes = 0.0f;
    UNROLL for (int r = 0; r < RUN; r++) {
        const int row = first_row + r, y = top + r;
        if (min(column, row) < HALO || max(column, row) >= SIDE - HALO || !is_inside(flow, x, y)) continue;
        AT(float2, next_flow, x, y) = two(value[0][r], value[1][r]);
        AT(float4, next_duals, x, y) = four(across[0][r], down[0][r], across[1][r], down[1][r]);
#if LIGHT
        AT(float2, next_light, x, y) = two(value[2][r], 0.0f);
        AT(float4, next_light_duals, x, y) = four(across[2][r], down[2][r], 0.0f, 0.0f);
#endif
        changes += change[r];
    }
    if (!turn.tests) return;

    changes = group_sum(changes, scratch);
    if (local_id() == 0) publish(words + 1 + group_id(), f32_bits(changes));
    if (!arrives_last(arrivals, &is_last)) return;
    changes = 0.0f;
    for (uint k = local_id(); k < group_count(); k += GROUP_SIZE) changes += bits_f32(published(words + 1 + k));
    changes = group_sum(changes, scratch);
    if (local_id() == 0) publish(words, changes < weights.settled_below);
}
