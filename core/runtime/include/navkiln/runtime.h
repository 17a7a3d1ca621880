/* Navkiln's runtime: baked navigation and path queries for games. C99.
 *
 * Threads: a level and a field may be used by any number of threads at once. A query belongs to one at a time.
 * Growth:  a struct that starts with `size` may gain members at its end. Zero it, and set `size` to its sizeof;
 *          NAVKILN_INIT does both. Zero is every option's default, and a null pointer means all the defaults.
 * Strings are UTF-8, and those that are returned live as long as the level. */
#ifndef NAVKILN_RUNTIME_H
#define NAVKILN_RUNTIME_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(NAVKILN_EXPORTS)
#define NAVKILN_API __declspec(dllexport)
#elif defined(__GNUC__)
#define NAVKILN_API __attribute__((visibility("default")))
#else
#define NAVKILN_API
#endif

#ifdef __cplusplus
extern "C" {
#define NAVKILN_INIT(type) {sizeof(type)}
#else
#define NAVKILN_INIT(type) {.size = sizeof(type)}
#endif

typedef struct navkiln_level navkiln_level;
typedef struct navkiln_field navkiln_field;
typedef struct navkiln_query navkiln_query;

/* Answers are 0 and above. Errors are below 0, and have a message. */
typedef int32_t navkiln_status;
enum {
    NAVKILN_OK = 0,
    NAVKILN_NO_PATH = 1,
    NAVKILN_IN_PROGRESS = 2,
    NAVKILN_UNKNOWN_NAME = -1,
    NAVKILN_INVALID_ARGUMENT = -2,
    NAVKILN_CANNOT_READ = -3,
    NAVKILN_DAMAGED = -4,
    NAVKILN_UNSUPPORTED = -5,
    NAVKILN_OUT_OF_MEMORY = -6
};

/* Why this thread's last call that gave an error did so. */
NAVKILN_API const char* navkiln_error_message(void);

typedef struct navkiln_cell {
    int32_t x, y;
} navkiln_cell;

/* A position in the world. */
typedef struct navkiln_point {
    double x, y;
} navkiln_point;

/* ---- Levels ---- */

typedef struct navkiln_open_options {
    uint32_t size;
    double cell_size;     /* The distance in the world between the centres of neighbours. 0 means 1. */
    navkiln_point origin; /* The centre of cell [0, 0] is half a cell_size from it along both axes. */
} navkiln_open_options;

NAVKILN_API navkiln_status navkiln_open_file(const char* path, const navkiln_open_options* options,
                                             navkiln_level** level);

/* The block is used in place, so it must outlive the level unchanged. One that is not aligned to 8 bytes is copied. */
NAVKILN_API navkiln_status navkiln_open_memory(const void* data, size_t bytes, const navkiln_open_options* options,
                                               navkiln_level** level);

/* After its queries and fields. Null is allowed. */
NAVKILN_API void navkiln_close(navkiln_level* level);

enum { NAVKILN_SQUARE4, NAVKILN_SQUARE8, NAVKILN_HEX_ODD_R, NAVKILN_HEX_EVEN_R, NAVKILN_HEX_ODD_Q, NAVKILN_HEX_EVEN_Q };

typedef struct navkiln_info {
    uint32_t size;
    int32_t width, height;
    int32_t topology;
    const char* name;
} navkiln_info;

NAVKILN_API navkiln_status navkiln_get_info(const navkiln_level* level, navkiln_info* info);

/* The cell may be off the map. */
NAVKILN_API navkiln_cell navkiln_cell_at(const navkiln_level* level, navkiln_point point);
NAVKILN_API navkiln_point navkiln_centre_of(const navkiln_level* level, navkiln_cell cell);

/* The terrain's name; null off the map. */
NAVKILN_API const char* navkiln_terrain_at(const navkiln_level* level, navkiln_cell cell);

/* ---- Entries ---- */

enum {
    NAVKILN_LEVEL,
    NAVKILN_TERRAIN,
    NAVKILN_AGENT,
    NAVKILN_MARKER,
    NAVKILN_DOOR,
    NAVKILN_LINK,
    NAVKILN_FIELD,
    NAVKILN_ROUTE
};

/* The name of the entry of one of those kinds at an index from 0; null past the last. */
NAVKILN_API const char* navkiln_entry_name(const navkiln_level* level, int32_t kind, size_t index);

/* A plain value of an entry's `properties`, as text; null if there is none. Dots lead into maps and lists, as in
 * "loot.0.item". `name` is ignored for NAVKILN_LEVEL. */
NAVKILN_API const char* navkiln_property(const navkiln_level* level, int32_t kind, const char* name, const char* key);

enum { NAVKILN_POINT, NAVKILN_SPAWN, NAVKILN_GOAL, NAVKILN_KEY };

typedef struct navkiln_marker {
    uint32_t size;
    int32_t kind;
    navkiln_cell cell;
    navkiln_point position;
    const char* key; /* Empty unless it gives one. */
} navkiln_marker;

NAVKILN_API navkiln_status navkiln_get_marker(const navkiln_level* level, const char* name, navkiln_marker* marker);

typedef struct navkiln_path {
    uint32_t size;
    double cost;
    const navkiln_cell* cells; /* Every cell, both ends included. Two that are not neighbours are a link's ends. */
    size_t cell_count;
    const navkiln_point* points; /* Where to walk straight between: each cell's centre, or fewer when smoothed. */
    const uint32_t* point_cells; /* Each point's index in `cells`. */
    size_t point_count;
    size_t expanded;
} navkiln_path;

/* A baked route. Its arrays live as long as the level. */
NAVKILN_API navkiln_status navkiln_get_route(const navkiln_level* level, const char* name, navkiln_path* route);

/* Doors start open. A change holds for the queries that begin after it, on any thread; baked fields and routes stay as
 * they were baked. It takes a pass over the map for each agent. */
NAVKILN_API navkiln_status navkiln_set_door(navkiln_level* level, const char* name, int32_t closed);

/* ---- Flow fields ---- */

/* A baked field. It lives as long as the level. */
NAVKILN_API navkiln_status navkiln_get_field(const navkiln_level* level, const char* name, const navkiln_field** field);

enum { NAVKILN_STEP, NAVKILN_TAKE_LINK, NAVKILN_ARRIVED, NAVKILN_STRANDED };

typedef struct navkiln_sample {
    int32_t move;            /* One of those four. */
    navkiln_cell next;       /* The cell itself when arrived or stranded. */
    navkiln_point direction; /* Of length 1, towards the centre of `next`; zero unless the move is a step. */
    double cost;             /* To the goal; infinite when stranded. */
} navkiln_sample;

/* Neither allocates or searches. Off the map is stranded. */
NAVKILN_API navkiln_sample navkiln_sample_cell(const navkiln_field* field, navkiln_cell cell);
NAVKILN_API navkiln_sample navkiln_sample_point(const navkiln_field* field, navkiln_point point);

/* A field to the cheapest of some goals, for the query's agent and the doors as they are. */
NAVKILN_API navkiln_status navkiln_build_field(navkiln_query* query, const navkiln_cell* goals, size_t goal_count,
                                               navkiln_field** field);
/* Null is allowed. */
NAVKILN_API void navkiln_destroy_field(navkiln_field* field);

/* ---- Queries ---- */

/* A query keeps its memory, so it allocates only for a larger search than it has done, or after the level has changed.
 * The arrays of a result live until its next search. A null agent means the first. */
NAVKILN_API navkiln_status navkiln_create_query(const navkiln_level* level, const char* agent, navkiln_query** query);
/* Null is allowed. */
NAVKILN_API void navkiln_destroy_query(navkiln_query* query);

/* NAVKILN_OK or NAVKILN_NO_PATH, by the map's regions and the links between them, with no search of cells. */
NAVKILN_API navkiln_status navkiln_reaches(navkiln_query* query, navkiln_cell from, navkiln_cell to);

/* The nearest cell where the agent can stand, within `radius` cells; NAVKILN_NO_PATH when there is none. */
NAVKILN_API navkiln_status navkiln_nearest_standable(navkiln_query* query, navkiln_cell cell, double radius,
                                                     navkiln_cell* nearest);

typedef struct navkiln_range {
    uint32_t size;
    const navkiln_cell* cells; /* The cheapest first. */
    const double* costs;
    size_t count;
} navkiln_range;

/* The cells that cost at most `budget` to get to. It ends a path that is in progress. */
NAVKILN_API navkiln_status navkiln_find_range(navkiln_query* query, navkiln_cell from, double budget,
                                              navkiln_range* range);

enum {
    NAVKILN_EXACT,   /* A cheapest path, by the fastest method. */
    NAVKILN_WEIGHTED /* A* with the level's `search`, as the editor's playtest runs it. */
};

typedef struct navkiln_path_options {
    uint32_t size;
    int32_t method;
    double weight;  /* For NAVKILN_WEIGHTED. 0 means the level's. */
    int32_t smooth; /* Non-zero straightens `points`. */
} navkiln_path_options;

NAVKILN_API navkiln_status navkiln_find_path(navkiln_query* query, navkiln_cell from, navkiln_cell to,
                                             const navkiln_path_options* options, navkiln_path* path);

/* The same in slices. Continuing expands at most `expansions` cells, and gives NAVKILN_IN_PROGRESS until it is done. */
NAVKILN_API navkiln_status navkiln_begin_path(navkiln_query* query, navkiln_cell from, navkiln_cell to,
                                              const navkiln_path_options* options);
NAVKILN_API navkiln_status navkiln_continue_path(navkiln_query* query, size_t expansions, navkiln_path* path);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
