#include "store/age.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND, LONGEST_BELIEVED_STOP = 60 * MINUTE };

/* With no note, as in a database of format 1, the last sign of life. One from the future was a wrong clock's.
 */
static int64_t last_seen(Database *database, int64_t wall)
{
    int64_t seen = database_number(database,
                                   "SELECT coalesce(max(at) FILTER (WHERE at <= ?1), max(at), ?1) FROM ("
                                   "SELECT expires - life AS at FROM rooms NOT INDEXED WHERE NOT freed "
                                   "UNION ALL SELECT finished FROM games)",
                                   (Value[]){{.number = wall}});
    return seen < 0 ? wall : seen;
}

int64_t age_resume(Database *database, int64_t wall)
{
    int64_t time = database_number(database, "SELECT time FROM clock", NULL);
    int64_t noted_at = database_number(database, "SELECT wall FROM clock", NULL);
    if (time < 0)
        time = noted_at = last_seen(database, wall);
    int64_t stop = wall - noted_at;
    /* Never nothing, because rooms count on the time to keep their versions growing. */
    return time + (stop >= 0 && stop <= LONGEST_BELIEVED_STOP ? stop : SECOND);
}

/* A class holds students' names, and on a laptop that serves two hours a week it would last for years. So
 * time that the store did not count is charged to it after all, but only up to half of what it has left. A
 * clock that is set back returns it. */
static bool charge_classes(Database *database, int64_t now, int64_t uncounted)
{
    return database_run(database,
                        "UPDATE rooms SET expires = min(?1 + life, expires - min(?2, (expires - ?1) / 2)) "
                        "WHERE owns_games AND freed = 0 AND expires > ?1",
                        (Value[]){{.number = now}, {.number = uncounted}});
}

bool age_note(Database *database, int64_t now, int64_t wall)
{
    const Value values[] = {{.number = now}, {.number = wall}};
    int64_t uncounted = database_number(database, "SELECT (?2 - wall) - (?1 - time) FROM clock", values);
    return ((uncounted > -MINUTE && uncounted < MINUTE) || charge_classes(database, now, uncounted)) &&
           database_run(database, "REPLACE INTO clock VALUES (1, ?, ?)", values);
}
