/* For each operation, fails the Nth allocation and cancels at the Nth poll, for every N. The sanitizer
 * build of this test is what finds leaks outside the budget. */
#include "base/budget.h"
#include "support/ask.h"
#include "support/files.h"

#define MAP                                                                                                  \
    "'map': {'start': 1, 'end': 4, 'mines': [2], 'villages': [3], 'edges': [[1, 2], [2, 3], [3, 4], [1, 3, " \
    "2]]}"
#define RULES(funds)                                                                                         \
    "'rules': {'deadline': 4, 'load_limit': 40, 'initial_funds': " funds                                     \
    ", 'mine_income': 200, 'resources': "                                                                    \
    "{'water': {'consumption': {'sunny': 1, 'hot': 1, 'sandstorm': 1}}, 'food': {'consumption': {'sunny': "  \
    "0, 'hot': 1, 'sandstorm': 1}}}}"
#define KNOWN MAP ", " RULES("500") ", 'weather': ['sunny', 'hot', 'sunny', 'sunny']"
#define CHANCE(funds) MAP ", " RULES(funds) ", 'weather': {'probabilities': {'sunny': 0.5, 'hot': 0.5}}"
/* Unknown in form, which takes several players through the search for policies in one game a trial. */
#define FORETOLD                                                                                             \
    MAP ", " RULES(                                                                                          \
        "500") ", 'weather': {'probabilities': {'hot': 1}, 'known': ['sunny', 'hot', 'sunny', 'sunny']}"
#define PLAN "[{'buy': {'water': 8, 'food': 4}}, {'region': 2}, {'region': 3}, {'region': 4}]"
#define PAST_A_VILLAGE                                                                                       \
    "'map': {'start': 1, 'end': 3, 'villages': [2], 'edges': [[1, 2], [2, 3], [1, 3]]}, 'weather': ['hot', " \
    "'hot'], 'rules': {'load_limit': 6, 'walk_factor': 1, 'resources': {'water': {'consumption': {'hot': "   \
    "1}}, 'food': {'consumption': {'hot': 0}}}}"
#define PLAYBOOK                                                                                             \
    "{'buy': {'water': 8, 'food': 8}, 'purchases': [{'top_up': {'water': 4}}], 'actions': [{'if': {'day': "  \
    "{'max': 1}}, 'do': 'go', 'to': 2}]}"
#define OWN_MAP                                                                                              \
    "'map': {'start': 1, 'edges': [[1, 2], [2, 3]], 'one_way': [[3, 1]], 'sites': {'2': {'prices': "         \
    "{'water': 0}}, '3': {'yield': {'gold': 1}}}, 'terrains': {'pass': {'regions': [2], 'factor': 2, "       \
    "'weather': ['hot', 'hot', 'hot', 'hot']}}}"
#define OWN_RULES                                                                                            \
    "'rules': {'deadline': 4, 'load_limit': 40, 'initial_funds': 500, 'walk_factor': 1, 'mine_factor': 1, "  \
    "'round_trip': true, 'weather_kinds': {'frost': {'halts': true}}, 'resources': {'water': "               \
    "{'consumption': {'hot': 1, 'frost': 1}}, 'food': {'consumption': {'hot': 1, 'frost': 2}}}, 'items': "   \
    "{'gold': {'weight': 20, 'value': 90}, 'sledge': {'weight': 15, 'price': 5, 'protects': {'frost': "      \
    "{'water': 1, 'food': 1, 'halts': false}}}}}"
#define OWN_KNOWN OWN_MAP ", " OWN_RULES ", 'weather': ['hot', 'frost', 'hot', 'hot']"
#define OWN_CHANCE OWN_MAP ", " OWN_RULES ", 'weather': {'probabilities': {'hot': 0.5, 'frost': 0.5}}"
#define OWN_PLAN                                                                                             \
    "[{'buy': {'water': 4, 'food': 4, 'sledge': 1}}, {'region': 2}, {'region': 3, 'use': 'sledge'}, "        \
    "{'region': 1}]"

#define TEAMS                                                                                                \
    "'players': 2, 'map': {'start': 1, 'edges': [[1, 2]], 'one_way': [[1, 2, 1], [2, 1, 2]], 'sites': "      \
    "{'2': {'yield': "                                                                                       \
    "{'gold': 1}, 'lasts': 1}}}, 'rules': {'deadline': 4, 'load_limit': 40, 'crowding': false, "             \
    "'round_trip': true, "                                                                                   \
    "'weather_kinds': {'sandstorm': {'lost_days': 1}}, 'resources': {'water': {'consumption': {'hot': 1}}, " \
    "'food': "                                                                                               \
    "{'consumption': {'hot': 0}}}, 'items': {'gold': {'weight': 20, 'value': [90, 50]}}}"
