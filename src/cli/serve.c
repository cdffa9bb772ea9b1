#include "cli/data_folder.h"
#include "server/server.h"
#include "service/codes.h"

#include <stdlib.h>
#include <string.h>

#define USUAL_LISTEN "0.0.0.0:3488"

enum { USUAL_BOT_DELAY = 1000, MOST_BOT_DELAY = 60000 };

static bool read_endpoint(const Args *args, const char *flag, Endpoint *endpoint, Error *error)
{
    return endpoint_parse(args_text(args, flag, USUAL_LISTEN), endpoint, error) ||
           fail_at(error, "--%s", flag);
}

static bool read_proxies(const Args *args, ServerSettings *settings, Error *error)
{
    int cursor = 0;
    for (const char *proxy = NULL; (proxy = args_next(args, "proxy", &cursor));) {
        if (settings->proxy_count == MOST_PROXIES)
            return fail(error, "usage", "--proxy may be given at most %d times", MOST_PROXIES);
        if (!network_parse(proxy, &settings->proxies[settings->proxy_count++], error))
            return fail_at(error, "--proxy");
    }
    return true;
}

static bool read_limits(const Args *args, Limits *limits, Error *error)
{
    int cursor = 0;
    for (const char *limit = NULL; (limit = args_next(args, "limit", &cursor));)
        if (!limits_set(limits, limit, error))
            return false;
    return true;
}

static bool read_settings(const Args *args, ServerSettings *settings, Error *error)
{
    const char *in_container = getenv("DIVVY_IN_CONTAINER");
    *settings = (ServerSettings){
        .has_metrics = args_has(args, "metrics"),
        .public_url = args_text(args, "public-url", NULL),
        .code_letters = args_text(args, "code-letters", CODE_LETTERS),
        .in_container = in_container && strcmp(in_container, "1") == 0,
        .bot_delay = USUAL_BOT_DELAY,
        .no_rate_limits = args_has(args, "no-rate-limits"),
        .limits = USUAL_LIMITS,
    };
    return read_endpoint(args, "listen", &settings->listen, error) &&
           read_endpoint(args, "metrics", &settings->metrics, error) &&
           code_check_letters(settings->code_letters, error) &&
           args_int(args, "bot-delay", 0, MOST_BOT_DELAY, &settings->bot_delay, error) &&
           read_proxies(args, settings, error) && read_limits(args, &settings->limits, error);
}

static int serve(const Args *args)
{
    Error error;
    ServerSettings settings;
    Text folder = {0};
    bool ready = read_settings(args, &settings, &error) && args_data_folder(args, &folder, &error);
    settings.folder = folder.bytes;
    bool served = ready && server_run(&settings, &error);
    text_free(&folder);
    return served ? EXIT_DONE : report(args, &error);
}

const Command serve_command = {
    .name = "serve",
    .summary = "Host games for browsers, phones and a TV",
    .details =
        "Prints the addresses to open, and serves until it is stopped with Ctrl-C or SIGTERM. Every move is "
        "on disk before anyone sees it, so games go on after a restart. The log goes to standard error.",
    .flags =
        (const Flag[]){
            {"listen", 0, "HOST:PORT", "where to listen (default " USUAL_LISTEN ", the local network)"},
            FLAG_DATA,
            {"public-url", 0, "URL", "the address that links and QR codes give, as behind a proxy"},
            {"proxy", 0, "ADDRESS", "believe X-Forwarded-For from this address or network; may be repeated"},
            {"code-letters", 0, "LETTERS",
             "start room codes with one of these, to be one of several servers"},
            {"metrics", 0, "HOST:PORT", "serve /metrics for Prometheus there"},
            {"limit", 0, "NAME=N", "change a limit, such as rooms=500; may be repeated"},
            {"bot-delay", 0, "MS", "a bot's usual pause, or 0 for tests (default 1000)"},
            {"no-rate-limits", 0, NULL, "no limits on an address or on speed, for tests and benchmarks"},
            {0},
        },
    .examples =
        (const Example[]){
            {"divvy serve", "Play with the phones on your network."},
            {"divvy serve --listen 127.0.0.1:3488 --proxy 127.0.0.1 --public-url https://example.org/divvy/",
             "Run behind nginx."},
            {0},
        },
    .run = serve,
};
