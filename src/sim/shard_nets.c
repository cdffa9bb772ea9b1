/* A seat's net in a shard. The sum of its squares outgrows any JSON number, and so is a string of digits. */
#include "base/json_out.h"
#include "sim/shard.h"

#include <string.h>

enum { MOST_DIGITS = 30 }; /* batch_check keeps the sum below 2^63 pots, which has 28 */

static const __int128 MOST_SQUARES = (__int128)BATCH_MOST_GAMES * BATCH_MOST_GAMES;

void shard_write_net(const Counts *counts, Seat seat, Text *out)
{
    char digits[MOST_DIGITS + 1] = "";
    char *first = &digits[MOST_DIGITS];
    __int128 squares = counts->seat_net_squares[seat];
    do
        *--first = (char)('0' + squares % 10);
    while (squares /= 10);
    out_int(out, "net", counts->seat_net[seat]);
    out_string(out, "net_squares", first);
    out_int(out, "sole_wins", (int64_t)counts->seat_sole_wins[seat]);
}

bool shard_read_net(const json_t *json, Seat seat, const Counts *total, Counts *counts, Error *error)
{
    const json_t *net = json_object_get(json, "net");
    const char *digits = json_string_value(json_object_get(json, "net_squares"));
    size_t length = digits ? strspn(digits, "0123456789") : 0;
    if (!json_is_integer(net))
        return fail(error, "bad_value", "\"net\" must be a whole number");
    if (length < 1 || length > MOST_DIGITS || digits[length])
        return fail(error, "bad_value", "\"net_squares\" must be a string of 1 to %d digits", MOST_DIGITS);
    counts->seat_net[seat] = json_integer_value(net);
    for (; *digits; digits++)
        counts->seat_net_squares[seat] = counts->seat_net_squares[seat] * 10 + (*digits - '0');
    __int128 sum = (__int128)counts->seat_net[seat] + total->seat_net[seat];
    return (sum >= -INT64_MAX && sum <= INT64_MAX &&
            counts->seat_net_squares[seat] + total->seat_net_squares[seat] < MOST_SQUARES) ||
           fail(error, "bad_value", "the net would overflow");
}
