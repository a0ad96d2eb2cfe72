/* The kernels in AVX2, and the choice among the sets. Each does the portable one's arithmetic in the same
 * order. */
#include "solo/table/kernels.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <math.h>

/* NOLINTBEGIN(portability-simd-intrinsics): kernels_portable.h is the portable version */
#define AVX2 __attribute__((target("avx2")))

static void ramp(void *out, int length, double first, double slope) {
    kernels_float.ramp(out, length, first, slope);
}

AVX2 static inline __m256 load(const void *row, int i) {
    return _mm256_loadu_ps((const float *)row + i);
}

/* Up to three terms a pass, held in registers. It is inlined for each count, so the tests on that fold away.
 */
AVX2 __attribute__((always_inline)) static inline void best_pass(void *out, int length, const RowTerm *terms,
                                                                 int count, __m256 bottom, bool is_first) {
    RowTerm a = terms[0], b = terms[count > 1], c = terms[count - 1];
    __m256 gain_a = _mm256_set1_ps((float)a.number), gain_b = _mm256_set1_ps((float)b.number),
           gain_c = _mm256_set1_ps((float)c.number);
    for (int i = 0; i < length; i += ROW_STEP) {
        __m256 top = _mm256_max_ps(is_first ? bottom : load(out, i), _mm256_add_ps(load(a.row, i), gain_a));
        if (count > 1) top = _mm256_max_ps(top, _mm256_add_ps(load(b.row, i), gain_b));
        if (count > 2) top = _mm256_max_ps(top, _mm256_add_ps(load(c.row, i), gain_c));
        _mm256_storeu_ps((float *)out + i, top);
    }
}

AVX2 static void best(void *out, int length, const RowTerm *terms, int count, double floor) {
    const __m256 bottom = _mm256_set1_ps((float)floor);
    for (int i = 0; i < length && !count; i += ROW_STEP) _mm256_storeu_ps((float *)out + i, bottom);
    if (count == 1) best_pass(out, length, terms, 1, bottom, true);
    if (count == 2) best_pass(out, length, terms, 2, bottom, true);
    if (count > 2) best_pass(out, length, terms, 3, bottom, true);
    int done = 3;
    for (; done + 3 <= count; done += 3) best_pass(out, length, terms + done, 3, bottom, false);
    if (count - done == 2) best_pass(out, length, terms + done, 2, bottom, false);
    if (count - done == 1) best_pass(out, length, terms + done, 1, bottom, false);
}

/* There is a term for each weather that can come, so seldom more than three. */
AVX2 static void mean(void *out, int length, const RowTerm *terms, int count) {
    RowTerm a = terms[0], b = terms[count > 1], c = terms[count > 2 ? 2 : 0];
    __m256 odds_a = _mm256_set1_ps((float)a.number), odds_b = _mm256_set1_ps((float)b.number),
           odds_c = _mm256_set1_ps((float)c.number);
    for (int i = 0; i < length; i += ROW_STEP) {
        __m256 sum = _mm256_mul_ps(load(a.row, i), odds_a);
        if (count > 1) sum = _mm256_add_ps(sum, _mm256_mul_ps(load(b.row, i), odds_b));
        if (count > 2) sum = _mm256_add_ps(sum, _mm256_mul_ps(load(c.row, i), odds_c));
        for (const RowTerm *term = terms + 3; term < terms + count; term++)
            sum = _mm256_add_ps(sum, _mm256_mul_ps(load(term->row, i), _mm256_set1_ps((float)term->number)));
        _mm256_storeu_ps((float *)out + i, sum);
    }
}

AVX2 static void least(void *out, int length, const RowTerm *terms, int count) {
    for (int i = 0; i < length; i += ROW_STEP) {
        __m256 low = load(terms->row, i);
        for (int term = 1; term < count; term++) low = _mm256_min_ps(low, load(terms[term].row, i));
        _mm256_storeu_ps((float *)out + i, low);
    }
}

/* Each lane becomes the greatest of itself and the lanes above it. */
AVX2 static inline __m256 greatest_onwards(__m256 x) {
    x = _mm256_max_ps(x, _mm256_permute_ps(x, _MM_SHUFFLE(3, 3, 2, 1)));
    x = _mm256_max_ps(x, _mm256_permute_ps(x, _MM_SHUFFLE(3, 3, 3, 2)));
    return _mm256_max_ps(x, _mm256_permutevar8x32_ps(x, _mm256_setr_epi32(4, 4, 4, 4, 4, 5, 6, 7)));
}

AVX2 static void shop(const ShopRow *shared) {
    const ShopRow row = *shared; /* so that the stores below cannot change it */
    const __m256 nothing = _mm256_set1_ps(-INFINITY), lanes = _mm256_setr_ps(0, 1, 2, 3, 4, 5, 6, 7);
    const __m256 base = _mm256_set1_ps((float)row.cost), slope = _mm256_set1_ps((float)row.slope);
    const __m256 valid = _mm256_set1_ps((float)row.valid);
    __m256 onwards = nothing, index = _mm256_add_ps(lanes, _mm256_set1_ps((float)row.end));
    for (int i = row.end - ROW_STEP; i >= 0; i -= ROW_STEP) {
        index = _mm256_sub_ps(index, _mm256_set1_ps(ROW_STEP));
        __m256 cost = _mm256_add_ps(base, _mm256_mul_ps(index, slope));
        __m256 net = _mm256_sub_ps(load(row.values, i), cost);
        if (i + ROW_STEP > row.valid)
            net = _mm256_blendv_ps(nothing, net, _mm256_cmp_ps(index, valid, _CMP_LT_OQ));
        __m256 in_row = net;
        if (row.sells_food) {
            __m256 in_step = greatest_onwards(net);
            in_row = _mm256_max_ps(in_step, onwards);
            onwards = _mm256_max_ps(onwards, _mm256_broadcastss_ps(_mm256_castps256_ps128(in_step)));
        }
        __m256 above = row.sells_water ? load(row.peaks, i) : nothing, peak = _mm256_max_ps(in_row, above);
        row.choices[(unsigned)i / ROW_STEP] =
            (Choices){.more_water = (uint8_t)_mm256_movemask_ps(_mm256_cmp_ps(above, in_row, _CMP_GT_OQ)),
                      .enough = (uint8_t)_mm256_movemask_ps(_mm256_cmp_ps(net, in_row, _CMP_EQ_OQ))};
        _mm256_storeu_ps((float *)row.peaks + i, peak);
        _mm256_storeu_ps((float *)row.values + i, _mm256_add_ps(peak, cost));
    }
}
/* NOLINTEND(portability-simd-intrinsics) */

const Kernels kernels_avx2 = {
    .cell_bytes = sizeof(float), .ramp = ramp, .best = best, .mean = mean, .least = least, .shop = shop};
#endif

const Kernels *kernels_for(bool precise, bool portable) {
    if (precise) return &kernels_double;
#ifdef __x86_64__
    if (!portable && __builtin_cpu_supports("avx2")) return &kernels_avx2;
#else
    (void)portable;
#endif
    return &kernels_float;
}
