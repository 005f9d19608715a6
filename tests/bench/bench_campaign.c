// Plays computer campaigns on each shipped map with its own deck, to show that the rules make a
// fair and lively game, and how they compare with the first release's. The one argument is the
// number of games in each series.
#include "analysis/campaign_computer.h"
#include "analysis/computer/campaign_commit.h"
#include "analysis/odds.h"
#include "base/folders.h"
#include "bench/bench.h"
#include "formats/deck/deck_file.h"
#include "support/random_games.h"

#include <math.h>
#include <stdlib.h>

enum { DEFAULT_GAMES = 2000, LIVELY_BATTLES = 6, MOVES_MAX = 100000 };

typedef enum { STYLE_CAPTAIN, STYLE_RECRUIT, STYLE_RANDOM, STYLE_MOST_CARDS } Style;

static const double LOPSIDED_SCORE = 0.95;

typedef struct {
    Side winner;
    bool ended, by_capital;
    Side first_loser; // of the first battle that either side won
    int attacks, battles;
    int lopsided; // battles that the committed stacks had all but decided
} War;

// Percentages, but for `battles`. The first two are for the styles, not the seats, if they swap.
typedef struct {
    double wins[SIDE_COUNT];
    double ended, lively, by_capital;
    double comebacks, lopsided, unfought;
    double battles;
} Series;

static CampaignMove choose(const CampaignSetup *setup, const Campaign *campaign, Style style,
                           Rng *rng) {
    const Duel *duel = &campaign->engagement.duel;
    if (style == STYLE_RANDOM) {
        return random_campaign_move(setup, campaign, rng);
    }
    // It moves and orders its cards as the Captain does, and never holds one back.
    if (style == STYLE_MOST_CARDS && campaign->engagement.awaits_defender) {
        return (CampaignMove){.kind = CAMPAIGN_MOVE_STAND};
    }
    if (style == STYLE_MOST_CARDS && campaign->phase == CAMPAIGN_ENGAGED &&
        duel->phase == DUEL_COMMITTING) {
        CommitOptions options[SIDE_COUNT];
        campaign_commit_options(setup->rules, duel, options);
        const Stack largest = options[duel->turn].stacks[options[duel->turn].count - 1];
        return (CampaignMove){CAMPAIGN_MOVE_BATTLE, .battle = {DUEL_MOVE_COMMIT, .stack = largest}};
    }
    const Level level = style == STYLE_RECRUIT ? LEVEL_RECRUIT : LEVEL_CAPTAIN;
    return campaign_computer_move(setup, campaign, level, rng, NULL);
}

static void note_move(War *war, const Rules *rules, const Campaign *after, const CampaignMove *move,
                      const CampaignReport *report) {
    const Duel *duel = &after->engagement.duel;
    if (move->kind == CAMPAIGN_MOVE_BATTLE && move->battle.kind == DUEL_MOVE_COMMIT &&
        duel->phase != DUEL_COMMITTING) {
        const Odds odds = odds_of_position(rules, &duel->position);
        war->battles++;
        war->lopsided +=
            fmax(odds_score(&odds, SIDE_A), odds_score(&odds, SIDE_B)) > LOPSIDED_SCORE;
    }
    for (int i = 0; i < report->event_count; i++) {
        const CampaignEvent *event = &report->events[i];
        war->attacks += event->kind == CAMPAIGN_EVENT_ATTACKED;
        if (event->kind == CAMPAIGN_EVENT_ROUTED && move->kind == CAMPAIGN_MOVE_BATTLE &&
            war->first_loser == SIDE_NONE) {
            war->first_loser = event->side;
        }
    }
}

static War play_game(const CampaignSetup *setup, const Style seats[SIDE_COUNT]) {
    Rng rng = rng_seeded(setup->seed, RNG_OPPONENT);
    War war = {.first_loser = SIDE_NONE};
    Campaign campaign;
    CampaignStatus status = campaign_open(setup, &campaign);
    for (int i = 0; i < MOVES_MAX && status == CAMPAIGN_OK && campaign.phase != CAMPAIGN_OVER;
         i++) {
        // A round holds both sides' orders, and nobody's dice are played badly on their behalf.
        const bool round =
            campaign.phase == CAMPAIGN_ENGAGED && campaign.engagement.duel.phase == DUEL_FIGHTING;
        const Style style = round ? STYLE_CAPTAIN : seats[campaign_actor(&campaign)];
        const CampaignMove move = choose(setup, &campaign, style, &rng);
        CampaignReport report;
        status = campaign_step(setup, &campaign, &move, &campaign, &report);
        note_move(&war, setup->rules, &campaign, &move, &report);
    }
    war.winner = campaign.winner;
    war.ended = campaign.phase == CAMPAIGN_OVER;
    war.by_capital = campaign.capital_taken;
    return war;
}

