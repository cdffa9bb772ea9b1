/* Answers to the host, in the form that a server gives them. */
#pragma once

#include "base/text.h"

/* The status of the error "needs_server". */
enum { NOT_HERE = 501 };

/* Frees the text. */
void wasm_answer_json(int status, Text *json);
void wasm_refuse(int status, const Error *error);
