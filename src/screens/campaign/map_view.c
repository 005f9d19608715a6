#include "screens/campaign/map_view.h"

#include "base/motion.h"
#include "screens/campaign/icons.h"
#include "state/campaign/advice.h"
#include "widgets/controls.h"

#include <math.h>

static const double SLIDE_SECONDS = 0.45;

// One pass over the view.
typedef struct {
    MapView *view;
    Ui *ui;
    const Settings *settings;
    const MapProjection *map;
    const Save *save;
    const Campaign *campaign;
    bool playing;
} Scene;

void map_view_clear(MapView *view) {
    g_clear_pointer(&view->shapes, map_shapes_free);
}

static TerritorySet destinations(const Scene *scene, int marker) {
    return scene->playing && marker >= 0
               ? campaign_destinations(&scene->save->map->board, scene->campaign, marker)
               : 0;
}

static double progress(const Scene *scene, double began) {
    const double done =
        (ui_time(scene->ui) - began) * scene->settings->animation_speed / SLIDE_SECONDS;
    if (done >= 1 || scene->settings->reduced_motion) {
        return 1;
    }
    ui_animate(scene->ui);
    return ease_in_out(done);
}

// Whatever has changed starts to slide or fade; a fresh view has it all in place at once.
static void follow_campaign(MapView *view, const Campaign *campaign, double now, bool fresh) {
    const double began = fresh ? -HUGE_VAL : now;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int marker = 0; marker < MARKER_COUNT; marker++) {
            const bool attacks = campaign->phase == CAMPAIGN_ENGAGED && side == campaign->mover &&
                                 marker == campaign->engagement.marker;
            const ArmyPlace place = {campaign->realms[side].markers[marker],
                                     attacks ? campaign->engagement.territory : TERRITORY_NONE};
            ArmySlide *slide = &view->armies[side][marker];
            if (fresh || place.at != slide->to.at || place.against != slide->to.against) {
                *slide = (ArmySlide){slide->to, place, began};
            }
        }
    }
    for (TerritoryId id = 0; id < view->shapes->count; id++) {
        const Side owner = campaign_owner(campaign, id);
        if (fresh || owner != view->owners[id].to) {
            view->owners[id] = (OwnerFade){view->owners[id].to, owner, began};
        }
    }
}

static Rect square_at(const MapProjection *map, Point centre, double size) {
    const double side = round(size * map->zoom);
    return rect_centred((Rect){centre.x, centre.y, 0, 0}, side, side);
}

static Point place_point(const MapProjection *map, ArmyPlace place, Side side, int marker) {
    if (place.at == TERRITORY_NONE) {
        // Beaten armies wait in the bottom corner on their own side's half.
        const double inset = (28 + 44 * marker) * map->zoom;
        return (Point){side == SIDE_A ? map->rect.x + inset : rect_right(map->rect) - inset,
                       rect_bottom(map->rect) - 24 - 20 * map->zoom};
    }
    return place.against == TERRITORY_NONE ? projection_army_point(map, place.at)
                                           : projection_attack_point(map, place.at, place.against);
}

// Where the army is, or will be once it has stopped sliding.
static Point resting_point(const Scene *scene, Side side, int marker) {
    return place_point(scene->map, scene->view->armies[side][marker].to, side, marker);
}

static Point army_point(const Scene *scene, Side side, int marker) {
    const MapView *view = scene->view;
    if (view->dragging && side == scene->campaign->mover && marker == view->chosen) {
        return ui_pointer(scene->ui);
    }
    const ArmySlide *slide = &view->armies[side][marker];
    return point_mix(place_point(scene->map, slide->from, side, marker),
                     resting_point(scene, side, marker), progress(scene, slide->began));
}

