/* The WebSocket client, against the server's side of net/ on the same loop. */
#include "net/client.h"
#include "net/net.h"
#include "support/check.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

enum { LARGE = 300 * 1000 };

typedef struct {
    uv_loop_t loop;
    Net *net;
    Endpoint endpoint;
    NetClient *client;
    Text heard;
    int message_count;
    Error why;
} Scene;

static int upgrade(void *owner, const Request *request, Error *error)
{
    (void)owner;
    error_set(error, "not_found", "not here");
    return strcmp(request->path, "/echo") == 0 ? 0 : 404;
}

static void *take_socket(void *owner, const Request *request, Socket *socket)
{
    (void)owner, (void)request;
    return socket;
}

static void echo(void *socket, const char *text, size_t length)
{
    if (length == strlen("bye") && memcmp(text, "bye", length) == 0)
        socket_close(socket, CLOSE_NORMAL, "bye");
    else
        socket_send(socket, text, length);
}

static void forget_socket(void *socket, const char *fault)
{
    (void)socket, (void)fault;
}

static void on_opened(void *owner)
{
    text_add(&((Scene *)owner)->heard, "opened;");
}

static void on_message(void *owner, const char *text, size_t length)
{
    Scene *scene = owner;
    text_add_bytes(&scene->heard, text, length);
    scene->message_count++;
}

static void on_closed(void *owner, const Error *why)
{
    Scene *scene = owner;
    scene->why = *why;
    net_client_close(scene->client);
}

static void scene_open(Scene *scene)
{
    *scene = (Scene){0};
    Error error;
    uv_loop_init(&scene->loop);
    scene->net = net_open(&scene->loop, &(NetLimits){100, 2 * LARGE, 4 * LARGE, LARGE, 20}, &error);
    assert_non_null(scene->net);
    assert_ok(endpoint_parse("127.0.0.1:0", &scene->endpoint, &error), error);
    NetHooks hooks = {.upgrade = upgrade, .opened = take_socket, .message = echo, .closed = forget_socket};
    assert_ok(net_listen(scene->net, &scene->endpoint, &hooks, &error), error);
}

static void dial(Scene *scene, const char *path)
{
    char url[100];
    Error error;
    snprintf(url, sizeof url, "ws://127.0.0.1:%d%s", scene->endpoint.port, path);
    scene->why.code = NULL;
    scene->client = net_client_open(&scene->loop, url,
                                    &(NetClientHooks){scene, on_opened, on_message, on_closed}, &error);
    assert_ok(scene->client, error);
}

static const char *await_end(Scene *scene)
{
    while (!scene->why.code)
        uv_run(&scene->loop, UV_RUN_ONCE);
    return scene->why.code;
}

/* After net_close. */
static void scene_finish(Scene *scene)
{
    uv_run(&scene->loop, UV_RUN_DEFAULT);
    net_free(scene->net);
    text_free(&scene->heard);
    assert_int_equal(uv_loop_close(&scene->loop), 0);
}

TEST(messages_of_any_size_arrive_whole_and_in_order)
{
    Scene scene;
    scene_open(&scene);
    dial(&scene, "/echo#token=secret");
    Text large = {0};
    text_addf(&large, "%0*d", LARGE, 0);
    net_client_send(scene.client, "first;", strlen("first;"));
    net_client_send(scene.client, large.bytes, large.length);
    net_client_send(scene.client, ";last", strlen(";last"));
    net_client_send(scene.client, "bye", strlen("bye"));
    assert_string_equal(await_end(&scene), "closed");
    assert_int_equal(scene.message_count, 3);
    assert_int_equal(scene.heard.length, strlen("opened;first;;last") + LARGE);
    assert_contains(scene.heard.bytes, "opened;first;000");
    assert_contains(scene.heard.bytes, "000;last");
    text_free(&large);
    net_close(scene.net);
    scene_finish(&scene);
}

TEST(a_refusal_a_restart_and_a_server_that_is_down_are_told_apart)
{
    Scene scene;
    scene_open(&scene);
    dial(&scene, "/elsewhere");
    assert_string_equal(await_end(&scene), "refused");
    dial(&scene, "/echo");
    while (!scene.heard.length)
        uv_run(&scene.loop, UV_RUN_ONCE);
    net_close(scene.net);
    assert_string_equal(await_end(&scene), "lost");
    dial(&scene, "/echo");
    assert_string_equal(await_end(&scene), "unreachable");
    scene_finish(&scene);
}

TEST(a_client_may_be_closed_before_it_has_opened_and_a_bad_url_opens_none)
{
    Scene scene;
    Error error;
    scene_open(&scene);
    dial(&scene, "/echo");
    net_client_close(scene.client);
    static const char *const BAD[] = {"127.0.0.1",         "ftp://127.0.0.1/", "ws://",
                                      "ws://127.0.0.1:x/", "ws://[",           NULL};
    for (const char *const *url = BAD; *url; url++) {
        assert_null(net_client_open(&scene.loop, *url, &(NetClientHooks){0}, &error));
        assert_string_equal(error.code, "bad_url");
    }
    net_close(scene.net);
    scene_finish(&scene);
    assert_null(scene.why.code);
}

int main(void)
{
    signal(SIGPIPE, SIG_IGN);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(messages_of_any_size_arrive_whole_and_in_order),
        cmocka_unit_test(a_refusal_a_restart_and_a_server_that_is_down_are_told_apart),
        cmocka_unit_test(a_client_may_be_closed_before_it_has_opened_and_a_bad_url_opens_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