static Series play_series(CampaignSetup setup, Style first, Style second, int games) {
    Series series = {0};
    const double share = 100.0 / games;
    int attacks = 0, battles = 0, with_first_loser = 0;
    for (int game = 0; game < games; game++) {
        const bool swapped = first != second && game % 2 == 1;
        const Style seats[SIDE_COUNT] = {swapped ? second : first, swapped ? first : second};
        setup.seed = (uint64_t)game;
        const War war = play_game(&setup, seats);
        if (war.winner != SIDE_NONE) {
            series.wins[swapped ? side_other(war.winner) : war.winner] += share;
            series.comebacks += war.winner == war.first_loser;
        }
        series.ended += war.ended;
        series.lively += share * (war.battles >= LIVELY_BATTLES);
        series.by_capital += share * war.by_capital;
        series.lopsided += war.lopsided;
        attacks += war.attacks;
        battles += war.battles;
        with_first_loser += war.first_loser != SIDE_NONE;
    }
    series.ended = 100 * series.ended / games;
    series.comebacks *= 100.0 / MAX(with_first_loser, 1);
    series.lopsided *= 100.0 / MAX(battles, 1);
    series.unfought = 100.0 * (attacks - battles) / MAX(attacks, 1);
    series.battles = (double)battles / games;
    return series;
}

static const char *row(const char *name, const char *what) {
    static char text[120];
    g_snprintf(text, sizeof text, "Campaign, %s: %s", name, what);
    return text;
}

// The series that are played under both sets of rules.
typedef struct {
    Series even, thrift, skill;
} Trial;

static Trial play_trial(const CampaignSetup *setup, int games) {
    return (Trial){play_series(*setup, STYLE_CAPTAIN, STYLE_CAPTAIN, games),
                   play_series(*setup, STYLE_CAPTAIN, STYLE_MOST_CARDS, games),
                   play_series(*setup, STYLE_CAPTAIN, STYLE_RECRUIT, games)};
}

static void report_first_rules(const char *map_name, const Trial *trial) {
    g_autofree char *name = g_strconcat(map_name, ", first rules", NULL);
    const Series *even = &trial->even;
    bench_without_target(row(name, "first seat wins"), even->wins[SIDE_A], "%");
    bench_without_target(row(name, "loser of the first battle wins"), even->comebacks, "%");
    bench_without_target(row(name, "battles that begin past 95%"), even->lopsided, "%");
    bench_without_target(row(name, "attacks with no battle"), even->unfought, "%");
    bench_without_target(row(name, "games of six battles or more"), even->lively, "%");
    bench_without_target(row(name, "mean length"), even->battles, "battles");
    bench_without_target(row(name, "won by taking the capital"), even->by_capital, "%");
    bench_without_target(row(name, "choosing beats most cards"), trial->thrift.wins[0], "%");
    bench_without_target(row(name, "Captain beats Recruit"), trial->skill.wins[0], "%");
}

static void report(const char *name, Save *save, int games) {
    const CampaignSetup *setup = &save->campaign;
    const Trial before = play_trial(setup, games);
    report_first_rules(name, &before);

    save_use_present_rules(save, false);
    const double began = bench_cpu_seconds();
    const Trial after = play_trial(setup, games);
    const Series *even = &after.even;
    bench_without_target(row(name, "one game"), (bench_cpu_seconds() - began) * 1000 / (3 * games),
                         "ms");
    bench_at_least(row(name, "games that end"), even->ended, 100, "%");
    bench_at_most(row(name, "first seat wins"), even->wins[SIDE_A], 55, "%");
    bench_at_most(row(name, "second seat wins"), even->wins[SIDE_B], 55, "%");
    bench_at_least(row(name, "loser of the first battle wins"), even->comebacks, 35, "%");
    bench_at_most(row(name, "battles that begin past 95%"), even->lopsided, 20, "%");
    bench_without_target(row(name, "attacks with no battle"), even->unfought, "%");
    bench_at_least(row(name, "games of six battles or more"), even->lively, 50, "%");
    bench_without_target(row(name, "mean length"), even->battles, "battles");
    bench_without_target(row(name, "won by taking the capital"), even->by_capital, "%");
    bench_at_least(row(name, "choosing beats most cards"), after.thrift.wins[0],
                   before.thrift.wins[0], "%");
    bench_at_least(row(name, "Captain beats Recruit"), after.skill.wins[0], before.skill.wins[0],
                   "%");
    bench_at_least(row(name, "Captain beats random play"),
                   play_series(*setup, STYLE_CAPTAIN, STYLE_RANDOM, games).wins[0], 80, "%");
    bench_at_least(row(name, "Recruit beats random play"),
                   play_series(*setup, STYLE_RECRUIT, STYLE_RANDOM, games).wins[0], 80, "%");
}

static bool report_shipped(const char *name, int games, Problems *problems) {
    g_autofree char *deck_name = g_strdup_printf("cards/%s.csv", name);
    g_autofree char *map_name = g_strdup_printf("assets/maps/%s" MAP_SUFFIX, name);
    g_autofree char *deck_path = folders_data_path(deck_name);
    g_autofree char *map_path = folders_data_path(map_name);
    g_autoptr(DeckRef) deck = deck_load(deck_path, problems);
    g_autoptr(MapRef) map = map_load(map_path, problems);
    if (deck == NULL || map == NULL) {
        return false;
    }
    const Player players[SIDE_COUNT] = {0};
    g_autoptr(Save) save = save_new_campaign(deck, players, map, 0);
    report(name, save, games);
    return true;
}

int main(int argc, char **argv) {
    const int games = argc > 1 ? MAX((int)strtol(argv[1], NULL, 10), 1) : DEFAULT_GAMES;
    g_autoptr(Problems) problems = problems_new();
    const bool done =
        report_shipped("fantasy", games, problems) && report_shipped("space", games, problems);
    problems_print(problems, stderr);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
