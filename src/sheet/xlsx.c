#include "sheet/xlsx.h"

#include "base/memory.h"

#include <string.h>

enum { MOST_LINKS = 4 * WORKBOOK_MOST_SHEETS };

/* A part of the archive that another part points to. */
typedef struct {
    const char *id;
    const char *type; /* the last word of its address: "worksheet", "styles" */
    const char *part;
} PartLink;

typedef struct {
    Workbook *book;
    Text folder; /* of the part that the links lead from */
    int count;
    PartLink links[MOST_LINKS];
} Links;

typedef struct {
    Archive *archive;
    Links links;
    XlsxTables tables;
} Xlsx;

static const char *after_last_slash(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\", name[-1]))
        name--;
    return name;
}

static bool add_link(void *context, const Xml *xml, Error *error)
{
    Links *links = context;
    if (!xml_at(xml, "Relationship"))
        return true;
    if (links->count == MOST_LINKS)
        return fail(error, "too_large", "the file has more than the limit of %d parts", MOST_LINKS);
    const char *target = xml_attribute(xml, "Target");
    Text part = {0};
    if (*target == '/' || *target == '\\')
        text_addf(&part, "%.200s", target + 1);
    else
        text_addf(&part, "%s%.200s", text_string(&links->folder), target);
    links->links[links->count++] = (PartLink){
        .id = workbook_keep(links->book, xml_attribute(xml, "Id")),
        .type = workbook_keep(links->book, after_last_slash(xml_attribute(xml, "Type"))),
        .part = workbook_keep(links->book, text_string(&part)),
    };
    text_free(&part);
    return true;
}

/* The links from `part`, or from the archive itself when that is "". */
static bool read_links(Xlsx *xlsx, const char *part, Error *error)
{
    Links *links = &xlsx->links;
    const char *name = after_last_slash(part);
    links->count = 0;
    text_truncate(&links->folder, 0);
    text_add_bytes(&links->folder, part, (size_t)(name - part));
    Text list = {0};
    text_addf(&list, "%s_rels/%s.rels", text_string(&links->folder), name);
    bool read = archive_read_xml(xlsx->archive, list.bytes, &(XmlHandlers){add_link}, links, error);
    text_free(&list);
    return read;
}

/* With any id, when `id` is NULL. */
static const char *linked_part(const Links *links, const char *type, const char *id)
{
    for (const PartLink *link = links->links; link < links->links + links->count; link++)
        if (strcmp(link->type, type) == 0 && (!id || strcmp(link->id, id) == 0))
            return link->part;
    return NULL;
}

static bool read_sheet(void *context, const Xml *xml, Error *error)
{
    Xlsx *xlsx = context;
    if (xml_at(xml, "workbookPr"))
        xlsx->tables.counts_from_1904 |= xlsx_is_on(xml, "date1904");
    if (xml_at(xml, "calcPr"))
        xlsx->tables.book->asks_to_be_computed = xlsx_is_on(xml, "fullCalcOnLoad");
    if (!xml_at(xml, "sheet"))
        return true;
    const char *part = linked_part(&xlsx->links, "worksheet", xml_attribute(xml, "id"));
    bool hidden = xml_attribute_is(xml, "state", "hidden") || xml_attribute_is(xml, "state", "veryHidden");
    /* A chart has a tab too, but no cells. */
    return workbook_add_sheet(xlsx->tables.book, xml_attribute(xml, "name"), hidden, error) &&
           (!part || xlsx_read_cells(xlsx->archive, part, &xlsx->tables, error));
}

static bool read_parts(Xlsx *xlsx, Error *error)
{
    Archive *archive = xlsx->archive;
    if (archive_has(archive, "_rels/.rels") && !read_links(xlsx, "", error))
        return false;
    const char *main = linked_part(&xlsx->links, "officeDocument", NULL);
    if (!main)
        main = "xl/workbook.xml";
    if (strstr(main, ".bin"))
        return fail(error, "unsupported", "the file is a binary Excel workbook (.xlsb)");
    if (strncmp(main, "word/", 5) == 0 || strncmp(main, "ppt/", 4) == 0)
        return fail(error, "unsupported", "the file is a Word or PowerPoint document");
    if (!read_links(xlsx, main, error))
        return false;
    const char *strings = linked_part(&xlsx->links, "sharedStrings", NULL);
    const char *styles = linked_part(&xlsx->links, "styles", NULL);
    /* Some writers link to a table of strings and then leave it out, having no use for it. */
    if (!strings)
        strings = "xl/sharedStrings.xml";
    return (!archive_has(archive, strings) || xlsx_read_strings(archive, strings, &xlsx->tables, error)) &&
           (!styles || xlsx_read_styles(archive, styles, &xlsx->tables, error)) &&
           archive_read_xml(archive, main, &(XmlHandlers){read_sheet}, xlsx, error);
}

bool xlsx_is_in(const Archive *archive)
{
    return archive_has(archive, "_rels/.rels") || archive_has(archive, "xl/workbook.xml");
}

bool xlsx_read(Archive *archive, Workbook *book, Error *error)
{
    Xlsx xlsx = {archive, .links.book = book, .tables.book = book};
    bool read = read_parts(&xlsx, error);
    text_free(&xlsx.links.folder);
    free(xlsx.tables.strings);
    free(xlsx.tables.styles);
    return read;
}
