/* The plain values that stored structs are made of. Each type has a codec, so that it can be a field. */
#pragma once

#include "game/match.h"
#include "room/codec.h"
#include "room/venue.h"

#include <limits.h>

/* The limits are far from overflow, whatever is added later. */
typedef int Count;
CODEC_OF(Count, CODEC_INT, .most = INT_MAX / 2)
typedef Millis Moment;
CODEC_OF(Moment, CODEC_INT64, .least = -(INT64_C(1) << 53), .most = INT64_C(1) << 53, .unset = NEVER)

enum { NOT_GIVEN = INT_MIN };
typedef int MaybeInt;
CODEC_OF(MaybeInt, CODEC_INT, .least = -INT_MAX, .most = INT_MAX, .unset = NOT_GIVEN)

CODEC_OF(bool, CODEC_BOOL)
CODEC_OF(Seat, CODEC_INT, .most = MOST_SEATS)
typedef char *String;
CODEC_OF(String, CODEC_STRING)
typedef char RoomCode[ROOM_CODE_SIZE], RoomId[ROOM_ID_SIZE];
CODEC_OF(RoomCode, CODEC_CHARS)
CODEC_OF(RoomId, CODEC_CHARS)
STORED_ARRAY(Counts, Count)

/* A token's hash, in hexadecimal. Empty, it matches no token. */
typedef struct {
    char hex[2 * TOKEN_HASH_SIZE + 1];
} TokenDigest;
CODEC_OF(TokenDigest, CODEC_CHARS)
STORED_ARRAY(TokenDigests, TokenDigest)

/* A digest of a message's id. */
typedef int64_t IdDigest;
CODEC_OF(IdDigest, CODEC_INT64, .most = INT64_MAX)
STORED_ARRAY(IdDigests, IdDigest)

typedef char *JsonText;       /* an object with at least one key */
typedef json_t *JsonObject;   /* holds a reference */
typedef Deck *KeptDeck;       /* the same */
typedef const Game *GameKind; /* stored by its name */
const Codec *JsonText_codec(void);
const Codec *JsonObject_codec(void);
const Codec *KeptDeck_codec(void);
const Codec *GameKind_codec(void);
const Codec *Match_codec(void);
const Codec *SeatSet_codec(void);

/* Adds an object as jansson holds it; NULL is an empty one. */
void out_tree(Text *out, const char *key, const json_t *object);
