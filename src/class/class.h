/* A class: several tables of one game under one teacher. It knows the game only by its presets, payoffs and
 * measures. A venue that holds classes sets its `classes` to these hooks. */
#pragma once

#include "room/venue.h"

extern const ClassHooks CLASS_HOOKS;
