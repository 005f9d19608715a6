#include "formats/tables/crt_units_text.h"

#include "base/text.h"
#include "formats/power_text.h"
#include "model/forces.h"
#include "model/table_terms.h"

#include <string.h>

typedef enum { MARK_OUT_OF_RANGE, MARK_ENTRENCHED, MARK_SHIFT, MARK_LEADERSHIP } Mark;
static const char *const MARKS[] = {"out-of-range", "entrenched", "shift", "leadership", NULL};

bool crt_quality_read(const char *word, CrtUnit *unit) {
    const int quality = text_find_key(word, CRT_QUALITIES.keys);
    const int nation = text_find_key(word, CRT_NATIONS.keys);
    if (quality >= 0) {
        unit->quality = (CrtQuality)quality;
        unit->nation = CRT_NATION_NONE;
    } else if (nation >= 0) {
        unit->nation = (CrtNation)nation;
    }
    return quality >= 0 || nation >= 0;
}

static bool read_term(const char *word, CrtUnit *unit) {
    const int type = text_find_key(word, CRT_TYPES.keys);
    const int grade = text_find_key(word, CRT_GRADES.keys);
    const int duty = text_find_key(word, CRT_DUTIES.keys);
    const int mark = text_find_key(word, MARKS);
    unit->type = type >= 0 ? (CrtType)type : unit->type;
    unit->grade = grade >= 0 ? (CrtGrade)grade : unit->grade;
    unit->duty = duty >= 0 ? (CrtDuty)duty : unit->duty;
    unit->out_of_range |= mark == MARK_OUT_OF_RANGE;
    unit->entrenched |= mark == MARK_ENTRENCHED;
    return type >= 0 || grade >= 0 || duty >= 0 || mark == MARK_OUT_OF_RANGE ||
           mark == MARK_ENTRENCHED || crt_quality_read(word, unit);
}

// "2c", "1d" or "2c1d".
static bool read_wear(const char *word, CrtUnit *unit) {
    g_autofree char *lower = g_ascii_strdown(word, -1);
    CrtLoss loss;
    if (!crt_loss_parse(lower, &loss) || loss.retreat || strcmp(word, "-") == 0) {
        return false;
    }
    unit->casualties = MIN(unit->casualties + loss.casualties, CRT_ELIMINATED_CASUALTIES);
    unit->disruptions = MIN(unit->disruptions + loss.disruptions, CRT_DISRUPTIONS_MAX);
    return true;
}

static bool refuse_word(const char *word, Where where, Problems *problems) {
    const char *const *const lists[] = {CRT_TYPES.keys, CRT_NATIONS.keys + 1, CRT_GRADES.keys,
                                        CRT_DUTIES.keys, MARKS};
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        g_strv_builder_addv(builder, (const char **)lists[i]);
    }
    g_auto(GStrv) choices = g_strv_builder_end(builder);
    return problems_unknown(problems, where, "word", word, (const char *const *)choices);
}

static bool read_word(const char *word, Where where, CrtUnit *unit, Problems *problems) {
    if (strcmp(word, "c") == 0 || strcmp(word, "d") == 0) {
        return problems_error(problems, where, "\"%s\" could be wear or a quality; write 1%s or %c",
                              word, word, g_ascii_toupper(*word));
    }
    g_auto(GStrv) parts = g_strsplit(word, "=", 2);
    const int mark = text_find_key(parts[0], MARKS);
    if (mark != MARK_SHIFT && mark != MARK_LEADERSHIP) {
        return read_term(word, unit) || read_wear(word, unit) || refuse_word(word, where, problems);
    }
    const int most = mark == MARK_SHIFT ? CRT_UNIT_SHIFT_MAX : CRT_LEADERSHIP_MAX;
    int *value = mark == MARK_SHIFT ? &unit->shift : &unit->leadership;
    return (parts[1] && text_parse_int(parts[1], -most, most, value)) ||
           problems_error(problems, where, "write %s=N, with N from %d to %d", MARKS[mark], -most,
                          most);
}

static bool read_unit(const char *text, Where where, CrtUnit *unit, Problems *problems) {
    const char *colon = strrchr(text, ':');
    if (colon) {
        g_autofree char *before = g_strndup(text, colon - text);
        g_autofree char *name = text_trim(before);
        Decimal number;
        Decimal other;
        if (decimal_parse(name, &number) == DECIMAL_OK && !g_ascii_isspace(colon[1]) &&
            decimal_parse(colon + 1, &other) == DECIMAL_OK) {
            return problems_error(problems, where,
                                  "that looks like odds; give each side's power by itself");
        }
        forces_set_name(unit->name, name);
    }
    g_autofree char *rest = text_trim(colon ? colon + 1 : text);
    g_auto(GStrv) words = g_strsplit_set(rest, " \t", -1);
    if (!power_read_typed(words[0] ? words[0] : "", where, &unit->power, problems)) {
        return false;
    }
    for (char **word = words + 1; *word; word++) {
        if (**word && !read_word(*word, where, unit, problems)) {
            return false;
        }
    }
    return true;
}

bool crt_units_read(const char *text, const CrtUnit *model, Where where, CrtForce *force,
                    Problems *problems) {
    g_autofree char *valid = g_utf8_make_valid(*text ? text : " ", -1);
    g_auto(GStrv) units = g_strsplit(valid, "|", CRT_UNITS_MAX + 1);
    if (g_strv_length(units) > CRT_UNITS_MAX) {
        return problems_error(problems, where, "a side has at most %d units", CRT_UNITS_MAX);
    }
    for (force->count = 0; units[force->count]; force->count++) {
        force->units[force->count] = *model;
        if (!read_unit(units[force->count], where, &force->units[force->count], problems)) {
            return false;
        }
    }
    return true;
}
