/* The Robbery, a negotiation with hidden weapons: its state, its view and its rules. */
#pragma once

#include "game/game.h"

extern const Game robbery_game;

enum {
    ROBBERY_LEAST_SEATS = 2,
    ROBBERY_MOST_SLIPS = 64,
    ROBBERY_MOST_POT = 1000000000,
    ROBBERY_RECENT_EVENTS = 16,
};

typedef enum { NO_SLIP, SLIP_SUCCESS, SLIP_FAILURE, SLIP_GUN, SLIP_KNIFE, SLIP_NOTHING } Slip;
typedef enum { PILE_JOB, PILE_WEAPON, PILE_COUNT } Pile;
typedef enum { NO_CALL, HEADS, TAILS } CoinSide;
typedef enum { PAYOUT_RICHEST, PAYOUT_RETURNED, PAYOUT_SHARES } Payout;
typedef enum { SAYS_THREAT, SAYS_PROMISE, SAYS_ACCUSATION, STATEMENT_KINDS } Statement;

typedef enum { STAGE_JOBS, STAGE_JOB_TALK, STAGE_TALKS, STAGE_COIN, STAGE_DEAL, STAGE_TIME_UP } RobberyStage;

/* Arrays of seats count from 1. */
typedef struct {
    int slips, guns, knives, failures;
    int stakes[MOST_SEATS + 1];
    int bank;
    Payout payout;
    bool ties_lose;         /* ties: "nobody" */
    bool empty_seats_block; /* knife_reach: "seat" */
    bool fumbler_may_take;
    int clock;
    bool talk;
} RobberyOptions;

typedef struct {
    int id; /* from 1; 0 for no offer */
    int shares[MOST_SEATS + 1];
} Offer;

/* A weapon that everybody has seen: shown, used or dropped. */
typedef struct {
    Slip kind;
    Seat holder;     /* NO_SEAT while it lies on the table */
    Seat barred;     /* who may not take it from the table */
    Seat dropped_by; /* last, if ever */
} OpenWeapon;

/* What everybody has seen a player do, over the whole game. */
typedef struct {
    SeatSet attacked;
    SeatSet threatened;
    SeatSet threatened_unarmed;   /* when everybody knew that they held no weapon */
    SeatSet threatened_unproven;  /* when all that they could have held was the slip that they drew, unseen */
    SeatSet carried_out;          /* attacked while a threat against them stood */
    SeatSet betrayed;             /* attacked while a promise to them stood */
    int moved_at;                 /* the number of their latest event */
    int said_at[STATEMENT_KINDS]; /* and of their latest statement of each kind */
    int offered_at, backed_at, attacked_at; /* and of their latest offer, backing and attack */
    int refusals;      /* how often they went against an offer that half of the others backed */
    int first_strikes; /* attacks on somebody who had attacked nobody */
    int struck,
        struck_seeming_armed; /* first strikes at them; those while they had claimed or held a weapon */
    unsigned announced;       /* a bit for each weapon that they claimed or showed before attacking anybody */
    int calm_moves;           /* since the weapons were drawn, or they last attacked */
} Conduct;

typedef struct {
    Slip claim[PILE_COUNT]; /* the standing claims */
    Slip shown[PILE_COUNT]; /* by `show` */
    Slip exposed;           /* the drawn weapon slip, once it was shown, used or dropped */
    Offer offer;
    int backs; /* an offer's id, or 0 */
    int attacks, offers;
    uint16_t times_claimed[SLIP_NOTHING + 1]; /* by slip */
    Seat eliminated_by;
    Seat says[STATEMENT_KINDS]; /* whom the standing statements are about */
    Conduct conduct;
} RobberyPlayer;

typedef enum {
    ROBBERY_JOBS,
    ROBBERY_WEAPONS,
    ROBBERY_COIN,
    ROBBERY_TIME,
    ROBBERY_CLAIM,
    ROBBERY_SHOW,
    ROBBERY_SHOOT,
    ROBBERY_STAB,
    ROBBERY_TAKE,
    ROBBERY_OFFER,
    ROBBERY_BACK,
    ROBBERY_UNBACK,
    ROBBERY_THREATEN, /* these three in the order of Statement */
    ROBBERY_PROMISE,
    ROBBERY_ACCUSE,
} RobberyVerb;

typedef struct {
    RobberyVerb verb;
    Slip slip;                  /* claim, take */
    Pile pile;                  /* show */
    Seat target;                /* an attack, a statement */
    CoinSide side;              /* the call of an attack; how the coin fell */
    int offer;                  /* back */
    int values[MOST_SEATS + 1]; /* the shares of an offer; the slips of a draw */
} RobberyMove;

