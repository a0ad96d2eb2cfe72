#include "support/ask.h"

TEST(levels_have_their_figures_and_a_seed_repeats_them) {
    const char *rules[] = {"'level': 1", "'level': 3",
                           "'level': 3, 'rules': {'items': {'gold': {'weight': 5}}}"};
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        const char *request =
            text_of("%s, 'count': 2, 'regions': 9, 'wanted': {'margin': {'min': 1}}", rules[i]);
        json_t *made = ask("generate", "{%s}", request), *last = at(made, "/levels/1");
        assert_true(json_equal(at(made, "/levels"), at(ask("generate", "{%s}", request), "/levels")));
        assert_false(json_equal(last, at(made, "/levels/0")));
        json_object_set_new(at(last, "/level"), "options", json_pack("{si}", "alternatives", 2));
        json_t *solved = ask_json("solve", at(last, "/level"));
        assert_true(json_equal(at(solved, "/objective"), at(last, "/objective")));
        assert_true(json_equal(at(solved, "/strategy/gain"), at(last, "/gain")));
        assert_true(json_equal(at(solved, "/alternatives/1/shortfall"), at(last, "/margin")));
        assert_true(number_at(last, "/margin") >= 1);
    }
}

TEST(spent_effort_and_bad_requests_are_named) {
    expect(ask("generate", "{'level': 1, 'effort': 1, 'wanted': {'gain': {'min': 1e6}}}"),
           "{'levels': [], 'stopped': null, 'warnings': [{'code': 'effort_spent'}]}");
    expect_problem(ask("generate", "{'level': 1, 'regions': 3}"), "bad_value", "/regions");
    expect_problem(ask("generate", "{'level': 1, 'count': 101}"), "limit", "/count");
    expect_problem(ask("generate", "{'level': 5}"), "unsupported", "/players");
}

TEST(new_maps_keep_the_sites_and_terrains) {
    const json_t *levels =
        at(ask("generate", "{'level': 8, 'count': 2, 'regions': 14, 'rules': {'deadline': 12}}"), "/levels");
    assert_int_equal(json_array_size(levels), 2);
    for (size_t i = 0; i < 2; i++) {
        const json_t *made = json_array_get(levels, i), *map = at(made, "/level/map");
        expect(made,
               "{'level': {'players': 6, 'map': {'mines': [], 'terrains': {'ravine': {'factor': 2}}}}}");
        assert_true(number_at(made, "/gain") > 0 && json_object_size(at(map, "/sites")) == 3 &&
                    json_array_size(at(map, "/villages")) == 3);
        expect(at(map, text_of("/sites/%.0f", number_at(map, "/terrains/mountain/regions/0"))),
               "{'yield': {'gold': 1}}");
    }
    expect_problem(ask("generate", "{'level': 8, 'regions': 7}"), "bad_value", "/regions");
}
