#include "os/pool.h"
#include "server/rate.h"
#include "server/site.h"
#include "service/codes.h"
#include "support/check.h"

#include <semaphore.h>
#include <string.h>

static bool holds(const char *network_text, const char *address_text)
{
    Network network;
    Address address;
    Error error;
    assert_ok(network_parse(network_text, &network, &error), error);
    assert_true(address_parse(address_text, &address));
    return network_holds(network, address);
}

TEST(a_network_holds_the_addresses_that_share_its_leading_bits)
{
    assert_true(holds("172.16.0.0/12", "172.31.255.255"));
    assert_false(holds("172.16.0.0/12", "172.32.0.0"));
    assert_true(holds("10.0.0.1", "::ffff:10.0.0.1"));
    assert_false(holds("10.0.0.1", "10.0.0.2"));
    assert_true(holds("2001:db8::/33", "2001:db8:7fff::1"));
    assert_false(holds("2001:db8::/33", "2001:db8:8000::1"));
    assert_false(holds("0.0.0.0/0", "::1"));
}

TEST(an_endpoint_is_written_as_it_is_read)
{
    static const char *const TEXTS[] = {"127.0.0.1:80", "[::1]:65535", "0.0.0.0:0", NULL};
    for (const char *const *text = TEXTS; *text; text++) {
        Endpoint endpoint;
        Error error;
        struct sockaddr_storage socket;
        assert_ok(endpoint_parse(*text, &endpoint, &error), error);
        endpoint_to_socket(endpoint, &socket);
        EndpointText written = endpoint_text(endpoint_from_socket(&socket));
        assert_string_equal(written.text, *text);
    }
}

static void assert_client(const char *peer, const char *forwarded, const char *wanted)
{
    ServerSettings settings = {.proxy_count = 1};
    Request request = {.headers[HEADER_FORWARDED_FOR] = (char *)forwarded};
    assert_true(network_parse("10.0.0.0/8", &settings.proxies[0], &(Error){0}));
    assert_true(address_parse(peer, &request.peer));
    AddressText client = address_text(site_client(&(Site){&settings}, &request));
    assert_string_equal(client.text, wanted);
}

TEST(the_client_is_the_last_address_that_no_trusted_proxy_has)
{
    assert_client("192.0.2.1", "198.51.100.1", "192.0.2.1");
    assert_client("10.0.0.1", "", "10.0.0.1");
    assert_client("10.0.0.1", "198.51.100.1", "198.51.100.1");
    assert_client("10.0.0.1", "192.0.2.9, 198.51.100.1,10.0.0.2", "198.51.100.1");
    assert_client("10.0.0.1", "192.0.2.9, unknown", "10.0.0.1");
}

TEST(codes_grow_so_that_a_guess_stays_unlikely)
{
    assert_int_equal(code_length_for(-1, CODE_LETTERS), 4);
    assert_int_equal(code_length_for(0, CODE_LETTERS), 4);
    assert_int_equal(code_length_for(130, CODE_LETTERS), 4);
    assert_int_equal(code_length_for(131, CODE_LETTERS), 5);
    assert_int_equal(code_length_for(50000, CODE_LETTERS), 7);
    assert_int_equal(code_length_for(7, "B"), 5);
}

TEST(a_rate_allows_a_burst_and_then_its_average)
{
    Rate rate = {30, A_MINUTE};
    Debt debt = 0;
    const Millis start = 1700000000000;
    int allowed = 0;
    while (rate_spend(rate, &debt, start))
        allowed++;
    assert_int_equal(allowed, 120);
    for (Millis now = start; now <= start + A_MINUTE; now++)
        allowed += rate_spend(rate, &debt, now);
    assert_int_equal(allowed, 150);
}

typedef struct {
    PoolJob job;
    sem_t *gate;
    bool finished;
} Chore;

static void wait_at_gate(PoolJob *job)
{
    if (((Chore *)job)->gate)
        sem_wait(((Chore *)job)->gate);
}

static void mark_finished(PoolJob *job, bool worked)
{
    ((Chore *)job)->finished = worked;
}

TEST(a_room_of_thinking_bots_does_not_delay_another_room)
{
    enum { SLOW_BOTS = 9 };
    uv_loop_t loop;
    Pool pool;
    sem_t gate;
    uv_loop_init(&loop);
    sem_init(&gate, 0, 0);
    pool_open(&pool, &loop, 2);
    Chore slow[SLOW_BOTS], quick = {{wait_at_gate, mark_finished, "another room"}};
    for (int i = 0; i < SLOW_BOTS; i++) {
        slow[i] = (Chore){{wait_at_gate, mark_finished, slow}, &gate};
        pool_submit(&pool, &slow[i].job);
    }
    pool_submit(&pool, &quick.job);
    while (!quick.finished)
        uv_run(&loop, UV_RUN_ONCE);
    assert_int_equal(pool.unfinished, SLOW_BOTS);

    for (int i = 0; i < SLOW_BOTS; i++)
        sem_post(&gate);
    while (pool.unfinished)
        uv_run(&loop, UV_RUN_ONCE);
    assert_true(slow[SLOW_BOTS - 1].finished);
    pool_close(&pool);
    uv_run(&loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&loop), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_network_holds_the_addresses_that_share_its_leading_bits),
        cmocka_unit_test(an_endpoint_is_written_as_it_is_read),
        cmocka_unit_test(the_client_is_the_last_address_that_no_trusted_proxy_has),
        cmocka_unit_test(codes_grow_so_that_a_guess_stays_unlikely),
        cmocka_unit_test(a_rate_allows_a_burst_and_then_its_average),
        cmocka_unit_test(a_room_of_thinking_bots_does_not_delay_another_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
