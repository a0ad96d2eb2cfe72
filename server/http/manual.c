#include "http/manual.h"

#include "wire/dump.h"
#include "wire/pointer.h"

static void add_escaped(Text *html, const char *text) {
    for (; text && *text; text++)
        if (strchr("<>&\"", *text))
            text_format(html, "&#%d;", *text);
        else
            text_write(html, text, 1);
}

static void add_member(Text *html, const char *before, const json_t *object, const char *key,
                       const char *after) {
    const json_t *value = json_object_get(object, key);
    Text text = {0};
    if (!value) return;
    if (!json_is_string(value)) dump_json(&text, value);
    text_add(html, before);
    add_escaped(html, json_is_string(value) ? json_string_value(value) : text.bytes);
    text_add(html, after);
    text_free(&text);
}

/* The catalogue has every summary and description of the document. */
static void add_prose(Text *html, Language language, const char *before, const json_t *object,
                      const char *key, const char *after) {
    const char *english = json_string_value(json_object_get(object, key));
    if (!english) return;
    text_add(html, before);
    add_escaped(html, translate(language, english));
    text_add(html, after);
}

static void add_schema(Text *html, Language language, const json_t *schema);

static void add_properties(Text *html, Language language, json_t *properties) {
    const char *name;
    json_t *schema;
    text_add(html, "<table>");
    json_object_foreach(properties, name, schema) {
        text_format(html, "<tr><th><code>%s</code><td>", name);
        add_schema(html, language, schema);
    }
    text_add(html, "</table>");
}

static void add_choices(Text *html, Language language, const json_t *schemas, const char *joiner) {
    for (size_t i = 0; i < json_array_size(schemas); i++) {
        if (i) text_format(html, "%s ", translate(language, joiner));
        add_schema(html, language, json_array_get(schemas, i));
    }
}

static void add_schema(Text *html, Language language, const json_t *schema) {
    const char *reference = json_string_value(json_object_get(schema, "$ref"));
    const json_t *items = json_object_get(schema, "items"),
                 *values = json_object_get(schema, "additionalProperties");
    json_t *properties = json_object_get(schema, "properties");
    if (reference)
        text_format(html, "<a href=\"#%s\">%s</a> ", strrchr(reference, '/') + 1,
                    strrchr(reference, '/') + 1);
    add_choices(html, language, json_object_get(schema, "allOf"), N_("and"));
    add_choices(html, language, json_object_get(schema, "oneOf"), N_("or"));
    add_choices(html, language, json_object_get(schema, "anyOf"), N_("or"));
    if (items || json_is_object(values)) {
        text_format(html, "<i>%s</i> ", translate(language, items ? N_("list of") : N_("by name,")));
        add_schema(html, language, items ? items : values);
    } else if (!properties) {
        add_member(html, "<i>", schema, "type", "</i> ");
    }
    static const char *const notes[][2] = {{"enum", N_("one of")},
                                           {"const", N_("always")},
                                           {"minimum", N_("at least")},
                                           {"maximum", N_("up to")},
                                           {"default", N_("by default")}};
    for (size_t i = 0; i < sizeof notes / sizeof *notes; i++) {
        if (json_object_get(schema, notes[i][0])) text_add(html, translate(language, notes[i][1]));
        add_member(html, " <code>", schema, notes[i][0], "</code> ");
    }
    add_prose(html, language, "<span>", schema, "description", "</span> ");
    if (properties) add_properties(html, language, properties);
}

static void add_content(Text *html, Language language, const char *title, const json_t *holder) {
    const char *type, *name;
    json_t *media, *example;
    if (holder) text_format(html, "<h4>%s</h4>", translate(language, title));
    add_prose(html, language, "<p>", holder, "description", "</p>");
    json_object_foreach(json_object_get(holder, "content"), type, media) {
        text_format(html, "<div><code>%s</code>: ", type);
        add_schema(html, language, json_object_get(media, "schema"));
        text_add(html, "</div>");
        json_t *examples = json_object_get(media, "examples");
        if (examples)
            text_format(html, "<details><summary>%s</summary>", translate(language, "More requests"));
        json_object_foreach(examples, name, example) {
            text_format(html, "<p>%s</p>", name);
            add_member(html, "<pre>", example, "value", "</pre>");
        }
        if (examples) text_add(html, "</details>");
    }
}

