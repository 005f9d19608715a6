// A war on a map, one move at a time. A set-up and a list of moves fix it exactly.
#pragma once

#include "rules/campaign_map.h"
#include "rules/duel.h"

enum {
    CAMPAIGN_TURNS = 12, // for each side
    CAMPAIGN_FIRST_HAND = 7,
    CAMPAIGN_FULL_HAND = 10,           // drawing stops here; raised cards may go beyond it
    CAMPAIGN_BASE_INCOME = 3,          // cards drawn each turn
    CAMPAIGN_TERRITORIES_PER_CARD = 6, // drawn on top of those
    CAMPAIGN_SUPPLY_MIN = 10,
    CAMPAIGN_SUPPLY_MAX = 256, // a larger deck gives each side a random sample of this size
    CAMPAIGN_CARDS_MAX = 384,  // a side that owns this many keeps no more raised cards
    CAMPAIGN_SPARES_MAX = 6,
    CAMPAIGN_STACK_LEEWAY = 3,    // how far under the limit a pitched battle's stack may be
    CAMPAIGN_LEAST_STACK_MAX = 5, // so that any legal deck can attack any territory
    CAMPAIGN_LAG_PER_CARD = 3,    // territories behind, for each card of a levy
};

// How a supply is sampled from a deck of more than CAMPAIGN_SUPPLY_MAX cards.
typedef enum {
    SAMPLE_WITH_REPLACEMENT,    // a card may come more often than the deck holds it
    SAMPLE_WITHOUT_REPLACEMENT, // as if dealt from the shuffled deck
} SupplySampling;

// The caller owns all that this points to.
typedef struct {
    const Rules *rules;
    const int *copies; // of each of rules->cards in a supply
    const CampaignMap *map;
    uint64_t seed;
    SupplySampling sampling;
    bool regroup; // in every battle
    // Cards turned up at the start of a turn beyond those that the side may keep, so that it
    // chooses. At most CAMPAIGN_SPARES_MAX.
    int spare_recruits;
    // No battle is fought with a token force: see campaign_least_stack(). In return a defender may
    // fall back without a fight, from anywhere but its capital.
    bool pitched_battles;
    bool levies; // more cards for a side that is behind in land, or whose capital is attacked
    const int *enemy_copies; // in side B's supply, if it has a deck of its own; or NULL
    int full_hand;           // where drawing stops, up to STACK_MAX; 0 is CAMPAIGN_FULL_HAND
} CampaignSetup;

// A supply is drawn from its end.
typedef struct {
    CardId cards[CAMPAIGN_CARDS_MAX];
    int count;
} Pile;

// All that one side has.
typedef struct {
    Hand hand; // a committed stack stays here until its battle is over
    Pile used; // survivors and raised cards, out of play until the mover's turn ends
    Pile supply;
    Pile discards;
    TerritoryId markers[MARKER_COUNT]; // TERRITORY_NONE while off the map
    TerritorySet land;
    Rng shuffler;
} Realm;

// A battle for a territory. The mover is the duel's SIDE_A, whichever seat it has in the war.
typedef struct {
    int marker; // the mover's; it stays where it was until it has won
    TerritoryId territory;
    DuelSetup setup;
    Duel duel;
    // Where the dead and the raised go when it is over, by side in the war.
    Pile fallen[SIDE_COUNT];
    Pile rallied[SIDE_COUNT];
    Pile reserves[SIDE_COUNT]; // raised when the stack was full
    Pile raised[SIDE_COUNT];   // all raised cards, in the stack or not
    bool awaits_defender;      // which has yet to stand or fall back
    int levied;                // cards that the defender drew for it
} Engagement;

typedef enum {
    CAMPAIGN_MOVING,
    CAMPAIGN_ENGAGED,
    CAMPAIGN_OVER,
    CAMPAIGN_RECRUITING
} CampaignPhase;

typedef struct {
    CampaignPhase phase;
    int turn; // from 1; SIDE_A moves first in each
    Side mover;
    bool moved[MARKER_COUNT]; // the mover's markers that have had their move
    Realm realms[SIDE_COUNT];
    Engagement engagement; // the present battle, or else the latest
    int battles_begun;
    Rng battle_seeds;
    Side winner;        // once it is over; SIDE_NONE for a draw
    bool capital_taken; // how it was won
    Hand recruits;      // on offer to the mover, in CAMPAIGN_RECRUITING
    int recruits_to_keep;
    bool pitched_battles, levies; // as in the set-up
    int full_hand;
} Campaign;

typedef enum {
    CAMPAIGN_MOVE_MARKER, // across a border or, for a marker off the map, back on to it
    CAMPAIGN_MOVE_BATTLE,
    CAMPAIGN_MOVE_END_TURN,
    CAMPAIGN_MOVE_RECRUIT,
    CAMPAIGN_MOVE_STAND, // these two are the defender's
    CAMPAIGN_MOVE_FALL_BACK,
} CampaignMoveKind;

typedef struct {
    CampaignMoveKind kind;
    int marker;
    TerritoryId to;
    DuelMove battle;
    Stack recruits; // those to keep; the rest are discarded
} CampaignMove;

