/* For a process that runs long: giving freed memory back to the system. */
#pragma once

/* Call it before any thread starts. */
void heap_keep_little(void);
/* It takes a few milliseconds. */
void heap_trim(void);