static void add_json(Text *html, const json_t *value) {
    Text text = {0};
    dump_json(&text, value);
    add_escaped(html, text.bytes);
    text_free(&text);
}

/* Whether a value is a list of objects, or has one as a member. */
static bool has_rows(json_t *value) {
    const char *key;
    json_t *member;
    json_object_foreach(value, key, member) {
        if (json_is_object(json_array_get(member, 0))) return true;
    }
    return json_is_object(json_array_get(value, 0));
}

/* A line for each member or row, down to the values that hold no rows. */
static void add_indented(Text *html, json_t *value, int depth) {
    if (depth && !has_rows(value)) {
        add_json(html, value);
        return;
    }
    const char *key, *comma = "";
    json_t *member;
    size_t i;
    text_add(html, json_is_array(value) ? "[" : "{");
    json_array_foreach(value, i, member) {
        text_format(html, "%s\n%*s", i ? "," : "", 2 * depth + 2, "");
        add_json(html, member);
    }
    json_object_foreach(value, key, member) {
        text_format(html, "%s\n%*s\"%s\": ", comma, 2 * depth + 2, "", key);
        add_indented(html, member, depth + 1);
        comma = ",";
    }
    text_format(html, "\n%*s%s", 2 * depth, "", json_is_array(value) ? "]" : "}");
}

/* A call and its reply, from samples.json. The browser tests run each call and compare. */
static void add_sample(Text *html, const char *path, const json_t *sample) {
    const char *own_path = json_string_value(json_object_get(sample, "path"));
    json_t *reply = json_object_get(sample, "reply");
    if (!reply) return;
    text_add(html, "<pre class=\"call\">curl -s <span class=\"address\">\"$CARAVAN_URL\"</span>");
    add_escaped(html, own_path ? own_path : path);
    add_member(html, " \\\n  -H 'Content-Type: application/json' \\\n  -d '", sample, "request", "'");
    text_add(html, "</pre><pre class=\"reply\">");
    if (json_is_string(reply))
        add_escaped(html, json_string_value(reply));
    else
        add_indented(html, reply, 0);
    text_add(html, "</pre>");
}

static void add_paths(Text *html, Language language, json_t *paths, const json_t *samples) {
    const char *path;
    json_t *item;
    text_add(html, "<nav>");
    json_object_foreach(paths, path, item) text_format(html, "<a href=\"#%s\">%s</a> ", path, path);
    text_add(html, "</nav>");
    json_object_foreach(paths, path, item) {
        const json_t *post = json_object_get(item, "post"),
                     *operation = post ? post : json_object_get(item, "get");
        text_format(html, "<section><h3 id=\"%s\">%s %s</h3>", path, post ? "POST" : "GET", path);
        add_prose(html, language, "<p>", operation, "summary",
                  language == LANGUAGE_CHINESE ? "。</p>" : ".</p>");
        add_prose(html, language, "<p>", operation, "description", "</p>");
        add_sample(html, path, json_object_get(samples, path));
        add_content(html, language, N_("Request"), json_object_get(operation, "requestBody"));
        add_content(html, language, N_("Reply"), pointer_get(operation, "/responses/200"));
        text_add(html, "</section>");
    }
}

Text manual_html(const Asset *openapi, Language language) {
    static const char *const openings[LANGUAGES] = {"server/web/manual.html", "server/web/manual.zh.html"};
    json_t *document = json_loadb(openapi->bytes, openapi->size, 0, NULL), *schema;
    json_t *samples = json_loads(api_find_asset("server/web/samples.json")->bytes, 0, NULL);
    const char *name;
    Text html = {0};
    text_add(&html, api_find_asset(openings[language])->bytes);
    add_sample(&html, NULL, json_object_get(samples, "errors"));
    text_format(&html, "<h2 id=\"routes\">%s</h2>", translate(language, "Routes"));
    add_prose(&html, language, "<p>", json_object_get(document, "info"), "description", "</p>");
    add_paths(&html, language, json_object_get(document, "paths"), samples);
    text_format(&html, "<h2 id=\"types\">%s</h2>", translate(language, "Types"));
    json_object_foreach(pointer_get(document, "/components/schemas"), name, schema) {
        text_format(&html, "<section><h3 id=\"%s\">%s</h3>", name, name);
        add_schema(&html, language, schema);
        text_add(&html, "</section>");
    }
    json_decref(samples);
    json_decref(document);
    return html;
}
