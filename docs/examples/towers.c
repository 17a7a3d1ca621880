/* A small tower defence. The player builds where the raiders would walk, but may never seal their way. Towers shoot at
 * what they can see, and the drawbridge goes up in the middle of the raid. Usage: towers ford.nav */
#include <math.h>
#include <navkiln/runtime.h>
#include <stdio.h>
#include <stdlib.h>

enum { MostTowers = 4, MostRaiders = 64, FramesInSecond = 60, CellSize = 32, Health = 5 };

typedef struct Game {
    navkiln_level* level;
    navkiln_query* query;
    navkiln_crowd* crowd;
    const navkiln_field* raid;
    navkiln_marker camp, village;
    navkiln_cell towers[MostTowers];
    int towerCount;
    int wounds[MostRaiders + 1]; /* By the unit's id. */
    int arrived, fallen;
} Game;

static navkiln_status require(navkiln_status status) {
    if (status < 0) {
        fprintf(stderr, "%s\n", navkiln_error_message());
        exit(1);
    }
    return status;
}

/* Returns 0 if the tower would cut the camp off, even once the drawbridge is up. */
static int build(Game* game, navkiln_cell site) {
    navkiln_door bridge = NAVKILN_INIT(navkiln_door);
    require(navkiln_get_door(game->level, "drawbridge", &bridge));
    const navkiln_cell walls[] = {site, bridge.cells[0]};
    if (require(navkiln_would_reach(game->query, walls, 2, &game->camp.cell, 1, game->village.cell, NULL)) !=
        NAVKILN_OK) {
        return 0;
    }
    require(navkiln_set_cells(game->level, &site, 1, "tower"));
    require(navkiln_repair_baked_field(game->level, "raid"));
    game->towers[game->towerCount++] = site;
    return 1;
}

static void spawn(Game* game) {
    navkiln_unit raider = NAVKILN_INIT(navkiln_unit);
    uint32_t id = 0;
    raider.position = game->camp.position;
    raider.speed = 2 * CellSize;
    require(navkiln_add_unit(game->crowd, &raider, &id));
    require(navkiln_follow_field(game->crowd, id, game->raid));
}

/* A shot is a ray for an agent to whom water and towers are no obstacle. */
static void shoot(Game* game, navkiln_query* arrow, navkiln_cell tower) {
    const navkiln_point from = navkiln_centre_of(game->level, tower);
    navkiln_crowd_state state = NAVKILN_INIT(navkiln_crowd_state);
    require(navkiln_read_crowd(game->crowd, &state));
    for (size_t index = 0; index < state.unit_count; ++index) {
        const navkiln_point to = state.positions[index];
        if (hypot(to.x - from.x, to.y - from.y) < 3 * CellSize &&
            require(navkiln_cast_ray(arrow, from, to, NULL)) == NAVKILN_OK) {
            if (++game->wounds[state.ids[index]] == Health) {
                require(navkiln_remove_unit(game->crowd, state.ids[index]));
                ++game->fallen;
            }
            return;
        }
    }
}

static void march(Game* game) {
    navkiln_crowd_state state = NAVKILN_INIT(navkiln_crowd_state);
    require(navkiln_step_crowd(game->crowd, 1.0 / FramesInSecond));
    require(navkiln_read_crowd(game->crowd, &state)); /* A real game would draw state.positions here. */
    for (size_t index = 0; index < state.event_count; ++index) {
        if (state.events[index].kind == NAVKILN_UNIT_ARRIVED) {
            require(navkiln_remove_unit(game->crowd, state.events[index].unit));
            ++game->arrived;
        }
    }
}

int main(int argc, char** argv) {
    Game game = {.camp = NAVKILN_INIT(navkiln_marker), .village = NAVKILN_INIT(navkiln_marker)};
    navkiln_open_options options = NAVKILN_INIT(navkiln_open_options);
    options.cell_size = CellSize;
    require(navkiln_open_file(argc > 1 ? argv[1] : "ford.nav", &options, &game.level));
    require(navkiln_get_marker(game.level, "camp", &game.camp));
    require(navkiln_get_marker(game.level, "village", &game.village));
    require(navkiln_get_field(game.level, "raid", &game.raid));
    require(navkiln_create_query(game.level, NULL, &game.query));
    require(navkiln_create_crowd(game.level, NULL, NULL, &game.crowd));

    navkiln_query* arrow = NULL;
    const navkiln_terrain open[] = {{"water", 1}, {"tower", 1}};
    navkiln_costs flight = NAVKILN_INIT(navkiln_costs);
    flight.terrains = open;
    flight.terrain_count = 2;
    require(navkiln_create_query(game.level, NULL, &arrow));
    require(navkiln_set_costs(arrow, &flight));

    const navkiln_cell sites[MostTowers] = {{4, 1}, {6, 5}, {9, 4}, {12, 2}};
    for (int index = 0; index < MostTowers; ++index) {
        if (!build(&game, sites[index])) {
            printf("A tower at %d, %d would seal the way.\n", sites[index].x, sites[index].y);
        }
    }

    const char* wanted = navkiln_property(game.level, NAVKILN_MARKER, "camp", "raiders");
    const int count = (int)fmin(wanted ? strtod(wanted, NULL) : 1, MostRaiders);
    for (int frame = 0; game.arrived + game.fallen < count && frame < 120 * FramesInSecond; ++frame) {
        if (frame % 20 == 0 && frame / 20 < count) {
            spawn(&game);
        }
        if (frame == 4 * FramesInSecond) {
            require(navkiln_set_door(game.level, "drawbridge", 1));
            require(navkiln_repair_baked_field(game.level, "raid"));
        }
        march(&game);
        for (int index = 0; frame % FramesInSecond == 0 && index < game.towerCount; ++index) {
            shoot(&game, arrow, game.towers[index]);
        }
    }

    size_t bytes = 0;
    require(navkiln_save_changes(game.level, NULL, 0, &bytes));
    printf("Of %d raiders, %d fell and %d got through. Saving the map takes %zu bytes.\n", count, game.fallen,
           game.arrived, bytes);
    navkiln_destroy_crowd(game.crowd);
    navkiln_destroy_query(arrow);
    navkiln_destroy_query(game.query);
    navkiln_close(game.level);
    return game.arrived + game.fallen == count ? 0 : 1;
}