static MapIconKind army_icon(const Scene *scene, Side side, int marker) {
    const Campaign *campaign = scene->campaign;
    if (side != campaign->mover || campaign->phase != CAMPAIGN_MOVING) {
        return MAP_ICON_ARMY;
    }
    if (destinations(scene, marker) != 0) {
        return marker == scene->view->chosen ? MAP_ICON_ARMY_CHOSEN : MAP_ICON_ARMY_READY;
    }
    return campaign->moved[marker] ? MAP_ICON_ARMY_MOVED : MAP_ICON_ARMY;
}

static void draw_armies(const Scene *scene, Side side) {
    Ui *ui = scene->ui;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const Rect rect = square_at(scene->map, army_point(scene, side, marker), 58);
        draw_map_icon(ui, rect, army_icon(scene, side, marker), side);
        ui_text(ui, rect, ui_format(ui, "%d", marker + 1),
                (TextStyle){FONT_HEADING, theme.background, ALIGN_CENTRE,
                            .size = round(rect.h * 0.32)});
    }
    if (territories_count(campaign_armies(scene->campaign, side)) < MARKER_COUNT) {
        Rect foot = rect_inset(scene->map->rect, 10, 6);
        ui_text(ui, rect_cut_bottom(&foot, text_line_height(TEXT_CAPTION), 0), "Beaten",
                (TextStyle){FONT_CAPTION, .align = side == SIDE_A ? ALIGN_LEFT : ALIGN_RIGHT});
    }
}

// `lit` is where the chosen army may go, or else the territory under attack.
static void draw_ground(const Scene *scene, TerritorySet lit) {
    const MapView *view = scene->view;
    const MapProjection *map = scene->map;
    const bool choosing = view->chosen >= 0;
    draw_map_scenery(map);
    for (TerritoryId id = 0; id < map->shapes->count; id++) {
        const double faded = progress(scene, view->owners[id].began);
        draw_map_owner(map, id, view->owners[id].from, 1 - faded);
        draw_map_owner(map, id, view->owners[id].to, faded);
    }
    if (choosing) {
        ui_box(map->ui, map->rect, PANEL_RADIUS, colour_faded(theme.background, 0.3));
    }
    for (TerritoryId id = 0; id < map->shapes->count; id++) {
        if (territories_have(lit, id)) {
            draw_map_highlight(map, id, choosing && id != view->aimed_at ? 0.8 : 1);
        }
    }
    if (choosing && territories_have(lit, view->aimed_at) && !view->dragging) {
        const Point from = resting_point(scene, scene->campaign->mover, view->chosen);
        const Point to = projection_army_point(map, view->aimed_at);
        const Point tip = point_mix(to, from, 15 * map->zoom / point_distance(from, to));
        draw_map_arrow(map->ui, from, tip, 7 * map->zoom);
    }
    for (TerritoryId id = 0; id < map->shapes->count; id++) {
        draw_map_label(map, id, view->owners[id].to);
    }
    Rect legend = {map->rect.x + 10, map->rect.y + 10, 120, text_line_height(TEXT_SMALL)};
    draw_stack_limit(map->ui, rect_cut_left(&legend, 13, 6), STACK_DEFAULT_LIMIT);
    ui_text(map->ui, legend, "Stack limit", TEXT_SMALL);
}

// Above the army, or under its label if an attacker stands above it.
static void draw_attack_note(const Scene *scene, TerritoryId territory, const char *note) {
    const MapProjection *map = scene->map;
    const Campaign *campaign = scene->campaign;
    Point at = projection_army_point(map, territory);
    const TerritoryId from = campaign->realms[campaign->mover].markers[campaign->engagement.marker];
    const bool under = campaign->phase == CAMPAIGN_ENGAGED &&
                       projection_attack_point(map, from, territory).y < at.y;
    at.y = under ? rect_bottom(projection_label_rect(map, territory)) + 14
                 : at.y - 28 * map->zoom - 12;
    const TextStyle style = centred(inked(TEXT_STRONG, theme.accent));
    const Rect tag =
        rect_centred((Rect){at.x, at.y, 0, 0}, ui_text_width(map->ui, note, style) + 16, 22);
    ui_box(map->ui, tag, 11, theme.background);
    ui_outline(map->ui, tag, 11, 1, theme.accent);
    ui_text(map->ui, tag, note, style);
}

