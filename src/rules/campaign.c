#include "rules/campaign.h"

#include <assert.h>
#include <stddef.h>

// A move in the making.
typedef struct {
    const CampaignSetup *setup;
    Campaign *campaign;
    CampaignReport *report;
} Step;

static void report_event(const Step *step, CampaignEvent event) {
    assert(step->report->event_count < CAMPAIGN_EVENTS_MAX);
    step->report->events[step->report->event_count++] = event;
}

static void pile_add(Pile *pile, CardId card) {
    if (pile->count < CAMPAIGN_CARDS_MAX) {
        pile->cards[pile->count++] = card;
    }
}

// Only raising can fill a realm, and the piles are then settled with the dead last.
static void realm_receive(Realm *realm, Pile *pile, const CardId *cards, int count) {
    for (int i = 0; i < count; i++) {
        if (realm->hand.count + realm->used.count + realm->supply.count + realm->discards.count <
            CAMPAIGN_CARDS_MAX) {
            pile_add(pile, cards[i]);
        }
    }
}

// Fewer than `wanted` if the supply and the discards run out.
static int draw_into(const Step *step, Side side, int wanted, Hand *hand) {
    Realm *realm = &step->campaign->realms[side];
    int drawn = 0;
    for (; drawn < wanted; drawn++) {
        if (realm->supply.count == 0) {
            if (realm->discards.count == 0) {
                break;
            }
            realm->supply = realm->discards;
            realm->discards.count = 0;
            cards_shuffle(realm->supply.cards, realm->supply.count, &realm->shuffler);
            report_event(step, (CampaignEvent){CAMPAIGN_EVENT_RESHUFFLED, side,
                                               .count = realm->supply.count});
        }
        hand_add(hand, realm->supply.cards[--realm->supply.count]);
    }
    return drawn;
}

static int draw(const Step *step, Side side, int wanted) {
    return draw_into(step, side, wanted, &step->campaign->realms[side].hand);
}

static void begin_turn(const Step *step) {
    Campaign *campaign = step->campaign;
    const Side mover = campaign->mover;
    Realm *realm = &campaign->realms[mover];
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        campaign->moved[marker] = false;
    }
    const int room = campaign_full_hand(campaign) - realm->hand.count;
    const int income = campaign_income(realm->land) + campaign_levy(campaign, mover);
    int drawn = income < room ? income : room;
    const int asked = step->setup->spare_recruits;
    const int spares = drawn <= 0 || asked < 0       ? 0
                       : asked < CAMPAIGN_SPARES_MAX ? asked
                                                     : CAMPAIGN_SPARES_MAX;
    draw_into(step, mover, drawn + spares, &campaign->recruits);
    if (campaign->recruits.count > drawn && drawn > 0) {
        campaign->phase = CAMPAIGN_RECRUITING;
        campaign->recruits_to_keep = drawn;
    } else {
        drawn = campaign->recruits.count;
        for (int i = 0; i < drawn; i++) {
            hand_add(&realm->hand, campaign->recruits.cards[i]);
        }
        campaign->recruits.count = 0;
    }
    report_event(step, (CampaignEvent){CAMPAIGN_EVENT_TURN_BEGAN, mover, .count = drawn});
}

static CampaignStatus recruit(const Step *step, const Stack *kept) {
    Campaign *campaign = step->campaign;
    Realm *realm = &campaign->realms[campaign->mover];
    if (campaign->phase != CAMPAIGN_RECRUITING) {
        return CAMPAIGN_WRONG_PHASE;
    }
    if (kept->count != campaign->recruits_to_keep || !hand_take_stack(&campaign->recruits, kept)) {
        return CAMPAIGN_BAD_RECRUITS;
    }
    for (int i = 0; i < kept->count; i++) {
        hand_add(&realm->hand, kept->cards[i]);
    }
    for (int i = 0; i < campaign->recruits.count; i++) {
        pile_add(&realm->discards, campaign->recruits.cards[i]);
    }
    campaign->recruits.count = campaign->recruits_to_keep = 0;
    campaign->phase = CAMPAIGN_MOVING;
    report_event(step,
                 (CampaignEvent){CAMPAIGN_EVENT_RECRUITED, campaign->mover, .count = kept->count});
    return CAMPAIGN_OK;
}

static const int *copies_of_side(const CampaignSetup *setup, Side side) {
    return side == SIDE_B && setup->enemy_copies != NULL ? setup->enemy_copies : setup->copies;
}

static int64_t count_copies(const Rules *rules, const int *copies) {
    int64_t size = 0;
    for (int card = 0; card < rules->card_count; card++) {
        size += copies[card] > 0 ? copies[card] : 0;
    }
    return size;
}

