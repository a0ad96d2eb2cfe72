#include "write/terms.h"

#include <stdio.h>
#include <string.h>

/* The catalogue knows each as KIND|VALUE. */
static const char *const terms[] = {N_("action|start"),
                                    N_("action|stay"),
                                    N_("action|move"),
                                    N_("action|mine"),
                                    N_("boolean|true"),
                                    N_("boolean|false"),
                                    N_("crowding|road"),
                                    N_("crowding|mine"),
                                    N_("crowding|village"),
                                    N_("direction|left"),
                                    N_("direction|right"),
                                    N_("direction|up"),
                                    N_("direction|down"),
                                    N_("event|arrival"),
                                    N_("event|meeting"),
                                    N_("leg|travel"),
                                    N_("leg|wait"),
                                    N_("leg|mine"),
                                    N_("leg|buy"),
                                    N_("phase|alternatives"),
                                    N_("phase|best replies"),
                                    N_("phase|betweenness"),
                                    N_("phase|boards"),
                                    N_("phase|bounds"),
                                    N_("phase|evaluation"),
                                    N_("phase|hindsight"),
                                    N_("phase|integer program"),
                                    N_("phase|mixtures"),
                                    N_("phase|points"),
                                    N_("phase|reading"),
                                    N_("phase|search"),
                                    N_("phase|sets of schedules"),
                                    N_("phase|tables"),
                                    N_("phase|taking turns"),
                                    N_("status|optimal"),
                                    N_("status|equilibrium"),
                                    N_("status|feasible"),
                                    N_("status|infeasible"),
                                    N_("status|unknown"),
                                    N_("status|playing"),
                                    N_("status|arrived"),
                                    N_("status|failed"),
                                    N_("stopped|time"),
                                    N_("stopped|memory"),
                                    N_("stopped|shutdown"),
                                    N_("visit|front"),
                                    N_("visit|cycle"),
                                    N_("visit|terminal"),
                                    N_("weather|sunny"),
                                    N_("weather|hot"),
                                    N_("weather|sandstorm"),
                                    N_("winner|first"),
                                    N_("winner|second"),
                                    N_("winner|draw")};

const char *term(Language language, const char *kind, const char *value) {
    char key[64];
    snprintf(key, sizeof key, "%s|%s", kind, value);
    for (size_t i = 0; i < sizeof terms / sizeof *terms; i++) {
        if (strcmp(terms[i], key) != 0) continue;
        const char *translated = translate(language, terms[i]);
        if (translated != terms[i]) return translated;
    }
    return value;
}