static void draw_scene(const Scene *scene) {
    const Campaign *campaign = scene->campaign;
    const MapProjection *map = scene->map;
    const Side enemy = side_other(campaign->mover);
    const TerritorySet lit = campaign->phase == CAMPAIGN_ENGAGED
                                 ? TERRITORY_BIT(campaign->engagement.territory)
                                 : destinations(scene, scene->view->chosen);
    draw_ground(scene, lit);
    draw_armies(scene, enemy);
    for (TerritoryId id = 0; id < map->shapes->count; id++) {
        const Point at = projection_army_point(map, id);
        const Point corner = {at.x + 16 * map->zoom, at.y - 16 * map->zoom};
        if (territories_have(lit & campaign_armies(campaign, enemy), id)) {
            draw_map_icon(map->ui, square_at(map, corner, 24), MAP_ICON_SWORDS, enemy);
        } else if (territories_have(lit, id)) {
            draw_map_icon(map->ui, square_at(map, at, 22), MAP_ICON_TARGET, enemy);
        }
    }
    draw_armies(scene, campaign->mover);
    for (TerritoryId id = 0; id < map->shapes->count; id++) {
        if (territories_have(lit, id) && scene->view->attack_notes[id] != NULL) {
            draw_attack_note(scene, id, scene->view->attack_notes[id]);
        }
    }
}

static void choose_army(const Scene *scene, int marker, bool by_keyboard) {
    scene->view->chosen = marker;
    scene->view->refocus = marker >= 0 && by_keyboard;
    ui_animate(scene->ui);
}

// The mover's army there, if it has a move to make; or -1.
static int ready_army_at(const Scene *scene, TerritoryId territory) {
    const int marker = campaign_marker_at(scene->campaign, scene->campaign->mover, territory);
    return territory != TERRITORY_NONE && destinations(scene, marker) != 0 ? marker : -1;
}

// Turns what happened to a control into the army picked up or the territory that it is `sent` to.
// `army` and `territory` are what the control stands for.
static void respond(const Scene *scene, Interaction used, int army, TerritoryId territory,
                    TerritoryId *sent) {
    MapView *view = scene->view;
    if (used.focus_shown || (used.hovered && !ui_keyboard_in_use(scene->ui))) {
        view->aimed_at = territory;
    }
    if (used.drag_started && army >= 0) {
        choose_army(scene, army, false);
        view->dragging = true;
    } else if (used.drag_ended && view->dragging) {
        view->dragging = false;
        const TerritoryId dropped = projection_territory_at(scene->map, ui_pointer(scene->ui));
        *sent = dropped != territory ? dropped : TERRITORY_NONE;
    } else if (used.clicked && (army >= 0 || territory == TERRITORY_NONE)) {
        choose_army(scene, army == view->chosen ? -1 : army, used.by_keyboard);
    } else if (used.clicked) {
        *sent = territory;
    }
}

// It covers the territory's label and its army.
static Interaction territory_control(const Scene *scene, TerritoryId id) {
    MapView *view = scene->view;
    Ui *ui = scene->ui;
    const Map *map = scene->save->map;
    const bool open = territories_have(destinations(scene, view->chosen), id);
    if (view->refocus && open &&
        id == campaign_suggest_destination(&map->board, scene->campaign, view->chosen)) {
        ui_focus_next(ui);
        view->refocus = false;
    }
    const Rect label = projection_label_rect(scene->map, id);
    const double top = projection_army_point(scene->map, id).y - 22 * scene->map->zoom;
    const Control control = {map->places[id].name, "territory", id,
                             .no_focus = !open && ready_army_at(scene, id) < 0};
    const Interaction used =
        ui_interact(ui, (Rect){label.x, top, label.w, rect_bottom(label) - top}, control);
    if (view->chosen < 0 && ui_tooltip_wanted(ui)) {
        ui_tooltip(ui, ui_take(ui, campaign_tell_territory(scene->save, scene->campaign, id)));
    }
    return used;
}

