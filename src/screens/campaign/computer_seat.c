// Asks the campaign computer for its move on another thread.
#include "analysis/campaign_computer.h"
#include "base/job.h"
#include "screens/campaign/campaign_screen.h"

typedef struct {
    Save *game; // without its moves; it keeps the deck and the map alive
    Campaign campaign;
    Rng rng;
    CampaignMove move;
} Decision;

static void decision_free(gpointer data) {
    Decision *decision = data;
    save_free(decision->game);
    g_free(decision);
}

static void decide(JobRun *run, void *task) {
    Decision *decision = task;
    const Player *player = &decision->game->players[campaign_actor(&decision->campaign)];
    decision->move =
        campaign_computer_move(&decision->game->campaign, &decision->campaign,
                               player_level(player->kind), &decision->rng, job_work(run));
}

bool computer_seat_decide(CampaignScreen *screen, CampaignMove *move) {
    if (!screen->computer_asked) {
        const Save *save = screen->war->save;
        Decision *decision = g_new(Decision, 1);
        *decision = (Decision){
            .game = save_new_campaign(save->deck, save->players, save->map, save->campaign.seed),
            .campaign = screen->war->campaign,
            // From the game alone, so that reloading does not change the computer's mind.
            .rng =
                rng_seeded(save->campaign.seed ^ ((uint64_t)save->moves->len << 32), RNG_OPPONENT),
        };
        job_start(screen->computer, decide, decision, decision_free);
        screen->computer_asked = true;
    }
    Decision *decision = job_take(screen->computer);
    if (decision == NULL) {
        return false;
    }
    *move = decision->move;
    decision_free(decision);
    screen->computer_asked = false;
    return true;
}

void computer_seat_forget(CampaignScreen *screen) {
    job_cancel(screen->computer);
    screen->computer_asked = false;
}