#define HOT_DAYS ", 'weather': ['hot', 'hot', 'hot', 'hot']"

/* A body may have one %s, for a workbook. */
static const struct {
    const char *operation, *body;
    ApiFormat format;
} requests[] = {
    {"solve", KNOWN ", 'options': {'extras': ['level']}"},
    {"solve", KNOWN, API_XLSX},
    {"solve", KNOWN ", 'route': [1, 3, 4]", API_CSV},
    {"solve", KNOWN ", 'plan': " PLAN},
    {"solve", KNOWN ", 'options': {'method': 'milp'}"},
    {"solve", "'map': {'start': 1, 'end': 3, 'text': 'a,b\\n1,2\\n2,3'}, 'weather': 'hot storm sunny'"},
    {"solve", CHANCE("500") ", 'options': {'extras': ['policy']}"},
    {"solve", CHANCE("70")},
    {"solve", FORETOLD ", 'options': {'extras': ['value_of_information']}"},
    {"solve", MAP ", " RULES("500") ", 'weather': {'possible': ['hot']}, 'players': 2"},
    {"solve", KNOWN ", 'players': 2"},
    {"solve", KNOWN ", 'players': 2, 'options': {'concept': 'symmetric'}"},
    {"solve", FORETOLD ", 'players': 2, 'options': {'extras': ['policy']}"},
    {"solve", PAST_A_VILLAGE ", 'players': 3, 'options': {'concept': 'symmetric'}"},
    {"solve", KNOWN ", 'players': 2, 'plans': [null, " PLAN "]"},
    {"solve", CHANCE("500") ", 'options': {'extras': ['playbook']}"},
    {"simulate", CHANCE("500") ", 'playbook': " PLAYBOOK},
    {"simulate", KNOWN ", 'playbook': " PLAYBOOK},
    {"simulate", CHANCE("500") ", 'playbook': {'buy': {'water': 1}}"},
    {"advise", CHANCE("70") ", 'day': 1, 'today': 'hot', 'state': {'region': 2, 'stock': {'water': 2, "
                            "'food': 2}, 'funds': 9}"},
    {"simulate", KNOWN ", 'plan': " PLAN},
    {"simulate", KNOWN ", 'players': 2, 'plans': [" PLAN ", " PLAN "]"},
    {"simulate", CHANCE("500") ", 'plan': " PLAN},
    {"simulate", KNOWN ", 'table': 'day,region,funds,water,food\\n0,1,420,8,4\\n1,2,420,6,3'"},
    {"simulate", KNOWN ", 'table_base64': '%s'"},
    {"advise", KNOWN},
    {"advise", CHANCE("500") ", 'today': 'hot'"},
    {"advise", FORETOLD ", 'players': 2, 'today': 'sunny'"},
    {"sweep", KNOWN ", 'vary': [{'pointer': '/rules/mine_income', 'values': [200, 0, -1]}]"},
    {"sweep", KNOWN ", 'buy': {'food': 40}, 'vary': [{'pointer': '/buy/water', 'values': [40, 0]}]"},
    {"solve", CHANCE("500") ", 'buy': {'water': 20, 'food': 20}"},
    {"solve", KNOWN ", 'options': {'alternatives': 3}"},
    {"solve", CHANCE("500") ", 'options': {'score_on': [{'possible': ['hot']}]}"},
    {"solve", MAP ", " RULES("500") ", 'weather': {'possible': ['hot']}, 'options': {'max_rules': 1}"},
    {"solve", KNOWN ", 'players': 2, 'options': {'extras': ['payoffs']}"},
    {"sweep",
     KNOWN ", 'playbook': " PLAYBOOK ", 'vary': [{'pointer': '/playbook/buy/water', 'values': [8]}]"},
    {"generate", KNOWN ", 'regions': 4, 'effort': 1"},
    {"export", KNOWN},
    {"render", "'format': 'latex', 'reply': {'pointers': ['/buy/water'], 'points': [{'values': [1], "
               "'players': [{}]}]}"},
    {"routes", MAP ", 'via': [2]"},
    {"tactics", MAP ", 'zone': [1], 'runners': [{'route': [1, 2]}, {'route': [2, 1]}]"},
    {"solve", OWN_KNOWN ", 'options': {'extras': ['level']}"},
    {"solve", OWN_KNOWN ", 'route': [1, 2, 3, 1]", API_CSV},
    {"solve", OWN_KNOWN ", 'plan': " OWN_PLAN},
    {"solve", OWN_CHANCE},
    {"simulate", OWN_KNOWN ", 'plan': " OWN_PLAN},
    {"advise", OWN_KNOWN},
    {"choices", OWN_KNOWN},
    {"read", CHANCE("70")},
    {"read", "'file': {'text': 'hot sunny'}"},
    {"sweep", OWN_KNOWN ", 'vary': [{'pointer': '/rules/items/gold/value', 'values': [0, -1]}]"},
    {"solve", TEAMS HOT_DAYS ", 'plans': [null, [{}]]"},
    {"solve", TEAMS ", 'weather': {'probabilities': {'hot': 1}}, 'options': {'extras': ['playbook']}"},
    {"advise", TEAMS HOT_DAYS},
    {"advise", TEAMS ", 'weather': {'probabilities': {'hot': 1}}"},
    {"simulate", TEAMS HOT_DAYS ", 'tables': [{'table': 'x'}, {'name': 'a', 'table': '0,1,10000,0,0'}]",
     API_CSV},
    {"routes", OWN_MAP ", 'from': 1, 'to': 3"},
    {"tactics", OWN_MAP ", 'from': 1, 'to': 3"},
    {"games", "'games': [{'heap': 3}, {'heap': 5, 'take': [2]}, {'moves': {'a': ['b']}, 'position': 'a'}]"},
    {"games", "'games': [{'moves': {'a': ['b']}, 'position': 'a'}], 'scores': {'b': 1}"},
    {"puzzles", "'board': ['AAB', '..B', '...'], 'target': 'A'"},
};

