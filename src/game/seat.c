#include "game/seat.h"

#include "base/json_out.h"

void out_seats(Text *out, const char *key, SeatSet seats)
{
    out_array(out, key);
    FOR_EACH_SEAT (seat, seats)
        out_int(out, NULL, seat);
    out_array_end(out);
}

void tell_seat(const Cast *cast, Seat seat, Text *out)
{
    if (cast && cast->name[seat])
        text_add(out, cast->name[seat]);
    else
        text_addf(out, "Seat %d", seat);
}

void tell_seats(const Cast *cast, SeatSet seats, Text *out)
{
    int told = 0;
    FOR_EACH_SEAT (seat, seats) {
        text_add_list_joint(out, told++, seats_count(seats));
        tell_seat(cast, seat, out);
    }
}
