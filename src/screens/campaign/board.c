// What the page in play and the replay share: their layout, whose turn it is, and the log.
#include "screens/campaign/campaign_screen.h"

#include <math.h>

enum { LOG_LINES_SHOWN = 150 };

BoardLayout campaign_board_layout(Rect area) {
    BoardLayout layout;
    area = rect_inset(area, PAGE_MARGIN, PAGE_MARGIN);
    COLUMN(area, GAP, {&area, FILL}, {&layout.hands, round(CLAMP(area.h * 0.235, 128, 220))});
    ROW(area, GAP, {&layout.map, FILL}, {&layout.panel, round(CLAMP(area.w * 0.26, 280, 380))});
    return layout;
}

Rect campaign_turn_panel(Ui *ui, Rect panel, const Save *save, const Campaign *campaign) {
    const Colour colour = theme.sides[campaign->mover];
    Rect title, turns, rest;
    COLUMN(ui_panel(ui, panel, NULL), GAP, {&title, text_line_height(TEXT_HEADING)}, {&turns, 4},
           {&rest, FILL});
    ui_text_right(ui, &title, ui_format(ui, "Turn %d of %d", campaign->turn, CAMPAIGN_TURNS),
                  TEXT_CAPTION, GAP);
    draw_map_icon(ui, rect_cut_square(&title, 16, GAP), MAP_ICON_SIDE, campaign->mover);
    ui_text(ui, title, ui_format(ui, "%s’s turn", save->players[campaign->mover].name),
            inked(TEXT_HEADING, colour));
    for (int turn = 1; turn <= CAMPAIGN_TURNS; turn++) {
        const Colour other = turn < campaign->turn ? theme.faint : theme.raised;
        ui_box(ui, rect_column(turns, turn - 1, CAMPAIGN_TURNS, 3), 2,
               turn == campaign->turn ? colour : other);
    }
    return rest;
}

void campaign_log(CampaignScreen *screen, Ui *ui, Rect area, guint move_count) {
    const GArray *log = screen->game->history.log;
    const CampaignLogLine *lines = &g_array_index(log, CampaignLogLine, 0);
    guint count = 0;
    while (count < log->len && lines[count].move_count <= move_count) {
        count++;
    }
    ui_box(ui, area, RADIUS, theme.sunken);
    Scroll *scroll = &screen->log_scroll;
    Rect content = ui_scroll_begin(ui, scroll, rect_inset(area, GAP, 6));
    const double top = content.y;
    for (guint i = count - MIN(count, LOG_LINES_SHOWN); i < count; i++) {
        const CampaignLogLine *line = &lines[i];
        TextStyle style = line->move_count == lines[count - 1].move_count ? TEXT_SMALL : TEXT_NOTE;
        if (line->heading) {
            style =
                inked(TEXT_CAPTION, line->side != SIDE_NONE ? theme.sides[line->side] : theme.text);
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
