#include "wasm/answers.h"

#include "base/json_out.h"
#include "wasm/host.h"

void wasm_answer_json(int status, Text *json)
{
    host_answer(status, "application/json", json->bytes, json->length);
    text_free(json);
}

void wasm_refuse(int status, const Error *error)
{
    Text json = {0};
    out_object(&json, NULL);
    out_object(&json, "error");
    out_error(&json, error);
    out_object_end(&json);
    out_object_end(&json);
    wasm_answer_json(status, &json);
}
