/* The middle step of a reading: finds the deck's table among a workbook's sheets, titles and notes. */
#pragma once

#include "sheet/reading.h"
#include "sheet/workbook.h"

void reading_take_workbook(Reading *reading, const Workbook *book);
