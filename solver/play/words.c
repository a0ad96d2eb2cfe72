#include "play/words.h"

#include "model/ending.h"
#include "model/shops.h"

#include <stdio.h>
#include <string.h>

const char *words_join(CaravanBudget *budget, const char *list, const char *separator, const char *next) {
    if (!list || !next) return list ? list : next;
    separator = budget_translate(budget, separator);
    size_t size = strlen(list) + strlen(separator) + strlen(next) + 1;
    char *text = NEW_RAW(budget, char, size);
    snprintf(text, size, "%s%s%s", list, separator, next);
    return text;
}

const char *words_for_place(CaravanBudget *budget, const Model *model, int place) {
    if (place >= caravan_map_regions(model->map)) return map_describe(budget, model->map, place);
    const char *name = caravan_map_name(model->map, place);
    if (place == model_destination(model)) return budget_message(budget, "the end (region %s)", name);
    if (model_is_mine(model, place)) return budget_message(budget, "the mine (region %s)", name);
    if (model_is_village(model, place)) return budget_message(budget, "the village (region %s)", name);
    return map_describe(budget, model->map, place);
}

const char *words_for_share(CaravanBudget *budget, int part, int whole) {
    double percent = 100.0 * part / whole, from_edge = fmin(percent, 100 - percent);
    return budget_text(budget, "%.*f%%", from_edge > 0 && from_edge < 1 ? (int)ceil(-log10(from_edge)) : 0,
                       percent);
}

const char *words_for_name(const CaravanBudget *budget, const char *name) {
    static const char *const words[] = {N_("sunny"), N_("hot"),   N_("sandstorm"), N_("tent"),  N_("compass"),
                                        N_("gold"),  N_("green"), N_("mountain"),  N_("ravine")};
    if (strcmp(name, "hot_storm") == 0) return budget_translate(budget, N_("hot storm"));
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (strcmp(name, words[i]) == 0) return budget_translate(budget, name);
    return name;
}
