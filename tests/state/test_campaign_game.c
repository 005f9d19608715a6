// A campaign in play, with no window: its history, its replay and the computer's move.
#include "formats/game/save_file.h"
#include "model/deck_join.h"
#include "state/campaign/game.h"
#include "support/decks.h"
#include "support/factions.h"
#include "support/random_games.h"
#include "support/scratch.h"
#include "support/testing.h"

static ChangeFlag changes;

static void march(CampaignGame *game, int army, TerritoryId to) {
    assert_true(campaign_game_play(game, &(CampaignMove){CAMPAIGN_MOVE_MARKER, army, .to = to}));
}

TEST(taking_a_move_back_takes_it_out_of_the_history) {
    CampaignGame *game = campaign_game_new(test_campaign(1), &changes);
    assert_false(campaign_game_play(game, &(CampaignMove){CAMPAIGN_MOVE_MARKER, 0, .to = MARSH}));
    assert_false(campaign_game_can_take_back(game));
    march(game, 0, FORD);
    assert_int_equal(game->history.captures[SIDE_A], 1);
    campaign_game_take_back(game);
    assert_int_equal(game->history.captures[SIDE_A], 0);
    assert_int_equal(game->history.log->len, 1);
    assert_int_equal(campaign_owner(&game->now, FORD), SIDE_NONE);
    campaign_game_free(game);
}

TEST(a_replay_offers_each_battle_before_and_after_it) {
    CampaignGame *game =
        campaign_game_new(save_read(TEST_DATA "/saves/v1-campaign-long.symbiloc", NULL), &changes);
    const CampaignReplay end = campaign_game_replay(game, G_MAXINT, true);
    assert_false(end.playing);
    assert_int_equal(end.move_count, game->save->moves->len);
    int offers = 0;
    for (int stop = 0; stop <= end.last_stop; stop++) {
        offers += campaign_game_replay(game, stop, false).battle_end != 0;
    }
    assert_int_equal(game->history.battle_count, 19);
    assert_int_equal(offers, 2 * 19);
    campaign_game_free(game);
}

TEST(an_old_battle_opens_whole_with_its_attacker_first) {
    CampaignGame *game =
        campaign_game_new(save_read(TEST_DATA "/saves/v1-campaign-long.symbiloc", NULL), &changes);
    for (guint i = 0; i < game->history.stops->len; i++) {
        const CampaignStop stop = g_array_index(game->history.stops, CampaignStop, i);
        if (stop.ends_battle) {
            const Campaign then = save_campaign_at(game->save, stop.move_count);
            DuelSession *battle = campaign_game_open_battle(game, stop.move_count, true, &changes);
            assert_int_equal(battle->record.duel.phase, DUEL_OVER);
            assert_int_equal(battle->record.duel.position.outcome,
                             then.engagement.duel.position.outcome);
            assert_true(player_equal(&battle->players[SIDE_A], &game->save->players[then.mover]));
            assert_false(duel_session_take_move(battle, &(DuelMove){0}));
            duel_session_free(battle);
        }
    }
    campaign_game_free(game);
}

TEST(a_reopening_marks_one_battle_and_a_half_built_stack_comes_back) {
    Save *save = save_read(TEST_DATA "/saves/v1-campaign-long.symbiloc", NULL);
    g_autoptr(GArray) moves = g_array_copy(save->moves);
    guint made = 1;
    while (g_array_index(moves, CampaignMove, made - 1).kind != CAMPAIGN_MOVE_BATTLE) {
        made++;
    }
    g_array_set_size(save->moves, made);
    save->players[SIDE_A].kind = save->players[SIDE_B].kind = PLAYER_HUMAN;
    save->building = g_array_index(moves, CampaignMove, made).battle.stack;
    assert_true(save_building_is_possible(save));
    save_note_reopening(save);
    CampaignGame *game = campaign_game_new(save, &changes);
    DuelSession *resumed = campaign_game_open_battle(game, made, false, &changes);
    assert_true(resumed->reopened && stack_equal(&resumed->secret.stack, &save->building));
    duel_session_free(resumed);

    for (; made < moves->len; made++) {
        assert_true(campaign_game_play(game, &g_array_index(moves, CampaignMove, made)));
    }
    assert_int_equal(save->building.count, 0);
    int marked = 0;
    for (guint i = 0; i < game->history.stops->len; i++) {
        const CampaignStop stop = g_array_index(game->history.stops, CampaignStop, i);
        if (stop.ends_battle) {
            DuelSession *battle = campaign_game_open_battle(game, stop.move_count, true, &changes);
            marked += battle->reopened;
            duel_session_free(battle);
        }
    }
    assert_int_equal(marked, 1);
    campaign_game_free(game);
}

TEST(the_computer_never_answers_for_an_earlier_position) {
    Save *save = test_campaign(1);
    save->players[SIDE_A].kind = PLAYER_NORMAL;
    CampaignGame *game = campaign_game_new(save, &changes);
    CampaignMove move;
    campaign_game_ask_computer(game, &move);
    march(game, 0, FORD);
    assert_false(job_is_running(game->computer));
    while (!campaign_game_ask_computer(game, &move)) {
        g_usleep(1000);
    }
    assert_true(campaign_game_play(game, &move));
    // The game may go while the computer is thinking.
    campaign_game_ask_computer(game, &move);
    campaign_game_free(game);
}

TEST(each_side_of_a_saved_war_is_supplied_from_its_own_deck) {
    g_autoptr(DeckRef) orcs = test_deck_from_text(ORCS_CSV, ORCS_INI);
    g_autoptr(DeckRef) elves = test_deck_from_text(ELVES_CSV "Hawks,3,ranged,,,,1\n", ELVES_INI);
    g_autoptr(DeckRef) both = deck_join(orcs, elves);
    g_autoptr(Save) model = test_campaign(1);
    g_autoptr(Save) war = save_new_campaign(both, model->players, model->map, 5);
    assert_true(save_write(war, scratch_path("war.symbiloc"), NULL));
    g_autoptr(Save) read = save_read(scratch_path("war.symbiloc"), NULL);
    const Campaign campaign = save_campaign_at(read, 0);
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        const Realm *realm = &campaign.realms[side];
        assert_int_equal(realm->hand.count + realm->supply.count, side == SIDE_A ? 10 : 13);
        for (int i = 0; i < realm->hand.count; i++) {
            assert_int_equal(deck_card_side(read->deck, realm->hand.cards[i]), side);
        }
        for (int i = 0; i < realm->supply.count; i++) {
            assert_int_equal(deck_card_side(read->deck, realm->supply.cards[i]), side);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(taking_a_move_back_takes_it_out_of_the_history),
        cmocka_unit_test(a_replay_offers_each_battle_before_and_after_it),
        cmocka_unit_test(an_old_battle_opens_whole_with_its_attacker_first),
        cmocka_unit_test(a_reopening_marks_one_battle_and_a_half_built_stack_comes_back),
        cmocka_unit_test(the_computer_never_answers_for_an_earlier_position),
        cmocka_unit_test(each_side_of_a_saved_war_is_supplied_from_its_own_deck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
