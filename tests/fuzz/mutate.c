/* Changes to JSON that keep it JSON, and so reach the code behind the parser. */
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

/* A value, by its container and its key or index. */
typedef struct {
    json_t *parent, *value;
    const char *key;
    size_t index;
} Slot;

typedef struct {
    unsigned seed;
    int seen;
    Slot slot;
} Draw;

static int below(Draw *draw, int count) {
    return rand_r(&draw->seed) % count;
}

/* Leaves each slot under this one equally likely to be the draw's. */
static void visit(Draw *draw, Slot slot) {
    if (slot.parent && below(draw, ++draw->seen) == 0) draw->slot = slot;
    const char *key;
    size_t index;
    json_t *child;
    json_object_foreach(slot.value, key, child) visit(draw, (Slot){slot.value, child, key});
    json_array_foreach(slot.value, index, child) visit(draw, (Slot){slot.value, child, NULL, index});
}

static Slot any_slot(Draw *draw, json_t *root) {
    draw->seen = 0;
    visit(draw, (Slot){.value = root});
    return draw->slot;
}

static json_t *any_number(Draw *draw) {
    static const double edges[] = {-1,  0.01, 0.5, 0.999, 1e-9, 1e-300, 255,    256,    1e3,    65535,
                                   1e4, 1e5,  1e6, 1e7,   1e9,  1e12,   0x1p31, 0x1p32, 0x1p53, 1e308};
    if (below(draw, 2)) return json_integer(below(draw, below(draw, 3) ? 5 : 100));
    double edge = edges[below(draw, sizeof edges / sizeof *edges)];
    return edge >= 1 && edge < 1e18 ? json_integer((json_int_t)edge - below(draw, 2)) : json_real(edge);
}

static json_t *any_value(Draw *draw, json_t *root, const json_t *old) {
    static const char *const odd[] = {"null", "true", "false", "[]", "{}", "\"\"", "[[]]", "[null]"};
    if (below(draw, json_is_number(old) ? 8 : 1) || !below(draw, 8)) return any_number(draw);
    if (below(draw, 4)) return json_deep_copy(any_slot(draw, root).value);
    return json_loads(odd[below(draw, sizeof odd / sizeof *odd)], JSON_DECODE_ANY, NULL);
}

static void change(Draw *draw, json_t *root) {
    Slot slot = any_slot(draw, root);
    if (!slot.parent) return;
    int kind = below(draw, 6);
    if (kind == 0 && slot.key)
        json_object_del(slot.parent, slot.key);
    else if (kind == 0)
        json_array_remove(slot.parent, slot.index);
    else if (slot.key)
        json_object_set_new(slot.parent, slot.key, any_value(draw, root, slot.value));
    else if (kind == 1)
        json_array_append_new(slot.parent, json_deep_copy(slot.value));
    else
        json_array_set_new(slot.parent, slot.index, any_value(draw, root, slot.value));
}

size_t mutate_json(char *text, size_t size, size_t room, unsigned seed) {
    json_t *root = json_loadb(text, size, 0, NULL);
    if (!root) return 0;
    change(&(Draw){seed}, root);
    size_t changed = json_dumpb(root, NULL, 0, JSON_COMPACT);
    changed = changed <= room ? json_dumpb(root, text, room, JSON_COMPACT) : 0;
    json_decref(root);
    return changed;
}
