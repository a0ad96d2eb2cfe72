/* It does the arithmetic of rows_float.c in the same order, so it gives the same bits. */
#include "solo/funded/rows.h"

#ifdef __x86_64__
#include <immintrin.h>

/* NOLINTBEGIN(portability-simd-intrinsics): rows_float.c is the portable version */
typedef float Value;
typedef int32_t Whole;
#define ROW_FILL row_fill_avx2
#define TARGET __attribute__((target("avx2")))
#define LARGER(a, b) _mm256_max_ps(a, b)
#include "solo/funded/rows_body.h"
/* NOLINTEND(portability-simd-intrinsics) */
#endif