int64_t campaign_deck_size(const CampaignSetup *setup) {
    const int64_t own = count_copies(setup->rules, setup->copies);
    const int64_t enemy = count_copies(setup->rules, copies_of_side(setup, SIDE_B));
    return own < enemy ? own : enemy;
}

// `place` counts through every copy of every card.
static CardId card_at(const int *copies, int64_t place) {
    CardId card = 0;
    for (; place >= copies[card]; card++) {
        place -= copies[card] > 0 ? copies[card] : 0;
    }
    return card;
}

static bool is_among(int64_t place, const int64_t *places, int count) {
    for (int i = 0; i < count; i++) {
        if (places[i] == place) {
            return true;
        }
    }
    return false;
}

// Draws places and not cards, so that the size of the deck does not matter.
static void sample_supply(const CampaignSetup *setup, const int *copies, int64_t deck_size,
                          Realm *realm) {
    const bool distinct = setup->sampling == SAMPLE_WITHOUT_REPLACEMENT;
    int64_t places[CAMPAIGN_SUPPLY_MAX];
    for (int count = 0; count < CAMPAIGN_SUPPLY_MAX;) {
        const int64_t place = (int64_t)(rng_next(&realm->shuffler) % (uint64_t)deck_size);
        if (!distinct || !is_among(place, places, count)) {
            places[count++] = place;
            pile_add(&realm->supply, card_at(copies, place));
        }
    }
}

static void fill_supply(const CampaignSetup *setup, const int *copies, Realm *realm) {
    const int64_t size = count_copies(setup->rules, copies);
    if (size > CAMPAIGN_SUPPLY_MAX) {
        sample_supply(setup, copies, size, realm);
        return;
    }
    for (int card = 0; card < setup->rules->card_count; card++) {
        for (int copy = 0; copy < copies[card]; copy++) {
            pile_add(&realm->supply, (CardId)card);
        }
    }
    cards_shuffle(realm->supply.cards, realm->supply.count, &realm->shuffler);
}

CampaignStatus campaign_open(const CampaignSetup *setup, Campaign *campaign) {
    const CampaignMap *map = setup->map;
    if (!campaign_map_is_valid(map)) {
        return CAMPAIGN_BAD_MAP;
    }
    if (campaign_deck_size(setup) < CAMPAIGN_SUPPLY_MIN) {
        return CAMPAIGN_DECK_TOO_SMALL;
    }
    *campaign = (Campaign){.turn = 1,
                           .mover = SIDE_A,
                           .battle_seeds = rng_seeded(setup->seed, RNG_DICE),
                           .winner = SIDE_NONE,
                           .pitched_battles = setup->pitched_battles,
                           .levies = setup->levies,
                           .full_hand = setup->full_hand};
    CampaignReport unread = {0};
    const Step step = {setup, campaign, &unread};
    Rng deal = rng_seeded(setup->seed, RNG_DEAL);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        Realm *realm = &campaign->realms[side];
        realm->shuffler = rng_seeded(rng_next(&deal), RNG_DEAL);
        for (int marker = 0; marker < MARKER_COUNT; marker++) {
            realm->markers[marker] = map->markers[side][marker];
        }
        realm->land = campaign_map_homeland(map, side);
        fill_supply(setup, copies_of_side(setup, side), realm);
        draw(&step, side, CAMPAIGN_FIRST_HAND);
    }
    begin_turn(&step);
    return CAMPAIGN_OK;
}

static void end_war(const Step *step, Side winner) {
    step->campaign->phase = CAMPAIGN_OVER;
    step->campaign->winner = winner;
    report_event(step, (CampaignEvent){.kind = CAMPAIGN_EVENT_WAR_ENDED, .side = winner});
}

static void march(const Step *step, int marker, TerritoryId to) {
    Campaign *campaign = step->campaign;
    const Side mover = campaign->mover;
    Realm *realm = &campaign->realms[mover];
    report_event(step, (CampaignEvent){CAMPAIGN_EVENT_MARCHED, mover, marker,
                                       realm->markers[marker], .to = to});
    realm->markers[marker] = to;
    if (territories_have(realm->land, to)) {
        return;
    }
    realm->land |= TERRITORY_BIT(to);
    campaign->realms[side_other(mover)].land &= ~TERRITORY_BIT(to);
    report_event(step, (CampaignEvent){CAMPAIGN_EVENT_CAPTURED, mover, .to = to});
    if (to == step->setup->map->capitals[side_other(mover)]) {
        campaign->capital_taken = true;
        end_war(step, mover);
    }
}

static void rout(const Step *step, Side side, int marker) {
    TerritoryId *place = &step->campaign->realms[side].markers[marker];
    report_event(step, (CampaignEvent){CAMPAIGN_EVENT_ROUTED, side, marker, .from = *place});
    *place = TERRITORY_NONE;
}

