/* Draws tiny levels over all the rules, sends each through every operation and option, and holds the replies
 * against brute force and against one another. DRAWS and FIRST_DRAW in the environment choose the seeds.
 *
 * The draws are shared among a process for each processor, so a crash still names its seed. */
#include "combinations/checks.h"

#include "base/switches.h"

#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { USUAL_DRAWS = 3000, BUCKETS = 1 << 13, MOST_WORKERS = 16, CACHE_BYTES = 16 << 20 };

typedef struct {
    long seed, counts[COUNTERS];
} Progress;

static void run_checks(Trial *trial) {
    const json_t *solved = post_whole(trial, "solve", trial->text);
    if (says(solved, "/code", "limit")) {
        trial->counts[REFUSED_LEVELS]++;
        return;
    }
    REQUIRE(trial, json_object_get(solved, "kind"));
    CaravanLevel *level = trial->level = level_from_json(trial->budget, trial->text);
    REQUIRE(trial, !caravan_level_own_rules(trial->budget, level, &level->own));
    trial->book = rulebook_of_map(level);
    trial->oracle = rulebook_oracle(trial->budget, &trial->book, BUCKETS);
    trial->is_known = level->weather->form == CARAVAN_WEATHER_KNOWN;
    trial->is_worst_case = level->weather->form == CARAVAN_WEATHER_WORST;
    trial->is_over = level->start == level->end && !level->own->round_trip;
    if (level->players > 1 && !level->own->crowding) {
        check_teams(trial, solved);
    } else if (level->players > 1) {
        check_rivals(trial);
    } else {
        check_own_play(trial, solved);
        check_solo(trial, solved);
        check_advice(trial, solved);
    }
    check_other_operations(trial);
}

static void free_cache(void *cache) {
    cache_free(cache);
}

static void run_draw(Progress *progress) {
    Trial *trial = keep(calloc(1, sizeof *trial), free);
    *trial = (Trial){.dice = {(uint64_t)progress->seed},
                     .budget = new_budget(),
                     .switches = LITTLE_EFFORT,
                     .counts = progress->counts};
    trial->request = keep_json(draw_request(&trial->dice, &trial->has_limits));
    trial->text = dumped(trial->request);
    trial->seed = progress->seed;
    if (one_in(&trial->dice, 2)) trial->cache = keep(cache_new(CACHE_BYTES), free_cache);
    progress->counts[DRAWS]++;
    if (!setjmp(trial->escape)) run_checks(trial);
    release_all(NULL);
}

static long setting(const char *name, long usual) {
    const char *value = getenv(name);
    return value ? strtol(value, NULL, 10) : usual;
}

static void run_draws(long first, long end, long *counts) {
    long workers =
        sysconf(_SC_NPROCESSORS_ONLN) < MOST_WORKERS ? sysconf(_SC_NPROCESSORS_ONLN) : MOST_WORKERS;
    Progress *progress = mmap(NULL, MOST_WORKERS * sizeof *progress, PROT_READ | PROT_WRITE,
                              MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    pid_t children[MOST_WORKERS];
    fflush(NULL);
    for (int i = 0; i < workers; i++) {
        if ((children[i] = fork())) continue;
        /* cmocka would catch a crash and go on. */
        for (int number = SIGILL; number <= SIGSEGV; number++) signal(number, SIG_DFL);
        for (progress[i].seed = first + i; progress[i].seed < end; progress[i].seed += workers)
            run_draw(&progress[i]);
        exit(0);
    }
    for (int i = 0, status; i < workers; i++) {
        if (waitpid(children[i], &status, 0) < 0 || status) {
            print_error("A process ended abnormally at draw %ld.\n", progress[i].seed);
            counts[FAULTS]++;
        }
        for (int counter = 0; counter < COUNTERS; counter++) counts[counter] += progress[i].counts[counter];
    }
    munmap(progress, MOST_WORKERS * sizeof *progress);
}

TEST(every_reply_agrees_with_brute_force_and_with_the_others) {
    static const char *const names[COUNTERS] = {"draws",
                                                "requests",
                                                "levels past a limit",
                                                "proven optima",
                                                "unproven answers",
                                                "infeasible answers",
                                                "plans replayed",
                                                "options of advice",
                                                "regrets",
                                                "best totals",
                                                "best replies of teams",
                                                "symmetric equilibria",
                                                "mixtures with no equilibrium",
                                                "faults"};
    long first = setting("FIRST_DRAW", 0), draws = setting("DRAWS", USUAL_DRAWS), counts[COUNTERS] = {0};
    run_draws(first, first + draws, counts);
    for (int i = 0; i < COUNTERS; i++) print_message("%9ld %s\n", counts[i], names[i]);
    assert_int_equal(counts[FAULTS], 0);
    if (draws < USUAL_DRAWS) return;
    assert_true(counts[REFUSED_LEVELS] < draws / 50 && counts[UNPROVEN_ANSWERS] < counts[PROVEN_OPTIMA] / 50);
    assert_true(counts[CHECKED_ALTERNATIVES] > draws && counts[CHECKED_REGRETS] > draws / 10 &&
                counts[CHECKED_TOTALS] > draws / 200);
    assert_true(counts[CHECKED_REPLIES_OF_TEAMS] > draws / 100);
    assert_true(counts[UNSETTLED_MIXTURES] < counts[MIXED_EQUILIBRIA] / 20);
}