typedef enum {
    CAMPAIGN_EVENT_TURN_BEGAN,     // `side` drew `count` cards
    CAMPAIGN_EVENT_RESHUFFLED,     // `count` discards became the supply of `side`
    CAMPAIGN_EVENT_MARCHED,        // `marker` went `from` one territory `to` another
    CAMPAIGN_EVENT_REENTERED,      // `marker` came back on at `to`
    CAMPAIGN_EVENT_CAPTURED,       // `side` took `to`
    CAMPAIGN_EVENT_ATTACKED,       // `marker` attacked `to`
    CAMPAIGN_EVENT_UNDEFENDED,     // `side` had no card to commit for `to`
    CAMPAIGN_EVENT_BATTLE_ENDED,   // over `to`, which `side` attacked; see Campaign.engagement
    CAMPAIGN_EVENT_ROUTED,         // `marker` of `side` left the map
    CAMPAIGN_EVENT_CARDS_RETURNED, // `count` used cards went back to the hand of `side`
    CAMPAIGN_EVENT_WAR_ENDED,      // `side` won, or SIDE_NONE
    CAMPAIGN_EVENT_RECRUITED,      // `side` kept the last `count` cards of its hand
    CAMPAIGN_EVENT_LEVIED,         // `side` drew `count` cards to defend its capital
    CAMPAIGN_EVENT_FELL_BACK,      // `side` gave up `to` without a fight
} CampaignEventKind;

typedef struct {
    CampaignEventKind kind;
    Side side;
    int marker;
    TerritoryId from, to;
    int count;
} CampaignEvent;

enum { CAMPAIGN_EVENTS_MAX = 8 };

// What one move led to, in order.
typedef struct {
    CampaignEvent events[CAMPAIGN_EVENTS_MAX];
    int event_count;
    RoundReport round;        // if the move was a round of a battle
    DuelStatus battle_status; // the reason for CAMPAIGN_BAD_BATTLE_MOVE
} CampaignReport;

typedef enum {
    CAMPAIGN_OK,
    CAMPAIGN_BAD_MAP,
    CAMPAIGN_DECK_TOO_SMALL,
    CAMPAIGN_WRONG_PHASE,
    CAMPAIGN_NO_SUCH_PLACE,
    CAMPAIGN_ALREADY_MOVED,
    CAMPAIGN_NO_BORDER,
    CAMPAIGN_OCCUPIED,
    CAMPAIGN_NOT_OWN_LAND,
    CAMPAIGN_NO_CARDS,
    CAMPAIGN_MUST_REENTER,
    CAMPAIGN_BAD_BATTLE_MOVE,
    CAMPAIGN_BAD_RECRUITS,
    CAMPAIGN_TOO_FEW_CARDS,
} CampaignStatus;

// Both check their input, and change no campaign unless they return CAMPAIGN_OK. `after` may be
// `before`, and `report` may be NULL.
CampaignStatus campaign_open(const CampaignSetup *setup, Campaign *campaign);
CampaignStatus campaign_step(const CampaignSetup *setup, const Campaign *before,
                             const CampaignMove *move, Campaign *after, CampaignReport *report);

// Why the mover's marker may not go to `to`, or CAMPAIGN_OK.
CampaignStatus campaign_check_marker(const CampaignMap *map, const Campaign *campaign, int marker,
                                     TerritoryId to);
// Everywhere that the mover's marker may go now.
TerritorySet campaign_destinations(const CampaignMap *map, const Campaign *campaign, int marker);
// A marker of the mover's that must come back on before the turn ends, or -1.
int campaign_waiting_marker(const CampaignMap *map, const Campaign *campaign);

Side campaign_owner(const Campaign *campaign, TerritoryId territory);
// The marker of `side` that stands there, or -1.
int campaign_marker_at(const Campaign *campaign, Side side, TerritoryId territory);
// The territories where the markers of `side` stand.
TerritorySet campaign_armies(const Campaign *campaign, Side side);
// The cards that this land earns each turn, before the hand limit.
int campaign_income(TerritorySet land);
// The size of hand at which drawing stops.
int campaign_full_hand(const Campaign *campaign);
// The cards that `side` would draw on top of its income, for being behind.
int campaign_levy(const Campaign *campaign, Side side);
// The fewest cards that may attack the territory, or defend it unless it is a capital: in a
// pitched battle its limit less the leeway, from 1 to CAMPAIGN_LEAST_STACK_MAX, and otherwise 1.
int campaign_least_stack(const CampaignMap *map, const Campaign *campaign, TerritoryId territory);
// The cards that the defender would draw if the mover attacked there, which is 0 but at its
// capital.
int campaign_capital_levy(const CampaignMap *map, const Campaign *campaign, TerritoryId territory);
// False if the defender's hand is too small to fight for it, so that an attack would win at once.
bool campaign_can_defend(const CampaignMap *map, const Campaign *campaign, TerritoryId territory);
// Who must decide next: the mover, or in a battle whoever has yet to stand, commit or regroup.
Side campaign_actor(const Campaign *campaign);
// Turns a side in the war into its side in the present duel, and the other way round.
Side campaign_duel_side(const Campaign *campaign, Side side);
// The size of a whole supply, before any sampling; of two that differ, the smaller.
int64_t campaign_deck_size(const CampaignSetup *setup);

// The reason, to finish a sentence: "that army has already moved".
const char *campaign_status_text(CampaignStatus status);
