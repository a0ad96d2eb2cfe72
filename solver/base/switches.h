/* For tests. Each saving in the solvers has a switch that turns it off, and each method that only a large
 * level calls for has one that turns it on for a tiny level. No switch may change a proven answer. */
#ifndef SOLVER_BASE_SWITCHES_H
#define SOLVER_BASE_SWITCHES_H

typedef enum {
    KEEP_ALL_MOVES = 1 << 0,   /* even those that another move can copy */
    KEEP_DOOMED = 1 << 1,      /* states that cannot arrive in time */
    KEEP_ALL_STOCKS = 1 << 2,  /* even those that no game could use up */
    KEEP_DOMINATED = 1 << 3,   /* labels */
    KEEP_UNPROMISING = 1 << 4, /* labels whose bound falls short */
    WITHOUT_SEARCH = 1 << 5,   /* the contest's rules are solved like any others */
    COARSE_BOUND = 1 << 6,     /* in known weather */
    NARROW_BEAM = 1 << 7,      /* at first, after a simple plan */
    QUANTISED = 1 << 8,        /* this one changes the heuristics of several players, and playbooks */
    CHECKPOINTED = 1 << 9,
    ROUNDED_LAYERS = 1 << 10, /* before the exact ones */
    IN_DOUBLES = 1 << 11,
    WITHOUT_AVX2 = 1 << 12,
    LITTLE_EFFORT =
        1 << 13, /* few samples and few layers, which changes sampled figures and unproven answers */
    DECIDE_DAILY = 1 << 14,     /* even where a policy decides as it did the day before */
    KEEP_STEPS_APART = 1 << 15, /* even those that differ only in where they lead */
    SWITCHES = 16
} Switch;

#endif
