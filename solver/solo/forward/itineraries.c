#include "solo/forward/itineraries.h"

static int add_stage(CaravanBudget *budget, Itineraries *set, int place, int sibling) {
    PUSH(budget, *set) = (Stage){.place = place, .first_child = OFF_THE_TRIE, .next_sibling = sibling};
    return set->count - 1;
}

void itineraries_add(CaravanBudget *budget, Itineraries *set, const int *places, int length) {
    int stage = set->count ? 0 : add_stage(budget, set, -1, OFF_THE_TRIE);
    for (int i = 0; i < length; i++) {
        int next = itineraries_call(set, stage, places[i]);
        if (next == OFF_THE_TRIE) {
            next = add_stage(budget, set, places[i], set->items[stage].first_child);
            set->items[stage].first_child = next;
        }
        stage = next;
    }
    set->items[stage].is_whole = true;
}

int itineraries_call(const Itineraries *set, int stage, int place) {
    if (stage == OFF_THE_TRIE || set->items[stage].place == place) return stage;
    int child = set->items[stage].first_child;
    while (child != OFF_THE_TRIE && set->items[child].place != place) child = set->items[child].next_sibling;
    return child;
}
