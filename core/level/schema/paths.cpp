#include "core/level/schema/paths.h"

#include "core/level/schema/walk.h"

namespace navkiln::schema {
namespace {

void collectPaths(const Description& description, KeyValue& record, std::set<std::string>& paths) {
    for (std::size_t index = 0; index < description.keys.size(); ++index) {
        const Key& key = description.keys[index];
        if (!key.contains([](const Key& inner) { return inner.type == Type::Path; })) {
            continue;
        }
        for (KeyValue& item : itemsOf(record.items[index])) {
            if (key.record != nullptr) {
                collectPaths(*key.record, item, paths);
            } else if (const auto& path = item.as<std::string>();
                       !path.empty() && !path.starts_with(builtinImagePrefix)) {
                paths.insert(path);
            }
        }
    }
}

} // namespace

std::set<std::string> pathsIn(const Level& level) {
    std::set<std::string> paths;
    KeyValue whole = levelKeys().get(&level);
    collectPaths(levelKeys(), whole, paths);
    return paths;
}

} // namespace navkiln::schema
