// Plays computer campaigns on each shipped map with its own deck, to show that the rules make a
// fair and lively game. The one argument is the number of games in each series.
#include "analysis/campaign_computer.h"
#include "analysis/computer/campaign_commit.h"
#include "base/folders.h"
#include "bench/bench.h"
#include "formats/deck/deck_file.h"
#include "support/random_games.h"

#include <stdlib.h>

enum { DEFAULT_GAMES = 2000, LIVELY_BATTLES = 6, MOVES_MAX = 100000 };

typedef enum { STYLE_CAPTAIN, STYLE_RECRUIT, STYLE_RANDOM, STYLE_MOST_CARDS } Style;

// Percentages, but for `battles`. The first two are for the styles, not the seats, if they swap.
typedef struct {
    double wins[SIDE_COUNT];
    double ended, lively, by_capital;
    double battles;
} Series;

static CampaignMove choose(const CampaignSetup *setup, const Campaign *campaign, Style style,
                           Rng *rng) {
    const Duel *duel = &campaign->engagement.duel;
    if (style == STYLE_RANDOM) {
        return random_campaign_move(setup, campaign, rng);
    }
    // It moves and orders its cards as the Captain does, and never holds one back.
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

static Campaign play_game(const CampaignSetup *setup, const Style seats[SIDE_COUNT]) {
    Rng rng = rng_seeded(setup->seed, RNG_OPPONENT);
    Campaign campaign;
    CampaignStatus status = campaign_open(setup, &campaign);
    for (int i = 0; i < MOVES_MAX && status == CAMPAIGN_OK && campaign.phase != CAMPAIGN_OVER;
         i++) {
        // A round holds both sides' orders, and nobody's dice are played badly on their behalf.
        const bool round =
            campaign.phase == CAMPAIGN_ENGAGED && campaign.engagement.duel.phase == DUEL_FIGHTING;
        const Style style = round ? STYLE_CAPTAIN : seats[campaign_actor(&campaign)];
        const CampaignMove move = choose(setup, &campaign, style, &rng);
        status = campaign_step(setup, &campaign, &move, &campaign, NULL);
    }
    return campaign;
}

static Series play_series(CampaignSetup setup, Style first, Style second, int games) {
    Series series = {0};
    const double share = 100.0 / games;
    for (int game = 0; game < games; game++) {
        const bool swapped = first != second && game % 2 == 1;
        const Style seats[SIDE_COUNT] = {swapped ? second : first, swapped ? first : second};
        setup.seed = (uint64_t)game;
        const Campaign end = play_game(&setup, seats);
        if (end.winner != SIDE_NONE) {
            series.wins[swapped ? side_other(end.winner) : end.winner] += share;
        }
        series.ended += end.phase == CAMPAIGN_OVER;
        series.lively += share * (end.battles_begun >= LIVELY_BATTLES);
        series.by_capital += share * end.capital_taken;
        series.battles += (double)end.battles_begun / games;
    }
    series.ended = 100 * series.ended / games;
    return series;
}

static const char *row(const char *name, const char *what) {
    static char text[120];
    g_snprintf(text, sizeof text, "Campaign, %s: %s", name, what);
    return text;
}

static void report(const char *name, const CampaignSetup *setup, int games) {
    const double began = bench_cpu_seconds();
    const Series even = play_series(*setup, STYLE_CAPTAIN, STYLE_CAPTAIN, games);
    bench_without_target(row(name, "one game"), (bench_cpu_seconds() - began) * 1000 / games, "ms");
    bench_at_least(row(name, "games that end"), even.ended, 100, "%");
    bench_at_most(row(name, "first seat wins"), even.wins[SIDE_A], 55, "%");
    bench_at_most(row(name, "second seat wins"), even.wins[SIDE_B], 55, "%");
    bench_at_least(row(name, "games of six battles or more"), even.lively, 50, "%");
    bench_without_target(row(name, "mean length"), even.battles, "battles");
    bench_without_target(row(name, "won by taking the capital"), even.by_capital, "%");

    const Series thrift = play_series(*setup, STYLE_CAPTAIN, STYLE_MOST_CARDS, games);
    bench_at_least(row(name, "choosing beats most cards"), thrift.wins[0], thrift.wins[1], "%");
    bench_without_target(row(name, "most cards beats choosing"), thrift.wins[1], "%");
    bench_at_least(row(name, "Captain beats random play"),
                   play_series(*setup, STYLE_CAPTAIN, STYLE_RANDOM, games).wins[0], 80, "%");
    bench_at_least(row(name, "Recruit beats random play"),
                   play_series(*setup, STYLE_RECRUIT, STYLE_RANDOM, games).wins[0], 80, "%");
    bench_without_target(row(name, "Captain beats Recruit"),
                         play_series(*setup, STYLE_CAPTAIN, STYLE_RECRUIT, games).wins[0], "%");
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
    report(name, &save->campaign, games);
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