static void ignore_event(void *context, const char *name, const char *data) {
    (void)context, (void)name, (void)data;
}

static ApiResponse run_with(ApiRequest request, Faults *faults) {
    CaravanBudget *parent = caravan_budget_new(NULL, 0), *budget = caravan_budget_new(parent, 1 << 30);
    budget->faults = faults;
    ApiResponse response = api_run(&request, budget);
    caravan_budget_free(budget);
    assert_int_equal(caravan_budget_usage(parent).held, 0);
    caravan_budget_free(parent);
    return response;
}

/* An answer that does not say it was cut short must be the whole answer. */
static void expect_clean(ApiResponse response, ApiResponse whole, const char *what, long n) {
    const char *stats = memmem(whole.body, whole.size, "\"stats\"", strlen("\"stats\""));
    size_t size = stats ? (size_t)(stats - whole.body) : whole.size;
    bool is_whole = response.size >= size && memcmp(response.body, whole.body, size) == 0;
    if (response.status == 500 || (!response.stopped && !is_whole))
        give_up("%s at %ld: %.400s", what, n, response.body);
    free(response.body);
}

static const char *workbook_of_the_solution(void) {
    ApiRequest request = request_for(
        "solve", dumped(at(ask("solve", "{" KNOWN ", 'options': {'extras': ['level']}}"), "/level")));
    request.format = API_XLSX;
    ApiResponse response = run_request(request, NULL);
    return in_base64((Bytes){response.body, response.size});
}

static void sweep_faults(bool cancels, bool for_good) {
    long stride = IS_SCALED_DOWN ? 100 / scaled(100) : 1;
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        char *body = text_of("{%s}", text_of(requests[i].body, workbook_of_the_solution()));
        for (char *quote = body; (quote = strchr(quote, '\''));) *quote = '"';
        ApiRequest request = request_for(requests[i].operation, body);
        request.format = requests[i].format;
        request.listener = ignore_event;
        Faults counted = {0};
        ApiResponse whole = run_with(request, &counted);
        keep(whole.body, free);
        if (whole.status != 200 || whole.stopped) give_up("%s: %s", body, whole.body);
        const char *what = text_of("request %zu", i);
        for (long n = 1 + (for_good ? stride / 2 : 0); n <= (cancels ? counted.polls : counted.allocations);
             n += stride)
            expect_clean(run_with(request, &(Faults){cancels ? 0 : n, cancels ? n : 0, for_good}), whole,
                         what, n);
    }
}

TEST(any_one_allocation_may_fail) {
    sweep_faults(false, false);
}

TEST(memory_may_run_out_for_good_at_any_allocation) {
    sweep_faults(false, true);
}

TEST(a_job_may_be_cancelled_at_any_poll) {
    sweep_faults(true, false);
}
