/* Turns an input into a request. Its first byte, a digit in the seeds, picks among a target's forms. */
#include "fuzz/fuzz.h"

#include <string.h>

#define PICK(forms, input) (forms)[((unsigned char)*(input).bytes - 48U) % (sizeof(forms) / sizeof *(forms))]

#define SMALL_MAP "'map':{'start':1,'end':4,'mines':[2],'villages':[3],'edges':[[1,2],[2,3,2],[3,4],[2,4]]}"
#define SMALL_WEATHER "'weather':['sunny','hot','sandstorm','sunny','hot','sunny']"
#define ENDS "'start':1,'end':3,"

/* In a request, ' stands for " and @ for the file in base64. */
typedef struct {
    const char *operation, *request;
} Form;

static Bytes rest_of(Bytes input) {
    return (Bytes){input.bytes + 1, input.size - 1};
}

static void judge_file(Form form, Bytes file) {
    Text body = {0};
    for (const char *next = form.request; *next; next++) {
        if (*next == '@')
            text_add_base64(&body, file.bytes, file.size);
        else
            text_write(&body, *next == '\'' ? "\"" : next, 1);
    }
    judge(form.operation, (Bytes){body.bytes, body.size});
    text_free(&body);
}

static void fuzz_levels(Bytes input) {
    static const char *const operations[] = {"solve",    "advise", "sweep",   "routes", "tactics",
                                             "simulate", "export", "choices", "read"};
    judge(PICK(operations, input), rest_of(input));
}

static void fuzz_maps(Bytes input) {
    static const Form forms[] = {
        {"solve", "{'map':{'text_base64':'@'}," SMALL_WEATHER "}"},
        {"solve", "{'map':{" ENDS "'text_base64':'@'}," SMALL_WEATHER "}"},
        {"solve", "{'map':{" ENDS "'format':'edges','text_base64':'@'}," SMALL_WEATHER "}"},
        {"solve", "{'map':{" ENDS "'format':'neighbours','text_base64':'@'}," SMALL_WEATHER "}"},
        {"solve", "{'map':{" ENDS "'format':'lines','text_base64':'@'}," SMALL_WEATHER "}"},
        {"solve", "{'map':{" ENDS "'format':'counted','text_base64':'@'}," SMALL_WEATHER "}"},
        {"solve", "{'map':{" ENDS "'format':'matrix','text_base64':'@'}," SMALL_WEATHER "}"},
        {"routes", "{'map':{'text_base64':'@'},'from':1,'to':3}"}};
    judge_file(PICK(forms, input), rest_of(input));
}

static void fuzz_weather(Bytes input) {
    static const Form forms[] = {
        {"solve", "{" SMALL_MAP ",'weather':{'text_base64':'@'}}"},
        {"solve", "{" SMALL_MAP ",'weather':{'text_base64':'@','codes':'0-2'}}"},
        {"solve", "{" SMALL_MAP ",'weather':{'text_base64':'@','codes':'1-3','line':2}}"},
        {"solve", "{" SMALL_MAP ",'weather':{'text_base64':'@','column':2}}"},
        {"read", "{'file':{'text_base64':'@'}}"}};
    judge_file(PICK(forms, input), rest_of(input));
}

static void fuzz_tables(Bytes input) {
    static const Form forms[] = {
        {"simulate", "{" SMALL_MAP "," SMALL_WEATHER ",'table_base64':'@'}"},
        {"simulate", "{" SMALL_MAP "," SMALL_WEATHER ",'table_base64':'@','table_index':2}"},
        {"simulate", "{'level':1,'table_base64':'@'}"},
        {"simulate", "{'level':2,'table_base64':'@','options':{'extras':['rows']}}"},
        {"simulate", "{'level':5,'table_base64':'@','options':{'extras':['rows']}}"},
        {"simulate", "{" SMALL_MAP "," SMALL_WEATHER ",'players':2,'table_base64':'@'}"}};
    judge_file(PICK(forms, input), rest_of(input));
}

/* An input that begins as a zip archive does is the file itself. Any other holds the XML parts. */
static void fuzz_workbooks(Bytes input) {
    static const Form forms[] = {{"simulate", "{" SMALL_MAP "," SMALL_WEATHER ",'table_base64':'@'}"},
                                 {"solve", "{'map':{" ENDS "'text_base64':'@'}," SMALL_WEATHER "}"},
                                 {"solve", "{" SMALL_MAP ",'weather':{'text_base64':'@'}}"}};
    Bytes rest = rest_of(input);
    bool is_zipped = rest.size >= 2 && memcmp(rest.bytes, "PK", 2) == 0;
    Text archive = is_zipped ? (Text){0} : zip_workbook(rest);
    judge_file(PICK(forms, input), is_zipped ? rest : (Bytes){archive.bytes, archive.size});
    text_free(&archive);
}

static void fuzz_playbooks(Bytes input) {
    judge(*input.bytes % 2 ? "solve" : "simulate", rest_of(input));
}

static void fuzz_generation(Bytes input) {
    judge("generate", rest_of(input));
}

static void fuzz_games(Bytes input) {
    judge("games", rest_of(input));
}

static void fuzz_boards(Bytes input) {
    judge("puzzles", rest_of(input));
}

static void fuzz_replies(Bytes input) {
    judge("render", rest_of(input));
}

const Target fuzz_targets[] = {{"levels", fuzz_levels, true},
                               {"maps", fuzz_maps},
                               {"weather", fuzz_weather},
                               {"tables", fuzz_tables},
                               {"workbooks", fuzz_workbooks},
                               {"games", fuzz_games, true},
                               {"boards", fuzz_boards, true},
                               {"playbooks", fuzz_playbooks, true},
                               {"generate", fuzz_generation, true},
                               {"replies", fuzz_replies, true},
                               {NULL}};
