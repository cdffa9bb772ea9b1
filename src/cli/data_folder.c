/* `backup`, `restore` and `repair`. */
#include "cli/data_folder.h"

#include "os/files.h"
#include "os/signals.h"
#include "server/mending.h"
#include "store/backup.h"

#include <string.h>

bool args_data_folder(const Args *args, Text *folder, Error *error)
{
    if (!args_has(args, "data"))
        return folder_for_data(folder, error);
    text_add(folder, args_text(args, "data", ""));
    return folder->length || fail(error, "usage", "--data takes a folder");
}

/* `file` is NULL for a command that takes none. */
typedef bool Upkeep(const char *folder, const char *file, Text *out, Error *error);

/* Ctrl-C takes effect once the drafts are cleared away. */
static int run_upkeep(const Args *args, Upkeep *upkeep)
{
    Error error;
    Text folder = {0}, out = {0};
    const char *file = args->operand_count ? args->operands[0] : NULL;
    signals_ignore_failed_writes();
    signals_hold();
    bool done = (!file || strcmp(file, "-") != 0 ||
                 fail(&error, "usage", "a backup needs a file, not standard input or output")) &&
                args_data_folder(args, &folder, &error) && upkeep(folder.bytes, file, &out, &error);
    signals_release();
    text_free(&folder);
    return done ? print_result(args, &out) : report(args, &error);
}

static bool back_up(const char *folder, const char *file, Text *out, Error *error)
{
    (void)out;
    return backup_write(folder, file, error);
}

static void tell_kept(const Text *kept, Text *out)
{
    if (kept->length)
        text_addf(out, "The old database is in %s. It holds players' names: delete it once all is well.\n",
                  kept->bytes);
}

static bool restore(const char *folder, const char *file, Text *out, Error *error)
{
    Text kept = {0};
    bool done = backup_restore(folder, file, &kept, error);
    if (done) {
        text_addf(out, "Restored %s to %s.\n", file, folder);
        tell_kept(&kept, out);
    }
    text_free(&kept);
    return done;
}

static void tell_repair(const Repair *repair, Text *out)
{
    text_addf(out, "Saved %d room%s and %d finished game%s.\n", repair->rooms, repair->rooms == 1 ? "" : "s",
              repair->games, repair->games == 1 ? "" : "s");
    if (repair->games_lost)
        text_addf(out, "Finished games that could not be read: %d\n", repair->games_lost);
    if (repair->moves_at_risk)
        text_add(out, "The damage is among the latest moves, so any room may have gone back a little.\n");
    if (repair->shortened.length)
        text_addf(out, "Rooms that are back at an earlier move:%s\n", repair->shortened.bytes);
    if (repair->lost.length)
        text_addf(out, "Rooms that could not be read:%s\n", repair->lost.bytes);
    tell_kept(&repair->kept, out);
}

static bool repair(const char *folder, const char *file, Text *out, Error *error)
{
    (void)file;
    Repair result;
    bool done = mending_run(folder, &result, error);
    if (done && result.was_damaged)
        tell_repair(&result, out);
    else if (done)
        text_add(out, "The database is sound, and was left as it is.\n");
    text_free(&result.shortened);
    text_free(&result.lost);
    text_free(&result.kept);
    return done;
}

static int run_backup(const Args *args)
{
    return run_upkeep(args, back_up);
}

static int run_restore(const Args *args)
{
    return run_upkeep(args, restore);
}

static int run_repair(const Args *args)
{
    return run_upkeep(args, repair);
}

const Command backup_command = {
    .name = "backup",
    .operands = "FILE",
    .summary = "Copy a server's rooms and games, even while it runs",
    .details = "FILE becomes a whole database. Put it back with \"divvy restore\".",
    .flags = (const Flag[]){FLAG_DATA, {0}},
    .examples = (const Example[]){{"divvy backup monday.db", "Back up the usual data folder."}, {0}},
    .run = run_backup,
};

const Command restore_command = {
    .name = "restore",
    .operands = "FILE",
    .summary = "Put a backup in place of a server's database",
    .details = "Stop the server first. FILE is checked, and is not changed. The database that it replaces is "
               "kept, in a new folder inside the data folder.",
    .flags = (const Flag[]){FLAG_DATA, {0}},
    .examples = (const Example[]){{"divvy restore monday.db", "Go back to Monday's rooms and games."}, {0}},
    .run = run_restore,
};

const Command repair_command = {
    .name = "repair",
    .summary = "Save what can be read of a server's damaged database",
    .details =
        "Stop the server first. Builds a new database from every room and game that can still be read, "
        "and says what was lost. The damaged one is kept, in a new folder inside the data folder. A "
        "sound database is left as it is.",
    .flags = (const Flag[]){FLAG_DATA, {0}},
    .examples =
        (const Example[]){{"divvy repair", "Check the usual data folder, and repair it if need be."}, {0}},
    .run = run_repair,
};
