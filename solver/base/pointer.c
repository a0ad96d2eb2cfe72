#include "base/budget.h"

#include <string.h>

char *budget_pointer(CaravanBudget *budget, const char *parent, const char *key) {
    char *pointer = NEW(budget, char, strlen(parent) + 2 * strlen(key) + 2), *end = stpcpy(pointer, parent);
    *end++ = '/';
    for (; *key; key++) {
        if (*key == '~' || *key == '/')
            end = stpcpy(end, *key == '~' ? "~0" : "~1");
        else
            *end++ = *key;
    }
    return pointer;
}
