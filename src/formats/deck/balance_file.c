#include "formats/deck/balance_file.h"

#include "base/text.h"

static void add_number(SheetRow *row, double value, int decimals) {
    g_autofree char *text = text_from_decimals(value, decimals);
    sheet_add_cell(row, text);
}

Sheet *balance_sheet(const Deck *deck, const Balance *balance) {
    static const char *const headings[] = {"name",
                                           "strength",
                                           "strength_error",
                                           "mainline",
                                           "mainline_error",
                                           "support",
                                           "support_error",
                                           "taken",
                                           "taken_error",
                                           "duel_score",
                                           "cost",
                                           "fair_cost",
                                           NULL};
    Sheet *sheet = sheet_new(headings);
    for (int card = 0; card < balance->card_count; card++) {
        const CardBalance *measured = &balance->cards[card];
        const Strength *strength = &measured->strength;
        const Estimate estimates[] = {strength->overall, strength->mainline, strength->support,
                                      strength->taken};
        SheetRow *row = sheet_add_row(sheet);
        sheet_add_cell(row, deck->infos[card].name);
        for (size_t i = 0; i < G_N_ELEMENTS(estimates); i++) {
            add_number(row, estimates[i].mean, 6);
            add_number(row, estimates[i].error, 6);
        }
        add_number(row, measured->duel_score, 6);
        if (deck->infos[card].has_cost) {
            add_number(row, deck->infos[card].cost, 0);
        } else {
            sheet_add_cell(row, "");
        }
        if (balance->has_costs) {
            add_number(row, measured->fair_cost, 2);
        }
    }
    return sheet;
}

bool balance_recognises(const Sheet *sheet) {
    return sheet_column(sheet, "strength_error") >= 0 && sheet_column(sheet, "attack") < 0;
}

bool balance_write(const Deck *deck, const Balance *balance, const char *path, Problems *problems) {
    g_autoptr(Sheet) sheet = balance_sheet(deck, balance);
    return sheet_write(sheet, path, problems);
}
