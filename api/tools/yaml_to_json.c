/* A build step: yaml_to_json < openapi.yaml > openapi.json. The program itself needs no YAML library. */
#include <jansson.h>
#include <stdbool.h>
#include <yaml.h>

static json_t *convert(yaml_document_t *document, int index) {
    const yaml_node_t *node = yaml_document_get_node(document, index);
    if (node->type == YAML_SCALAR_NODE) {
        const char *text = (const char *)node->data.scalar.value;
        bool is_plain = node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        json_t *literal = is_plain ? json_loads(text, JSON_DECODE_ANY, NULL) : NULL;
        return literal ? literal : json_string(text);
    }
    if (node->type == YAML_SEQUENCE_NODE) {
        json_t *array = json_array();
        for (const yaml_node_item_t *item = node->data.sequence.items.start;
             item < node->data.sequence.items.top; item++)
            json_array_append_new(array, convert(document, *item));
        return array;
    }
    json_t *object = json_object();
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start; pair < node->data.mapping.pairs.top;
         pair++)
        json_object_set_new(object,
                            (const char *)yaml_document_get_node(document, pair->key)->data.scalar.value,
                            convert(document, pair->value));
    return object;
}

int main(void) {
    yaml_parser_t parser;
    yaml_document_t document;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, stdin);
    if (!yaml_parser_load(&parser, &document)) {
        fprintf(stderr, "line %zu: %s\n", parser.problem_mark.line + 1, parser.problem);
        return 1;
    }
    json_t *root = convert(&document, 1);
    int failed = json_dumpf(root, stdout, JSON_COMPACT | JSON_REAL_PRECISION(15));
    json_decref(root);
    yaml_document_delete(&document);
    yaml_parser_delete(&parser);
    return failed != 0;
}
