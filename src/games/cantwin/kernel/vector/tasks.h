/* All that a path compiles. One that is narrower than a round takes the round's lanes in several passes. */
#pragma once

#include "games/cantwin/kernel/vector/batches.h"
#include "games/cantwin/kernel/vector/playouts.h"

#define ENGINE_TASKS                                                                                         \
    {                                                                                                        \
        count, transcribe, time_cards, try_choices, try_plans                                                \
    }
