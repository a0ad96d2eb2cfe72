/* How the server chooses the language of a reply. */
#include "support/program.h"

#define IN_CHINESE "Accept-Language: zh-CN"

static const char wrong_level[] = "{\"level\": 8}";

static bool is_chinese(const char *text) {
    return strstr(text, "。") != NULL;
}

TEST(accept_language_is_read_by_its_weights) {
    static const struct {
        const char *list;
        bool chinese;
    } cases[] = {{"zh", true},
                 {"ZH-hans-CN", true},
                 {"zh-CN,zh;q=0.9,en;q=0.8", true},
                 {"zh-CN, zh;q=0.1, en;q=0.5", true},
                 {"zh-TW;q=0.1, en;q=0.5, zh-CN", true},
                 {"fr, zh;q=0.2", true},
                 {"zh, en", true},
                 {"en;q=0, *", true},
                 {"en, zh", false},
                 {"zh;q=0.5, en-GB", false},
                 {"zh;q=0", false},
                 {"zha", false},
                 {"*", false},
                 {";;,q=", false}};
    const Process *server = server_start(NULL);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *header = text_of("Accept-Language: %s", cases[i].list);
        Reply reply = http(server, "POST", "/solve", wrong_level, WORDS(header));
        if (is_chinese(reply.body) != cases[i].chinese) give_up("%s gave %s", header, reply.body);
        expect_text(header_of(reply, "Vary"), "Accept-Language");
    }
}

TEST(the_option_beats_the_header) {
    const Process *server = server_start(NULL);
    const char *body = "{\"level\": 8, \"options\": {\"language\": \"%s\"}}";
    assert_false(is_chinese(http(server, "POST", "/solve", text_of(body, "en"), WORDS(IN_CHINESE)).body));
    assert_true(
        is_chinese(http(server, "POST", "/solve", text_of(body, "zh"), WORDS("Accept-Language: en")).body));
}

TEST(the_cache_keeps_the_languages_apart) {
    const Process *server = server_start(NULL);
    const char *body = "{\"level\": 1, \"options\": {\"extras\": [\"policy\"]}}";
    for (int round = 0; round < 2; round++) {
        Reply english = http(server, "POST", "/solve", body, NULL);
        Reply chinese = http(server, "POST", "/solve", body, WORDS(IN_CHINESE));
        assert_false(is_chinese(english.body));
        assert_true(is_chinese(chinese.body));
        assert_string_equal(header_of(chinese, "X-Cache"), round ? "hit" : "");
    }
}

static void expect_chinese(Reply reply, int status) {
    assert_int_equal(reply.status, status);
    assert_true(is_chinese(reply.body));
}

TEST(the_servers_own_errors_and_streams_are_translated) {
    const Process *server = server_start(NULL);
    expect_chinese(http(server, "GET", "/nothing", NULL, WORDS(IN_CHINESE)), 404);
    expect_chinese(http(server, "GET", "/solve", NULL, WORDS(IN_CHINESE)), 405);
    expect_chinese(http(server, "POST", "/solve", "{", WORDS(IN_CHINESE)), 400);
    expect_chinese(http(server, "POST", "/solve", text_of("%*s", 3 << 20, ""), WORDS(IN_CHINESE)), 413);
    expect_chinese(
        http(server, "POST", "/solve", wrong_level, WORDS(IN_CHINESE, "Accept: text/event-stream")), 200);
    setenv("CARAVAN_API_KEY", "a-key-for-this-test", 1);
    const Process *guarded = server_start(NULL);
    unsetenv("CARAVAN_API_KEY");
    expect_chinese(http(guarded, "POST", "/solve", wrong_level, WORDS(IN_CHINESE)), 401);
}
