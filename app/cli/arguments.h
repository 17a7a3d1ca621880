#pragma once

#include "core/base/error.h"
#include "core/base/spelling.h"

#include <QString>

#include <map>
#include <set>
#include <string>
#include <vector>

namespace navkiln::cli {

/// The command line asks for something that makes no sense. what() says what.
struct UsageError : Error {
    using Error::Error;
};

/// Reads the value of the option `name`, in any locale. Throws UsageError.
double numberInRange(const std::string& name, const std::string& text, double lowest, double highest);

/// What was typed, by each parameter's longest name.
class Arguments {
public:
    explicit Arguments(std::map<std::string, std::vector<std::string>> values) : values_(std::move(values)) {}

    bool has(const std::string& name) const { return !list(name).empty(); }
    const std::vector<std::string>& list(const std::string& name) const { return values_.at(name); }
    /// Empty when it was not given.
    std::string text(const std::string& name) const { return has(name) ? list(name).back() : ""; }
    QString path(const std::string& name) const { return QString::fromStdString(text(name)); }
    /// In lower case.
    std::string format() const;
    bool wantsJson() const { return format() == "json"; }

    // These throw UsageError.
    double number(const std::string& name, double lowest, double highest, double fallback) const;
    std::uint32_t seed() const;
    int whole(const std::string& name, int lowest, int highest, int fallback) const;

    template <typename Enum>
    Enum choice(const std::string& name, Enum fallback) const {
        return has(name) ? parsed<Enum>(name, text(name)) : fallback;
    }

    template <typename Enum>
    std::set<Enum> choices(const std::string& name) const {
        std::set<Enum> chosen;
        for (const std::string& word : list(name)) {
            chosen.insert(parsed<Enum>(name, word));
        }
        return chosen;
    }

private:
    template <typename Enum>
    static Enum parsed(const std::string& name, const std::string& word) {
        if (const auto value = parseName<Enum>(word)) {
            return *value;
        }
        throw UsageError(name + " must be one of " + allNames<Enum>() + ", not \"" + word + '"');
    }

    std::map<std::string, std::vector<std::string>> values_;
};

} // namespace navkiln::cli
