// Owners for the handles of runtime.h. C++11, with no exceptions: pass `.get()` to any function there.
#ifndef NAVKILN_RUNTIME_HPP
#define NAVKILN_RUNTIME_HPP

#include "runtime.h"

#include <memory>

// NOLINTBEGIN(modernize-concat-nested-namespaces): that needs C++17.
namespace navkiln {
namespace runtime {

struct Release {
    void operator()(navkiln_level* level) const { navkiln_close(level); }
    void operator()(navkiln_query* query) const { navkiln_destroy_query(query); }
    void operator()(navkiln_field* field) const { navkiln_destroy_field(field); }
    void operator()(navkiln_replanner* replanner) const { navkiln_destroy_replanner(replanner); }
    void operator()(navkiln_router* router) const { navkiln_destroy_router(router); }
};

using LevelPtr = std::unique_ptr<navkiln_level, Release>;
using QueryPtr = std::unique_ptr<navkiln_query, Release>;
using FieldPtr = std::unique_ptr<navkiln_field, Release>;
using ReplannerPtr = std::unique_ptr<navkiln_replanner, Release>;
using RouterPtr = std::unique_ptr<navkiln_router, Release>;

// Each gives null on an error, which navkiln_error_message() then explains.

inline LevelPtr openFile(const char* path, const navkiln_open_options* options = nullptr) {
    navkiln_level* level = nullptr;
    navkiln_open_file(path, options, &level);
    return LevelPtr(level);
}

inline LevelPtr openMemory(const void* data, size_t bytes, const navkiln_open_options* options = nullptr) {
    navkiln_level* level = nullptr;
    navkiln_open_memory(data, bytes, options, &level);
    return LevelPtr(level);
}

inline QueryPtr createQuery(const LevelPtr& level, const char* agent = nullptr) {
    navkiln_query* query = nullptr;
    navkiln_create_query(level.get(), agent, &query);
    return QueryPtr(query);
}

inline FieldPtr buildField(const QueryPtr& query, const navkiln_cell* goals, size_t count = 1) {
    navkiln_field* field = nullptr;
    navkiln_build_field(query.get(), goals, count, &field);
    return FieldPtr(field);
}

inline ReplannerPtr createReplanner(const LevelPtr& level, navkiln_cell goal, const char* agent = nullptr) {
    navkiln_replanner* replanner = nullptr;
    navkiln_create_replanner(level.get(), agent, goal, &replanner);
    return ReplannerPtr(replanner);
}

inline RouterPtr createRouter(const navkiln_level* const* levels, size_t count, const char* agent = nullptr) {
    navkiln_router* router = nullptr;
    navkiln_create_router(levels, count, agent, &router);
    return RouterPtr(router);
}

} // namespace runtime
} // namespace navkiln
// NOLINTEND(modernize-concat-nested-namespaces)

#endif
