/* XML from outside, an element at a time. Names come without their prefixes. */
#pragma once

#include "base/text.h"

enum { XML_MOST_DEPTH = 64 };

typedef struct Xml Xml;

/* Each may be NULL. One that fails sets the error, and the reading stops. */
typedef struct {
    bool (*open)(void *context, const Xml *xml, Error *error);
    bool (*close)(void *context, const Xml *xml, Error *error);
    void (*text)(void *context, const Xml *xml, const char *bytes, size_t length);
} XmlHandlers;

/* Refuses deep nesting, and any DOCTYPE, which is where entities come from. */
bool xml_read(const char *bytes, size_t length, const XmlHandlers *handlers, void *context, Error *error);

/* Whether the innermost open element has this name; whether any has. */
bool xml_at(const Xml *xml, const char *name);
bool xml_within(const Xml *xml, const char *name);

/* Attributes, while an element opens. A missing one is "". Of two with one name, the last counts. */
const char *xml_attribute(const Xml *xml, const char *name);
bool xml_attribute_is(const Xml *xml, const char *name, const char *value);
/* `fallback` unless it is digits; never more than a little past any limit, so that sums can't overflow. */
int xml_count(const Xml *xml, const char *name, int fallback);
