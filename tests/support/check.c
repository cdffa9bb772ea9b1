#include "support/check.h"

#include <string.h>

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if ((strstr(text, part) != NULL) == wanted)
        return;
    print_error("\"%s\" should %sbe in:\n%s\n", part, wanted ? "" : "not ", text);
    _fail(file, line);
}
