/* Any text as a card's rule. */
#include "deck/rule.h"
#include "base/json_in.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Text text = {0};
    Rule rule;
    Error error;
    text_add_bytes(&text, bytes, length);
    if (rule_parse(text_string(&text), &rule, &error)) {
        rule_names(&rule, 10, (int)(length * 37 % (MOST_NUMBER + 1)));
        RuleContext context = {10, 5, {0, 3, 9, 11, MOST_NUMBER}};
        rule_warns(&rule, &context, &error);
        text_truncate(&text, 0);
        rule_write_json(&rule, &context, &text, NULL);
        json_t *json = in_parse_object(text.bytes, text.length, &error);
        assert(json);
        json_decref(json);
    }
    text_free(&text);
    return 0;
}
