/* Any text as a stored room. One that comes back must play on, and live through a failed save. */
#include "support/stage.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    Stage *stage = stage_make(1);
    Error error;
    text_add_bytes(&stage->stored, bytes, length);
    if (stage_restart(stage, SECONDS, &error)) {
        Phone *phone = phone_make(stage);
        phone_send(phone, "{'type':'watch'}");
        stage_wait(stage, 10 * SECONDS);
        stage->disk_full = true;
        phone_send(phone, "{'type':'join','name':'Ann'}");
        stage_settle(stage);
    }
    stage_free(stage);
    return 0;
}
