/* All the services: those for any game, and those in the games' folders here. */
#pragma once

#include "service/service.h"

/* NULL if none has this path. No two have the same. */
const Service *service_find(const char *path, PathPart *part);
