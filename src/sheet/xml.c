#include "sheet/xml.h"

#include "base/words.h"

#include <expat.h>
#include <string.h>

enum { LONGEST_NAME = 32, MOST_COUNT = 1 << 24 };

struct Xml {
    XML_Parser parser;
    const XmlHandlers *handlers;
    void *context;
    Error *error;
    bool stopped;
    int depth;
    char open[XML_MOST_DEPTH][LONGEST_NAME];
    const char **attributes;
};

static const char *without_prefix(const char *name)
{
    const char *end = strchr(name, ':');
    return end ? end + 1 : name;
}

bool xml_at(const Xml *xml, const char *name)
{
    return xml->depth > 0 && strcmp(xml->open[xml->depth - 1], name) == 0;
}

bool xml_within(const Xml *xml, const char *name)
{
    for (int i = 0; i < xml->depth; i++)
        if (strcmp(xml->open[i], name) == 0)
            return true;
    return false;
}

const char *xml_attribute(const Xml *xml, const char *name)
{
    const char *value = "";
    for (const char **pair = xml->attributes; *pair; pair += 2)
        if (strcmp(without_prefix(pair[0]), name) == 0)
            value = pair[1];
    return value;
}

bool xml_attribute_is(const Xml *xml, const char *name, const char *value)
{
    return strcmp(xml_attribute(xml, name), value) == 0;
}

int xml_count(const Xml *xml, const char *name, int fallback)
{
    uint64_t count = 0;
    if (!word_to_number(xml_attribute(xml, name), UINT64_MAX, &count))
        return fallback;
    return count < MOST_COUNT ? (int)count : MOST_COUNT;
}

static void stop(Xml *xml)
{
    xml->stopped = true;
    XML_StopParser(xml->parser, XML_FALSE);
}

static void open_element(void *data, const char *name, const char **attributes)
{
    Xml *xml = data;
    if (xml->stopped)
        return;
    if (xml->depth == XML_MOST_DEPTH) {
        error_set(xml->error, "too_large", "the file's XML is nested deeper than the limit of %d",
                  XML_MOST_DEPTH);
        stop(xml);
        return;
    }
    char *kept = xml->open[xml->depth++];
    name = without_prefix(name);
    size_t length = strnlen(name, LONGEST_NAME - 1);
    memcpy(kept, name, length);
    kept[length] = '\0';
    xml->attributes = attributes;
    if (xml->handlers->open && !xml->handlers->open(xml->context, xml, xml->error))
        stop(xml);
}

static void close_element(void *data, const char *name)
{
    (void)name;
    Xml *xml = data;
    if (xml->stopped)
        return;
    if (xml->handlers->close && !xml->handlers->close(xml->context, xml, xml->error))
        stop(xml);
    xml->depth--;
}

static void add_text(void *data, const char *bytes, int length)
{
    Xml *xml = data;
    if (!xml->stopped && xml->handlers->text)
        xml->handlers->text(xml->context, xml, bytes, (size_t)length);
}

static void refuse_doctype(void *data, const char *name, const char *system, const char *public, int subset)
{
    (void)name, (void)system, (void)public, (void)subset;
    Xml *xml = data;
    error_set(xml->error, "damaged", "the file's XML has a DOCTYPE or entities, which no spreadsheet writes");
    stop(xml);
}

bool xml_read(const char *bytes, size_t length, const XmlHandlers *handlers, void *context, Error *error)
{
    Xml xml = {XML_ParserCreate(NULL), handlers, context, error};
    if (!xml.parser)
        return fail(error, "too_large", "there is not enough memory to read the file");
    XML_SetUserData(xml.parser, &xml);
    XML_SetElementHandler(xml.parser, open_element, close_element);
    XML_SetCharacterDataHandler(xml.parser, add_text);
    XML_SetStartDoctypeDeclHandler(xml.parser, refuse_doctype);
    bool read = XML_Parse(xml.parser, bytes, (int)length, XML_TRUE) == XML_STATUS_OK;
    if (!read && !xml.stopped)
        error_set(error, "damaged", "the file is damaged: its XML has a fault (%s)",
                  XML_ErrorString(XML_GetErrorCode(xml.parser)));
    XML_ParserFree(xml.parser);
    return read && !xml.stopped;
}
