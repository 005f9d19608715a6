#include "screens/campaign/map_view.h"

#include "base/motion.h"
#include "screens/campaign/icons.h"
#include "screens/campaign/projection.h"
#include "widgets/controls.h"

#include <math.h>

static const double SLIDE_SECONDS = 0.45;

// Where an army is: on a territory or off the map, and perhaps leaning into an attack.
typedef struct {
    TerritoryId at, against;
} Post;

typedef struct {
    Post from, to;
    double began;
} Slide;

typedef struct {
    Side from, to;
    double began;
} Fade;

struct MapView {
    App *app;
    MapShapes *shapes;
    MapSizing sizing;
    bool shown_before;
    Slide armies[SIDE_COUNT][MARKER_COUNT];
    Fade owners[TERRITORY_MAX];
    int chosen;
    bool dragging;
    bool refocus;
    TerritoryId aimed_at; // by the pointer or the focus
};

// One pass over the view.
typedef struct {
    MapView *view;
    Ui *ui;
    MapProjection map;
    const Campaign *campaign;
    const Player *players;
    bool playing;
} Scene;

MapView *map_view_new(App *app, const Map *map) {
    MapView *view = g_new(MapView, 1);
    *view = (MapView){app, map_shapes_new(map), .chosen = -1, .aimed_at = TERRITORY_NONE};
    return view;
}

void map_view_free(MapView *view) {
    map_shapes_free(view->shapes);
    g_free(view);
}

int map_view_chosen_army(const MapView *view) {
    return view->chosen;
}

static TerritorySet destinations(const Scene *scene, int marker) {
    return scene->playing && marker >= 0
               ? campaign_destinations(&scene->view->shapes->map->board, scene->campaign, marker)
               : 0;
}

static double progress(const Scene *scene, double began) {
    const Settings *settings = app_settings(scene->view->app);
    const double done = (ui_time(scene->ui) - began) * settings->animation_speed / SLIDE_SECONDS;
    if (done >= 1 || settings->reduced_motion) {
        return 1;
    }
    ui_animate(scene->ui);
    return ease_in_out(done);
}

static void follow_campaign(const Scene *scene) {
    MapView *view = scene->view;
    const Campaign *campaign = scene->campaign;
    const double now = view->shown_before ? ui_time(scene->ui) : -HUGE_VAL;
    for (Side side = SIDE_A; side < SIDE_COUNT; side++) {
        for (int marker = 0; marker < MARKER_COUNT; marker++) {
            const bool attacks = campaign->phase == CAMPAIGN_ENGAGED && side == campaign->mover &&
                                 marker == campaign->engagement.marker;
            const Post post = {campaign->realms[side].markers[marker],
                               attacks ? campaign->engagement.territory : TERRITORY_NONE};
            Slide *slide = &view->armies[side][marker];
            if (!view->shown_before || post.at != slide->to.at ||
                post.against != slide->to.against) {
                *slide = (Slide){slide->to, post, now};
            }
        }
    }
    for (TerritoryId id = 0; id < view->shapes->count; id++) {
        const Side owner = campaign_owner(campaign, id);
        if (!view->shown_before || owner != view->owners[id].to) {
            view->owners[id] = (Fade){view->owners[id].to, owner, now};
        }
    }
    view->shown_before = true;
}

static Rect square_at(const Scene *scene, Point centre, double size) {
    const double side = round(size * scene->map.zoom);
    return (Rect){centre.x - side / 2, centre.y - side / 2, side, side};
}

// Beaten armies wait in the bottom corner on their own side's half.
static Point waiting_place(const Scene *scene, Side side, int marker) {
    const Rect rect = scene->map.rect;
    const double inset = (28 + 44 * marker) * scene->map.zoom;
    return (Point){side == SIDE_A ? rect.x + inset : rect_right(rect) - inset,
                   rect_bottom(rect) - 24 - 20 * scene->map.zoom};
}

static Point post_point(const Scene *scene, Post post, Side side, int marker) {
    if (post.at == TERRITORY_NONE) {
        return waiting_place(scene, side, marker);
    }
    return post.against == TERRITORY_NONE
               ? projection_army_point(&scene->map, post.at)
               : projection_attack_point(&scene->map, post.at, post.against);
}

