/* One libFuzzer program with a target for each reader. FUZZ_TARGET in the environment picks one. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "api.h"
#include "files/cells/bytes.h"

typedef struct {
    const char *name;
    void (*run)(Bytes input);
    bool is_json; /* after its first byte */
} Target;

/* Ends with an entry that has no name. */
extern const Target fuzz_targets[];

/* Runs the request on a small budget, and aborts if the answer is unsound or late. */
void judge(const char *operation, Bytes body);

/* Splits `parts` at form feeds, and zips them as a workbook's. */
Text zip_workbook(Bytes parts);

/* Changes one value of a JSON text in place, and returns the new size, or 0 if it could not. */
size_t mutate_json(char *text, size_t size, size_t room, unsigned seed);

#endif