static void take_defended_territory(const Step *step, int marker, TerritoryId to) {
    const Side defender = side_other(step->campaign->mover);
    rout(step, defender, campaign_marker_at(step->campaign, defender, to));
    march(step, marker, to);
}

static void attack(const Step *step, int marker, TerritoryId to) {
    Campaign *campaign = step->campaign;
    const Side defender = side_other(campaign->mover);
    const Realm *own = &campaign->realms[campaign->mover];
    report_event(step, (CampaignEvent){CAMPAIGN_EVENT_ATTACKED, campaign->mover, marker,
                                       own->markers[marker], .to = to});
    const CampaignMap *map = step->setup->map;
    const int levied = draw(step, defender, campaign_capital_levy(map, campaign, to));
    if (levied > 0) {
        report_event(step, (CampaignEvent){CAMPAIGN_EVENT_LEVIED, defender, .count = levied});
    }
    if (!campaign_can_defend(map, campaign, to)) {
        report_event(step, (CampaignEvent){CAMPAIGN_EVENT_UNDEFENDED, defender, .to = to});
        take_defended_territory(step, marker, to);
        return;
    }
    Engagement *engagement = &campaign->engagement;
    *engagement = (Engagement){
        .marker = marker,
        .territory = to,
        .setup = {.hands = {own->hand, campaign->realms[defender].hand},
                  .stack_limit = map->territories[to].stack_limit,
                  .seed = rng_next(&campaign->battle_seeds),
                  .regroup = step->setup->regroup,
                  .least_stack =
                      campaign->pitched_battles ? campaign_least_stack(map, campaign, to) : 0},
        .awaits_defender = campaign->pitched_battles && to != map->capitals[defender],
        .levied = levied,
    };
    duel_open(step->setup->rules, &engagement->setup, &engagement->duel);
    campaign->phase = CAMPAIGN_ENGAGED;
    campaign->battles_begun += !engagement->awaits_defender;
}

static CampaignStatus answer_attack(const Step *step, bool stands) {
    Campaign *campaign = step->campaign;
    Engagement *engagement = &campaign->engagement;
    if (!engagement->awaits_defender) {
        return CAMPAIGN_WRONG_PHASE;
    }
    engagement->awaits_defender = false;
    campaign->battles_begun += stands;
    if (!stands) {
        campaign->phase = CAMPAIGN_MOVING;
        report_event(step, (CampaignEvent){CAMPAIGN_EVENT_FELL_BACK, side_other(campaign->mover),
                                           .to = engagement->territory});
        take_defended_territory(step, engagement->marker, engagement->territory);
    }
    return CAMPAIGN_OK;
}

static CampaignStatus move_marker(const Step *step, int marker, TerritoryId to) {
    Campaign *campaign = step->campaign;
    const CampaignStatus status = campaign_check_marker(step->setup->map, campaign, marker, to);
    if (status != CAMPAIGN_OK) {
        return status;
    }
    TerritoryId *place = &campaign->realms[campaign->mover].markers[marker];
    campaign->moved[marker] = true;
    if (*place == TERRITORY_NONE) {
        *place = to;
        report_event(step, (CampaignEvent){CAMPAIGN_EVENT_REENTERED, campaign->mover, marker,
                                           TERRITORY_NONE, .to = to});
    } else if (campaign_marker_at(campaign, side_other(campaign->mover), to) >= 0) {
        attack(step, marker, to);
    } else {
        march(step, marker, to);
    }
    return CAMPAIGN_OK;
}

static void note_round(Campaign *campaign, const RoundReport *round) {
    Engagement *engagement = &campaign->engagement;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const SideReport *report = &round->sides[campaign_duel_side(campaign, side)];
        if (report->fallen != CARD_NONE) {
            Pile *piles =
                report->rallied_by != CARD_NONE ? engagement->rallied : engagement->fallen;
            pile_add(&piles[side], report->fallen);
        }
        if (report->raised != CARD_NONE) {
            pile_add(&engagement->raised[side], report->raised);
        }
        if (report->raised_to_hand) {
            pile_add(&engagement->reserves[side], report->raised);
        }
    }
}

static void settle_cards(Campaign *campaign, Side side) {
    const Engagement *engagement = &campaign->engagement;
    const Side seat = campaign_duel_side(campaign, side);
    const Stack *survivors = &engagement->duel.position.armies[seat].stack;
    const Pile *reserves = &engagement->reserves[side];
    const Pile *rallied = &engagement->rallied[side];
    const Pile *fallen = &engagement->fallen[side];
    Realm *realm = &campaign->realms[side];
    hand_take_stack(&realm->hand, &engagement->duel.committed[seat]);
    realm_receive(realm, &realm->used, survivors->cards, survivors->count);
    realm_receive(realm, &realm->used, reserves->cards, reserves->count);
    realm_receive(realm, &realm->supply, rallied->cards, rallied->count);
    realm_receive(realm, &realm->discards, fallen->cards, fallen->count);
    if (rallied->count > 0) {
        cards_shuffle(realm->supply.cards, realm->supply.count, &realm->shuffler);
    }
}

