#include "sheet/form.h"
#include "sheet/ods.h"
#include "sheet/problems.h"
#include "sheet/table.h"
#include "sheet/xlsx.h"

static bool read_archive(Archive *archive, Workbook *book, Error *error)
{
    if (xlsx_is_in(archive))
        return xlsx_read(archive, book, error);
    if (ods_is_in(archive))
        return ods_read(archive, book, error);
    if (archive_has(archive, "Index/Document.iwa"))
        return fail(error, "unsupported", "the file is from Apple's Numbers; export it as CSV or for Excel");
    return fail(error, "unsupported", "the file is a zip archive, but not an xlsx or ods workbook");
}

static bool read_workbook(const char *bytes, size_t length, Form form, Workbook *book, Error *error)
{
    if (form == FORM_FLAT_ODS)
        return ods_read_flat(bytes, length, book, error);
    Archive archive;
    if (!archive_open(&archive, bytes, length, error))
        return false;
    bool read = read_archive(&archive, book, error);
    archive_close(&archive);
    return read;
}

void deck_read(const void *bytes, size_t length, Reading *reading)
{
    Form form = FORM_TEXT;
    Error error;
    bool known = form_of(bytes, length, &form, &error);
    if (known && form == FORM_TEXT) {
        deck_read_csv(bytes, length, reading);
        return;
    }
    *reading = (Reading){0};
    Workbook book = {0};
    if (known && read_workbook(bytes, length, form, &book, &error)) {
        workbook_finish(&book);
        reading_take_workbook(reading, &book);
    } else {
        reading_refuse(reading, &error);
    }
    workbook_free(&book);
}
