/* Runs operations in this process. */
#ifndef TESTS_SUPPORT_ASK_H
#define TESTS_SUPPORT_ASK_H

#include "api.h"
#include "support/check.h"

/* A request with a generous time limit. */
ApiRequest request_for(const char *operation, const char *body);

/* Runs it on a budget, which may be NULL for a fresh one. */
ApiResponse run_request(ApiRequest request, CaravanBudget *budget);

/* The reply or the problem document. */
json_t *ask(const char *operation, const char *format, ...) __attribute__((format(printf, 2, 3)));
json_t *ask_json(const char *operation, const json_t *request);

/* A reply in one of the formats of /render. */
ApiResponse rendered(const json_t *reply, const char *format);

void expect_problem(const json_t *reply, const char *code, const char *pointer);

CaravanBudget *keep_budget(CaravanBudget *budget);
CaravanBudget *new_budget(void);

/* The lines of a file in tests/cases, as an array. */
json_t *read_cases(const char *name);

#endif
