// Dice tumbling on the table.
#include "state/battle/dice_throw.h"
#include "support/testing.h"

enum { THROWS = 60 };

static DiceThrow thrown(int a, int b, uint64_t seed) {
    DiceThrow throw = {0};
    dice_throw_make(&throw, (int[]){a, b}, rng_seeded(seed, RNG_SHOW));
    return throw;
}

static double distance(DiePose a, DiePose b) {
    return vector_length(vector_add(a.centre, b.centre, -1));
}

TEST(dice_end_flat_and_apart_with_their_own_top_uppermost) {
    for (int seed = 0; seed < THROWS; seed++) {
        const int a = seed % 4;
        const int b = 1 + seed / 4 % 3;
        const DiceThrow throw = thrown(a, b, seed);
        for (int die = 0; die < a + b; die++) {
            const DiePose end = dice_throw_pose(&throw, die, TUMBLE_SECONDS);
            assert_true(rotation_apply(end.rotation, VECTOR_Z).z > 0.9999);
            assert_true(rotation_apply(end.rotation, VECTOR_Y).y > 0.7);
            assert_true(fabs(end.centre.z - 0.5) < 1e-9);
            for (int other = 0; other < die; other++) {
                assert_true(distance(end, dice_throw_pose(&throw, other, TUMBLE_SECONDS)) > 1.2);
            }
        }
    }
}

TEST(dice_never_jump_nor_leave_the_table) {
    for (int seed = 0; seed < THROWS; seed++) {
        const DiceThrow throw = thrown(3, 3, seed);
        for (int frame = 1; frame < THROW_FRAMES; frame++) {
            for (int die = 0; die < THROWN_MAX; die++) {
                const DiePose pose = throw.frames[frame][die];
                assert_true(distance(pose, throw.frames[frame - 1][die]) < 0.7);
                assert_true(fabs(pose.centre.x) < TABLE_WIDTH / 2);
                assert_true(fabs(pose.centre.y) < TABLE_DEPTH / 2);
                assert_true(pose.centre.z > 0.3);
            }
        }
    }
}

TEST(six_dice_bounce_and_knock_differently_each_time) {
    DiePose last = {0};
    for (int seed = 0; seed < THROWS; seed++) {
        const DiceThrow throw = thrown(3, 3, seed);
        int knocks = 0;
        for (int i = 0; i < throw.impact_count; i++) {
            knocks += throw.impacts[i].between_dice;
        }
        assert_true(knocks > 0);
        assert_true(throw.impact_count - knocks >= 2 * THROWN_MAX);
        const DiePose end = dice_throw_pose(&throw, 0, TUMBLE_SECONDS);
        assert_true(distance(end, last) > 0.01);
        last = end;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dice_end_flat_and_apart_with_their_own_top_uppermost),
        cmocka_unit_test(dice_never_jump_nor_leave_the_table),
        cmocka_unit_test(six_dice_bounce_and_knock_differently_each_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
