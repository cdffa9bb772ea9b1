/* The web client: one page behind all of its addresses, and the files that the page loads. */
#include "server/routes.h"
#include "server/state.h"
#include "web_assets.h"

#include <string.h>

#define BASE_MARK "%BASE%"

#define POLICY_HOST_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.:"

/* `host` may go on with a path. One that a policy can't spell, such as an IPv6 address, is left out. */
static void allow_socket(Text *policy, const char *host)
{
    int length = (int)strcspn(host, "/");
    if (length && (int)strspn(host, POLICY_HOST_LETTERS) == length)
        text_addf(policy, " ws://%.*s wss://%.*s", length, host, length, host);
}

/* Nothing inline, nothing from elsewhere, no framing; and no room's code leaves in a Referer. */
static void add_page_headers(const Call *call, Text *out)
{
    text_add(out, "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "
                  "connect-src 'self'");
    /* To an old TV's Chromium, 'self' does not include the page's own WebSocket. */
    const Text *public_url = &call->server->site.url;
    allow_socket(out, call->request->headers[HEADER_HOST]);
    if (public_url->length)
        allow_socket(out, strstr(public_url->bytes, "//") + strlen("//"));
    text_add(out,
             "; img-src 'self' data: blob:; base-uri 'self'; form-action 'self'; frame-ancestors 'none'\r\n"
             "Referrer-Policy: same-origin\r\nCache-Control: no-cache\r\n");
}

/* The way from the page's address back to the client's root, whatever prefix a proxy has put before it. */
static void add_base(const Call *call, Text *out)
{
    const Site *site = &call->server->site;
    const char *path = site_path(site, call->request);
    text_add(out, "./");
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        text_add(out, "../");
}

static void answer_page(const Call *call, int status)
{
    const char *mark = strstr(WEB_PAGE, BASE_MARK);
    Text page = {0}, headers = {0};
    add_page_headers(call, &headers);
    text_add_bytes(&page, WEB_PAGE, mark - WEB_PAGE);
    add_base(call, &page);
    text_add(&page, mark + strlen(BASE_MARK));
    request_answer(call->request,
                   &(Answer){status, "text/html; charset=utf-8", headers.bytes, page.bytes, page.length});
    text_free(&page);
    text_free(&headers);
}

void get_page(const Call *call)
{
    answer_page(call, 200);
}

void get_missing_page(const Call *call)
{
    answer_page(call, 404);
}

/* The page itself says what is wrong, in the player's language. */
void get_room_page(const Call *call)
{
    Hosted *hosted = NULL;
    int refusal = rooms_find(call->server, site_client(&call->server->site, call->request), call->part.text,
                             &hosted, &(Error){0});
    answer_page(call, refusal ? refusal : 200);
}

/* An asset's name changes with its bytes, so the name is its validator. */
static void answer_asset(Request *request, const WebAsset *asset)
{
    Text headers = {0};
    text_addf(&headers, "Cache-Control: public, max-age=31536000, immutable\r\nETag: W/\"%s\"\r\n",
              asset->path);
    if (strstr(request->headers[HEADER_IF_NONE_MATCH], asset->path))
        request_answer(request, &(Answer){304, .headers = headers.bytes});
    else
        request_answer(request, &(Answer){200, asset->type, headers.bytes, asset->bytes, asset->size,
                                          asset->gzip, asset->gzip_size});
    text_free(&headers);
}

void get_asset(const Call *call)
{
    const char *path = site_path(&call->server->site, call->request);
    for (const WebAsset *asset = WEB_ASSETS; asset < WEB_ASSETS + WEB_ASSET_COUNT; asset++) {
        if (strcmp(path + 1, asset->path) == 0) {
            answer_asset(call->request, asset);
            return;
        }
    }
    get_missing_page(call);
}
