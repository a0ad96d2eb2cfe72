/* Messages in Chinese, from the library and the api. */
#include "base/parallel.h"
#include "support/ask.h"
#include "wire/call.h"

#define CHINESE "'options': {'language': 'zh'}"

static void expect_chinese(const json_t *reply, const char *pointer) {
    expect_text(string_at(reply, pointer), "。");
}

TEST(every_entry_of_the_catalogue_is_found) {
    assert_true(chinese_message_count > 100);
    for (size_t i = 0; i < chinese_message_count; i++) {
        Translation entry = chinese_messages[i];
        assert_ptr_equal(translate(LANGUAGE_CHINESE, entry.english), entry.translated);
        assert_ptr_equal(translate(LANGUAGE_ENGLISH, entry.english), entry.english);
    }
}

TEST(every_operation_takes_the_option) {
    for (const Operation *operation = api_operations; operation->name; operation++) {
        json_t *reply = ask(operation->name, "{'mistake': 1, " CHINESE "}");
        expect_problem(reply, "unknown_key", "/mistake");
        expect_chinese(reply, "/detail");
        expect_problem(ask(operation->name, "{'options': {'language': 'fr'}}"), "bad_value",
                       "/options/language");
    }
    expect(ask("games", "{'games': [{'heap': 3}], " CHINESE "}"), "{'winner': 'first'}");
}

TEST(reasons_and_violations_are_translated) {
    expect_chinese(ask("solve", "{'level': 1, 'rules': {'load_limit': 50}, " CHINESE "}"), "/reason/message");
    expect(ask("simulate", "{'level': 1, 'plan': [{}, {'region': 27}], " CHINESE "}"),
           "{'violations': [{'code': 'not_adjacent', 'message': '出发地是区域 1，一天走不到区域 27。'}]}");
}

TEST(a_sweeps_points_are_in_its_language) {
    json_t *reply =
        ask("sweep", "{'level': 1, 'vary': {'pointer': '/rules/load_limit', 'values': ['x']}, " CHINESE "}");
    expect_chinese(reply, "/points/0/error/detail");
}

TEST(a_request_that_is_turned_away_is_told_in_its_language) {
    ApiRequest request = request_for("solve", "{\"options\": {\"language\": \"zh\"}}");
    expect_chinese(parsed(keep(api_busy(&request, API_TIME_RAN_OUT_IN_QUEUE).body, free)), "/detail");
    request = request_for("solve", "{");
    request.language = LANGUAGE_CHINESE;
    expect_chinese(parsed(keep(api_busy(&request, API_TIME_RAN_OUT_IN_QUEUE).body, free)), "/detail");
}

static void run_out_of_memory(CaravanBudget *own, void *argument, int index) {
    (void)argument, (void)index;
    budget_out_of_memory(budget_scratch(own));
}

static CaravanError fail_in_a_task(CaravanBudget *budget) {
    RETURN_GUARDED(budget, parallel_for(budget, 2, run_out_of_memory, NULL));
}

TEST(tasks_inherit_the_translator) {
    CaravanBudget *budget = new_budget();
    language_apply(LANGUAGE_CHINESE, budget);
    assert_int_equal(fail_in_a_task(budget), CARAVAN_NO_MEMORY);
    expect_text(caravan_budget_problem(budget)->message, "内存");
}

static CaravanError fail_in_the_library(CaravanBudget *budget, const char *text) {
    RETURN_GUARDED(budget, budget_fail(budget, CARAVAN_BAD_VALUE, "", "%s", text));
}

static void fail_in_the_api(Call *call, void *text) {
    call_fail(call, "bad_value", "", "%s", (const char *)text);
}

static void expect_cut_between_characters(const char *cut, const char *whole) {
    assert_in_range(strlen(cut), 500, strlen(whole) - 1);
    assert_memory_equal(cut, whole, strlen(cut));
    assert_int_not_equal(whole[strlen(cut)] & 0xC0, 0x80);
}

TEST(a_long_message_is_cut_between_characters) {
    char *text = "";
    for (int i = 0; i < 300; i++) text = text_of("%s沙", text);
    for (int shift = 0; shift < 3; shift++, text = text_of("x%s", text)) {
        Call call = {.budget = new_budget()};
        assert_int_equal(fail_in_the_library(call.budget, text), CARAVAN_BAD_VALUE);
        expect_cut_between_characters(caravan_budget_problem(call.budget)->message, text);
        assert_false(call_try(&call, fail_in_the_api, text));
        expect_cut_between_characters(call.problem.detail, text);
    }
}

static void fail_twice(Call *call, void *caught) {
    *(bool *)caught = !call_try(call, fail_in_the_api, "inner");
    fail_in_the_api(call, "outer");
}

TEST(call_try_nests) {
    Call call = {.budget = new_budget()};
    bool caught = false;
    assert_false(call_try(&call, fail_twice, &caught));
    assert_true(caught);
    assert_string_equal(call.problem.detail, "outer");
}