/* What everybody saw of a move. A coin's event repeats the attack's seat, weapon and target. */
typedef struct {
    RobberyVerb verb;
    Seat seat, target;
    Slip slip;
    CoinSide side;
    int offer;
    bool hit;
} RobberyEvent;

/* What everybody can see. */
typedef struct {
    RobberyOptions options;
    int players, pot;
    RobberyStage stage;
    SeatSet alive;
    RobberyPlayer player[MOST_SEATS + 1];
    int weapon_count;
    OpenWeapon weapons[MOST_SEATS]; /* those on the table stand in the order in which they fell */
    int offers_made;
    int moves_of_talks;
    int decision;
    int event_count;                            /* as many as there were moves */
    RobberyEvent events[ROBBERY_RECENT_EVENTS]; /* the latest: see robbery_event */
    /* At the end: */
    int deal; /* the id of the offer that all backed */
    SeatSet winners;
    int kept[MOST_SEATS + 1], refund[MOST_SEATS + 1], bank_refund;
} RobberyTable;

/* What one player hides. */
typedef struct {
    Slip drew[PILE_COUNT];
    bool owned_up; /* has truthfully claimed the weapon slip, which ends its secret and proves nothing */
    bool
        hushed; /* only ever set in a view, by an experiment: may not speak of the weapon slip, or threaten */
} RobberySecrets;

typedef struct {
    RobberyTable table;
    RobberySecrets secrets[MOST_SEATS + 1];
} Robbery;

typedef struct {
    RobberyTable table;
    Seat seat;
    RobberySecrets own;
    Slip drew[MOST_SEATS + 1][PILE_COUNT]; /* everybody's, once the game is over */
} RobberyView;

/* By Stage, but with one word for both endings. */
extern const char *const STAGE_WORDS[];

/* The words of move text, by value. Each list ends in NULL; the slips' and the sides' start with "". */
extern const char *const ROBBERY_VERBS[], *const SLIP_WORDS[], *const PILE_WORDS[], *const SIDE_WORDS[];

static inline Pile pile_of(Slip slip)
{
    return slip <= SLIP_FAILURE ? PILE_JOB : PILE_WEAPON;
}

static inline bool is_weapon(Slip slip)
{
    return slip == SLIP_GUN || slip == SLIP_KNIFE;
}

static inline bool is_attack(RobberyVerb verb)
{
    return verb == ROBBERY_SHOOT || verb == ROBBERY_STAB;
}

static inline bool is_statement(RobberyVerb verb)
{
    return verb >= ROBBERY_THREATEN;
}

static inline Statement statement_of(RobberyVerb verb)
{
    return (Statement)(verb - ROBBERY_THREATEN);
}

/* Of ROBBERY_SHOOT or ROBBERY_STAB. */
static inline Slip weapon_of(RobberyVerb verb)
{
    return verb == ROBBERY_SHOOT ? SLIP_GUN : SLIP_KNIFE;
}

/* The slip that the player drew, if everybody has seen it. */
static inline Slip robbery_proven(const RobberyPlayer *player, Pile pile)
{
    return pile == PILE_JOB ? player->shown[PILE_JOB] : player->exposed;
}

static inline bool robbery_is_over(const RobberyTable *table)
{
    return table->stage >= STAGE_DEAL;
}

static inline int robbery_oldest_event(const RobberyTable *table)
{
    return table->event_count > ROBBERY_RECENT_EVENTS ? table->event_count - ROBBERY_RECENT_EVENTS + 1 : 1;
}

/* Events count from 1; `number` is from robbery_oldest_event to `event_count`. */
static inline const RobberyEvent *robbery_event(const RobberyTable *table, int number)
{
    return &table->events[(number - 1) % ROBBERY_RECENT_EVENTS];
}

/* options.c */

extern const Option ROBBERY_OPTIONS[];
extern const char *const ROBBERY_PRESETS[], *const PAYOUT_WORDS[];
extern const PresetValue ROBBERY_PRESET_VALUES[];

/* From options that options_check has passed. */
bool robbery_read_options(const Setup *setup, RobberyOptions *options, Error *error);
void robbery_write_options(const RobberyView *view, Text *out);
int64_t robbery_pot(const RobberyOptions *options);
/* How many of this slip its pile holds. */
int robbery_slips_in_pile(const RobberyOptions *options, Slip slip);

/* rules.c */

bool robbery_apply(Robbery *game, Seat seat, const RobberyMove *move, Error *error);

/* Whether a player may make a move depends only on what that player knows. `error` may be NULL. */
bool robbery_allows(const RobberyTable *table, Seat seat, const RobberySecrets *own, const RobberyMove *move,
                    Error *error);

/* weapons.c */