static void end_battle(const Step *step) {
    Campaign *campaign = step->campaign;
    const Engagement *engagement = &campaign->engagement;
    settle_cards(campaign, SIDE_A);
    settle_cards(campaign, SIDE_B);
    campaign->phase = CAMPAIGN_MOVING;
    report_event(step,
                 (CampaignEvent){CAMPAIGN_EVENT_BATTLE_ENDED, campaign->mover, engagement->marker,
                                 campaign->realms[campaign->mover].markers[engagement->marker],
                                 .to = engagement->territory});
    if (engagement->duel.position.outcome == OUTCOME_A_WINS) {
        take_defended_territory(step, engagement->marker, engagement->territory);
    } else if (engagement->duel.position.outcome == OUTCOME_B_WINS) {
        rout(step, campaign->mover, engagement->marker);
    }
}

static CampaignStatus fight(const Step *step, const DuelMove *move) {
    Campaign *campaign = step->campaign;
    if (campaign->phase != CAMPAIGN_ENGAGED || campaign->engagement.awaits_defender) {
        return CAMPAIGN_WRONG_PHASE;
    }
    Duel *duel = &campaign->engagement.duel;
    CampaignReport *report = step->report;
    report->battle_status = duel_step(step->setup->rules, duel, move, duel, &report->round);
    if (report->battle_status != DUEL_OK) {
        return CAMPAIGN_BAD_BATTLE_MOVE;
    }
    if (move->kind == DUEL_MOVE_ROUND) {
        note_round(campaign, &report->round);
    }
    if (duel->phase == DUEL_OVER) {
        end_battle(step);
    }
    return CAMPAIGN_OK;
}

static void return_used_cards(const Step *step, Side side) {
    Realm *realm = &step->campaign->realms[side];
    if (realm->used.count == 0) {
        return;
    }
    for (int i = 0; i < realm->used.count; i++) {
        if (!hand_add(&realm->hand, realm->used.cards[i])) {
            pile_add(&realm->discards, realm->used.cards[i]);
        }
    }
    report_event(step,
                 (CampaignEvent){CAMPAIGN_EVENT_CARDS_RETURNED, side, .count = realm->used.count});
    realm->used.count = 0;
}

static CampaignStatus end_turn(const Step *step) {
    Campaign *campaign = step->campaign;
    if (campaign->phase != CAMPAIGN_MOVING) {
        return CAMPAIGN_WRONG_PHASE;
    }
    if (campaign_waiting_marker(step->setup->map, campaign) >= 0) {
        return CAMPAIGN_MUST_REENTER;
    }
    return_used_cards(step, SIDE_A);
    return_used_cards(step, SIDE_B);
    if (campaign->mover == SIDE_B && campaign->turn == CAMPAIGN_TURNS) {
        const int lead = territories_count(campaign->realms[SIDE_A].land) -
                         territories_count(campaign->realms[SIDE_B].land);
        end_war(step, lead > 0 ? SIDE_A : lead < 0 ? SIDE_B : SIDE_NONE);
        return CAMPAIGN_OK;
    }
    campaign->turn += campaign->mover == SIDE_B;
    campaign->mover = side_other(campaign->mover);
    begin_turn(step);
    return CAMPAIGN_OK;
}

CampaignStatus campaign_step(const CampaignSetup *setup, const Campaign *before,
                             const CampaignMove *move, Campaign *after, CampaignReport *report) {
    Campaign campaign = *before;
    CampaignReport unread;
    const Step step = {setup, &campaign, report != NULL ? report : &unread};
    *step.report = (CampaignReport){0};
    CampaignStatus status = CAMPAIGN_WRONG_PHASE;
    switch (move->kind) {
    case CAMPAIGN_MOVE_MARKER:
        status = move_marker(&step, move->marker, move->to);
        break;
    case CAMPAIGN_MOVE_BATTLE:
        status = fight(&step, &move->battle);
        break;
    case CAMPAIGN_MOVE_END_TURN:
        status = end_turn(&step);
        break;
    case CAMPAIGN_MOVE_RECRUIT:
        status = recruit(&step, &move->recruits);
        break;
    case CAMPAIGN_MOVE_STAND:
    case CAMPAIGN_MOVE_FALL_BACK:
        status = answer_attack(&step, move->kind == CAMPAIGN_MOVE_STAND);
        break;
    }
    if (status == CAMPAIGN_OK) {
        *after = campaign;
    }
    return status;
}
