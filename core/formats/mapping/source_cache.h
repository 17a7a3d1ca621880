#pragma once

#include <QString>

#include <any>
#include <map>
#include <memory>
#include <mutex>

namespace navkiln {

/// What several maps share, such as a tileset, so that it is read once. Threads may use it at once. It does not notice
/// a change to a file, so it should live for one reading of the maps.
class SourceCache {
public:
    /// A copy of what `read()` gave for that key. An exception is not kept.
    template <typename Read>
    auto remember(const QString& key, Read read) {
        Slot& slot = slotOf(key);
        const std::scoped_lock lock(slot.mutex);
        if (!slot.value.has_value()) {
            slot.value = read();
        }
        return std::any_cast<decltype(read())>(slot.value);
    }

private:
    struct Slot {
        std::mutex mutex;
        std::any value;
    };

    Slot& slotOf(const QString& key) {
        const std::scoped_lock lock(mutex_);
        return slots_[key];
    }

    std::mutex mutex_;
    std::map<QString, Slot> slots_;
};

} // namespace navkiln