/* The weapon that the seat drew and nobody has seen, or NO_SLIP. It is secret unless `owned_up`. */
Slip robbery_hidden_weapon(const RobberyTable *table, Seat seat, const RobberySecrets *own);
/* How many open weapons of the kind the seat holds; with NO_SEAT, how many lie on the table. */
int robbery_open_weapons(const RobberyTable *table, Seat holder, Slip kind);
/* How many weapons of the kind nobody has seen: they are in a hand, or still in the pile. */
int robbery_unexposed(const RobberyTable *table, Slip kind);
SeatSet robbery_reach(const RobberyTable *table, Seat seat, Slip kind);

/* deal.c */

/* NO_SEAT when no offer on the table has this id. */
Seat robbery_offer_author(const RobberyTable *table, int id);
SeatSet robbery_backers(const RobberyTable *table, int id);
/* The offer with the most backers, the newest of those that tie; NULL when there is none. */
const Offer *robbery_leading_offer(const RobberyTable *table);
/* Steps through the offers on the table, oldest first: `after` starts as NULL. */
const Offer *robbery_next_offer(const RobberyTable *table, const Offer *after);
/* Who would win by these shares. */
SeatSet robbery_winners(const RobberyTable *table, const int shares[MOST_SEATS + 1]);
/* By seat. All are 0 when there is no deal. */
const int *robbery_agreed_shares(const RobberyTable *table);

/* Who would get what. */
typedef struct {
    int kept[MOST_SEATS + 1], refund[MOST_SEATS + 1], bank_refund;
    int net[MOST_SEATS + 1]; /* kept and refunded, less the stake */
} Settlement;

Settlement robbery_settle(const RobberyTable *table, const int shares[MOST_SEATS + 1]);
/* What the seat has gained or lost; 0 until the game is over. */
int robbery_net(const RobberyTable *table, Seat seat);
/* Whether by these shares all would tie, and each just get their stake back. */
bool robbery_breaks_even(const RobberyTable *table, const int shares[MOST_SEATS + 1]);

/* conduct.c */

/* How many of the player's claims about the slip must have been lies, by what everybody has seen. */
int robbery_lies_exposed(const RobberyPlayer *player, Pile pile);

/* Whom the player threatened while holding no weapon. */
SeatSet robbery_bluffed(const RobberyPlayer *player, const Slip drew[PILE_COUNT]);

/* Whether the seat claimed or showed the weapon that it drew, before it attacked anybody. */
bool robbery_announced(const Robbery *game, Seat seat);
/* Whether it drew nothing, and claimed a weapon before it attacked anybody. */
bool robbery_posed_as_armed(const Robbery *game, Seat seat);

/* belief.c */

/* How much likelier the public history makes it that the seat drew this failure, gun or knife: 1 if it says
 * nothing. */
double robbery_evidence(const RobberyTable *table, Seat seat, Slip slip);
/* Fills the blanks in `slips` from what is left of the pile, by that evidence. */
void robbery_guess_slips(const RobberyTable *table, Pile pile, Rng *rng, Slip slips[MOST_SEATS + 1]);

/* measures.c */

extern const Measure ROBBERY_MEASURES[], ROBBERY_SEAT_MEASURES[];

void robbery_measure(const Robbery *game, Seat seat, double values[MOST_MEASURES]);

/* How often the player claimed this slip without having drawn it. Each such claim is a lie. */
int robbery_lies(const RobberyPlayer *player, const Slip drew[PILE_COUNT], Slip slip);

typedef struct {
    int64_t amount, out_of;
} Quotient;

/* Gini's coefficient of the agreed shares: 0 when all are equal, and (n - 1) / n when one of n has
 * everything. */
Quotient robbery_inequality(const RobberyTable *table);

/* analysis.c */

extern const Analysis ROBBERY_ANALYSIS;

/* view.c */

void robbery_observe(const Robbery *game, Seat seat, RobberyView *view);
void robbery_imagine(const RobberyView *view, Rng *rng, Robbery *game);
/* What chance draws or tosses next. */
void robbery_roll(const RobberyTable *table, Chance chance, RobberyMove *move);
/* An offer is listed once, with no shares. Returns the count. */
int robbery_legal_moves(const RobberyView *view, RobberyMove moves[MOST_LISTED_MOVES]);

/* moves.c */

bool robbery_parse_move(const Words *words, Seat seat, int players, RobberyMove *move, Error *error);
/* With `players` 0, an offer stands bare. */
void robbery_format_move(const RobberyMove *move, int players, MoveText *text);

/* json.c and prose.c */

void robbery_write_view(const RobberyView *view, Text *out);
void robbery_tell(const RobberyView *before, const RobberyView *after, const Cast *cast, Text *out);
void robbery_describe(const RobberyView *view, const Cast *cast, Text *out);
