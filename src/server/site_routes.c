/* Routes about the server itself, and the way to it. */
#include "base/json_in.h"
#include "base/json_out.h"
#include "server/state.h"
#include "server/tasks.h"

#include <qrencode.h>
#include <string.h>

enum { QR_MOST_BYTES = 1000 };

void get_health(const Call *call)
{
    if (store_health(call->server->store) != STORE_WELL) {
        Error error;
        store_explain(call->server->store, &error);
        request_refuse(call->request, 503, &error);
        return;
    }
    Text json = {0};
    int rescues = (int)store_counts(call->server->store).rescues;
    out_object(&json, NULL);
    out_bool(&json, "ok", true);
    if (rescues)
        out_int(&json, "rescues", rescues);
    out_object_end(&json);
    answer_json(call->request, 200, &json);
}

void get_server(const Call *call)
{
    const Site *site = &call->server->site;
    Text url = {0}, json = {0};
    bool reachable = site_url_for_phones(site, call->request, &url);
    out_object(&json, NULL);
    out_string(&json, "url", url.bytes);
    out_bool(&json, "reachable", reachable);
    out_bool(&json, "given", site->url.length);
    if (site->settings->in_container)
        out_bool(&json, "container", true);
    out_object_end(&json);
    text_free(&url);
    answer_json(call->request, 200, &json);
}

static void write_modules(const QRcode *qr, Text *out)
{
    Text row = {0};
    out_object(out, NULL);
    out_array(out, "rows");
    for (int y = 0; y < qr->width; y++) {
        text_truncate(&row, 0);
        for (int x = 0; x < qr->width; x++)
            text_add_char(&row, qr->data[y * qr->width + x] & 1 ? '1' : '0');
        out_string(out, NULL, row.bytes);
    }
    out_array_end(out);
    out_object_end(out);
    text_free(&row);
}

static bool write_qr(const char *text, Text *out, Error *error)
{
    QRcode *qr = strlen(text) <= QR_MOST_BYTES ? QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M) : NULL;
    if (!qr)
        return fail(error, "bad_value", "\"text\" must have from 1 to %d bytes", QR_MOST_BYTES);
    write_modules(qr, out);
    QRcode_free(qr);
    return true;
}

static bool draw_qr(Task *task, Error *error)
{
    json_t *wanted = in_parse_object(task->input->bytes, task->input->length, error);
    const char *text = NULL;
    bool drawn = wanted && in_require(wanted, "text", error) && in_string(wanted, "text", &text, error) &&
                 write_qr(text, &task->body, error);
    json_decref(wanted);
    return drawn;
}

void post_qr(const Call *call)
{
    task_start(call, draw_qr, EFFORT_QUICK);
}
