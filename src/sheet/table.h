/* The middle step of a reading: finds the deck's table among a workbook's sheets, titles and notes. */
#pragma once

#include "sheet/reading.h"
#include "sheet/workbook.h"

typedef enum { HEADER_NEEDED, HEADER_OPTIONAL } HeaderNeed;

void reading_take_workbook(Reading *reading, const Workbook *book, HeaderNeed need);