// Where the chosen army is sent in this pass, or TERRITORY_NONE.
static TerritoryId controls(const Scene *scene) {
    Ui *ui = scene->ui;
    const Side mover = scene->campaign->mover;
    const TerritoryId pointed = projection_territory_at(scene->map, ui_pointer(ui));
    const Interaction ground =
        ui_interact(ui, scene->map->rect, (Control){"Map", .no_focus = true});
    TerritoryId sent = TERRITORY_NONE;
    scene->view->aimed_at = scene->view->dragging ? pointed : TERRITORY_NONE;
    respond(scene, ground, ground.clicked ? ready_army_at(scene, pointed) : -1,
            ui_keyboard_in_use(ui) ? TERRITORY_NONE : pointed, &sent);
    for (TerritoryId id = 0; id < scene->map->shapes->count; id++) {
        respond(scene, territory_control(scene, id), ready_army_at(scene, id), id, &sent);
    }
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        if (scene->campaign->realms[mover].markers[marker] == TERRITORY_NONE &&
            destinations(scene, marker) != 0) {
            const Rect rect = square_at(scene->map, resting_point(scene, mover, marker), 36);
            const Control control = {.name = ui_format(ui, "Army %d", marker + 1)};
            respond(scene, ui_interact(ui, rect, control), marker, TERRITORY_NONE, &sent);
        }
    }
    return sent;
}

static void army_keys(const Scene *scene) {
    Ui *ui = scene->ui;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        const bool pressed = ui_key(ui, (Key)('1' + marker));
        if (pressed && destinations(scene, marker) != 0) {
            choose_army(scene, marker, true);
        } else if (pressed) {
            ui_toast(ui, TONE_INFO,
                     ui_format(ui, "Army %d has no move left this turn.", marker + 1));
        }
    }
    if (scene->view->chosen >= 0 && ui_key(ui, SDLK_ESCAPE)) {
        choose_army(scene, -1, true);
        scene->view->dragging = false;
    }
}

bool map_view(App *app, MapView *view, Rect area, const Save *save, const Campaign *campaign,
              CampaignMove *move) {
    Ui *ui = app_ui(app);
    const bool fresh = view->shapes == NULL || view->shapes->map != save->map;
    if (fresh) {
        map_view_clear(view);
        *view = (MapView){map_shapes_new(save->map), .chosen = -1};
    }
    follow_campaign(view, campaign, ui_time(ui), fresh);
    const MapProjection map = projection_fit(ui, view->shapes, area, &view->sizing);
    const Scene scene = {view, ui, app_settings(app), &map, save, campaign, move != NULL};
    if (destinations(&scene, view->chosen) == 0) {
        view->chosen = -1;
        view->dragging = false;
    }
    if (scene.playing) {
        army_keys(&scene);
    }
    const TerritoryId sent = controls(&scene);
    if (ui_is_painting(ui)) {
        draw_scene(&scene);
    }
    memset(view->attack_notes, 0, sizeof view->attack_notes);
    if (move == NULL || sent == TERRITORY_NONE) {
        return false;
    }
    const CampaignStatus status =
        campaign_check_marker(&save->map->board, campaign, view->chosen, sent);
    if (status != CAMPAIGN_OK) {
        ui_toast(ui, TONE_INFO,
                 view->chosen < 0 ? "Choose one of the armies ringed in gold first."
                                  : ui_format(ui, "Not there: %s.", campaign_status_text(status)));
        return false;
    }
    *move = (CampaignMove){CAMPAIGN_MOVE_MARKER, view->chosen, .to = sent};
    view->chosen = -1;
    ui_focus_clear(ui);
    return true;
}