static Point army_point(const Scene *scene, Side side, int marker) {
    const MapView *view = scene->view;
    if (view->dragging && side == scene->campaign->mover && marker == view->chosen) {
        return ui_pointer(scene->ui);
    }
    const Slide *slide = &view->armies[side][marker];
    return point_mix(post_point(scene, slide->from, side, marker),
                     post_point(scene, slide->to, side, marker), progress(scene, slide->began));
}

static void draw_ground(const Scene *scene) {
    const MapView *view = scene->view;
    const TerritorySet open = destinations(scene, view->chosen);
    draw_map_scenery(&scene->map);
    for (TerritoryId id = 0; id < view->shapes->count; id++) {
        const double faded = progress(scene, view->owners[id].began);
        draw_map_owner(&scene->map, id, view->owners[id].from, 1 - faded);
        draw_map_owner(&scene->map, id, view->owners[id].to, faded);
    }
    if (open != 0) {
        ui_box(scene->ui, scene->map.rect, PANEL_RADIUS, colour_faded(theme.background, 0.3));
    }
    for (TerritoryId id = 0; id < view->shapes->count; id++) {
        if (territories_have(open, id)) {
            draw_map_highlight(&scene->map, id, id == view->aimed_at ? 1 : 0.8);
        }
    }
    if (scene->campaign->phase == CAMPAIGN_ENGAGED) {
        draw_map_highlight(&scene->map, scene->campaign->engagement.territory, 1);
    }
    if (territories_have(open, view->aimed_at) && !view->dragging) {
        const Point from = post_point(scene, view->armies[scene->campaign->mover][view->chosen].to,
                                      scene->campaign->mover, view->chosen);
        const Point to = projection_army_point(&scene->map, view->aimed_at);
        draw_map_arrow(scene->ui, from,
                       point_mix(to, from, 15 * scene->map.zoom / point_distance(from, to)),
                       7 * scene->map.zoom);
    }
    for (TerritoryId id = 0; id < view->shapes->count; id++) {
        draw_map_label(&scene->map, id, view->owners[id].to);
    }
}

static MapIconKind army_look(const Scene *scene, Side side, int marker) {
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
    bool any_beaten = false;
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        any_beaten |= scene->campaign->realms[side].markers[marker] == TERRITORY_NONE;
        const Rect rect = square_at(scene, army_point(scene, side, marker), 58);
        draw_map_icon(scene->ui, rect, army_look(scene, side, marker), side);
        ui_text(scene->ui, rect, ui_format(scene->ui, "%d", marker + 1),
                (TextStyle){FONT_HEADING, theme.background, ALIGN_CENTRE,
                            .size = round(rect.h * 0.32)});
    }
    if (any_beaten) {
        Rect foot = rect_inset(scene->map.rect, 10, 6);
        ui_text(scene->ui, rect_cut_bottom(&foot, 16, 0), "Regrouping",
                (TextStyle){FONT_CAPTION, .align = side == SIDE_A ? ALIGN_LEFT : ALIGN_RIGHT});
    }
}

static void draw_legend(const Scene *scene) {
    Rect row = {scene->map.rect.x + 10, scene->map.rect.y + 10, 120, 16};
    draw_stack_limit(scene->ui, rect_cut_left(&row, 13, 6), STACK_DEFAULT_LIMIT);
    ui_text(scene->ui, row, "Stack limit", (TextStyle){.font = FONT_SMALL});
}

static void draw_pieces(const Scene *scene) {
    const Campaign *campaign = scene->campaign;
    const Side enemy = side_other(campaign->mover);
    const TerritorySet open = campaign->phase == CAMPAIGN_ENGAGED
                                  ? TERRITORY_BIT(campaign->engagement.territory)
                                  : destinations(scene, scene->view->chosen);
    draw_armies(scene, enemy);
    for (TerritoryId id = 0; id < scene->view->shapes->count; id++) {
        const Point at = projection_army_point(&scene->map, id);
        const double corner = 16 * scene->map.zoom;
        if (territories_have(open, id) && campaign_marker_at(campaign, enemy, id) >= 0) {
            draw_map_icon(scene->ui, square_at(scene, (Point){at.x + corner, at.y - corner}, 24),
                          MAP_ICON_SWORDS, enemy);
        } else if (territories_have(open, id)) {
            draw_map_icon(scene->ui, square_at(scene, at, 22), MAP_ICON_TARGET, enemy);
        }
    }
    draw_armies(scene, campaign->mover);
}

