/* All that a path compiles. One that is narrower than a round takes the round's lanes in several passes. */
#pragma once

#include "kernel/vector/batches.h"
#include "kernel/vector/playouts.h"

#define ENGINE_TASKS                                                                                         \
    {                                                                                                        \
        count, transcribe, time_cards, try_choices, try_plans                                                \
    }
