/* libFuzzer's entry points. */
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static const Target *target = fuzz_targets;

int LLVMFuzzerInitialize(int *count __attribute__((unused)), char ***arguments __attribute__((unused))) {
    const char *name = getenv("FUZZ_TARGET");
    api_start();
    for (; name && target->name; target++)
        if (strcmp(target->name, name) == 0) return 0;
    fputs("Set FUZZ_TARGET to one of:", stderr);
    for (target = fuzz_targets; target->name; target++) fprintf(stderr, " %s", target->name);
    fputs("\n", stderr);
    exit(2);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size) target->run((Bytes){(const char *)data, size});
    return 0;
}

/* Most changes of bytes break JSON, so two changes in three are of whole values. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    bool by_value = target->is_json && size > 1 && seed % 3;
    size_t changed = by_value ? mutate_json((char *)data + 1, size - 1, room - 1, seed) : 0;
    return changed ? changed + 1 : LLVMFuzzerMutate(data, size, room);
}