static const char *describe(const Scene *scene, TerritoryId id) {
    Ui *ui = scene->ui;
    const Map *map = scene->view->shapes->map;
    const Side owner = campaign_owner(scene->campaign, id);
    const bool capital = id == map->board.capitals[SIDE_A] || id == map->board.capitals[SIDE_B];
    const char *held = owner == SIDE_NONE
                           ? "Unclaimed."
                           : ui_format(ui, "Held by %s.", scene->players[owner].name);
    const char *borders = NULL;
    for (TerritoryId other = 0; other < map->board.territory_count; other++) {
        const char *name = map->places[other].name;
        if (territories_have(map->board.territories[id].borders, other)) {
            borders = borders == NULL ? name : ui_format(ui, "%s, %s", borders, name);
        }
    }
    return ui_format(ui, "%s. %s%s\nBattles here have a stack limit of %d.\nBorders %s.",
                     map->places[id].name, held, capital ? " A capital: taking it wins." : "",
                     map->board.territories[id].stack_limit, borders);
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

// Turns what happened to a control into the army picked up or the territory that it is sent to.
// `army` and `territory` are what the control stands for.
static TerritoryId respond(const Scene *scene, Interaction used, int army, TerritoryId territory) {
    MapView *view = scene->view;
    if (used.focus_shown || (used.hovered && !ui_keyboard_in_use(scene->ui))) {
        view->aimed_at = territory;
    }
    if (used.drag_started && army >= 0) {
        choose_army(scene, army, false);
        view->dragging = true;
    } else if (used.drag_ended && view->dragging) {
        view->dragging = false;
        const TerritoryId dropped = projection_territory_at(&scene->map, ui_pointer(scene->ui));
        return dropped != territory ? dropped : TERRITORY_NONE;
    } else if (used.clicked && (army >= 0 || territory == TERRITORY_NONE)) {
        choose_army(scene, army == view->chosen ? -1 : army, used.by_keyboard);
    } else if (used.clicked) {
        return territory;
    }
    return TERRITORY_NONE;
}

// Of the chosen army's destinations, the one fewest borders from the enemy's capital.
static TerritoryId foremost_destination(const Scene *scene) {
    const CampaignMap *board = &scene->view->shapes->map->board;
    const TerritorySet open = destinations(scene, scene->view->chosen);
    int steps[TERRITORY_MAX];
    campaign_map_distances(board, board->capitals[side_other(scene->campaign->mover)], steps);
    TerritoryId best = TERRITORY_NONE;
    for (TerritoryId id = 0; id < board->territory_count; id++) {
        if (territories_have(open, id) && (best == TERRITORY_NONE || steps[id] < steps[best])) {
            best = id;
        }
    }
    return best;
}

static TerritoryId territory_control(const Scene *scene, TerritoryId id) {
    MapView *view = scene->view;
    const bool open = territories_have(destinations(scene, view->chosen), id);
    const int army = ready_army_at(scene, id);
    if (view->refocus && id == foremost_destination(scene)) {
        ui_focus_next(scene->ui);
        view->refocus = false;
    }
    Rect rect = projection_label_rect(&scene->map, id);
    const double above = rect.y - projection_army_point(&scene->map, id).y + 22 * scene->map.zoom;
    rect = (Rect){rect.x, rect.y - above, rect.w, rect.h + above};
    const Control control = {view->shapes->map->places[id].name, "territory", id,
                             .no_focus = !open && army < 0};
    const Interaction used = ui_interact(scene->ui, rect, control);
    if (view->chosen < 0 && ui_tooltip_wanted(scene->ui)) {
        ui_tooltip(scene->ui, describe(scene, id));
    }
    return respond(scene, used, army, id);
}

// Where the chosen army is sent in this pass, or TERRITORY_NONE.
static TerritoryId controls(const Scene *scene) {
    MapView *view = scene->view;
    Ui *ui = scene->ui;
    const Side mover = scene->campaign->mover;
    const TerritoryId pointed = projection_territory_at(&scene->map, ui_pointer(ui));
    const Interaction ground = ui_interact(ui, scene->map.rect, (Control){"Map", .no_focus = true});
    view->aimed_at = view->dragging ? pointed : TERRITORY_NONE;
    TerritoryId sent = respond(scene, ground, ground.clicked ? ready_army_at(scene, pointed) : -1,
                               ui_keyboard_in_use(ui) ? TERRITORY_NONE : pointed);
    for (TerritoryId id = 0; id < view->shapes->count; id++) {
        const TerritoryId there = territory_control(scene, id);
        sent = MAX(sent, there);
    }
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        if (scene->campaign->realms[mover].markers[marker] == TERRITORY_NONE &&
            destinations(scene, marker) != 0) {
            const Rect rect = square_at(scene, waiting_place(scene, mover, marker), 36);
            const Control control = {.name = ui_format(ui, "Army %d", marker + 1)};
            const TerritoryId there =
                respond(scene, ui_interact(ui, rect, control), marker, TERRITORY_NONE);
            sent = MAX(sent, there);
        }
    }
    return sent;
}

