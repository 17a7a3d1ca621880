/* A game loop: raiders follow a baked field while a guard walks a baked route. Then the drawbridge goes up, and they
 * get a new field. Usage: ambush ford.nav */
#include <math.h>
#include <navkiln/runtime.h>
#include <stdio.h>
#include <stdlib.h>

enum { MostRaiders = 64, FramesInSecond = 60 };

static void require(navkiln_status status) {
    if (status < 0) {
        fprintf(stderr, "%s\n", navkiln_error_message());
        exit(1);
    }
}

/* Returns 1 once the raider is at the goal. */
static int advance(const navkiln_level* level, const navkiln_field* field, navkiln_point* raider, double stride) {
    const navkiln_sample sample = navkiln_sample_point(field, *raider);
    if (sample.move == NAVKILN_TAKE_LINK) {
        *raider = navkiln_centre_of(level, sample.next);
    }
    raider->x += sample.direction.x * stride;
    raider->y += sample.direction.y * stride;
    return sample.move == NAVKILN_ARRIVED;
}

/* Returns the index of the point to head for next. */
static size_t patrol(const navkiln_path* route, size_t target, navkiln_point* guard, double stride) {
    const double across = route->points[target].x - guard->x;
    const double down = route->points[target].y - guard->y;
    const double distance = hypot(across, down);
    if (distance <= stride) {
        *guard = route->points[target];
        return (target + 1) % route->point_count;
    }
    guard->x += across / distance * stride;
    guard->y += down / distance * stride;
    return target;
}

int main(int argc, char** argv) {
    navkiln_open_options options = NAVKILN_INIT(navkiln_open_options);
    options.cell_size = 32;
    navkiln_level* level = NULL;
    require(navkiln_open_file(argc > 1 ? argv[1] : "ford.nav", &options, &level));

    navkiln_marker camp = NAVKILN_INIT(navkiln_marker);
    navkiln_marker village = NAVKILN_INIT(navkiln_marker);
    navkiln_path watch = NAVKILN_INIT(navkiln_path);
    const navkiln_field* field = NULL;
    navkiln_field* detour = NULL;
    navkiln_query* query = NULL;
    require(navkiln_get_marker(level, "camp", &camp));
    require(navkiln_get_marker(level, "village", &village));
    require(navkiln_get_route(level, "watch", &watch));
    require(navkiln_get_field(level, "raid", &field));
    require(navkiln_create_query(level, NULL, &query));

    const char* wanted = navkiln_property(level, NAVKILN_MARKER, "camp", "raiders");
    const int count = (int)fmin(wanted ? strtod(wanted, NULL) : 1, MostRaiders);
    navkiln_point raiders[MostRaiders];
    for (int index = 0; index < count; ++index) {
        raiders[index] = camp.position;
    }
    navkiln_point guard = watch.points[0];
    size_t target = 0;
    int arrived = 0;
    int frame = 0;
    for (; arrived < count && frame < 60 * FramesInSecond; ++frame) {
        if (frame == FramesInSecond) {
            require(navkiln_set_door(level, "drawbridge", 1));
            require(navkiln_build_field(query, &village.cell, 1, &detour));
            field = detour;
        }
        arrived = 0;
        for (int index = 0; index < count; ++index) {
            arrived += advance(level, field, &raiders[index], 1 + (0.02 * index));
        }
        target = patrol(&watch, target, &guard, 1);
    }
    printf("%d of %d raiders arrived in %d s. The guard is on %s.\n", arrived, count, frame / FramesInSecond,
           navkiln_terrain_at(level, navkiln_cell_at(level, guard)));

    navkiln_destroy_field(detour);
    navkiln_destroy_query(query);
    navkiln_close(level);
    return arrived == count ? 0 : 1;
}
