// Asks the campaign computer for its move on another thread.
#include "analysis/campaign_computer.h"
#include "state/campaign/game.h"

typedef struct {
    const CampaignSetup *setup; // never changes, and outlives the job
    Campaign campaign;
    PlayerKind player;
    Rng rng;
    CampaignMove move;
} MoveTask;

static void decide(JobRun *run, void *task) {
    MoveTask *decision = task;
    decision->move =
        campaign_computer_move(decision->setup, &decision->campaign, player_level(decision->player),
                               &decision->rng, job_work(run));
}

bool campaign_game_ask_computer(CampaignGame *game, CampaignMove *move) {
    if (!job_is_running(game->computer)) {
        const Save *save = game->save;
        // From the game alone, so that reloading does not change the computer's mind.
        const uint64_t seed = save->campaign.seed ^ ((uint64_t)save->moves->len << 32);
        const MoveTask task = {&save->campaign, game->now,
                               save->players[campaign_actor(&game->now)].kind,
                               .rng = rng_seeded(seed, RNG_OPPONENT)};
        job_start(game->computer, decide, g_memdup2(&task, sizeof task), g_free);
    }
    g_autofree MoveTask *decision = job_take(game->computer);
    if (decision != NULL) {
        *move = decision->move;
    }
    return decision != NULL;
}
