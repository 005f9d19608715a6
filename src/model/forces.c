#include "model/forces.h"

#include <glib.h>

void forces_set_name(char name[CRT_NAME_SIZE], const char *text) {
    g_strlcpy(name, text, CRT_NAME_SIZE);
    const char *end;
    g_utf8_validate(name, -1, &end);
    name[end - name] = '\0';
    for (char *at = name; *at; at++) {
        *at = g_ascii_iscntrl(*at) ? ' ' : *at;
    }
}

static void add_unit(CrtForce *force, const char *name, int power, CrtType type, CrtNation nation) {
    CrtUnit *unit = &force->units[force->count++];
    *unit = crt_unit_new(decimal_of(power, 0));
    forces_set_name(unit->name, name);
    unit->type = type;
    unit->nation = nation;
}

void forces_reset(Forces *forces) {
    const SideNames names = {{"West", "East"}};
    *forces = (Forces){
        .crt = {.turn = 1,
                .quick = true,
                .quick_powers = {decimal_of(12, 0), decimal_of(5, 0)},
                .quick_qualities = {CRT_QUALITY_C, CRT_QUALITY_C}},
        .frontier = {.combat.units = {{frontier_type_power(FRONTIER_EUROPEAN_INFANTRY), false},
                                      {frontier_type_power(FRONTIER_NATIVE_INFANTRY), false}},
                     .names = names},
        .tabletop = {.combat.stands = {{.points = 3}, {.points = 3}}, .names = names},
        .friction = {.names = names, .turn = 1},
    };
    CrtForce *sides = forces->crt.combat.forces;
    add_unit(&sides[CRT_ATTACKER], "1st Infantry", 8, CRT_INFANTRY, CRT_WESTERN_ALLIED);
    add_unit(&sides[CRT_ATTACKER], "2nd Armoured", 6, CRT_TANK, CRT_WESTERN_ALLIED);
    add_unit(&sides[CRT_DEFENDER], "3rd Grenadier", 7, CRT_INFANTRY, CRT_GERMAN);
}