static void army_keys(const Scene *scene) {
    for (int marker = 0; marker < MARKER_COUNT; marker++) {
        if (!ui_key(scene->ui, (Key)('1' + marker))) {
            continue;
        }
        if (destinations(scene, marker) != 0) {
            choose_army(scene, marker, true);
        } else {
            ui_toast(scene->ui, TONE_INFO,
                     ui_format(scene->ui, "Army %d has no move left this turn.", marker + 1));
        }
    }
    if (scene->view->chosen >= 0 && ui_key(scene->ui, SDLK_ESCAPE)) {
        choose_army(scene, -1, true);
        scene->view->dragging = false;
    }
}

static Scene scene_of(MapView *view, Rect area, const Campaign *campaign, const Player *players) {
    Ui *ui = app_ui(view->app);
    return (Scene){view,     ui,      projection_fit(ui, view->shapes, area, &view->sizing),
                   campaign, players, .playing = false};
}

static void draw_scene(const Scene *scene) {
    follow_campaign(scene);
    if (ui_is_painting(scene->ui)) {
        draw_ground(scene);
        draw_legend(scene);
        draw_pieces(scene);
    }
}

void map_view_show(MapView *view, Rect area, const Campaign *campaign, const Player *players) {
    const Scene scene = scene_of(view, area, campaign, players);
    view->chosen = -1;
    view->dragging = false;
    controls(&scene);
    draw_scene(&scene);
}

bool map_view_play(MapView *view, Rect area, const Campaign *campaign, const Player *players,
                   CampaignMove *move) {
    Scene scene = scene_of(view, area, campaign, players);
    scene.playing = true;
    if (destinations(&scene, view->chosen) == 0) {
        view->chosen = -1;
    }
    army_keys(&scene);
    const TerritoryId sent = controls(&scene);
    draw_scene(&scene);
    if (sent == TERRITORY_NONE) {
        return false;
    }
    if (view->chosen < 0) {
        ui_toast(scene.ui, TONE_INFO, "Choose one of the armies ringed in gold first.");
        return false;
    }
    const CampaignStatus status =
        campaign_check_marker(&view->shapes->map->board, campaign, view->chosen, sent);
    if (status != CAMPAIGN_OK) {
        ui_toast(scene.ui, TONE_INFO,
                 ui_format(scene.ui, "Not there: %s.", campaign_status_text(status)));
        return false;
    }
    *move = (CampaignMove){CAMPAIGN_MOVE_MARKER, view->chosen, .to = sent};
    view->chosen = -1;
    ui_focus_clear(scene.ui);
    return true;
}
