#ifndef SOLVER_BASE_VECTORS_H
#define SOLVER_BASE_VECTORS_H

#include <stdint.h> /* for __GLIBC__ */

/* Compiles a function a second time for AVX2, which the loader picks if the processor has it. The two give
 * the same bits. ThreadSanitizer is not ready when the loader picks. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

#endif
