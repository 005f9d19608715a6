// Whose turn it is and what has happened, beside the map in play and in a replay.
#include "screens/campaign/campaign_screen.h"
#include "screens/campaign/icons.h"

#include <math.h>

enum { LOG_LINES_SHOWN = 150 };

void campaign_turn_heading(Ui *ui, Rect *area, const War *war, const Campaign *campaign) {
    Rect row = rect_cut_top(area, 24, GAP);
    const char *turn = ui_format(ui, "Turn %d of %d", campaign->turn, CAMPAIGN_TURNS);
    const TextStyle style = {FONT_CAPTION, theme.muted, .align = ALIGN_RIGHT};
    ui_text(ui, rect_cut_right(&row, ui_text_width(ui, turn, style) + 2, GAP), turn, style);
    draw_map_icon(ui, rect_centred(rect_cut_left(&row, 16, GAP), 16, 16), MAP_ICON_SIDE,
                  campaign->mover);
    ui_text(ui, row, ui_format(ui, "%s’s turn", war->save->players[campaign->mover].name),
            (TextStyle){FONT_HEADING, .colour = theme.sides[campaign->mover]});

    const Rect pips = rect_cut_top(area, 4, 10);
    for (int turn_number = 1; turn_number <= CAMPAIGN_TURNS; turn_number++) {
        const Colour colour = turn_number == campaign->turn  ? theme.sides[campaign->mover]
                              : turn_number < campaign->turn ? theme.faint
                                                             : theme.raised;
        ui_box(ui, rect_column(pips, turn_number - 1, CAMPAIGN_TURNS, 3), 2, colour);
    }
}

void campaign_log(CampaignScreen *screen, Ui *ui, Rect area, guint move_count) {
    const GArray *log = screen->war->log;
    guint count = 0;
    while (count < log->len && g_array_index(log, LogLine, count).move_count <= move_count) {
        count++;
    }
    ui_box(ui, area, RADIUS, theme.sunken);
    Scroll *scroll = &screen->log_scroll;
    Rect content = ui_scroll_begin(ui, scroll, rect_inset(area, GAP, 6));
    const double top = content.y;
    for (guint i = count - MIN(count, LOG_LINES_SHOWN); i < count; i++) {
        const LogLine *line = &g_array_index(log, LogLine, i);
        const bool latest = line->move_count == g_array_index(log, LogLine, count - 1).move_count;
        TextStyle style = {FONT_SMALL, .colour = latest ? theme.text : theme.muted};
        if (line->heading) {
            style.font = FONT_CAPTION;
            style.colour = line->side != SIDE_NONE ? theme.sides[line->side] : theme.text;
            content.y += content.y > top ? GAP_SMALL : 0;
        }
        ui_paragraph(ui, &content, line->text, style, 2);
    }
    ui_scroll_end(ui, scroll, content.y);
    // The log follows its end, and is otherwise left where the reader put it.
    const double length = round(content.y - top + count - area.h);
    if (screen->log_length != length) {
        screen->log_length = length;
        scroll_reveal(scroll, content.y - top - 1, 1);
        ui_animate(ui);
    }
}
